#pragma once

#include <optional>
#include <string>

namespace warpline::cli {

/// An option's value as it was typed, if it was given.
using Typed = std::optional<std::string>;

/// Of the commands that fetch turns, or compare them.
struct TurnOptions {
    Typed later_turn;
    Typed server;
    Typed timeout;
    Typed user;
    Typed turn;
    Typed file; ///< to download to
};

} // namespace warpline::cli
