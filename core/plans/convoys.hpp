#pragma once

#include "plans/plan.hpp"

namespace warpline {

/// Its ships leave the plan's other convoys. Without a name it keeps that of a convoy which had them all.
void form_convoy(Plan& plan, Convoy convoy);
void leave_convoy(Plan& plan, int ship_id);

/// Takes out the ships that are gone, and ends a convoy without a name once it has arrived.
void fit_convoys(Plan& plan, const Game& game);

/// Of each of the plan's convoys, the most ships that are at one place, and then the game's own convoys.
std::vector<Convoy> convoys_in(const Game& game, const Plan& plan);

} // namespace warpline
