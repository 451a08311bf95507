#pragma once

namespace warpline::gui {

/// The whole program. Returns its exit status.
int launch(int argc, char** argv);

} // namespace warpline::gui
