#include "commands/flight_source.hpp"

#include "base/paths.hpp"
#include "commands/opening.hpp"
#include "disk/disk.hpp"
#include "disk/platform.hpp"

#include <fstream>

namespace warpline::cli {

FlightSource::FlightSource(const FlightOptions& options, const Console& console)
    : console_(console), path_(options.file), name_(path_ == "-" ? "standard input" : shown(path_)),
      default_host_(options.rules.host.value_or(Host::THost)),
      distances_(options.rules.table ? read_table(*options.rules.table) : DistanceTable::built_in()) {
    for (const Host host : all_hosts) {
        rules_[static_cast<std::size_t>(host)] = movement_rules(host, distances_);
    }
}

void FlightSource::read(const Handler& begin, const Handler& handle) const {
    std::ifstream file;
    if (path_ != "-") {
        file = open_to_read(path_);
        if (!file) {
            reject_as_unread(path_);
        }
    }
    read_flight_table(path_ == "-" ? console_.in : file, name_, default_host_, begin, handle);
}

} // namespace warpline::cli
