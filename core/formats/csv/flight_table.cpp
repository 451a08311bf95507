#include "formats/csv/flight_table.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "data/standard_list.hpp"

#include <charconv>

namespace warpline {
namespace {

constexpr std::array<std::string_view, 15> column_names{
    "host", "engine", "warp",   "gravitonic", "mass",      "fuel",       "tow_mass", "dx",
    "dy",   "end_dx", "end_dy", "fuel_left",  "fuel_used", "confidence", "reasons"};
constexpr std::string_view required_columns = "engine, warp, mass, fuel, dx and dy";

std::optional<Column> column_named(std::string_view text) {
    const std::string name = folded(text);
    const auto* found = std::find_if(column_names.begin(), column_names.end(),
                                     [&](std::string_view known) { return folded(known) == name; });
    return found == column_names.end() ? std::nullopt
                                       : std::optional(static_cast<Column>(found - column_names.begin()));
}

/// Nearly every cell is a plain integer, and this spares it the general reading.
inline bool read_plain_integer(std::string_view text, int low, int high, int& value) {
    const auto parsed = std::from_chars(text.data(), text.data() + text.size(), value);
    return parsed.ec == std::errc() && parsed.ptr == text.data() + text.size() && value >= low &&
           value <= high;
}

} // namespace

std::string_view column_name(Column column) {
    return column_names.at(static_cast<std::size_t>(column));
}

bool FlightTable::is_header(const CsvRow& row) {
    return std::count_if(row.cells.begin(), row.cells.end(),
                         [](std::string_view cell) { return column_named(cell).has_value(); }) >= 3;
}

FlightTable::FlightTable(const CsvRow& header, std::string source, Host default_host)
    : source_(std::move(source)), default_host_(default_host), width_(header.cells.size()) {
    for (std::size_t i = 0; i < header.cells.size(); ++i) {
        if (const auto column = column_named(header.cells[i])) {
            if (index(*column)) {
                reject("{}, line {}: there are two columns named {}", source_, header.line,
                       column_name(*column));
            }
            indices_[static_cast<std::size_t>(*column)] = i;
        }
    }
    for (const Column column :
         {Column::Engine, Column::Warp, Column::Mass, Column::Fuel, Column::Dx, Column::Dy}) {
        if (!index(column)) {
            reject("{}, line {}: the column {} is missing; {} are required", source_, header.line,
                   column_name(column), required_columns);
        }
    }
}

std::string FlightTable::place(const CsvRow& row, Column column) const {
    return fmt::format("{}, line {}, column {}", source_, row.line, column_name(column));
}

int FlightTable::number(const CsvRow& row, Column column, int low, int high) const {
    const std::string_view text = cell(row, column);
    int value = 0;
    return read_plain_integer(text, low, high, value) ? value
                                                      : number_between(text, low, high, place(row, column));
}

std::optional<int> FlightTable::optional_number(const CsvRow& row, Column column, int low, int high) const {
    return trimmed(cell(row, column)).empty() ? std::nullopt : std::optional(number(row, column, low, high));
}

const Engine& FlightTable::engine(const CsvRow& row) const {
    const std::vector<Engine>& engines = standard_ship_list().engines;
    const std::string_view text = cell(row, Column::Engine);
    int id = 0;
    return read_plain_integer(text, 1, static_cast<int>(engines.size()), id)
               ? engines[id - 1]
               : resolve_item(text, engines, "engine", place(row, Column::Engine));
}

bool FlightTable::is_gravitonic(const CsvRow& row) const {
    const std::string_view text = cell(row, Column::Gravitonic);
    if (text.empty() || text == "0" || text == "1") {
        return text == "1";
    }
    const std::string word = lower_case(trimmed(text));
    const bool yes = word == "yes" || word == "true" || word == "y" || whole_number(word) == 1;
    if (!yes && !word.empty() && word != "no" && word != "false" && word != "n" && whole_number(word) != 0) {
        reject("{}: {} is not one of 0, 1, no, yes, false, true", place(row, Column::Gravitonic),
               quoted_value(text));
    }
    return yes;
}

Host FlightTable::host(const CsvRow& row) const {
    const std::string_view text = cell(row, Column::Host);
    const auto* plain =
        std::find_if(all_hosts.begin(), all_hosts.end(), [&](Host host) { return host_key(host) == text; });
    if (plain != all_hosts.end()) {
        return *plain;
    }
    return trimmed(text).empty() ? default_host_ : parse_host(text, place(row, Column::Host));
}

Flight FlightTable::flight(const CsvRow& row) const {
    const auto is_filled = [](std::string_view text) { return !trimmed(text).empty(); };
    if (row.cells.size() > width_ &&
        std::any_of(row.cells.begin() + static_cast<std::ptrdiff_t>(width_), row.cells.end(), is_filled)) {
        reject("{}, line {}: {} cells under a header of {}; is there an unquoted comma in one?", source_,
               row.line, row.cells.size(), width_);
    }
    const Warp warp{number(row, Column::Warp, 0, limits::warp)};
    const Flight flight{
        .fuel_factor = engine(row).factors.at(warp),
        .warp = warp,
        .gravitonic = is_gravitonic(row),
        .mass = {number(row, Column::Mass, 0, limits::mass)},
        .fuel = {number(row, Column::Fuel, 0, limits::mass)},
        .towed = {is_filled(cell(row, Column::TowMass)) ? number(row, Column::TowMass, 0, limits::mass) : 0},
        .waypoint = {number(row, Column::Dx, -limits::coordinate, limits::coordinate),
                     number(row, Column::Dy, -limits::coordinate, limits::coordinate)}};
    if (flight.fuel > flight.mass) {
        reject("{}: {} is more than the mass of {}, which includes the fuel", place(row, Column::Fuel),
               flight.fuel.value, flight.mass.value);
    }
    return flight;
}

Claim FlightTable::claim(const CsvRow& row) const {
    // A faulty client may claim anything that fits in 32 bits.
    const auto figure = [&](Column column) { return optional_number(row, column, INT32_MIN, INT32_MAX); };
    const auto mass = [&](Column column) {
        const std::optional<int> value = figure(column);
        return value ? std::optional(Kilotons{*value}) : std::nullopt;
    };
    return {figure(Column::EndDx), figure(Column::EndDy), mass(Column::FuelLeft), mass(Column::FuelUsed)};
}

void read_flight_table(std::istream& in, const std::string& source, Host default_host,
                       const std::function<void(const FlightTable&, const CsvRow&)>& begin,
                       const std::function<void(const FlightTable&, const CsvRow&)>& handle) {
    std::optional<FlightTable> table;
    read_csv(in, source, FlightTable::is_header, [&](const CsvRow& row) {
        if (table) {
            handle(*table, row);
        } else {
            begin(table.emplace(row, source, default_host), row);
        }
    });
    if (!table) {
        reject("{}: no header line with the columns {}", source, required_columns);
    }
}

} // namespace warpline
