#include "text/group_words.hpp"
#include "base/text.hpp"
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

std::string hindrance_text(const Hindrance& hindrance) {
    switch (hindrance.kind) {
    case Hindrance::Kind::Short:
        return fmt::format("ship {} is {} kt short, even in {}", hindrance.ship, hindrance.missing.value,
                           counted(hindrance.turns, "turn"));
    case Hindrance::Kind::TooFar:
        return fmt::format("ship {} is too far away", hindrance.ship);
    case Hindrance::Kind::NoSafeWay:
        return fmt::format(
            "no course was found for ship {} that is short enough, within its tank and clear of danger",
            hindrance.ship);
    case Hindrance::Kind::NoHelper:
        break;
    }
    return "no own ship gets to it in time with fuel to give or a tow";
}

std::string failure_sentence(std::string_view what, const GroupAnswer& answer) {
    return fmt::format(
        "{} within {}{}.",
        answer.verdict == GroupAnswer::Verdict::NoneExists ? fmt::format("There is no {}", what)
                                                           : fmt::format("No {} was found", what),
        counted(answer.max_turns, "turn"), answer.hindrance ? ": " + hindrance_text(*answer.hindrance) : "");
}

const GroupPlan& cheapest_of(const std::vector<GroupPlan>& plans) {
    return *std::min_element(plans.begin(), plans.end(), [](const GroupPlan& a, const GroupPlan& b) {
        return a.fuel_used < b.fuel_used;
    });
}

std::string cheapest_clause(const std::vector<GroupPlan>& plans) {
    const GroupPlan& cheapest = cheapest_of(plans);
    return &cheapest == &plans.front()
               ? ""
               : fmt::format("; the cheapest plan takes {} and burns {} kt",
                             counted(cheapest.turns(), "turn"), cheapest.fuel_used.value);
}

/// Each with a comma after it, whichever of the two ships has the order.
std::string handovers_text(const GroupPlan& plan, int id, int turn) {
    std::string text;
    for (const auto& [ship, orders] : plan.ships) {
        if (const FuelTransfer& order = orders[turn].take_on;
            order.amount != 0_kt && (ship.id == id || order.partner == id)) {
            text += handover_text(ship.id == id ? order : FuelTransfer{0_kt - order.amount, ship.id}) + ", ";
        }
    }
    return text;
}

std::string turn_text(const World& world, const Orders& orders, const TurnRecord& record) {
    if (record.events.has(Event::Towed)) {
        return fmt::format("warp 0, in the tow of ship {}", record.partner);
    }
    if (orders.waypoint == record.start) {
        return "wait";
    }
    return fmt::format("{}warp {} to {}",
                       orders.mission == Mission::Tow ? fmt::format("tow ship {}, ", orders.target) : "",
                       orders.warp.value, place_name(world, orders.waypoint));
}

} // namespace

std::string_view verdict_key(GroupAnswer::Verdict verdict) {
    return std::array{"found", "no-plan", "gave-up", "not-needed"}.at(static_cast<std::size_t>(verdict));
}

std::string_view aid_key(Aid aid) {
    return aid == Aid::Tow ? "tow" : "fuel";
}

std::string_view proof_key(const GroupPlan& plan) {
    return plan.is_optimal() ? "optimal" : "best-found";
}

std::string meeting_sentence(const World& world, const Goal& goal, const GroupAnswer& answer) {
    const std::string where = goal.ship != 0 ? named_ship(world, goal.ship) : place_name(world, goal.at);
    if (answer.plans.empty()) {
        return failure_sentence("plan to meet at " + where, answer);
    }
    const GroupPlan& fastest = answer.plans.front();
    return fmt::format("{} can be at {} in {}, for {} kt{}.", counted(std::ssize(fastest.ships), "ship"),
                       where, counted(fastest.turns(), "turn"), fastest.fuel_used.value,
                       cheapest_clause(answer.plans));
}

std::string rescue_text(const World& world, const GroupPlan& plan) {
    return fmt::format("{} {} {} in {}, for {} kt", named_ship(world, plan.helper),
                       plan.by == Aid::Tow ? "tows it to" : "brings fuel, and it is at",
                       place_name(world, plan.destination), counted(plan.turns(), "turn"),
                       plan.fuel_used.value);
}

std::string rescue_sentence(const World& world, int ship, const GroupAnswer& answer) {
    const std::string unaided =
        answer.turns_unaided
            ? fmt::format("Ship {} gets there by itself in {}.", ship, counted(*answer.turns_unaided, "turn"))
            : "";
    if (answer.verdict == GroupAnswer::Verdict::NotNeeded) {
        return answer.turns_unaided
                   ? unaided
                   : fmt::format("Ship {} is at {} already: name another place to bring it to.", ship,
                                 place_name(world, find_id(world.game().ships, ship)->position));
    }
    if (answer.plans.empty()) {
        return failure_sentence(fmt::format("rescue of ship {}", ship), answer);
    }
    return fmt::format("The fastest rescue of ship {}: {}{}.{}{}", ship,
                       rescue_text(world, answer.plans.front()), cheapest_clause(answer.plans),
                       unaided.empty() ? "" : " ", unaided);
}

GroupRow group_row(const GroupPlan& plan) {
    std::vector<std::string> help;
    const auto note = [&](const std::string& text) {
        if (std::find(help.begin(), help.end(), text) == help.end()) {
            help.push_back(text);
        }
    };
    for (const auto& [ship, turns] : plan.ships) {
        for (const Orders& orders : turns) {
            const FuelTransfer& transfer = orders.take_on;
            if (orders.mission == Mission::Tow) {
                note(fmt::format("{} tows {}", ship.id, orders.target));
            }
            if (transfer.amount != 0_kt && plan.helper == 0) {
                note(fmt::format("{} fuels {}", transfer.amount > 0_kt ? transfer.partner : ship.id,
                                 transfer.amount > 0_kt ? ship.id : transfer.partner));
            }
        }
    }
    if (plan.helper != 0 && plan.by == Aid::Fuel) {
        note(fmt::format("{} brings fuel", plan.helper));
    }
    return {std::to_string(plan.turns()), std::to_string(plan.fuel_used.value),
            plan.at_constant_warps ? std::to_string((*plan.at_constant_warps - plan.fuel_used).value) : "",
            joined(help, ", "),
            plan.is_optimal()         ? "optimal"
            : plan.lower_bound > 0_kt ? fmt::format("at least {}", plan.lower_bound.value)
                                      : "best found"};
}

std::vector<std::string> group_notes(const World& world, const GroupPlan& plan) {
    std::vector<std::string> notes;
    for (const OrderChange& change : plan.changes) {
        const Orders& was = find_id(world.game().ships, change.ship)->orders;
        notes.push_back(
            change.friendly_code
                ? fmt::format("Ship {} gives up its friendly code {}, for {} or the like.", change.ship,
                              was.friendly_code, *change.friendly_code)
                : fmt::format("Ship {} gives up its mission {}.", change.ship, mission_title(was)));
    }
    return notes;
}

std::vector<std::string> part_lines(const World& world, const GroupPlan& plan, std::size_t ship) {
    const Assignment& part = plan.ships[ship];
    const Trip& trip = plan.trips[ship];
    const Kilotons more = part.ship.fuel - find_id(world.game().ships, part.ship.id)->fuel;
    std::vector lines{
        fmt::format("S{} starts with {} kt{} and ends with {} kt{}",
                    named_ship(world, part.ship.id).substr(1), part.ship.fuel.value,
                    more != 0_kt ? fmt::format(" ({:+})", more.value) : "", trip.last().fuel_left.value,
                    trip.mine_risk() > 0 ? ", at a mine risk of " + percent_text(trip.mine_risk()) : "")};
    const auto text_of = [&](int turn) { return turn_text(world, part.orders[turn], trip.turns[turn]); };
    for (int first = 0, end = 0; first < plan.turns(); first = end) {
        for (end = first + 1; end < plan.turns() && text_of(end) == text_of(first) &&
                              plan.taken_on(ship, first) == 0_kt && plan.taken_on(ship, end) == 0_kt;) {
            ++end;
        }

        lines.push_back(fmt::format("{}: {}{}",
                                    end == first + 1 ? fmt::format("Turn {}", end)
                                                     : fmt::format("Turns {}-{}", first + 1, end),
                                    handovers_text(plan, part.ship.id, first), text_of(first)));
    }
    return lines;
}

} // namespace warpline
