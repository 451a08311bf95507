#include "solvers/foreign_chunnels.hpp"

#include "base/limits.hpp"
#include "solvers/reach.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

/// Puts two such ships as far apart as can be, and lets the turn decide. A disputed rule may go either way.
bool could_chunnel(const World& world, const Contact& opener, const Contact& mate) {
    const std::optional<WrapRectangle>& wrap = world.space().wrap();
    const Offset apart = wrap ? Offset{wrap->width() / 2, wrap->height() / 2} : Offset{limits::coordinate, 0};
    std::vector<Ship> pair;
    for (const Contact* contact : {&opener, &mate}) {
        Ship& ship = pair.emplace_back(worst_case_ship(world, *contact));
        ship.id = static_cast<int>(pair.size());
        ship.design.hull_id = contact->hull_id.value_or(0);
        ship.design.abilities = worst_case_abilities(world, *contact);
    }
    pair.front().orders.friendly_code = "002";
    for (const bool otherwise : {false, true}) {
        Turn turn(world, pair);
        ShipTurn& first = turn.ships().front();
        TurnRecord& far_end = turn.ships().back().record;
        far_end.stop = first.record.stop + apart;
        far_end.move.fuel_left = pair.back().fuel;
        if (otherwise) {
            turn.take_other_side(Doubt::ChunnelConditions);
        }
        phases::chunnel.run(turn, first);
        if (first.ship.fuel < pair.front().fuel) {
            return true;
        }
    }
    return false;
}

/// The cells that lie in the disc around every one of `mouths`.
CellSet near_to_all(const Space& space, const CellSet& mouths, const CellSet& disc) {
    const int radius = disc.last_row();
    std::optional<Position> first;
    std::vector<CellRun> common; // by row of the first mouth's disc
    disc.each_run([&](int /*y*/, CellRun run) { common.push_back(run); });
    mouths.each_run([&](int y, CellRun run) {
        first = first.value_or(Position{run.low, y});
        const Offset west = space.way(*first, {run.low, y});
        const int east = west.dx + run.high - run.low;
        if (std::max({-west.dx, east, std::abs(west.dy)}) > 2 * radius) {
            common.clear();
        }
        for (int row = 0; row < std::ssize(common); ++row) {
            const std::span<const CellRun> around = disc.row(row - radius - west.dy).runs();
            CellRun& kept = common[row];
            kept = around.empty() ? CellRun{1, 0}
                                  : CellRun{std::max(kept.low, east + around.front().low),
                                            std::min(kept.high, west.dx + around.front().high)};
        }
    });
    CellSet near;
    for (int row = 0; first && row < std::ssize(common); ++row) {
        if (common[row].low <= common[row].high) {
            near.add(first->y + row - radius, {first->x + common[row].low, first->x + common[row].high});
        }
    }
    return folded_into(space, std::move(near));
}

} // namespace

ForeignChunnels::ForeignChunnels(const World& world)
    : world_(world), too_near_(CellSet::disc({}, world.rules().chunnel.least_q - 1)) {
    const std::vector<Contact>& contacts = world.game().contacts;
    // Who is whose ally is not seen.
    const auto side_of = [&](const Contact& ship) {
        return world.rules().chunnel.allows_allied_mates ? 0 : ship.owner;
    };
    std::map<std::pair<int, std::optional<int>>, Net> by_side_and_hull;
    for (const Contact& contact : contacts) {
        if (const Abilities abilities = worst_case_abilities(world, contact);
            abilities.has_any({Ability::ChunnelSelf, Ability::ChunnelOthers})) {
            by_side_and_hull[{side_of(contact), contact.hull_id}].openers.push_back({&contact, abilities});
        }
    }
    for (auto& [kind, net] : by_side_and_hull) {
        const Contact& typical = *net.openers.front().contact;
        std::map<std::optional<int>, bool> hull_answers;
        for (const Contact& mate : contacts) {
            if (!hull_answers.contains(mate.hull_id)) {
                hull_answers[mate.hull_id] = could_chunnel(world, typical, mate);
            }
            if (side_of(mate) == kind.first && hull_answers[mate.hull_id]) {
                net.mates.push_back(&mate);
            }
        }
        const bool answer_each_other = hull_answers[typical.hull_id];
        if (net.mates.size() <= (answer_each_other ? 1U : 0U)) {
            continue;
        }
        for (Opener& opener : net.openers) {
            opener.is_mate = answer_each_other;
            ends_.insert(opener.contact->id);
        }
        for (const Contact* mate : net.mates) {
            ends_.insert(mate->id);
        }
        nets_.push_back(std::move(net));
    }
}

void ForeignChunnels::begin_turn(const std::function<const CellSet&(const Contact&)>& places) {
    for (Net& net : nets_) {
        net.exits = net.shared_exits = {};
        for (const Contact* mate : net.mates) {
            net.shared_exits.add(places(*mate).within(net.exits));
            net.exits.add(places(*mate));
        }
        for (Opener& opener : net.openers) {
            opener.places = &places(*opener.contact);
        }
    }
}

/// The net's exits that this opener cannot use from any of `mouths`.
CellSet ForeignChunnels::barred_exits(const Net& net, const Opener& opener, const CellSet& mouths) const {
    CellSet barred = near_to_all(world_.space(), mouths, too_near_);
    if (opener.is_mate) {
        barred.add(opener.places->without(net.shared_exits));
    }
    return barred;
}

CellSet ForeignChunnels::exits_for(int id, const CellSet& moved) const {
    CellSet exits;
    for (const Net& net : nets_) {
        std::optional<CellSet> missing; // none until the ship meets an opener
        for (auto opener = net.openers.begin(); opener != net.openers.end() && !(missing && missing->empty());
             ++opener) {
            const bool is_own = opener->contact->id == id;
            if (opener->abilities.has(is_own ? Ability::ChunnelSelf : Ability::ChunnelOthers) &&
                opener->places->meets(moved)) {
                missing = barred_exits(net, *opener, opener->places->within(moved))
                              .within(missing ? *missing : net.exits);
            }
        }
        if (missing) {
            exits.add(net.exits.without(*missing));
        }
    }
    return exits;
}

} // namespace warpline
