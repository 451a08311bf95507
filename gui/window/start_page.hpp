#pragma once

#include "window/filing.hpp"

#include <QAction>
#include <QVBoxLayout>
#include <QWidget>

namespace warpline::gui {

/// What the window offers until a game is open.
class StartPage : public QWidget {
public:
    /// A button for each of `sources`, and for each recent game.
    StartPage(Filing& filing, const QList<QAction*>& sources);
};

} // namespace warpline::gui
