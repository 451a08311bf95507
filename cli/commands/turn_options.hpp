#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace warpline::cli {

/// An option's value as it was typed, if it was given.
using Typed = std::optional<std::string>;
using TypedPath = std::optional<std::filesystem::path>;

/// Of the commands that fetch turns, or compare them.
struct TurnOptions {
    TypedPath later_turn;
    Typed server;
    Typed timeout;
    Typed user;
    Typed turn;
    TypedPath file; ///< to download to
};

} // namespace warpline::cli
