#pragma once

#include "online/nu_downloads.hpp"

class QWidget;

namespace warpline::gui {

/// Lets the player log in and choose a game, or name a finished one, and fetches its turn. Nothing if the
/// player gives up.
std::optional<FetchedTurn> ask_nu_turn(QWidget& parent, const Server& server);

} // namespace warpline::gui
