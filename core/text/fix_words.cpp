#include "text/fix_words.hpp"

#include <algorithm>
#include <fmt/format.h>

#include "base/text.hpp"
#include "text/effect_words.hpp"
#include "text/fleet_words.hpp"
#include "text/group_words.hpp"
#include "text/order_words.hpp"
#include "text/route_words.hpp"
#include "text/words.hpp"
#include "trips/alarm.hpp"
#include "turn/phases.hpp"

namespace warpline {

namespace {

const Ship& ship_of(const World& world, const Fix& fix) {
    return *find_id(world.game().ships, fix.ship);
}

/// "load 47 kt more (20 kt from ship 12)"
std::string changes_text(const World& world, const Fix& fix, const OrderChanges& changes) {
    std::vector<std::string> parts;
    std::vector<std::string> gifts;
    for (const OrderChange& change : changes) {
        if (change.more_fuel < 0_kt) {
            gifts.push_back(fmt::format("{} kt from ship {}", -change.more_fuel.value, change.ship));
        } else {
            parts.push_back(change_text(world, change, ship_of(world, fix)));
        }
    }
    return joined(parts, " and ") + (gifts.empty() ? "" : " (" + joined(gifts, ", ") + ")");
}

std::string sweeping_text(const World& world, const Fix& fix) {
    const auto sweeper = std::ranges::find(fix.changes, Mission::Sweep, &OrderChange::mission);
    const std::string waiting = fmt::format("wait {}", counted(fix.waits, "turn"));
    if (sweeper == fix.changes.end()) {
        return waiting + " for the field to shrink, and then fly on";
    }
    const Ship& ship = *find_id(world.game().ships, sweeper->ship);
    const std::string mission = mission_title(ship.orders);
    return fmt::format("{}{}{}",
                       ship.id == fix.ship ? "sweep first"
                                           : fmt::format("have {} sweep", named_ship(world.game(), ship.id)),
                       mission.empty() || mission == "None" ? "" : fmt::format(" (in place of {})", mission),
                       fix.waits > 0 ? ", " + waiting + " and then fly on" : "");
}

/// The missions and codes that have to go before the ship can fly a route.
std::string calling_off_text(const World& world, const Fix& fix) {
    const OrderChanges& changes = fix.plan.value().changes;
    return changes.empty() ? "" : changes_text(world, fix, changes) + ", and ";
}

std::string running_text(const World& world, const Fix& fix, const Option& route) {
    const Position end = fix.trip.last().end;
    const Steering first = route.course().steps.front().steering;
    const bool is_plain =
        first.waypoint == end && std::ranges::all_of(route.course().steps, [&](const Step& step) {
            return step.steering == first && step.handovers.empty();
        });
    return fmt::format(
        "{} {} {}", lack_of_fuel.has(fix.concern) ? "head home to" : "run to", short_place_name(world, end),
        is_plain ? fmt::format("at warp {}", first.warp.value) : "(" + route_orders_text(world, route) + ")");
}

std::string action_text(const World& world, const Fix& fix) {
    switch (fix.way) {
    case Fix::Way::Route:
        return calling_off_text(world, fix) + route_orders_text(world, fix.plan.value());
    case Fix::Way::Sweep:
    case Fix::Way::Wait:
        return sweeping_text(world, fix);
    case Fix::Way::Run:
        return calling_off_text(world, fix) + running_text(world, fix, fix.plan.value());
    case Fix::Way::Stay:
        return fmt::format("stay at {}", short_place_name(world, ship_of(world, fix).position));
    case Fix::Way::Rescue:
        return rescue_text(world, fix.plan.value());
    default:
        return changes_text(world, fix, fix.changes);
    }
}

std::string arrival_words(const World& world, const Fix& fix) {
    const bool had_no_date = fix.concern == Concern::NeverArrives || !fix.goes_where_sent;
    std::string text = had_no_date      ? "arrives in " + counted(fix.trip.turn_count(), "turn")
                       : fix.delay == 0 ? "arrives as planned"
                                        : fmt::format("arrives {} {}", counted(std::abs(fix.delay), "turn"),
                                                      fix.delay > 0 ? "later" : "sooner");
    if (!world.has_fuel()) {
        return text;
    }
    const Kilotons left = fix.trip.last().fuel_left;
    text += left > 0_kt ? fmt::format(" with {} kt", left.value) : " with an empty tank";
    if (fix.short_of_way_on > 0_kt) {
        text +=
            fmt::format(" ({} too few to fly on to a planet with fuel to spare)", fix.short_of_way_on.value);
    }
    if (fix.way == Fix::Way::Run) {
        text += fmt::format(", and burns {} kt", fix.trip.fuel_used().value);
    } else if (fix.more_burn > 0_kt) {
        text += fmt::format(", and burns {} kt more", fix.more_burn->value);
    }
    return text;
}

std::string helper_text(const World& world, const Option& rescue) {
    const Game& game = world.game();
    const Trip& trip = rescue.trips.at(rescue.helper);
    std::vector<std::string> parts;
    for (const TurnRecord& turn : trip.turns) {
        if (const Planet* planet = world.space().planet_at(turn.end);
            planet != nullptr && game.is_an_enemys(*planet) && parts.empty()) {
            parts.push_back(fmt::format("may be attacked at {}, which is an enemy's", planet->name));
        }
    }
    parts.push_back("ends at " + short_place_name(world, trip.last().end));
    if (const std::string mission = mission_title(find_id(game.ships, rescue.helper)->orders);
        !mission.empty() && rescue.by == Aid::Tow) {
        parts.push_back("gives up its mission " + mission);
    }
    return "the helper " + joined(parts, ", and ");
}

std::vector<std::string> costs_of(const World& world, const Fix& fix) {
    const Ship& ship = ship_of(world, fix);
    std::vector<std::string> costs;
    const bool moves = !fix.trip.stays() && fix.trip.how == Trip::End::Arrived;
    if (moves && fix.way != Fix::Way::Rescue) {
        costs.push_back(arrival_words(world, fix));
    }
    const bool goes_elsewhere =
        fix.way == Fix::Way::Run || fix.way == Fix::Way::Stay || fix.way == Fix::Way::Rescue;
    if (fix.way == Fix::Way::Rescue) {
        costs.push_back(helper_text(world, fix.plan.value()));
    }
    const auto changed = fix.proposal.ships.find(ship.id);
    if (ship.run() != nullptr && changed != fix.proposal.ships.end() && changed->second.run() == nullptr) {
        costs.emplace_back("ends its run");
    } else if (goes_elsewhere && ship.orders.intercepts()) {
        costs.push_back("gives up the intercept");
    } else if (goes_elsewhere && ship.destination() != ship.position && !fix.goes_where_sent) {
        costs.push_back(fmt::format("gives up the way to {}", short_place_name(world, ship.destination())));
    }
    for (const SideEffect& effect : fix.affects) {
        const bool is_told =
            effect.ship == (fix.plan ? fix.plan->helper : 0) ||
            std::ranges::find(fix.remaining, effect.ship, &Warning::ship) != fix.remaining.end();
        const bool matters = effect.is_harmed || effect.lost_course ||
                             (effect.turn != 0 && effect.now.mine_risk > effect.was.mine_risk);
        if (!is_told && matters) {
            const std::string sentence = effect_text(world, effect);
            costs.push_back("s" + sentence.substr(1, sentence.size() - 2));
        }
    }
    return costs;
}

std::vector<std::string> risks_of(const World& world, const Fix& fix) {
    std::vector<std::string> risks;
    for (const Warning& warning : fix.remaining) {
        if (warning.ship != fix.ship) {
            risks.push_back(fmt::format("{} then {}", named_ship(world.game(), warning.ship),
                                        warning_text(world, warning)));
        } else if (warning.concern == Concern::Mines) {
            risks.push_back(
                fmt::format("{} chance of a {} hit remains", a_percent_text(warning.chance),
                            warning.danger && warning.danger->kind == Danger::Kind::Web ? "web" : "mine"));
        } else if (warning.concern == fix.concern && is_before_the_move(warning) && fix.plan) {
            risks.push_back(warning.danger ? "the storm drags it first"
                                           : "that helps from the turn after the next");
        } else if (warning.concern == fix.concern || !fix.untouched.has(warning.concern)) {
            risks.push_back((warning.concern == fix.concern ? "it still " : "it then ") +
                            warning_text(world, warning));
        }
    }
    if (fix.trip.mine_risk() == 0 && fix.trip.uncleared_risk() > 0) {
        risks.emplace_back("no mine risk, unless their owner lays more");
    } else if (fix.trip.mine_risk() == 0 && fix.concern == Concern::Mines) {
        risks.emplace_back("no mine risk");
    } else if (fix.concern == Concern::WebDrain && fix.remainder() == nullptr) {
        risks.emplace_back("no web drains it then");
    } else if (fix.concern == Concern::Threatened && fix.remainder() == nullptr) {
        risks.emplace_back(fix.way == Fix::Way::Fuel ? "it can then fight back"
                                                     : "no visible enemy can get at it next turn");
    }
    return risks;
}

std::string impasse_sentence(const World& world, const Warning& warning, const Impasse& impasse) {
    switch (impasse.kind) {
    case Impasse::Kind::TooLate:
        return "That happens before ships move, so no new course prevents it.";
    case Impasse::Kind::PlayersChoice:
        return "Only you know whether it is meant to stay or to go.";
    case Impasse::Kind::IsLed:
        return "Its way depends on the ship that tows it, or that it intercepts.";
    case Impasse::Kind::InAConvoy:
        return world.game().fleet_leaders.contains(warning.ship)
                   ? "It is in a fleet of PCC2's, which would undo a new course: route the whole convoy."
                   : "It flies in a convoy: route them all, or take it out.";
    case Impasse::Kind::OnARun:
        return "The run is worked out anew in each turn, and does what it can. Only you can give it other "
               "stops.";
    case Impasse::Kind::NoRoute:
        return fmt::format("No way there in up to {} was found {}.", counted(impasse.turns, "turn"),
                           warning.concern == Concern::Mines   ? "with much less risk"
                           : lack_of_fuel.has(warning.concern) ? "on the fuel that there is"
                                                               : "that avoids this");
    case Impasse::Kind::NoRefuge:
        return "No safe place was found that it can get to in time.";
    case Impasse::Kind::NoHelper:
        return "No idle ship nearby was found that can bring fuel or tow it home.";
    case Impasse::Kind::NeedsRepair:
        return "It needs repair, and there are too few supplies here for that.";
    case Impasse::Kind::EndsBesideIt:
        return fmt::format(
            "Its course brings it within {} ly of that ship, so only another destination keeps it cloaked.",
            anti_cloak_range.value);
    case Impasse::Kind::WouldBring:
        return fmt::format("The way out that was found is no better: {} then {}.",
                           impasse.brings.value().ship == warning.ship
                               ? "it"
                               : named_ship(world.game(), impasse.brings->ship),
                           warning_text(world, *impasse.brings));
    case Impasse::Kind::NothingHelps:
        break;
    }
    return "No change of fuel, warp or waypoint was found that prevents it.";
}

} // namespace

std::string fix_text(const World& world, const Fix& fix) {
    std::vector<std::string> clauses = costs_of(world, fix);
    std::ranges::move(risks_of(world, fix), std::back_inserter(clauses));
    return action_text(world, fix) + (clauses.empty() ? "" : ": " + joined(clauses, "; "));
}

std::string fix_text(const World& world, const Card& card, const CardFix& fix) {
    // One ship may sweep for them all.
    const auto is_the_same = [&](const Fix* part) {
        return part->proposal.ships == fix.front()->proposal.ships;
    };
    if (fix.size() == card.warnings.size() && std::ranges::all_of(fix, is_the_same)) {
        return fix_text(world, *std::ranges::min(fix, {}, [](const Fix* part) {
                            return part->proposal.ships.contains(part->ship);
                        }));
    }
    std::vector<CardLine> lines;
    for (const Fix* part : fix) {
        const std::string text = fix_text(world, *part);
        add_to_lines(lines, part->ship, text);
    }
    if (lines.size() == 1 && fix.size() == card.warnings.size()) {
        return "for each, " + lines.front().text;
    }
    std::vector<std::string> parts;
    std::ranges::transform(lines, std::back_inserter(parts), [](const CardLine& line) {
        return fmt::format("{}, {}", ship_ids_text(line.ships), line.text);
    });
    return "for " + joined(parts, ". For ");
}

std::string wanted_text(const Warning& warning, const WaysOut& ways) {
    const std::optional<FuelWanted>& wanted = ways.wanted;
    if (!wanted) {
        return "";
    }
    const Kilotons there = wanted->more - wanted->missing;
    return fmt::format("As ordered {} needs {} kt more, and {} to be had there.",
                       wanted->ship == warning.ship ? "it" : fmt::format("ship {}", wanted->ship),
                       wanted->more.value,
                       there == 0_kt ? "none is" : fmt::format("only {} kt are", there.value));
}

std::string impasse_text(const World& world, const Inbox& inbox, const Card& card) {
    std::vector<CardLine> lines;
    for (const Warning& warning :
         inbox.is_searched(card) ? std::span(card.warnings) : std::span<const Warning>()) {
        const WaysOut& ways = *inbox.ways_out_of(warning);
        const std::string wanted = wanted_text(warning, ways);
        const std::string why = ways.fixes.empty() ? impasse_sentence(world, warning, ways.impasse) : "";
        const std::string text = fmt::format("{}{}{}", wanted, wanted.empty() || why.empty() ? "" : " ", why);
        if (!text.empty()) {
            add_to_lines(lines, warning.ship, text);
        }
    }
    std::vector<std::string> parts;
    std::ranges::transform(lines, std::back_inserter(parts), [&](const CardLine& line) {
        return (line.ships.size() < card.warnings.size() ? as_a_start(ship_ids_text(line.ships)) + ": "
                                                         : "") +
               line.text;
    });
    return joined(parts, " ");
}

std::vector<std::string> grave_risk_lines(const World& world, const Inbox& inbox, const CardFix& fix) {
    const auto is_new_and_grave = [&](const Warning& warning) {
        const Warning* before = inbox.forecast_of(warning.ship).warning_of(warning.concern);
        return is_grave(warning) && (before == nullptr || warning.chance > before->chance);
    };
    std::vector<std::string> lines;
    for (const Fix* part : fix) {
        if (const auto risk = std::ranges::find_if(part->remaining, is_new_and_grave);
            risk != part->remaining.end()) {
            lines.push_back(fmt::format("{} then {}.", as_a_start(named_ship(world.game(), risk->ship)),
                                        warning_text(world, *risk)));
        }
    }
    return lines;
}

} // namespace warpline
