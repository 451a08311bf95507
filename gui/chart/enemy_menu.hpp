#pragma once

#include "model/document.hpp"

class QMenu;

namespace warpline::gui {

/// Says where the foreign ship's heading leads, and offers the intercept for each own ship that can be there.
void offer_interceptions(QMenu& menu, Document& document, int contact_id);

} // namespace warpline::gui
