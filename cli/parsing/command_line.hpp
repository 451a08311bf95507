#pragma once

#include "io/console.hpp"

#include <string>
#include <vector>

namespace warpline::cli {

/// The whole program. `arguments` do not include its name.
Exit run(std::vector<std::string> arguments, const Console& console);

} // namespace warpline::cli
