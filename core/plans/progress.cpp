#include "plans/progress.hpp"

#include "base/text.hpp"
#include "turn/steps.hpp"

#include <cmath>

namespace warpline {
namespace {

/// As far as a warp well or the host's rounding puts a ship from where it aimed, in light years.
constexpr double near_enough = 5;
constexpr double longest_jump = 360;

bool is_jump_code(const std::string& code) {
    return lower_case(code) == "hyp";
}

double distance_from_leg(Offset from_start, Offset leg) {
    const double square = length(leg) * length(leg);
    const double along = 1.0 * from_start.dx * leg.dx + 1.0 * from_start.dy * leg.dy;
    const double part = square > 0 ? std::clamp(along / square, 0.0, 1.0) : 0;
    return std::hypot(from_start.dx - part * leg.dx, from_start.dy - part * leg.dy);
}

class Tracker {
public:
    using Kind = CourseProgress::Kind;

    Tracker(const ShipEdit& edit, const Ship& ship, const Game& game, int turns)
        : edit_(edit), ship_(ship), game_(game), space_(bare_space(game)), found_(state_of(ship)),
          turns_(turns) {}

    CourseProgress along(const Course& course, int turns_late) const {
        const int steps = static_cast<int>(course.steps.size());
        if (!course.steps.front().start) {
            return along_uncharted(course);
        }
        const bool is_there = is_at(course.destination);
        for (int step = std::min(turns_ - turns_late, steps); step >= 0; --step) {
            if (step == steps ? is_there : is_at(course.steps[step].start)) {
                return step == steps ? after_the_end(course) : at_step(course, step, turns_late > 0);
            }
        }
        if (is_there) {
            return after_the_end(course);
        }
        if (may_have_come_from(course.destination, turns_ - steps)) {
            return {Kind::LikelyFlown};
        }
        const int step = std::min(turns_, steps - 1);
        const Position expected =
            turns_ < steps ? course.steps[step].start.value_or(course.destination) : course.destination;
        return {turns_ < steps && is_near(expected) ? Kind::Drifted : Kind::OffCourse,
                from_step(course, step), expected};
    }

    CourseProgress along_legs() const {
        const std::vector<Position>& legs = edit_.waypoints;
        if (has_not_set_out()) {
            return {Kind::OnCourse, as_if_made_now(), ship_.position, turns_};
        }
        const std::optional<std::size_t> leg = leg_in_hand();
        const bool jumps = is_jump_code(edit_.friendly_code.value_or(old_state().friendly_code));
        if (leg == legs.size() || (!leg && (jumps || is_near(legs.back())))) {
            return {};
        }
        const bool heads_along = leg && is_same(legs[*leg], ship_.orders.waypoint);
        const bool waits = leg && *leg > 0 && is_near(legs[*leg - 1]) && is_at(ship_.orders.waypoint);
        const bool may_be_back = edit_.replaces && may_have_come_from(legs.back(), turns_ - turns_for_legs());
        if (may_be_back && !heads_along && !waits) {
            return {Kind::LikelyFlown};
        }
        ShipEdit rest{.waypoints = {legs.begin() + static_cast<std::ptrdiff_t>(leg.value_or(0)), legs.end()}};
        ShipState left = found_;
        left.waypoints = rest.waypoints;
        if (old_state().waypoints != legs) { // the game was not seen to have them all
            left.waypoints.resize(1);
        }
        if (const auto warp = edit_.numbers.find("warp"); warp != edit_.numbers.end()) {
            rest.numbers.insert(*warp);
            left.warp = {warp->second};
        }
        // A ship that stands beside its course did not get there by the plan's orders, and one at a planet
        // may have come back to it.
        rest.replaces = leg && !(may_be_back && is_at_a_planet()) ? with_doings_of_the_host(left) : left;
        return {Kind::OnCourse, rest, ship_.position};
    }

    /// For orders of a single turn.
    CourseProgress without_course() const {
        const auto to_enter = orders_between(found_, state_of(with_edit(ship_, edit_, game_)), space_);
        const auto changed = orders_between(old_state(), found_, space_);
        const auto is_as_before = [&](const FieldChange& wanted) {
            return wanted.field != "waypoints" &&
                   std::ranges::find(changed, wanted.field, &FieldChange::field) == changed.end();
        };
        return {std::ranges::any_of(to_enter, is_as_before) ? Kind::NotEntered : Kind::Flown};
    }

    /// Nothing tells whether such a change was entered and has been replaced since, or is still wanted.
    CourseProgress without_old_values() const {
        ShipEdit rest{.mission = edit_.mission, .friendly_code = edit_.friendly_code};
        if (!edit_.waypoints.empty()) {
            const CourseProgress legs = along_legs();
            if (legs.kind != Kind::OnCourse) {
                return legs;
            }
            rest.waypoints = legs.rest.waypoints;
        }
        for (const auto& number : edit_.numbers) {
            if (number.first == "warp" || number.first == "enemy") {
                rest.numbers.insert(number);
            }
        }
        rest.names_only_an_effect = edit_.names_only_an_effect;
        rest.replaces = state_of(with_edit(ship_, rest, game_));
        if (!game_.missions.are_of_nu) {
            rest.replaces->waypoints.resize(1);
        }
        return {Kind::OnCourse, rest, ship_.position};
    }

private:
    const ShipState& old_state() const { return edit_.replaces ? *edit_.replaces : found_; }
    bool is_same(Position a, Position b) const { return space_.fold(a) == space_.fold(b); }
    bool is_at(std::optional<Position> place) const { return place && is_same(*place, ship_.position); }
    bool is_near(Position place) const { return length(space_.way(ship_.position, place)) <= near_enough; }

    double reach_at(Warp warp) const {
        return warp.value * warp.value * (ship_.can(Ability::Gravitonic) ? 2 : 1);
    }

    bool may_have_come_from(Position place, int turns) const {
        const double reach = ship_.can(Ability::Hyperdrive) ? longest_jump : reach_at({limits::warp});
        return turns > 0 && length(space_.way(place, ship_.position)) <= turns * (reach + near_enough);
    }

    bool is_at_a_planet() const {
        return std::ranges::any_of(game_.planets,
                                   [&](const Planet& planet) { return is_at(planet.position); });
    }

    /// For a ship that is still where it was. If it was parked with a waypoint in the well, the host has
    /// cleared that.
    ShipEdit as_if_made_now() const {
        ShipEdit edit = edit_;
        if (edit.replaces && edit.replaces->waypoints.size() == 1 &&
            is_near(edit.replaces->waypoints.front()) && found_.has_no_waypoint() &&
            !is_edited("waypoints")) {
            edit.replaces->waypoints = found_.waypoints;
        }
        return edit;
    }

    bool has_not_set_out() const {
        const std::optional<ShipState> old = as_if_made_now().replaces;
        return old && is_at(old->position) && orders_between(*old, found_, space_).empty() &&
               (old->load(Commodity::Fuel) == ship_.fuel ||
                turns_ < turns_for_legs() + (is_near(edit_.waypoints.back()) ? 0 : 1));
    }

    /// A tow that a meeting or a rescue has called for ends with it, or the tower's next order would drag the
    /// other ship along. One that the player has already sent on is the player's.
    CourseProgress after_the_end(const Course& course) const {
        const std::optional<MissionOrder> tow = tow_before(course, static_cast<int>(course.steps.size()));
        if (course.venture == 0 || tow != found_.mission || !is_near(ship_.orders.last_waypoint())) {
            return {};
        }
        return {Kind::OnCourse, {.mission = MissionOrder{"none"}, .replaces = found_}, ship_.position};
    }

    CourseProgress at_step(const Course& course, int step, bool is_held_up) const {
        const int turns_since_end = turns_ - static_cast<int>(course.steps.size());
        const ShipEdit rest = from_step(course, step);
        // Ships come back to planets. One that has waited there all along still has its fuel.
        if (!is_held_up && may_have_come_from(course.destination, turns_since_end) && is_at_a_planet() &&
            !has_the_fuel_of(course, step)) {
            const bool is_as_left = rest.replaces && orders_between(*rest.replaces, found_, space_).empty();
            return is_as_left ? CourseProgress{Kind::OffCourse, rest, course.destination}
                              : CourseProgress{Kind::LikelyFlown};
        }
        return {Kind::OnCourse, rest, ship_.position, turns_ - step};
    }

    bool has_the_fuel_of(const Course& course, int index) const {
        const Step& step = course.steps[index];
        if (index == 0 || !step.loads.contains(Commodity::Fuel)) {
            return old_state().load(Commodity::Fuel) == ship_.fuel;
        }
        Kilotons fuel = step.loads.at(Commodity::Fuel);
        for (const Handover& handover : step.handovers) {
            fuel -= handover.commodity == Commodity::Fuel ? handover.amount : 0_kt;
        }
        return fuel == ship_.fuel;
    }

    /// Routes before version 3 do not say where their turns start, so only the number of the turn tells.
    CourseProgress along_uncharted(const Course& course) const {
        if (turns_ >= std::ssize(course.steps)) {
            return {is_at(course.destination) ? Kind::Flown : Kind::LikelyFlown};
        }
        const Position aim = course.steps[turns_ - 1].steering.waypoint;
        // A tow, a jump or a chunnel ends elsewhere than the ship's own waypoint says.
        const auto has_errand = [](const Step& step) { return step.mission || step.friendly_code; };
        const bool may_have_leapt = course.venture != 0 || edit_.mission || edit_.friendly_code ||
                                    std::ranges::any_of(std::span(course.steps).first(turns_), has_errand);
        const bool follows = may_have_leapt || is_near(aim) || is_same(aim, ship_.orders.waypoint);
        return {follows ? Kind::Drifted : Kind::OffCourse, from_step(course, turns_), aim};
    }

    /// What the ship has after the steps before this one, if nobody has given it other orders.
    ShipState left_before(const Course& course, int step) const {
        Ship planned = with_edit(ship_with(old_state()), edit_, game_);
        for (const Step& flown : std::span(course.steps).first(step)) {
            planned.position = flown.start.value_or(planned.position);
            take_step(planned, flown, game_);
        }
        Ship last = ship_;
        last.orders = planned.orders;
        ShipState left = state_of(last);
        left.enemy = found_.enemy;
        const bool has_jumped = is_jump_code(left.friendly_code);
        if (has_jumped && !is_edited("friendly_code")) {
            left.friendly_code = found_.friendly_code;
        }
        // Only an order stops a ship for a whole turn short of its waypoint.
        const bool was_stopped = step < turns_ && !has_jumped && !is_near(left.waypoints.front());
        return was_stopped ? left : with_doings_of_the_host(left);
    }

    Ship ship_with(const ShipState& state) const {
        Ship ship = ship_;
        give_mission(ship, game_, state.mission);
        ship.orders.friendly_code = state.friendly_code;
        return ship;
    }

    /// Whether the game's files show that the player has changed this order in this very turn.
    bool is_edited(std::string_view field) const {
        const auto received = game_.orders_as_received.find(ship_.id);
        if (received == game_.orders_as_received.end()) {
            return false;
        }
        Ship unedited = ship_;
        unedited.orders = received->second;
        const std::vector<FieldChange> edits = orders_between(state_of(unedited), found_, space_);
        return std::ranges::find(edits, field, &FieldChange::field) != edits.end();
    }

    ShipState with_doings_of_the_host(ShipState left) const {
        if (is_same(ship_.orders.waypoint, ship_.position) && found_.waypoints.size() == 1 &&
            !is_edited("waypoints")) {
            left.waypoints = found_.waypoints;
        }
        if (found_.warp == Warp{0} && !is_edited("warp")) {
            left.warp = found_.warp;
        }
        if ((found_.mission.name == "none" || found_.mission.name == "explore") && !is_edited("mission")) {
            left.mission = found_.mission;
        }
        return left;
    }

    ShipEdit from_step(const Course& course, int index) const {
        if (index == 0) {
            return as_if_made_now();
        }
        Course rest = course;
        rest.steps.erase(rest.steps.begin(), rest.steps.begin() + index);
        Step& step = rest.steps.front();
        ShipEdit edit{.numbers = {{"warp", step.steering.warp.value}},
                      .waypoints = {step.steering.waypoint},
                      .mission = step.mission ? std::exchange(step.mission, {}) : tow_before(course, index),
                      .friendly_code = std::exchange(step.friendly_code, {}),
                      .replaces = left_before(course, index)};
        edit.course = std::move(rest);
        return edit;
    }

    /// Of the missions that a plan has set, only a tow is a part of the course that has to last.
    std::optional<MissionOrder> tow_before(const Course& course, int index) const {
        std::optional<MissionOrder> mission = edit_.mission;
        for (const Step& step : std::span(course.steps).first(index)) {
            mission = step.mission ? step.mission : mission;
        }
        return mission && mission->name == mission_key(Mission::Tow) ? mission : std::nullopt;
    }

    /// The index of the waypoint that the ship is bound for, which is past the last when it has arrived.
    std::optional<std::size_t> leg_in_hand() const {
        const std::vector<Position>& legs = edit_.waypoints;
        const bool is_under_way = !is_same(ship_.orders.waypoint, ship_.position);
        for (std::size_t leg = 0; is_under_way && leg < legs.size(); ++leg) {
            if (is_same(legs[leg], ship_.orders.waypoint)) {
                return leg;
            }
        }
        for (std::size_t leg = 0; leg < legs.size(); ++leg) {
            if (is_near(legs[leg])) {
                return leg + 1;
            }
        }
        for (std::size_t leg = edit_.replaces ? 0 : 1; leg < legs.size(); ++leg) {
            const Position start = leg == 0 ? old_state().position : legs[leg - 1];
            if (!is_at(start) && distance_from_leg(space_.way(start, ship_.position),
                                                   space_.way(start, legs[leg])) <= near_enough) {
                return leg;
            }
        }
        return std::nullopt;
    }

    int turns_for_legs() const {
        const auto warp = edit_.numbers.find("warp");
        const double reach = reach_at(warp != edit_.numbers.end() ? Warp{warp->second} : old_state().warp);
        double turns = 0;
        Position start = old_state().position;
        for (const Position leg : edit_.waypoints) {
            turns += std::ceil(length(space_.way(std::exchange(start, leg), leg)) / std::max(reach, 1.0));
        }
        return static_cast<int>(turns);
    }

    const ShipEdit& edit_;
    const Ship& ship_;
    const Game& game_;
    Space space_;
    ShipState found_;
    int turns_;
};

bool is_a_course_of_legs(const ShipEdit& edit) {
    const bool intercepts = edit.mission && edit.mission->name.ends_with(mission_key(Mission::Intercept));
    const bool only_stops = edit.replaces && edit.waypoints == std::vector{edit.replaces->position};
    return !edit.waypoints.empty() && !intercepts && !only_stops;
}

} // namespace

CourseProgress progress_of(const ShipEdit& edit, const Ship& ship, const Game& game, int turns,
                           int turns_late) {
    const Tracker tracker(edit, ship, game, turns);
    if (edit.course) {
        return tracker.along(*edit.course, turns_late);
    }
    if (!edit.replaces) {
        return tracker.without_old_values();
    }
    return is_a_course_of_legs(edit) ? tracker.along_legs() : tracker.without_course();
}

ShipEdit heading_straight_on(const ShipEdit& rest) {
    if (!rest.course || rest.course->run) {
        return rest;
    }
    const std::vector<Step>& steps = rest.course->steps;
    const Warp fastest =
        std::ranges::max(steps, {}, [](const Step& step) { return step.steering.warp; }).steering.warp;
    return {.numbers = {{"warp", fastest.value}},
            .waypoints = places_of(*rest.course),
            .replaces = rest.replaces};
}

} // namespace warpline
