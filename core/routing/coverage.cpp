#include "routing/coverage.hpp"

#include "turn/phases.hpp"
#include "turn/wormholes.hpp"

#include <ranges>

namespace warpline::routing {
namespace {

constexpr Flags<Input> off_the_usual_path{Input::Place, Input::History, Input::OtherShips};
constexpr Flags<Effect> fuel_effects{Effect::LosesFuel, Effect::GainsFuel};

/// Whether the phase can do nothing to the ship, or to its tow, but leave it heavier than it would be
/// without.
bool only_adds_mass(ShipModel& model, const Influence& influence, int turn) {
    // Other phases may turn new cargo into less mass, or supplies into repairs. But whole sets of parts for
    // fighters become fighters, and leave the rest of the cargo as it was.
    const auto may_use_the_cargo = [&](const Influence& other) {
        const Flags<Effect> effects = other.footprint.changes;
        const bool is_harmless =
            effects.has(Effect::AddsCargo) || other.phase == &phases::base_unloading ||
            (other.phase == &phases::fighters && influence.phase == &phases::fighter_loading);
        return effects.has(Effect::Load) && !is_harmless;
    };
    const auto is_damaged = [](const Ship& ship) { return ship.damage > 0; };
    return influence.footprint.changes.has(Effect::AddsCargo) &&
           std::ranges::none_of(model.party().ships(), is_damaged) &&
           std::ranges::none_of(model.stepper().influences(model.usual_state(turn)), may_use_the_cargo);
}

/// Storms and Lokis save only what a cloak would burn, and the stripped ship has none.
bool may_help_the_stripped_ship(const Influence& influence) {
    const Flags<Effect> effects = influence.footprint.changes;
    const bool only_uncloaks = influence.phase == &phases::storms || influence.phase == &phases::anti_cloak;
    return influence.phase == &phases::own_field_economy ||
           (influence.on_leader &&
            (effects.has(Effect::Position) || (effects.has(Effect::GainsFuel) && !only_uncloaks)));
}

/// Where a route can get to, if fuel is no object.
class Horizon {
public:
    Horizon(const ShipModel& model, Position destination, const Leaps& leaps)
        : space_(model.world().space()), leaps_(leaps), start_(model.ship().position),
          destination_(destination), pull_(model.world().longest_pull()),
          per_turn_(std::max(model.moves().longest(), leaps.ring.outer) + pull_),
          to_a_gate_(nearest_entrance({start_})), from_a_gate_(nearest_exit({destination})) {}

    /// Whether the ship can be at the site after `turns`, and at its destination after `turns_left` more.
    bool holds(const Circle& site, int turns, int turns_left) const {
        const double there = std::min(to_rim(start_, site), to_a_gate_ + nearest_exit(site));
        const double back = std::min(to_rim(destination_, site), nearest_entrance(site) + from_a_gate_);
        return there <= turns * per_turn_ && back <= turns_left * per_turn_ + pull_;
    }

private:
    static constexpr double no_gate = std::numeric_limits<double>::infinity();

    double to_rim(Position at, const Circle& site) const {
        return std::max(0.0, length(space_.way(at, site.centre)) - site.radius.value);
    }

    double nearest_entrance(const Circle& site) const {
        double least = no_gate;
        for (const Gate& gate : leaps_.gates) {
            const bool is_anywhere = gate.kind == Gate::Kind::Opens;
            least =
                std::min(least, is_anywhere ? 0 : std::max(0.0, to_rim(gate.entrance, site) - gate.radius));
        }
        return least;
    }

    double nearest_exit(const Circle& site) const {
        double least = no_gate;
        for (const Gate& gate : leaps_.gates) {
            least = std::min(least, to_rim(gate.exit, site));
        }
        return least;
    }

    const Space& space_;
    const Leaps& leaps_;
    Position start_;
    Position destination_;
    double pull_;
    double per_turn_;
    double to_a_gate_;
    double from_a_gate_;
};

/// Whether the ship's own friendly code does nothing in that turn, so that a leap's may take its place.
bool code_is_idle(ShipModel& model, int turn) {
    const Kilotons tank = model.ship().design.tank;
    const State flying = model.usual_state(turn);
    const State jumping = model.jumping_state(turn);
    Departure without_the_code = model.jumper().ready_in_the_open(jumping, tank, {limits::warp}).departure;
    without_the_code.ready_to_jump = false;
    return model.stepper().ready_in_the_open(flying, tank, {limits::warp}).departure == without_the_code &&
           std::ranges::equal(model.stepper().influences(flying), model.jumper().influences(jumping), {},
                              &Influence::phase, &Influence::phase);
}

class CoverageCheck {
public:
    CoverageCheck(ShipModel& model, Position destination, int turns, const Leaps& leaps)
        : model_(model), leaps_(leaps), horizon_(model, destination, leaps), turns_(turns) {}

    Coverage run(bool counts_on_clearing) {
        for (int turn = 0; turn < turns_; ++turn) {
            for (const Influence& influence : model_.stepper().influences(model_.usual_state(turn))) {
                if (!is_covered(influence, turn)) {
                    note_uncovered(influence);
                } else if (turn == 0 && gives_fuel_at_the_start(influence)) {
                    coverage_.may_gain = true;
                }
            }
        }
        note_orders_that_leaps_replace();
        note_own_clearing(counts_on_clearing);
        return std::move(coverage_);
    }

private:
    void note_orders_that_leaps_replace() {
        const bool has_wormholes = leaps_.has(Gate::Kind::Wormhole);
        const bool takes_a_code = leaps_.jumps() || leaps_.has(Gate::Kind::Opens) || has_wormholes;
        const auto is_idle = [&](int turn) { return code_is_idle(model_, turn); };
        if (takes_a_code && !std::ranges::all_of(std::views::iota(0, turns_), is_idle)) {
            coverage_.uncovered.emplace_back("what the friendly code does");
        }
        const Orders& orders = model_.ship().orders;
        if (has_wormholes && orders.mission != Mission::Other &&
            entering_wormhole(model_.world(), orders).mission != orders.mission) {
            coverage_.uncovered.emplace_back("what the mission does");
        }
    }

    /// Sweeping on the way could open a way through mines, or spare the ship a web's drain.
    void note_own_clearing(bool counts_on_clearing) {
        const std::vector<Circle> sites = model_.sites_of_clearing(!counts_on_clearing);
        if (std::ranges::any_of(std::views::iota(1, std::max(1, turns_)),
                                [&](int turn) { return can_get_to(sites, turn, false); })) {
            coverage_.uncovered.emplace_back("clearing mines on the way");
        }
    }

    /// The bounds have that in them, but not those of the stripped ship.
    bool gives_fuel_at_the_start(const Influence& influence) const {
        const bool is_in_reach =
            !influence.sites || any_holds(model_.world().space(), *influence.sites, model_.ship().position);
        const bool may_give = influence.on_leader ? may_help_the_stripped_ship(influence)
                                                  : influence.footprint.changes.has(Effect::OtherShips);
        return !influence.after_move && is_in_reach && may_give;
    }

    bool is_covered(const Influence& influence, int turn) {
        const Phase& phase = *influence.phase;
        const auto& [inputs, effects] = influence.footprint;
        // The bounds have these two built in, and a route has no turn with a forbidden sign.
        if (&phase == &phases::warp_well || &phase == &phases::ramscoop ||
            effects == Flags{Effect::Exposure} ||
            (phase.sign && (model_.forbidden().has(*phase.sign) || model_.last_signs().has(*phase.sign)))) {
            return true;
        }
        if (influence.sites &&
            !can_get_to(*influence.sites, influence.after_move ? turn + 1 : turn, inputs.has(Input::Path))) {
            return true;
        }
        if (inputs.has_any({Input::Waypoint, Input::Path, Input::Anything}) ||
            effects.has(Effect::Position)) {
            return false;
        }
        if (influence.after_move) {
            return influence.on_leader ? phase.land != nullptr && !inputs.has_any(off_the_usual_path) &&
                                             effects.without(fuel_effects).empty()
                                       : inputs.without({Input::Fuel}).empty();
        }
        // The usual state must follow whatever fuel and warp the ship had. A tow holds, or is forbidden.
        if (turn + 1 < turns_ && inputs.has_any({Input::Fuel, Input::Warp}) &&
            &phase != &phases::tow_contest &&
            (influence.on_leader ? !effects.without(fuel_effects).empty() : inputs.has(Input::Warp))) {
            return false;
        }
        // The first turn is prepared where the ship really is.
        if (turn == 0 || !inputs.has_any(off_the_usual_path)) {
            return true;
        }
        if (only_adds_mass(model_, influence, turn)) {
            coverage_.adds_mass = phase.name;
            return true;
        }
        // Losing fuel is no better than throwing it overboard, which the bounds allow.
        coverage_.may_lose_more = true;
        return influence.on_leader && influence.sites && !inputs.has(Input::History) &&
               effects == Flags{Effect::LosesFuel};
    }

    /// Whether a route can be at one of the sites after this many turns, or `on_the_way` in the last of them.
    bool can_get_to(const std::vector<Circle>& sites, int turn, bool on_the_way) const {
        return std::ranges::any_of(sites, [&](const Circle& site) {
            return horizon_.holds(site, turn, turns_ - turn + (on_the_way ? 1 : 0));
        });
    }

    void note_uncovered(const Influence& influence) {
        std::vector<std::string_view>& names = coverage_.uncovered;
        if (std::find(names.begin(), names.end(), influence.phase->name) == names.end()) {
            names.push_back(influence.phase->name);
        }
        coverage_.may_gain = coverage_.may_gain || influence.phase == &phases::tow_contest ||
                             may_help_the_stripped_ship(influence);
        // A change of load may mend the damage that limits the warp.
        const Flags<Effect> effects = influence.footprint.changes;
        const bool may_speed_up = effects.has(Effect::Load) && model_.ship().damage > 0;
        const bool by_another = effects.has(Effect::OtherShips) && !influence.on_leader;
        coverage_.geometry_holds =
            coverage_.geometry_holds && !effects.has(Effect::Position) && !may_speed_up && !by_another;
    }

    ShipModel& model_;
    const Leaps& leaps_;
    Horizon horizon_;
    int turns_;
    Coverage coverage_;
};

} // namespace

Coverage coverage_of(ShipModel& model, Position destination, int turns, const Leaps& leaps,
                     bool counts_on_clearing) {
    return CoverageCheck(model, destination, turns, leaps).run(counts_on_clearing);
}

} // namespace warpline::routing
