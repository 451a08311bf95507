#pragma once

#include <string>
#include <vector>

namespace warpline::cli {

/// Rows of text, to be shown in aligned columns or as CSV.
class Table {
public:
    explicit Table(std::vector<std::string> header) : rows_{std::move(header)} {}

    void add(std::vector<std::string> row) { rows_.push_back(std::move(row)); }

    /// Leaves out the columns about fuel, unless the game `has_fuel`.
    Table& for_a_game(bool has_fuel);

    /// Columns of numbers are aligned to the right.
    std::string aligned() const;
    std::string csv() const;

private:
    std::vector<std::vector<std::string>> rows_;
};

std::string csv_line(const std::vector<std::string>& cells);

inline std::string cell(int number) {
    return std::to_string(number);
}

template <typename Quantity>
std::string cell(Quantity quantity) {
    return std::to_string(quantity.value);
}

} // namespace warpline::cli
