#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace warpline {

struct LoadOptions {
    std::optional<int> player;      ///< needed when a folder holds several
    std::filesystem::path spec_dir; ///< searched after the game's folder and before its parent
    std::string charset = "CP1252"; ///< of the names in classic files
    bool as_received = false;       ///< the state before this turn's orders, where the files keep it
};

} // namespace warpline
