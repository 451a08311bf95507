#include "routing/coverage.hpp"

#include "turn/phases.hpp"

namespace warpline::routing {
namespace {

constexpr Flags<Input> off_the_usual_path{Input::Place, Input::History, Input::OtherShips};
constexpr Flags<Effect> fuel_effects{Effect::LosesFuel, Effect::GainsFuel};

class CoverageCheck {
public:
    CoverageCheck(ShipModel& model, Position destination, int turns)
        : model_(model), destination_(destination), turns_(turns) {}

    Coverage run() {
        for (int turn = 0; turn < turns_; ++turn) {
            for (const Influence& influence : model_.stepper().influences(model_.usual_state(turn))) {
                if (!is_covered(influence, turn)) {
                    note_uncovered(influence);
                }
            }
        }
        return std::move(coverage_);
    }

private:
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
        const Space& space = model_.world().space();
        const double per_turn = model_.moves().longest() + model_.world().longest_pull();
        return std::any_of(sites.begin(), sites.end(), [&](const Circle& site) {
            return length(space.way(model_.ship().position, site.centre)) - site.radius.value <=
                       turn * per_turn &&
                   length(space.way(site.centre, destination_)) - site.radius.value <=
                       (turns_ - turn + (on_the_way ? 1 : 0)) * per_turn + model_.world().longest_pull();
        });
    }

    void note_uncovered(const Influence& influence) {
        std::vector<std::string_view>& names = coverage_.uncovered;
        if (std::find(names.begin(), names.end(), influence.phase->name) == names.end()) {
            names.push_back(influence.phase->name);
        }
        constexpr Flags<Effect> harmless{Effect::LosesFuel, Effect::Load, Effect::AddsCargo,
                                         Effect::Exposure};
        coverage_.may_gain = coverage_.may_gain || influence.phase == &phases::own_field_economy ||
                             influence.phase == &phases::tow_contest ||
                             (influence.on_leader && !influence.footprint.changes.without(harmless).empty());
        // A change of load may mend the damage that limits the warp.
        const Flags<Effect> effects = influence.footprint.changes;
        const bool may_speed_up = effects.has(Effect::Load) && model_.ship().damage > 0;
        const bool by_another = effects.has(Effect::OtherShips) && !influence.on_leader;
        coverage_.geometry_holds =
            coverage_.geometry_holds && !effects.has(Effect::Position) && !may_speed_up && !by_another;
    }

    ShipModel& model_;
    Position destination_;
    int turns_;
    Coverage coverage_;
};

} // namespace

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

Coverage coverage_of(ShipModel& model, Position destination, int turns) {
    return CoverageCheck(model, destination, turns).run();
}

} // namespace warpline::routing
