#pragma once

#include <QWidget>

namespace warpline::gui {

/// Asks for a printer, and prints plain text. Only built with WARPLINE_PRINTING.
void print_text(QWidget& parent, const QString& text);

} // namespace warpline::gui
