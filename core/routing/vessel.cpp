#include "routing/vessel.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"

namespace warpline::routing {
namespace {

Game without_map(const Game& game) {
    return {.player = game.player,
            .race = game.race,
            .host = game.host,
            .settings = game.settings,
            .distances = game.distances};
}

Ship without_course(Ship ship) {
    set_course(ship, {{ship.position}});
    call_off_jump(ship);
    return at_warp(std::move(ship), {limits::warp});
}

bool carry_the_same(const Ship& a, const Ship& b) {
    return a.cargo == b.cargo && a.damage == b.damage;
}

} // namespace

Vessel::Vessel(const World& world, const Ship& ship, FuelWeighs weighs)
    : world_(world), open_space_(without_map(world.game())), ship_(without_course(ship)), weighs_(weighs) {
    stages_.push_back({world.party_with_own_tow(ship_)});
    bool cloak_works = true;
    while (stages_.size() <= limits::route_turns) {
        // A refinery needs room in its tank, and a cloak needs fuel in it.
        const Kilotons fuel = ship_.can(Ability::Refinery) ? ship_.design.tank / 2 : ship_.design.tank;
        Turn turn = begin_turn(stages_.size() - 1, fuel);
        turn.play();
        const ShipTurn& played = *turn.find(ship_.id);
        if (played.record.events.has_any(forbidden_) && fuel > 0_kt) {
            reject("no route can be planned: this ship cannot hold the tow that it is ordered to");
        }
        cloak_works = cloak_works && !played.had(Event::CloakFailed);
        top_warp_ = std::max(top_warp_, warpline::top_warp(world, played.ship));

        std::vector<Ship> party;
        for (const ShipTurn& member : turn.ships()) {
            party.push_back(member.ship);
            depends_on_history_ = depends_on_history_ ||
                                  (is_gathering(member.ship.orders.mission) && !world.game().planets.empty());
        }
        const std::vector<Ship>& before = stages_.back().party;
        const bool steady = std::equal(party.begin(), party.end(), before.begin(), carry_the_same);
        depends_on_history_ = depends_on_history_ || (!steady && ship_.can(Ability::Refinery));
        if (steady && stages_.size() > 1) {
            break;
        }
        stages_.push_back({std::move(party)});
    }
    forbidden_.add_if(cloak_works, Event::CloakFailed);
}

/// Only the first turn begins at a known place.
Turn Vessel::begin_turn(std::size_t stage, Kilotons fuel) const {
    std::vector<Ship> party = stages_[stage].party;
    find_id(party, ship_.id)->fuel = fuel;
    return {stage == 0 ? world_ : open_space_, std::move(party)};
}

const Departure* Vessel::departure(int turn, Kilotons fuel) {
    auto& known = stages_[stage(turn)].by_fuel;
    while (std::ssize(known) <= fuel.value) {
        Turn begun = begin_turn(stage(turn), {static_cast<int>(known.size())});
        begun.prepare();
        const ShipTurn& prepared = *begun.find(ship_.id);
        Departure ready = departure_of(world_, prepared);
        ready.mass -= weighs_ == FuelWeighs::Nothing ? ready.fuel : 0_kt;
        const bool usable = !prepared.record.events.has_any(forbidden_) && !prepared.had(Event::RanDry);
        known.push_back(usable ? std::optional(ready) : std::nullopt);
    }
    const std::optional<Departure>& found = known[fuel.value];
    return found ? &*found : nullptr;
}

} // namespace warpline::routing
