#pragma once

#include "commands/flight_commands.hpp"
#include "formats/csv/flight_table.hpp"
#include "io/console.hpp"

#include <array>
#include <cstddef>
#include <filesystem>
#include <string>

namespace warpline::cli {

/// The table of flights that batch and validate read, and each host's rules for it.
class FlightSource {
public:
    using Handler = std::function<void(const FlightTable&, const CsvRow&)>;

    FlightSource(const FlightOptions& options, const Console& console);
    FlightSource(const FlightSource&) = delete;
    FlightSource& operator=(const FlightSource&) = delete;

    const std::string& name() const { return name_; }
    const MovementRules& rules(Host host) const { return rules_[static_cast<std::size_t>(host)]; }
    void read(const Handler& begin, const Handler& handle) const;

private:
    const Console& console_;
    std::filesystem::path path_;
    std::string name_;
    Host default_host_;
    DistanceTable distances_;
    std::array<MovementRules, all_hosts.size()> rules_;
};

} // namespace warpline::cli
