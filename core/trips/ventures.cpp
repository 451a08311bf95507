#include "trips/ventures.hpp"

#include "turn/phases.hpp"
#include "turn/steps.hpp"

namespace warpline {
namespace {

/// Empty for a ship that is in none.
std::vector<const Ship*> venture_of(const Game& game, const Ship& ship) {
    std::vector<const Ship*> members;
    if (ship.course && ship.course->venture != 0) {
        for (const Ship& each : game.ships) {
            if (each.course && each.course->venture == ship.course->venture) {
                members.push_back(&each);
            }
        }
    }
    return members;
}

bool tows_or_trades_with(const Game& game, const Ship& ship, int other) {
    bool does = false;
    each_stage(ship, game, [&](const Ship& stage) {
        const Orders& orders = stage.orders;
        does = does || (orders.mission == Mission::Tow && orders.target == other) ||
               std::ranges::find(orders.handovers, other, &Handover::other_ship) != orders.handovers.end();
    });
    return does;
}

bool has_traded_with(const Ship& ship, const Ship& other) {
    const auto names = [](const Ship& loading, int id) {
        return std::ranges::find(loading.loaded, id, &Handover::other_ship) != loading.loaded.end();
    };
    return names(ship, other.id) || names(other, ship.id);
}

struct ChunnelEnds {
    int opener = 0;
    int mate = 0;
};

std::optional<ChunnelEnds> chunnel_within(const Game& game, const std::vector<const Ship*>& venture) {
    std::optional<ChunnelEnds> ends;
    for (const Ship* member : venture) {
        each_stage(*member, game, [&](const Ship& stage) {
            if (const int mate = chunnel_mate_id(stage);
                std::ranges::find(venture, mate, &Ship::id) != venture.end()) {
                ends = {member->id, mate};
            }
        });
    }
    return ends;
}

} // namespace

std::set<int> dependants_of(const Game& game, const std::set<int>& replanned) {
    std::set<int> dependants;
    for (std::vector<int> open(replanned.begin(), replanned.end()); !open.empty();) {
        const Ship* leaving = find_id(game.ships, open.back());
        open.pop_back();
        if (leaving == nullptr) {
            continue;
        }
        const std::vector<const Ship*> venture = venture_of(game, *leaving);
        const bool shares_a_chunnel = chunnel_within(game, venture).has_value();
        for (const Ship* other : venture) {
            // A replanned ship's trades of this turn stand, but a dependant's are called off with its course.
            const bool depends = shares_a_chunnel || tows_or_trades_with(game, *leaving, other->id) ||
                                 tows_or_trades_with(game, *other, leaving->id) ||
                                 (dependants.contains(leaving->id) && has_traded_with(*other, *leaving));
            if (depends && !replanned.contains(other->id) && dependants.insert(other->id).second) {
                open.push_back(other->id);
            }
        }
    }
    return dependants;
}

bool only_serves_a_chunnel(const Game& game, const Ship& ship) {
    const std::vector<const Ship*> venture = venture_of(game, ship);
    const std::optional<ChunnelEnds> ends = chunnel_within(game, venture);
    // Where there is no third ship, the opener is the one that travels.
    return ends && (ship.id == ends->mate || (ship.id == ends->opener && venture.size() > 2));
}

} // namespace warpline
