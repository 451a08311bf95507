#include "text/group_words.hpp"
#include "base/text.hpp"
#include "text/danger_words.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace warpline {
namespace {

std::string named_ship(const World& world, int id) {
    const std::string& name = find_id(world.game().ships, id)->name;
    return fmt::format("ship {}{}{}", id, name.empty() ? "" : " ", name);
}

std::string obstacle_text(const World& world, const Obstacle& obstacle) {
    switch (obstacle.kind) {
    case Obstacle::Kind::Short:
        return fmt::format("ship {} is {} kt short, even in {}", obstacle.ship, obstacle.missing.value,
                           counted(obstacle.turns, "turn"));
    case Obstacle::Kind::TooFar:
        return fmt::format("ship {} is too far away", obstacle.ship);
    case Obstacle::Kind::NoSafeWay:
        return fmt::format(
            "no course was found for ship {} that is short enough, within its tank and clear of danger",
            obstacle.ship);
    case Obstacle::Kind::Doomed:
        return fmt::format("where it is, ship {} {}", obstacle.ship,
                           danger_text(world, obstacle.danger.value()));
    default:
        return "no own ship gets to it in time with fuel to give or a tow";
    }
}

std::string failure_sentence(const World& world, std::string_view what, const Answer& answer) {
    return fmt::format("{} within {}{}.",
                       answer.verdict == Verdict::NoneExists ? fmt::format("There is no {}", what)
                                                             : fmt::format("No {} was found", what),
                       counted(answer.max_turns, "turn"),
                       answer.obstacle ? ": " + obstacle_text(world, *answer.obstacle) : "");
}

const Option& cheapest_of(const std::vector<Option>& plans) {
    return *std::min_element(plans.begin(), plans.end(),
                             [](const Option& a, const Option& b) { return a.cost < b.cost; });
}

std::string cheapest_clause(const std::vector<Option>& plans) {
    const Option& cheapest = cheapest_of(plans);
    return &cheapest == &plans.front() ? ""
                                       : fmt::format("; the cheapest plan takes {} and burns {} kt",
                                                     counted(cheapest.turns(), "turn"), cheapest.cost.value);
}

/// Each with a comma after it, whichever of the two ships has the order.
std::string handovers_text(const Option& plan, int id, int turn) {
    std::string text;
    for (const auto& [other, trip] : plan.trips) {
        for (const Handover& handover : plan.proposal.ships.at(other).course.value().steps[turn].handovers) {
            if (handover.ship == id || handover.other_ship == id) {
                text += handover_text(handover.ship == id
                                          ? handover
                                          : Handover{id, handover.commodity, 0_kt - handover.amount, other}) +
                        ", ";
            }
        }
    }
    return text;
}

std::string turn_text(const World& world, const Steering& orders, const TurnRecord& record) {
    if (record.events.has(Event::Towed)) {
        return fmt::format("warp 0, in the tow of ship {}", record.partner);
    }
    if (orders.waypoint == record.start) {
        return "wait";
    }
    return fmt::format("{}warp {} to {}",
                       record.events.has(Event::Towing) ? fmt::format("tow ship {}, ", record.partner) : "",
                       orders.warp.value, place_name(world, orders.waypoint));
}

} // namespace

std::string_view verdict_key(Verdict verdict) {
    return std::array{"found", "no-plan", "gave-up", "not-needed"}.at(static_cast<std::size_t>(verdict));
}

std::string_view aid_key(Aid aid) {
    return aid == Aid::Tow ? "tow" : "fuel";
}

std::string meeting_sentence(const World& world, const Goal& goal, const Answer& answer) {
    const std::string where = goal.ship != 0 ? named_ship(world, goal.ship) : place_name(world, goal.at);
    if (answer.options.empty()) {
        return failure_sentence(world, "plan to meet at " + where, answer);
    }
    const Option& fastest = answer.options.front();
    return fmt::format("{} can be at {} in {}, for {} kt{}.", counted(std::ssize(fastest.trips), "ship"),
                       where, counted(fastest.turns(), "turn"), fastest.cost.value,
                       cheapest_clause(answer.options));
}

std::string rescue_text(const World& world, const Option& plan) {
    return fmt::format("{} {} {} in {}, for {} kt", named_ship(world, plan.helper),
                       plan.by == Aid::Tow ? "tows it to" : "brings fuel, and it is at",
                       place_name(world, plan.course().destination), counted(plan.turns(), "turn"),
                       plan.cost.value);
}

std::string rescue_sentence(const World& world, int ship, const Answer& answer) {
    const std::string unaided =
        answer.turns_unaided
            ? fmt::format("Ship {} gets there by itself in {}.", ship, counted(*answer.turns_unaided, "turn"))
            : "";
    if (answer.verdict == Verdict::NotNeeded) {
        return answer.turns_unaided
                   ? unaided
                   : fmt::format("Ship {} is at {} already: name another place to bring it to.", ship,
                                 place_name(world, find_id(world.game().ships, ship)->position));
    }
    if (answer.options.empty()) {
        return failure_sentence(world, fmt::format("rescue of ship {}", ship), answer);
    }
    return fmt::format("The fastest rescue found for ship {}: {}{}.{}{}", ship,
                       rescue_text(world, answer.options.front()), cheapest_clause(answer.options),
                       unaided.empty() ? "" : " ", unaided);
}

GroupRow group_row(const Option& plan) {
    std::vector<std::string> help;
    const auto note = [&](const std::string& text) {
        if (std::find(help.begin(), help.end(), text) == help.end()) {
            help.push_back(text);
        }
    };
    for (const auto& [id, trip] : plan.trips) {
        const std::vector<Step>& steps = plan.proposal.ships.at(id).course.value().steps;
        for (int turn = 0; turn < plan.turns(); ++turn) {
            if (trip.turns[turn].events.has(Event::Towing)) {
                note(fmt::format("{} tows {}", id, trip.turns[turn].partner));
            }
            for (const Handover& handover : steps[turn].handovers) {
                if (turn > 0 && handover.other_ship == 0) {
                    note(fmt::format("{} refuels", id));
                } else if (handover.other_ship != 0 &&
                           (turn > 0 ? plan.helper == 0 : !plan.trips.contains(handover.other_ship))) {
                    note(fmt::format("{} fuels {}", handover.other_ship, id));
                }
            }
        }
    }
    if (plan.helper != 0 && plan.by == Aid::Fuel) {
        note(fmt::format("{} brings fuel", plan.helper));
    }
    return {std::to_string(plan.turns()), std::to_string(plan.cost.value),
            plan.constant_warp ? std::to_string((plan.constant_warp->cost - plan.cost).value) : "",
            joined(help, ", "),
            plan.is_optimal()         ? "optimal"
            : plan.lower_bound > 0_kt ? fmt::format("at least {}", plan.lower_bound.value)
                                      : "best found"};
}

std::vector<std::string> group_notes(const World& world, const Option& plan) {
    std::vector<std::string> notes;
    for (const OrderChange& change : plan.changes) {
        if (std::ranges::find(plan.affects, change.ship, &SideEffect::ship) != plan.affects.end()) {
            continue; // which says so itself
        }
        const Orders& was = find_id(world.game().ships, change.ship)->orders;
        notes.push_back(
            change.friendly_code
                ? fmt::format("Ship {} gives up its friendly code {}, for {} or the like.", change.ship,
                              was.friendly_code, *change.friendly_code)
                : fmt::format("Ship {} gives up its mission {}.", change.ship, mission_title(was)));
    }
    return notes;
}

std::vector<std::string> part_lines(const World& world, const Option& plan, int ship) {
    const std::vector<Step>& steps = plan.proposal.ships.at(ship).course.value().steps;
    const Trip& trip = plan.trips.at(ship);
    const Kilotons more = trip.load() - find_id(world.game().ships, ship)->fuel;
    std::vector lines{fmt::format(
        "S{} starts with {} kt{} and ends with {} kt{}", named_ship(world, ship).substr(1), trip.load().value,
        more != 0_kt ? fmt::format(" ({:+})", more.value) : "", trip.last().fuel_left.value,
        trip.mine_risk() > 0 ? ", at a mine risk of " + percent_text(trip.mine_risk()) : "")};
    const auto text_of = [&](int turn) { return turn_text(world, steps[turn].steering, trip.turns[turn]); };
    for (int first = 0, end = 0; first < plan.turns(); first = end) {
        for (end = first + 1; end < plan.turns() && text_of(end) == text_of(first) &&
                              trip.taken_on(first) == 0_kt && trip.taken_on(end) == 0_kt;) {
            ++end;
        }

        lines.push_back(fmt::format("{}: {}{}",
                                    end == first + 1 ? fmt::format("Turn {}", end)
                                                     : fmt::format("Turns {}-{}", first + 1, end),
                                    first > 0 ? handovers_text(plan, ship, first) : "", text_of(first)));
    }
    return lines;
}

} // namespace warpline
