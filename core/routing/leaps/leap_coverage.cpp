#include "routing/leaps/leap_bound.hpp"
#include "turn/wormholes.hpp"

namespace warpline::routing {
namespace {

/// Where a route with leaps can get to.
class LeapHorizon {
public:
    explicit LeapHorizon(const LeapModel& model)
        : model_(model), problem_(model.problem()),
          per_turn_(std::max(problem_.moves().longest(), model.ring().outer) +
                    problem_.world().longest_pull()),
          to_a_gate_(nearest_entrance({problem_.start()})),
          from_a_gate_(nearest_exit({problem_.destination()})) {}

    /// Whether the ship can be at the site after `turns`, and at its destination after `turns_left` more.
    bool holds(const Circle& site, int turns, int turns_left) const {
        const double there = std::min(to_rim(problem_.start(), site), to_a_gate_ + nearest_exit(site));
        const double back =
            std::min(to_rim(problem_.destination(), site), nearest_entrance(site) + from_a_gate_);
        return there <= turns * per_turn_ && back <= turns_left * per_turn_ + problem_.world().longest_pull();
    }

private:
    static constexpr double out_of_reach = 1e9;

    double to_rim(Position at, const Circle& site) const {
        return std::max(0.0, model_.distance(at, site.centre) - site.radius.value);
    }

    double nearest_entrance(const Circle& site) const {
        double least = model_.opens() ? 0 : out_of_reach;
        for (const Gate& gate : model_.leaps().gates) {
            least = std::min(least, std::max(0.0, to_rim(gate.entrance, site) - gate.radius));
        }
        return least;
    }

    double nearest_exit(const Circle& site) const {
        double least = out_of_reach;
        for (const Gate& gate : model_.leaps().gates) {
            least = std::min(least, to_rim(gate.exit, site));
        }
        return least;
    }

    const LeapModel& model_;
    const Problem& problem_;
    double per_turn_;
    double to_a_gate_;
    double from_a_gate_;
};

/// Whether the bounds hold even for a ship that comes to the phase's sites.
bool helps_no_route(const ShipModel& model, const Influence& influence) {
    const auto& [inputs, effects] = influence.footprint;
    const std::optional<Event> sign = influence.phase->sign;
    const bool only_drains = influence.on_leader && !influence.after_move &&
                             effects == Flags{Effect::LosesFuel} &&
                             !inputs.has_any({Input::History, Input::Waypoint, Input::Path, Input::Anything});
    return effects == Flags{Effect::Exposure} || only_drains ||
           (sign && (model.forbidden().has(*sign) || model.last_signs().has(*sign)));
}

} // namespace

/// The coverage of flight takes the sites that no flight gets to as harmless, so those are looked at again.
Coverage leap_coverage(LeapModel& model, int turns) {
    Problem& problem = model.problem();
    ShipModel& ship = problem.model();
    Coverage coverage = problem.coverage(turns);
    const auto uncover = [&](std::string_view name) {
        if (std::ranges::find(coverage.uncovered, name) == coverage.uncovered.end()) {
            coverage.uncovered.push_back(name);
        }
    };
    const LeapHorizon horizon(model);
    for (int turn = 0; turn < turns; ++turn) {
        for (const Influence& influence : ship.stepper().influences(ship.usual_state(turn))) {
            // A move may touch a site anywhere between the turn's two ends.
            const auto is_in_reach = [&](const Circle& site) {
                return horizon.holds(site, influence.after_move ? turn + 1 : turn, turns - turn);
            };
            const bool is_known = std::ranges::count(coverage.uncovered, influence.phase->name) > 0;
            const bool moves_a_ship =
                influence.footprint.changes.has_any({Effect::Position, Effect::OtherShips});
            if (influence.sites && (!is_known || (moves_a_ship && coverage.geometry_holds)) &&
                !helps_no_route(ship, influence) &&
                (problem.terms().arrive_empty || !only_adds_mass(ship, influence, turn)) &&
                std::ranges::any_of(*influence.sites, is_in_reach)) {
                uncover(influence.phase->name);
                const bool may_mend = influence.footprint.changes.has(Effect::Load) && ship.ship().damage > 0;
                coverage.geometry_holds = coverage.geometry_holds && !moves_a_ship && !may_mend;
            }
        }
    }
    const bool has_wormholes = model.leaps().has(Gate::Kind::Wormhole);
    if ((model.leaps().jumps || model.opens() || has_wormholes) && !model.code_is_idle(turns)) {
        uncover("what the friendly code does");
    }
    // Entering a wormhole may take the place of the ship's mission.
    const Orders& orders = ship.ship().orders;
    if (has_wormholes && orders.mission != Mission::Other &&
        entering_wormhole(problem.world(), orders).mission != orders.mission) {
        uncover("what the mission does");
    }
    return coverage;
}

} // namespace warpline::routing
