#pragma once

#include <map>
#include <string>

// Files in memory, wherever they came from.
namespace warpline {

struct File {
    std::string name; ///< as messages show it
    std::string bytes;
};

/// Contents by file name.
using FileSet = std::map<std::string, std::string>;

} // namespace warpline
