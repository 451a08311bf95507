#pragma once

#include "answers/json_fwd.hpp"
#include "io/console.hpp"

#include <string>

namespace warpline::cli {

/// On one line, with the replacement character for bytes that are not UTF-8.
std::string json_text(const Json& json);

void print_json(const Console& console, const Json& json);

/// The reply for a row of a table, with the row's line first.
Json at_line(std::size_t line, const Json& reply);

} // namespace warpline::cli
