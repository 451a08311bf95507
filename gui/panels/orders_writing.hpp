#pragma once

#include "model/document.hpp"

#include <QWidget>

namespace warpline::gui {

/// Shows the plan's changes and the files that they go into. If the player agrees, writes them and reads the
/// game again.
void write_orders(QWidget& parent, Document& document);

/// Puts back the files from before the last writing. The plan keeps its orders.
void undo_writing(QWidget& parent, Document& document);

} // namespace warpline::gui
