#pragma once

#include "plans/plan.hpp"

#include <QString>

class QWidget;

namespace warpline::gui {

inline constexpr const char* game_filter = "Results and turns (*.rst *.RST *.json *.json.gz *.zip *.ZIP)";

/// Lets the player correct where a game is and how it is read. Nothing if they cancel.
std::optional<GameSource> ask_game_source(QWidget& parent, GameSource source, const QString& message);

} // namespace warpline::gui
