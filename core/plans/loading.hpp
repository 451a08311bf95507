#pragma once

#include "plans/plan.hpp"

// Where the fuel and cargo of a plan come from, and where they return to.
namespace warpline {

struct Loading {
    std::vector<Handover> handovers;
    std::vector<Handover> unsettled; ///< what nobody there has, or has room for
};

/// Ships that the plan gives opposite changes serve each other. The rest is settled with the own planet, and
/// then with the own ships alongside whose amount the plan leaves open. `ShipEdit::partners` and `fuel_deals`
/// replace that order, so for fuel it holds only where the account has found no giver, and in plans that were
/// written by hand or by an earlier Warpline. A ship whose changes are set aside is the player's to load, and
/// serves nobody.
Loading loading_of(const Game& game, const Plan& plan);

/// Changes the other side of each handover.
void settle_partners(Game& game, const Loading& loading);

/// The fuel that the ship leaves on the planet below.
Kilotons fuel_put_down(const Loading& loading, int ship_id);

} // namespace warpline
