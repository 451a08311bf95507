#pragma once

#include "model/document.hpp"

#include <QWidget>

namespace warpline::gui {

/// Shows the plan's changes and the files that they go into. If the player agrees, writes them and reads the
/// game again.
void write_orders(QWidget& parent, Document& document);

} // namespace warpline::gui
