#include "io/table.hpp"

#include "formats/csv/csv.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace warpline::cli {
namespace {

std::size_t character_count(std::string_view utf8) {
    return std::count_if(utf8.begin(), utf8.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

} // namespace

Table& Table::for_a_game(bool has_fuel) {
    for (const std::string_view heading : {"fuel", "fuel left", "left", "load", "burns", "range (ly)"}) {
        const auto column = std::ranges::find(rows_.front(), heading) - rows_.front().begin();
        if (!has_fuel && column < std::ssize(rows_.front())) {
            for (std::vector<std::string>& row : rows_) {
                row.erase(row.begin() + column);
            }
        }
    }
    return *this;
}

std::string Table::aligned() const {
    const std::size_t columns = rows_.front().size();
    std::vector<std::size_t> widths(columns);
    std::vector<bool> numeric(columns);
    for (const auto& row : rows_) {
        for (std::size_t i = 0; i < columns; ++i) {
            widths[i] = std::max(widths[i], character_count(row[i]));
        }
    }
    for (std::size_t i = 0; i < columns; ++i) {
        numeric[i] = std::all_of(rows_.begin() + 1, rows_.end(), [&](const auto& row) {
            return row[i].find_first_not_of("0123456789-<>%") == std::string::npos;
        });
    }
    std::string text;
    for (const auto& row : rows_) {
        for (std::size_t i = 0; i < columns; ++i) {
            const std::string padding(widths[i] - character_count(row[i]), ' ');
            const bool to_right = numeric[i] && i + 1 < columns;
            text += fmt::format("{}{}  ", to_right ? padding : row[i], to_right ? row[i] : padding);
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::string Table::csv() const {
    std::string text;
    for (const auto& row : rows_) {
        text += csv_line(row);
    }
    return text;
}

std::string csv_line(const std::vector<std::string>& cells) {
    std::string text;
    for (const std::string& value : cells) {
        append_csv_cell(text, value);
        text += &value == &cells.back() ? '\n' : ',';
    }
    return text;
}

} // namespace warpline::cli
