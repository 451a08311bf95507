#include "routing/leaps/leap_model.hpp"

#include "routing/budget.hpp"
#include "trips/what_if.hpp"
#include "turn/chunnel.hpp"
#include "turn/minefields.hpp"
#include "turn/phases.hpp"
#include "turn/steps.hpp"

namespace warpline::routing {
namespace {

Party jumping_party(const ShipModel& model) {
    Party party = model.party();
    party.leader().orders = leaping(model.world(), party.leader().orders, true, nullptr);
    return party;
}

} // namespace

/// A jump to any other waypoint ends on the ring too.
JumpRing ring_of(const World& world, const Leaps& leaps) {
    if (!leaps.jumps) {
        return {};
    }
    const JumpRules& rules = world.rules().jump;
    const double outer = std::sqrt(static_cast<double>(rules.exact_to_q));
    const auto& wrap = world.space().wrap();
    const bool meets_itself = wrap && std::min(wrap->width(), wrap->height()) <= 2 * outer + 2;
    return {meets_itself ? 0 : std::sqrt(static_cast<double>(rules.exact_from_q)), outer};
}

LeapModel::LeapModel(Problem& problem, const Leaps& leaps)
    : problem_(problem), leaps_(leaps), ring_(ring_of(problem.world(), leaps)),
      opens_(leaps.has(Gate::Kind::Opens)),
      jumper_(problem.world(), jumping_party(problem.model()), problem.model().last_signs()) {}

bool LeapModel::is_on_ring(Offset waypoint) const {
    const JumpRules& rules = problem_.world().rules().jump;
    const std::int64_t q = squared_length(waypoint);
    return leaps_.jumps && q >= rules.exact_from_q && q <= rules.exact_to_q;
}

int LeapModel::turns_to_fly(double distance) const {
    const double turns = std::ceil(distance / (problem_.moves().longest() + 1e-6) - 1e-9);
    return static_cast<int>(std::clamp(turns, 0.0, limits::route_turns + 1.0));
}

State LeapModel::jumping_state(int turn) {
    turn += problem_.origin().turn;
    while (std::ssize(jumping_states_) <= turn) {
        jumping_states_.push_back(
            jumper_.ready_in_the_open(jumping_states_.back(), jumper_.leader().design.tank, {limits::warp})
                .next);
    }
    return jumping_states_[turn];
}

std::optional<Underway> LeapModel::after(const Underway& from, const Stride& stride, Ending ending) {
    ShipModel& model = problem_.model();
    const Terms& terms = problem_.terms();
    const Warp warp = stride.steering.warp;
    const Offset waypoint = problem_.space().way(from.at, stride.steering.waypoint);
    const Kilotons fuel = from.fuel;
    const Stepper::Ready& ready = model.stepper().ready(from.state, from.at, fuel, warp);
    Stepper::Step step;
    if (stride.gate != nullptr) {
        Ship ship = with_fuel(model.ship(), fuel);
        ship.position = from.at;
        take_step(ship, {stride.steering}, model.world().game());
        ship.orders = leaping(model.world(), ship.orders, stride.jumps, stride.gate);
        const TurnRecord record =
            play_at_gate(model.world(), *stride.gate, ship, problem_.origin().turn + from.turn);
        const std::optional<Landing> landing = landing_beyond(*stride.gate, record);
        problem_.effort().spend(budget::whole_turn);
        if (!landing || model.perils().bars({landing->at, {}})) {
            return std::nullopt;
        }
        step = {*landing, ready.next};
        step.landing.fuel -= record.fuel_from_base;
    } else if (stride.jumps) {
        step = jumper_.step(jumper_.ready(jumping_state(from.turn), from.at, fuel, warp), from.at, warp,
                            waypoint);
        step.next = ready.next;
    } else {
        step = model.stepper().step(ready, from.at, warp, waypoint);
    }
    problem_.effort().spend(step.ships_played > 0 ? budget::whole_turn : budget::visited_node);

    Landing& landing = step.landing;
    Underway next{landing.at,
                  landing.fuel,
                  step.next,
                  from.turn + 1,
                  from.risk,
                  from.has_leapt || stride.jumps || stride.gate != nullptr,
                  from.has_chunnelled || (stride.gate != nullptr && stride.gate->is_chunnel())};
    if (ending == Ending::WithFuelToSpare && terms.arrive_empty) {
        landing.fuel = 0_kt;
    }
    if (landing.passage.jumped != stride.jumps ||
        !problem_.allows(landing, from.turn, ending != Ending::NotYet)) {
        const bool would_do = ending == Ending::NotYet ||
                              (landing.at == problem_.destination() && landing.fuel >= terms.reserve);
        hindrances_ += would_do && landing.fuel > 0_kt && landing.passage.jumped == stride.jumps ? 1 : 0;
        return std::nullopt;
    }
    if (terms.max_risk) {
        problem_.effort().spend(std::ssize(model.fields()) / budget::fields_per_node);
        next.risk = either(from.risk, mine_risk(model.world(), model.fields(), landing));
    }
    if (terms.is_too_risky(next.risk)) {
        ++hindrances_;
        return std::nullopt;
    }
    return next;
}

Kilotons LeapModel::left_by_leap(int turn, Kilotons fuel) {
    const Stepper::Ready& ready = jumper_.ready_in_the_open(jumping_state(turn), fuel, {limits::warp});
    const Kilotons aboard = ready.departure.fuel;
    const auto left_by = [&](bool works, Kilotons cost) {
        // Like a jump, a chunnel flies nothing that a ramscoop could gather on.
        return works && aboard >= cost && !ready.events.has_any(problem_.model().forbidden())
                   ? jumper_.fuel_after(ready, {.move = {.fuel_left = aboard - cost}, .jumped = true})
                   : Kilotons{-1};
    };
    return std::max(left_by(leaps_.jumps && ready.departure.ready_to_jump, jump_cost),
                    left_by(opens_, chunnel_cost));
}

bool LeapModel::code_is_idle(int turns) {
    ShipModel& model = problem_.model();
    const Kilotons tank = model.ship().design.tank;
    for (int turn = 0; turn < turns; ++turn) {
        const std::vector<Influence>& with = model.stepper().influences(model.usual_state(turn));
        const std::vector<Influence>& without = jumper_.influences(jumping_state(turn));
        const auto is_same = [](const Influence& a, const Influence& b) { return a.phase == b.phase; };
        const Departure& flying =
            model.stepper().ready_in_the_open(model.usual_state(turn), tank, {limits::warp}).departure;
        Departure jumping = jumper_.ready_in_the_open(jumping_state(turn), tank, {limits::warp}).departure;
        jumping.ready_to_jump = false;
        if (flying != jumping ||
            !std::equal(with.begin(), with.end(), without.begin(), without.end(), is_same)) {
            return false;
        }
    }
    return true;
}

} // namespace warpline::routing
