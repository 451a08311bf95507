#include "trips/side_effects.hpp"

#include "base/parallel.hpp"
#include "trips/ventures.hpp"
#include "turn/missions.hpp"

namespace warpline {
namespace {

/// Beyond its courses a fleet is watched for as long as the planner shows it.
constexpr int least_turns_watched = 10;
constexpr double least_risk_worth_telling = 0.005;

constexpr Events failures{Event::CloakFailed,   Event::Uncloaked,      Event::TowFailed,
                          Event::TowBroke,      Event::JumpFailed,     Event::RanDry,
                          Event::ChunnelFailed, Event::TransferFailed, Event::InterceptFailed,
                          Event::Destroyed};

/// An event for each failure in `now` that `was` lacks, and no others.
Events new_failures(const Standing& was, const Standing& now) {
    const Events gained = now.events.without(was.events);
    return gained.without(gained.without(failures));
}

void note_orders(SideEffect& effect, const Ship& before, const Ship& after) {
    effect.has_a_part = after.course != before.course || after.orders.warp != before.orders.warp ||
                        after.orders.waypoint != before.orders.waypoint;
    if (effect.has_a_part && before.destination() != before.position &&
        (before.course || before.orders.warp.value > 0)) {
        effect.lost_course = before.destination();
    }
    if (mission_of(after.orders) != mission_of(before.orders)) {
        effect.lost_mission = mission_of(before.orders);
    }
    if (after.orders.friendly_code != before.orders.friendly_code) {
        effect.lost_code = before.orders.friendly_code;
    }
}

/// A ship that has handed fuel over differs by that amount from then on, and by a little for its mass. So
/// only where it goes and what fails are news.
void note_first_difference(SideEffect& effect, const Ship& ship, const std::vector<Standing>& was,
                           const std::vector<Standing>& now) {
    for (std::size_t turn = 0; turn < now.size() && effect.turn == 0; ++turn) {
        const Events failed = new_failures(was[turn], now[turn]);
        const bool has_other_fuel = effect.fuel_handed == 0_kt && was[turn].fuel != now[turn].fuel;
        const bool has_lost_a_sweeper = now[turn].mine_risk > was[turn].mine_risk + least_risk_worth_telling;
        if (was[turn].at != now[turn].at || !failed.empty() || has_other_fuel || has_lost_a_sweeper) {
            effect.turn = static_cast<int>(turn) + 1;
            effect.was = was[turn];
            effect.now = now[turn];
            effect.now.events = failed;
            const bool is_led = ship.orders.intercepts() || was[turn].events.has(Event::Towed) ||
                                now[turn].events.has(Event::Towed);
            effect.is_a_passenger = now[turn].events.without(was[turn].events).has(Event::Chunnelled);
            // Against mines in a later turn the player can still give new orders.
            effect.is_harmed = !is_led && (was[turn].at != now[turn].at || !failed.empty() ||
                                           (has_lost_a_sweeper && turn == 0));
        }
    }
}

std::vector<SideEffect> effects_between(const Game& game, const FleetFuture& before, const FleetFuture& after,
                                        const Proposal& proposal, const std::set<int>& asked) {
    std::map<int, Kilotons> handed;
    for (const auto& [id, ship] : proposal.ships) {
        for (const Handover& handover : ship.orders.handovers) {
            const Kilotons fuel = handover.moves_fuel() ? handover.amount : 0_kt;
            handed[id] += fuel;
            handed[handover.other_ship] -= fuel;
        }
    }
    const std::set<int> dependants = dependants_of(game, replanned_by(game, proposal));
    std::vector<SideEffect> effects;
    for (const auto& [id, standings] : after) {
        const Ship* in_game = find_id(game.ships, id);
        if (in_game == nullptr || asked.contains(id)) {
            continue;
        }
        SideEffect effect{id, handed[id]};
        if (const auto proposed = proposal.ships.find(id); proposed != proposal.ships.end()) {
            note_orders(effect, *in_game, proposed->second);
        }
        if (dependants.contains(id)) {
            effect.lost_course = in_game->destination();
        } else if (!effect.has_a_part) {
            note_first_difference(effect, *in_game, before.at(id), standings);
            effect.is_harmed = effect.is_harmed && !proposal.ships.contains(id);
        }
        if (proposal.ships.contains(id) || effect.fuel_handed != 0_kt || effect.lost_course ||
            effect.turn != 0) {
            effects.push_back(std::move(effect));
        }
    }
    return effects;
}

} // namespace

int turns_to_watch(std::span<const Ship> ships) {
    int turns = least_turns_watched;
    for (const Ship& ship : ships) {
        turns = std::max(turns, ship.course ? static_cast<int>(ship.course->steps.size()) + 1 : 0);
    }
    return turns;
}

std::vector<std::vector<SideEffect>>
effects_of(const World& world, const std::vector<const Proposal*>& proposals, const std::set<int>& asked) {
    const std::vector<Ship>& fleet = world.game().ships;
    std::vector<std::vector<SideEffect>> effects(proposals.size());
    if (fleet.empty() || proposals.empty()) {
        return effects;
    }
    std::vector<int> everyone;
    std::ranges::transform(fleet, std::back_inserter(everyone), &Ship::id);
    int most_turns = turns_to_watch(fleet);
    for (const Proposal* proposal : proposals) {
        for (const auto& [id, ship] : proposal->ships) {
            most_turns = std::max(most_turns, turns_to_watch({&ship, 1}));
        }
    }
    const FleetFuture without = future_of(world, fleet, most_turns);
    in_parallel(proposals.size(), [&](std::size_t i, unsigned /*worker*/) {
        Party party(world, *proposals[i]);
        party.take_in(world, everyone);
        const FleetFuture with = future_of(world, party.ships(), turns_to_watch(party.ships()));
        effects[i] = effects_between(world.game(), without, with, *proposals[i], asked);
    });
    return effects;
}

std::vector<SideEffect> effects_of_plan(const World& unplanned, const World& planned,
                                        const std::set<int>& asked) {
    const int turns = turns_to_watch(planned.game().ships);
    const FleetFuture before = future_of(unplanned, unplanned.game().ships, turns);
    const FleetFuture after = future_of(planned, planned.game().ships, turns);
    std::vector<SideEffect> effects;
    for (const Ship& ship : unplanned.game().ships) {
        if (asked.contains(ship.id)) {
            continue;
        }
        SideEffect effect{ship.id, find_id(planned.game().ships, ship.id)->fuel - ship.fuel};
        note_first_difference(effect, ship, before.at(ship.id), after.at(ship.id));
        if (effect.fuel_handed != 0_kt || effect.turn != 0) {
            effects.push_back(std::move(effect));
        }
    }
    return effects;
}

std::vector<SideEffect> effects_within(const World& world, const Party& party, const Proposal& proposal,
                                       int asked) {
    if (party.ships().size() == 1) {
        return {};
    }
    std::vector<Ship> as_they_are;
    for (const Ship& ship : party.ships()) {
        const Ship* in_game = find_id(world.game().ships, ship.id);
        as_they_are.push_back(in_game != nullptr ? *in_game : ship);
    }
    const int turns = turns_to_watch(party.ships());
    return effects_between(world.game(), future_of(world, as_they_are, turns),
                           future_of(world, party.ships(), turns), proposal, {asked});
}

} // namespace warpline
