#include "text/explain.hpp"

#include "rules/fuel.hpp"
#include "rules/shortage.hpp"
#include "text/words.hpp"
#include "turn/passage.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

std::string offset_text(Offset offset) {
    return point_text(Position{} + offset);
}

std::string explain_tens(const MovementRules& rules, const Flight& flight) {
    const int m = flight.mass.value;
    const int t = mass_in_tow(flight).value;
    const std::string sum = t == 0 ? std::to_string(m) : fmt::format("({} + {})", m, t);
    std::string formula = sum + " div 10";
    if (rules.mass_in_tens == nearest_tens_of_sum) {
        formula = fmt::format("ERnd({} / 10)", sum);
    } else if (rules.mass_in_tens == tens_of_each && t > 0) {
        formula = fmt::format("{} div 10 + {} div 10", m, t);
    }
    return fmt::format("mass in tens: {} = {}", formula, rules.mass_in_tens(flight.mass, {t}));
}

void explain_need(std::vector<std::string>& lines, const MovementRules& rules, const Flight& flight,
                  const Move& move) {
    const int reach = full_reach(flight).value;

    const std::string distance =
        fmt::format("distance: {} is {:.2f} ly", offset_text(flight.waypoint), length(flight.waypoint));
    if (rules.is_accurate()) {
        lines.push_back(fmt::format("{}, of which {:.2f} are billed", distance, flown_distance(flight)));
        lines.push_back(fmt::format(
            "fuel needed: N = {} x (1 - exp(-{} x {:.2f} / (100000 x {}))) = {:.2f}, taken as {} kt",
            (flight.mass + mass_in_tow(flight)).value, flight.fuel_factor, flown_distance(flight), reach,
            unrounded_accurate_fuel(flight), move.needed.value));
        return;
    }
    const int measured = measured_distance(rules, flight.waypoint).value;
    const int billed = billed_distance(rules, flight).value;
    const bool anomaly = measured != exact_distance(flight.waypoint).value;
    lines.push_back(fmt::format("{}, which {} to {}; billed: min({}, {}) = {}", distance,
                                anomaly ? "HOST's arithmetic takes down" : "is truncated", measured, measured,
                                reach, billed));
    lines.push_back(explain_tens(rules, flight));
    lines.push_back(fmt::format("fuel needed: N = {} x {} x {}{} div (10000 x {}) = {} kt",
                                flight.fuel_factor, rules.mass_in_tens(flight.mass, mass_in_tow(flight)),
                                billed,
                                rules.fuel_percent == 100 ? "" : fmt::format(" x {}%", rules.fuel_percent),
                                reach, move.needed.value));
}

std::string shortage_formula(const MovementRules& rules, const Flight& flight, const Move& move) {
    const int f = flight.fuel.value;
    const int reach = full_reach(flight).value;
    if (f == 0 && rules.empty_tank != EmptyTank::MovesAsUsual) {
        return "the empty tank's allowance";
    }
    if (rules.run_short == host_shortfall) {
        return fmt::format("ERnd({} x {} / {})", reach, f, move.needed.value);
    }
    if (rules.run_short == phost_shortfall) {
        return fmt::format("the least distance that costs more than {} kt", f);
    }
    if (rules.run_short == accurate_shortfall) {
        const int mass = (flight.mass + mass_in_tow(flight)).value;
        return fmt::format("(100000 x {} / {}) x ln({} / {})", reach, flight.fuel_factor, mass, mass - f);
    }
    return fmt::format("{:.2f} x {} / {}", flown_distance(flight), f, move.needed.value);
}

void explain_flight(std::vector<std::string>& lines, const MovementRules& rules, const Flight& flight,
                    const Move& move) {
    const double reach = permitted_reach(rules, flight, move);
    lines.push_back(fmt::format("reach: W = {}^2{} = {} ly", flight.warp.value,
                                flight.gravitonic ? " x 2" : "", full_reach(flight).value));
    if (rules.fuel_percent > 0) {
        explain_need(lines, rules, flight, move);
        lines.push_back(move.needed > flight.fuel || reach < full_reach(flight).value
                            ? fmt::format("short of fuel, with {} kt aboard: R = {} = {:.4g} ly",
                                          flight.fuel.value, shortage_formula(rules, flight, move), reach)
                            : fmt::format("paid: {} - {} = {} kt", flight.fuel.value, move.needed.value,
                                          move.fuel_left.value));
    }
    const double distance = length(flight.waypoint);
    if (distance <= reach) {
        lines.push_back(fmt::format("step: {:.2f} ly is within {:.4g}, so the ship goes all of {}", distance,
                                    reach, offset_text(move.step)));
    } else {
        lines.push_back(fmt::format(
            "step: {:.4g} ly along {} is ({:.2f},{:.2f}), which {} rounds to {}", reach,
            offset_text(flight.waypoint), reach * flight.waypoint.dx / distance,
            reach * flight.waypoint.dy / distance, host_title(rules.host), offset_text(move.step)));
    }
}

void explain_changes(std::vector<std::string>& lines, const std::vector<Change>& changes) {
    for (const Change& change : changes) {
        lines.push_back(fmt::format("{}: fuel {:+} kt, mass {:+} kt", change.phase, change.fuel.value,
                                    change.mass.value));
    }
}

} // namespace

std::vector<std::string> explain(const World& world, const TurnRecord& turn) {
    std::vector<std::string> lines;
    explain_changes(lines, turn.before_move);
    if (turn.events.has(Event::Dragged)) {
        lines.push_back(fmt::format("ion storm: from {} to {}, at no cost", point_text(turn.start),
                                    point_text(turn.set_out)));
    }
    if (turn.events.has(Event::Towed)) {
        lines.push_back(
            fmt::format("towed by ship {}{}", turn.partner, if_fuel(world, ": no fuel is needed")));
    } else if (turn.events.has(Event::Jumped)) {
        lines.push_back(
            fmt::format("hyperjump: {}the waypoint is {:.2f} ly away and the step is {}",
                        if_fuel(world, fmt::format("{} kt whatever the mass; ", turn.move.needed.value)),
                        length(turn.flight.waypoint), offset_text(turn.move.step)));
    } else if (turn.flight.warp.value == 0 || turn.flight.waypoint == Offset{}) {
        lines.push_back(fmt::format("{}: the ship does not move",
                                    turn.flight.warp.value == 0 ? "warp 0" : "no waypoint"));
    } else {
        explain_flight(lines, with_discount(world.rules().movement, turn.fuel_percent), turn.flight,
                       turn.move);
        lines.back() = turn.events.has(Event::Boosted)
                           ? "step: a neutron star lengthens it to " + offset_text(turn.move.step)
                           : lines.back();
    }
    if (turn.end != turn.stop) {
        lines.push_back(fmt::format("{}: from {} to {}",
                                    turn.events.has(Event::Chunnelled)       ? "chunnel"
                                    : turn.events.has(Event::PassedWormhole) ? "wormhole"
                                                                             : "warp well, at no cost",
                                    point_text(turn.stop), place_name(world, turn.end)));
    }
    explain_changes(lines, turn.after_move);
    return lines;
}

} // namespace warpline
