#pragma once

#include <functional>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

namespace warpline {

struct CsvRow {
    std::size_t line = 0; ///< where the row starts, from 1
    std::span<const std::string_view> cells;
    std::string_view text; ///< as in the file, if that is one line of cells between commas
};

using CsvRowHandler = std::function<void(const CsvRow&)>;

/// Streams a table as spreadsheets save it. The header is the first line that `is_header` accepts when split
/// at commas, semicolons or tabs; it is handed on first, and then each row that is not empty.
/// Returns false if there is no such line. Messages start with `source`.
bool read_csv(std::istream& in, std::string_view source, const std::function<bool(const CsvRow&)>& is_header,
              const CsvRowHandler& handle);

/// Appends one cell, quoted if need be, and in a form that no spreadsheet runs as a formula.
void append_csv_cell(std::string& out, std::string_view text);

/// Appends all of a row's cells so, with commas between them.
void append_csv_cells(std::string& out, const CsvRow& row);

} // namespace warpline
