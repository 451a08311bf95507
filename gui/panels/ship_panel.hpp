#pragma once

#include "model/document.hpp"

class QAction;

namespace warpline::gui {

QWidget* ship_chooser(Document& document);

/// The selected ship's form and its warp table, with a button for each of `actions`.
QWidget* ship_panel(Document& document, const QList<QAction*>& actions);

/// The host whose rules apply.
QWidget* host_chooser(Document& document);

} // namespace warpline::gui
