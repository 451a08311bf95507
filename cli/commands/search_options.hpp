#pragma once

#include <string_view>

namespace warpline::cli {

/// A number with a point or a comma, and perhaps a percent sign. Otherwise an InputError that names `option`.
double decimal_between(std::string_view text, double low, double high, std::string_view option);

} // namespace warpline::cli
