#include "io/option_names.hpp"

#include <algorithm>

namespace warpline::cli {

std::string option_for(std::string_view key) {
    std::string option = "--" + std::string(key);
    std::ranges::replace(option, '_', '-');
    return option;
}

} // namespace warpline::cli
