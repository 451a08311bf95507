#pragma once

#include <map>

#include "fleet/fix.hpp"
#include "fleet/forecast.hpp"
#include "fleet/leaving.hpp"
#include "fleet/notes.hpp"

namespace warpline {

/// One trouble, of the ships that share its place and its cause.
struct Card {
    std::vector<Warning> warnings; ///< one for each ship, the weightiest first
    bool is_left_alone = false;

    const Warning& worst() const { return warnings.front(); }
};

/// One fix for each ship of a card that has one of that way. They work together.
using CardFix = std::vector<const Fix*>;

/// What the player should look at.
struct Inbox {
    std::vector<ShipForecast> forecasts; ///< by rising id
    std::vector<Card> cards;             ///< by the chance times the loss; those that are left alone last
    std::vector<Note> notes;
    /// By ship, for each of its warnings. A ship is missing until its fixes have been looked for.
    std::map<int, std::vector<WaysOut>> ways_out;

    const ShipForecast& forecast_of(int ship) const;
    /// In the order of the cards, and then by id.
    std::vector<const ShipForecast*> by_urgency() const;
    /// Those with a card that is not left alone.
    std::set<int> ships_to_attend() const;

    /// Null until they have been looked for.
    const WaysOut* ways_out_of(const Warning& warning) const;
    bool is_searched(const Card& card) const;
    /// The best first.
    std::vector<CardFix> fixes_of(const Card& card) const;
    /// Those of all its warnings, as a player counts them.
    std::vector<const Fix*> fixes_of(int ship) const;
};

/// Without fixes.
Inbox inbox_of(const Lookout& lookout, const LeftAlone& left = {});

Proposal proposal_of(const CardFix& fix);
bool is_safe(const CardFix& fix);

} // namespace warpline
