#pragma once

#include "formats/csv/csv.hpp"
#include "game/ship_list.hpp"
#include "rules/mistakes.hpp"

namespace warpline {

/// The columns of a table of one-turn flights that have a meaning. Any others are passed over.
enum class Column {
    Host,
    Engine,
    Warp,
    Gravitonic,
    Mass,
    Fuel,
    TowMass,
    Dx,
    Dy,
    EndDx,
    EndDy,
    FuelLeft,
    FuelUsed,
    Confidence,
    Reasons,
};

std::string_view column_name(Column column);

/// Finds the columns by name, and reads the rows under them. Bad cells give an InputError with line and
/// column.
class FlightTable {
public:
    static bool is_header(const CsvRow& row);

    FlightTable(const CsvRow& header, std::string source, Host default_host);

    std::size_t width() const { return width_; }
    std::optional<std::size_t> index(Column column) const {
        return indices_[static_cast<std::size_t>(column)];
    }

    Host host(const CsvRow& row) const;
    Flight flight(const CsvRow& row) const;
    Claim claim(const CsvRow& row) const;

private:
    std::string_view cell(const CsvRow& row, Column column) const {
        const std::optional<std::size_t>& at = indices_[static_cast<std::size_t>(column)];
        return at && *at < row.cells.size() ? row.cells[*at] : std::string_view();
    }

    std::string place(const CsvRow& row, Column column) const;
    int number(const CsvRow& row, Column column, int low, int high) const;
    std::optional<int> optional_number(const CsvRow& row, Column column, int low, int high) const;
    const Engine& engine(const CsvRow& row) const;
    bool is_gravitonic(const CsvRow& row) const;

    std::string source_;
    Host default_host_;
    std::size_t width_;
    std::array<std::optional<std::size_t>, static_cast<std::size_t>(Column::Reasons) + 1> indices_;
};

/// Streams such a table: `begin` gets the header, and `handle` each row.
void read_flight_table(std::istream& in, const std::string& source, Host default_host,
                       const std::function<void(const FlightTable&, const CsvRow&)>& begin,
                       const std::function<void(const FlightTable&, const CsvRow&)>& handle);

} // namespace warpline
