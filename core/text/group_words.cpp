#include "text/group_words.hpp"
#include "base/text.hpp"
#include "text/advice_words.hpp"
#include "text/danger_words.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace warpline {
namespace {

std::string obstacle_text(const World& world, const Obstacle& obstacle) {
    switch (obstacle.kind) {
    case Obstacle::Kind::Short:
        return fmt::format("ship {} is {} kt short, even in {}", obstacle.ship, obstacle.missing.value,
                           counted(obstacle.turns, "turn"));
    case Obstacle::Kind::TooFar:
        return fmt::format("ship {} is too far away", obstacle.ship);
    case Obstacle::Kind::NoSafeWay:
        return fmt::format("no course was found for ship {} that is short enough{} and clear of danger",
                           obstacle.ship, if_fuel(world, ", within its tank"));
    case Obstacle::Kind::Hazards:
        return fmt::format("that place lies in radiation or another hazard, which would harm ship {}",
                           obstacle.ship);
    case Obstacle::Kind::Doomed:
        return fmt::format("where it is, ship {} {}", obstacle.ship,
                           danger_text(world, obstacle.danger.value()));
    default:
        return fmt::format("no own ship gets to it in time with {}a tow", if_fuel(world, "fuel to give or "));
    }
}

std::string failure_sentence(const World& world, std::string_view what, const std::string& goal,
                             const Answer& answer, FieldSpelling spelling) {
    return refusal_sentence(
        world, answer, goal, spelling,
        fmt::format("{} within {}{}.",
                    answer.verdict == Verdict::NoneExists ? fmt::format("There is no {}", what)
                                                          : fmt::format("No {} was found", what),
                    counted(answer.max_turns, "turn"),
                    answer.obstacle ? ": " + obstacle_text(world, *answer.obstacle) : ""));
}

/// "warp 9 for 13 and 60; warp 7 for 88", if each ship needs one order and that makes a short list.
std::string warps_text(const Option& plan) {
    std::map<Warp, std::vector<std::string>, std::greater<>> by_warp;
    for (const auto& [id, trip] : plan.trips) {
        const Course& course = plan.proposal.ships.at(id).course.value();
        const Steering first = course.steps.front().steering;
        if (first.waypoint == course.destination && trip.turns.front().start != course.destination) {
            by_warp[first.warp].push_back(std::to_string(id));
        } else if (trip.turns.front().start != course.destination) {
            return "";
        }
    }
    std::vector<std::string> parts;
    parts.reserve(by_warp.size());
    for (const auto& [warp, ids] : by_warp) {
        parts.push_back(fmt::format("warp {} for {}", warp.value,
                                    by_warp.size() == 1 && ids.size() > 2 ? "all" : listed(ids)));
    }
    return plan.bother.turns > 0 || parts.empty() ? "" : ": " + joined(parts, "; ");
}

std::string figures_text(const World& world, const Option& plan) {
    return "in " + counted(plan.turns(), "turn") +
           if_fuel(world, fmt::format(", for {} kt", plan.cost.value));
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

std::string plan_text(const World& world, const Wishes& wishes, const Option& plan) {
    const std::string place = short_place_name(world, plan.course().destination);
    const std::string figures = figures_text(world, plan);
    if (plan.proposal.convoy) {
        return advice_sentence(world, wishes, plan,
                               fmt::format("{} fly together to {} {}{}.",
                                           counted(std::ssize(plan.trips), "ship"), place, figures,
                                           warps_text(plan)));
    }
    if (plan.helper == 0) {
        return advice_sentence(world, wishes, plan,
                               fmt::format("{} can be at {} {}{}.", counted(std::ssize(plan.trips), "ship"),
                                           place, figures, warps_text(plan)));
    }
    const std::string helper = as_a_start(named_ship(world.game(), plan.helper));
    return advice_sentence(
        world, wishes, plan,
        plan.by == Aid::Tow
            ? fmt::format("{} tows ship {} to {} {}.", helper, plan.subject, place, figures)
            : fmt::format("{} brings fuel, and ship {} is at {} {}.", helper, plan.subject, place, figures));
}

std::string meeting_sentence(const World& world, const Goal& goal, const Wishes& wishes, const Answer& answer,
                             FieldSpelling spelling) {
    const std::string where =
        goal.ship != 0 ? named_ship(world.game(), goal.ship) : short_place_name(world, goal.at);
    return answer.recommended ? plan_text(world, wishes, answer.options[*answer.recommended])
                              : failure_sentence(world, "plan to meet at " + where, where, answer, spelling);
}

std::string convoy_sentence(const World& world, const Wishes& wishes, const Answer& answer,
                            FieldSpelling spelling) {
    const std::string where = short_place_name(world, wishes.terms.destination);
    return answer.recommended
               ? plan_text(world, wishes, answer.options[*answer.recommended])
               : refusal_sentence(
                     world, answer, where, spelling,
                     answer.straggler != 0
                         ? fmt::format(
                               "No way to {} was found for {}, so the ships cannot fly there together.",
                               where, named_ship(world.game(), answer.straggler))
                         : fmt::format("No way to {} was found that the ships can fly together.", where));
}

std::string convoy_text(const Convoy& convoy, int ship) {
    std::vector<int> others = convoy.ships;
    std::erase(others, ship);
    return fmt::format("{} with {}",
                       convoy.name.empty() ? "a convoy" : "the convoy " + quoted_value(convoy.name),
                       ship_ids_text(others));
}

std::string rescue_text(const World& world, const Option& plan) {
    return fmt::format("{} {} {} {}", named_ship(world.game(), plan.helper),
                       plan.by == Aid::Tow ? "tows it to" : "brings fuel, and it is at",
                       place_name(world, plan.course().destination), figures_text(world, plan));
}

std::string rescue_sentence(const World& world, int ship, const Wishes& wishes, const Answer& answer,
                            FieldSpelling spelling) {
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
    const std::string goal =
        answer.nearest ? short_place_name(world, answer.nearest->course().destination) : "";
    return (answer.recommended
                ? plan_text(world, wishes, answer.options[*answer.recommended])
                : failure_sentence(world, fmt::format("rescue of ship {}", ship), goal, answer, spelling)) +
           (unaided.empty() ? "" : " " + unaided);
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
    const std::string fuel =
        fmt::format(" starts with {} kt{} and ends with {} kt", trip.load().value,
                    more != 0_kt ? fmt::format(" ({:+})", more.value) : "", trip.last().fuel_left.value);
    std::vector lines{
        fmt::format("{}{}{}", as_a_start(named_ship(world.game(), ship)), if_fuel(world, fuel),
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
