#include "text/advice_words.hpp"

#include "advice/risk.hpp"
#include "base/text.hpp"
#include "text/danger_words.hpp"
#include "text/effect_words.hpp"
#include "text/words.hpp"
#include "turn/minefields.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

/// A row has room for a few names. The lines below it have them all.
std::string some_ships(const World& world, const std::vector<int>& ids) {
    constexpr std::size_t most_named = 3;
    std::vector<std::string> names;
    for (const int id : std::span(ids).first(ids.size() > most_named + 1 ? most_named : ids.size())) {
        names.push_back(named_ship(world.game(), id));
    }
    if (names.size() < ids.size()) {
        names.push_back(fmt::format("{} more", ids.size() - names.size()));
    }
    return listed(names);
}

template <typename Predicate>
std::vector<int> affected(const Option& option, const Predicate& holds) {
    std::vector<int> ids;
    for (const SideEffect& effect : option.affects) {
        if (std::invoke(holds, effect)) {
            ids.push_back(effect.ship);
        }
    }
    return ids;
}

std::vector<int> ships_without_way_on(const Option& option) {
    std::vector<int> ids;
    for (const auto& [id, way_on] : option.ways_on) {
        if (option.short_of_way_on(id) > 0_kt) {
            ids.push_back(id);
        }
    }
    return ids;
}

std::string way_on_sentence(const World& world, const Option& option, int id) {
    const WayOn& way_on = option.ways_on.at(id);
    const Kilotons lack = option.short_of_way_on(id);
    const bool has_a_way_to_go = way_on.home && *way_on.home != option.trips.at(id).last().end;
    return fmt::format("{} arrives with {} kt{}.",
                       option.ways_on.size() == 1 ? "It" : fmt::format("Ship {}", id),
                       (way_on.fuel - lack).value,
                       has_a_way_to_go ? fmt::format(", {} short of the way on to {}", lack.value,
                                                     short_place_name(world, *way_on.home))
                                       : " only");
}

/// What the option does to ships that the player has not asked about, each kind in a few words.
std::vector<std::string> clauses_on_others(const World& world, const Option& option) {
    std::vector<std::string> clauses;
    const auto add = [&](std::string_view words, const auto& holds) {
        if (const std::vector<int> ids = affected(option, holds); !ids.empty()) {
            clauses.push_back(fmt::format("{} {}", words, some_ships(world, ids)));
        }
    };
    const auto loses_an_order = [&](const SideEffect& effect) {
        const Orders& orders = find_id(world.game().ships, effect.ship)->orders;
        return effect.lost_course || (effect.lost_mission && orders.has_target());
    };
    add("the chunnel takes along", &SideEffect::is_a_passenger);
    add("upsets", [](const SideEffect& effect) { return effect.is_harmed && !effect.is_a_passenger; });
    add("undoes the orders of", loses_an_order);
    return clauses;
}

/// The end of a sentence. There is room to tell how one ship suffers.
std::string harm_text(const World& world, const Option& option) {
    std::vector<SideEffect> harms;
    std::ranges::copy_if(option.affects, std::back_inserter(harms), &SideEffect::is_harmed);
    return harms.size() == 1 ? ". " + joined(effect_lines(world, harms), " ")
                             : ", but " + joined(clauses_on_others(world, option), ", and ") + ".";
}

int riskiest_ship(const Option& option) {
    return std::ranges::max_element(option.trips, {},
                                    [](const auto& each) { return each.second.mine_risk(); })
        ->first;
}

/// The one that adds the most to the risk of the riskiest ship.
MinedArea worst_field(const World& world, const Option& option) {
    const int id = riskiest_ship(option);
    return std::ranges::max(
        areas_against(world, world.widest_hostile_fields(), option.proposal.ships.at(id)), {},
        [&](const MinedArea& field) {
            double risk = 0;
            for (const TurnRecord& turn : option.trips.at(id).turns) {
                risk = either(risk, turn.mine_risk > 0 ? mine_risk(world, {&field, 1}, landing_of(turn)) : 0);
            }
            return risk;
        });
}

/// To follow a sentence that gives the risk.
std::string clearing_remark(const Option& option) {
    const double uncleared = option.trips.at(riskiest_ship(option)).uncleared_risk();
    return uncleared > risk_as_good_as(option.mine_risk())
               ? fmt::format(" That counts on sweeping or decay, and is {} without.", percent_text(uncleared))
               : "";
}

std::string_view name_of(const MinedArea& field) {
    return field.web ? "a web" : "a minefield";
}

std::string where_the_mines_are(const World& world, const Option& option, const std::string& goal) {
    const int id = riskiest_ship(option);
    const MinedArea field = worst_field(world, option);
    if (is_within(world.space(), field.centre, field.radius, option.trip().last().end)) {
        return fmt::format("{} lies in {}", goal, name_of(field));
    }
    if (is_within(world.space(), field.centre, field.radius, option.trips.at(id).turns.front().start)) {
        return fmt::format("{} is in {}", option.trips.size() > 1 ? fmt::format("Ship {}", id) : "The ship",
                           name_of(field));
    }
    return fmt::format("The way to {} leads through {}", goal, name_of(field));
}

/// "11 kt for ship 4 and 3 kt for ship 9"
std::string amounts_text(const std::map<int, Kilotons>& by_ship) {
    std::vector<std::string> amounts;
    amounts.reserve(by_ship.size());
    for (const auto& [id, amount] : by_ship) {
        amounts.push_back(fmt::format("{} kt for ship {}", amount.value, id));
    }
    return listed(amounts);
}

std::vector<std::string> gains_against(const Option& advised, const Option& option) {
    std::vector<std::string> gains;
    if (option.turns() < advised.turns()) {
        gains.push_back(counted(advised.turns() - option.turns(), "turn") + " sooner");
    }
    if (option.mine_risk() < advised.mine_risk() - risk_tolerance ||
        (option.mine_risk() == 0 && advised.mine_risk() > 0)) {
        gains.emplace_back(option.mine_risk() == 0 ? "clear of mines" : "less risk");
    }
    if (advised.counts_on_clearing() && !option.counts_on_clearing() && option.mine_risk() == 0) {
        gains.emplace_back("clear of mines regardless");
    }
    if (advised.may_fail && !option.may_fail) {
        gains.emplace_back("works either way");
    }
    if (ships_without_way_on(option).size() < ships_without_way_on(advised).size() &&
        option.missing == 0_kt) {
        gains.emplace_back("keeps the way on");
    }
    if (option.burn() < advised.burn()) {
        gains.push_back(fmt::format("saves {} kt", (advised.burn() - option.burn()).value));
    }
    if (option.turns_with_orders < advised.turns_with_orders) {
        gains.emplace_back("fewer orders");
    }
    if (option.missing < advised.missing) {
        gains.emplace_back("needs less fuel");
    }
    if (gains.empty() && option.trip().taken_on() == 0_kt && advised.trip().taken_on() > 0_kt) {
        gains.emplace_back("no stop for fuel");
    }
    if (option.trips.size() == 1 && option.missing == 0_kt && option.from_ships() == 0_kt &&
        advised.from_ships() > 0_kt) {
        gains.emplace_back("no fuel from other ships");
    }
    if (gains.empty() && option.turns() > advised.turns()) {
        gains.emplace_back(option.trips.size() > 1 && option.helper == 0 ? "a later meeting"
                                                                         : "a later arrival");
    }
    return gains;
}

/// "5 tows 3", "1 fuels 2"
std::vector<std::string> clauses_on_help(const World& world, const Option& plan) {
    std::vector<std::string> help;
    const auto note = [&](const std::string& text) {
        if (std::ranges::find(help, text) == help.end()) {
            help.push_back(text);
        }
    };
    for (const auto& [id, trip] : plan.trips) {
        std::vector<std::string> stops;
        const std::vector<Step>& steps = plan.proposal.ships.at(id).course.value().steps;
        for (int turn = 0; turn < trip.turn_count(); ++turn) {
            const TurnRecord& record = trip.turns[turn];
            if (record.events.has(Event::Towing) && plan.trips.contains(record.partner)) {
                note(id == plan.helper ? named_ship(world.game(), id) + " tows"
                                       : fmt::format("{} tows {}", id, record.partner));
            }
            for (const Handover& handover : steps[turn].handovers) {
                // A run calls at its stops anyway.
                if (turn > 0 && handover.other_ship == 0 && plan.proposal.ships.at(id).run() == nullptr) {
                    stops.push_back(short_place_name(world, record.start));
                } else if (plan.helper == 0 && plan.trips.contains(handover.other_ship)) {
                    note(fmt::format("{} fuels {}", handover.other_ship, id));
                }
            }
        }
        for (const TurnRecord& record : std::span(trip.turns).first(trip.turns.size() - 1)) {
            if (record.fuel_from_base > 0_kt &&
                std::ranges::count(stops, short_place_name(world, record.end)) == 0) {
                stops.push_back(short_place_name(world, record.end));
            }
        }
        if (!stops.empty()) {
            note(fmt::format("{}refuels at {}", plan.trips.size() > 1 ? fmt::format("{} ", id) : "",
                             listed(stops)));
        }
    }
    if (plan.helper != 0 && plan.by == Aid::Fuel) {
        help.insert(help.begin(), named_ship(world.game(), plan.helper) + " brings fuel");
    }
    const auto gives = [&](const SideEffect& effect) {
        return effect.fuel_handed < 0_kt && effect.ship != plan.helper;
    };
    if (const std::vector<int> givers = affected(plan, gives); !givers.empty()) {
        note("fuel from " + some_ships(world, givers));
    }
    return help;
}

std::string unmet_sentence(const World& world, const Option& nearest, const std::string& goal,
                           FieldSpelling spelling) {
    const std::string figures =
        counted(nearest.turns(), "turn") + if_fuel(world, fmt::format(" and {} kt", nearest.burn().value));
    const auto without = [&](std::string_view condition, std::string_view field) {
        return fmt::format("{}{} it takes {}.", condition, field_hint(field, spelling), figures);
    };
    switch (nearest.unmet.value()) {
    case Term::Fuel:
        if (!nearest.missing_by_ship.empty()) {
            return fmt::format("No way to meet at {} was found on the fuel that there is. The nearest takes "
                               "{}, and lacks {}.",
                               goal, counted(nearest.turns(), "turn"), amounts_text(nearest.missing_by_ship));
        }
        return fmt::format("There is too little fuel for {}: the ship can set out with {} kt, and needs {} "
                           "to be there in {}.",
                           goal, (nearest.trip().load() - nearest.missing).value, nearest.trip().load().value,
                           counted(nearest.turns(), "turn"));
    case Term::OtherShips:
        return fmt::format("No way to {} was found that leaves the other ships alone. The nearest takes {}{}",
                           goal, counted(nearest.turns(), "turn"), harm_text(world, nearest));
    case Term::Mines:
        return fmt::format("{}; the least risk found is {}.{} If you allow that{}, it takes {}.",
                           where_the_mines_are(world, nearest, goal), percent_text(nearest.mine_risk()),
                           clearing_remark(nearest), field_hint("max_risk", spelling), figures);
    case Term::Reserve:
        return without("Without that reserve", "reserve");
    case Term::Deadline:
        return without("Without that deadline", "max_turns");
    case Term::Hazards:
        return without("Through hazards", "through_hazards");
    case Term::Enemies:
        return without("Without keeping out of enemy reach", "safe");
    case Term::Orbit:
        return without("Without staying in orbit", "orbit");
    case Term::TopWarp:
        break;
    }
    return without("Without that limit on the warp", "warp");
}

} // namespace

const Option* advised_in(const Answer& answer) {
    if (answer.recommended) {
        return &answer.options[*answer.recommended];
    }
    return answer.nearest ? &*answer.nearest : nullptr;
}

const Option* offered_in(const Answer& answer) {
    const Option* route = advised_in(answer);
    const bool is_open =
        route != nullptr && !answer.options.empty() && (answer.recommended || route->unmet == Term::Mines);
    return is_open && route->bother.orders + std::ssize(route->changes) > 0 ? route : nullptr;
}

std::string advice_sentence(const World& world, const Wishes& wishes, const Option& option,
                            const std::string& what) {
    std::vector<std::string> sentences;
    if (option.mine_risk() > 0) {
        sentences.push_back(
            fmt::format("The {}risk of hitting {} is {}{}.{}", wishes.terms.max_risk ? "" : "least ",
                        worst_field(world, option).web ? "a web" : "a mine", percent_text(option.mine_risk()),
                        option.trips.size() > 1 ? fmt::format(", for ship {}", riskiest_ship(option)) : "",
                        clearing_remark(option)));
    }
    sentences.push_back(what);
    if (option.counts_on_clearing()) {
        sentences.emplace_back(
            "It counts on sweeping or decay to clear mines on the way, and their owner may lay more.");
    }
    if (option.may_fail) {
        sentences.emplace_back("It may fall short, by what the game's files leave open.");
    }
    if (!option.missing_by_ship.empty()) {
        sentences.push_back("That lacks " + amounts_text(option.missing_by_ship) + ".");
    }
    constexpr std::size_t most_told = 2;
    if (const std::vector<int> ids = ships_without_way_on(option); ids.size() > most_told) {
        std::map<int, Kilotons> lacks;
        for (const int id : ids) {
            lacks[id] = option.short_of_way_on(id);
        }
        sentences.push_back("The way on lacks " + amounts_text(lacks) + ".");
    } else {
        for (const int id : ids) {
            sentences.push_back(way_on_sentence(world, option, id));
        }
    }
    for (const std::string& clause : clauses_on_others(world, option)) {
        sentences.push_back(as_a_start(clause.starts_with("the ") ? clause : "this " + clause) + ".");
    }
    return joined(sentences, " ");
}

std::string refusal_sentence(const World& world, const Answer& answer, const std::string& goal,
                             FieldSpelling spelling, const std::string& none_found) {
    if (!answer.nearest) {
        return none_found;
    }
    const bool says_it_all = !answer.options.empty() || answer.nearest->unmet == Term::Mines;
    return (says_it_all ? "" : none_found + " ") + unmet_sentence(world, *answer.nearest, goal, spelling);
}

std::string_view term_key(Term term) {
    static constexpr std::array<std::string_view, 9> keys{
        "fuel", "other-ships", "mines", "reserve", "max-turns", "hazards", "safe", "orbit", "warp"};
    static_assert(static_cast<std::size_t>(Term::TopWarp) + 1 == keys.size());
    return keys.at(static_cast<std::size_t>(term));
}

std::string OptionRow::remark() const {
    return buys.empty() || catches.empty() ? buys + catches : buys + "; " + catches;
}

OptionRow option_row(const World& world, const Answer& answer, const Option& option) {
    std::vector<std::string> catches = clauses_on_others(world, option);
    if (option.missing > 0_kt) {
        catches.insert(catches.begin(),
                       "lacks " + (option.missing_by_ship.empty() ? fmt::format("{} kt", option.missing.value)
                                                                  : amounts_text(option.missing_by_ship)));
    }
    if (const std::vector<int> ids = ships_without_way_on(option); !ids.empty()) {
        catches.push_back(option.ways_on.size() == 1 ? fmt::format("{} kt short of the way on",
                                                                   option.short_of_way_on(ids.front()).value)
                                                     : "no way on for " + some_ships(world, ids));
    }
    if (option.mine_risk() > 0) {
        catches.push_back(fmt::format(
            "{}crosses {}", option.trips.size() > 1 ? fmt::format("{} ", riskiest_ship(option)) : "",
            name_of(worst_field(world, option))));
    }
    if (option.counts_on_clearing()) {
        catches.emplace_back("counts on mines being cleared");
    }
    if (option.may_fail) {
        catches.emplace_back("may fall short");
    }
    std::ranges::move(clauses_on_help(world, option), std::back_inserter(catches));
    const Option* advised = advised_in(answer);
    const bool is_recommended = answer.recommended && advised == &option;
    return {std::to_string(option.burn().value), percent_text(option.mine_risk()),
            option.turns_with_orders == 1 ? "once" : fmt::format("{} times", option.turns_with_orders),
            is_recommended       ? "recommended"
            : advised != nullptr ? joined(gains_against(*advised, option), ", ")
                                 : "",
            joined(catches, "; ")};
}

std::vector<std::string> warning_lines(const World& world, const Option& option) {
    std::vector<std::string> lines;
    for (const auto& [id, trip] : option.trips) {
        std::ranges::move(
            danger_lines(world, trip, option.trips.size() > 1 ? named_ship(world.game(), id) : "the ship"),
            std::back_inserter(lines));
    }
    std::ranges::move(effect_lines(world, option.affects), std::back_inserter(lines));
    return lines;
}

std::string proof_sentence(const Option& option) {
    const std::string orders = fmt::format("No orders of {} {}", counted(option.turns(), "turn"),
                                           option.cost_is_a_load ? "need" : "burn");
    std::string sentence = option.is_optimal() ? orders + " less: that is proven."
                           : option.lower_bound > 0_kt && option.lower_bound < option.cost
                               ? fmt::format("{} less than {} kt.", orders, option.lower_bound.value)
                               : "It is the best that was found.";
    if (const auto& constant = option.constant_warp; constant && constant->cost > option.cost) {
        sentence +=
            fmt::format(" It saves {} kt against {}.", (constant->cost - option.cost).value,
                        constant->warp.value > 0 ? fmt::format("warp {} throughout", constant->warp.value)
                                                 : "one warp for each ship");
    }
    return sentence;
}

std::string_view proof_key(const Option& option) {
    return option.is_optimal() ? "optimal" : "best-found";
}

std::vector<std::string> unproven_reasons(const Unproven& unproven) {
    std::vector<std::string> clauses;
    clauses.reserve(unproven.phases.size());
    for (const std::string_view phase : unproven.phases) {
        clauses.push_back(
            fmt::format("{} depends on how the ship flies, and the search does not cover every way", phase));
    }
    if (unproven.budget) {
        clauses.emplace_back("the search reached its limit before it had tried everything");
    }
    if (unproven.refuelling) {
        clauses.emplace_back("not every choice of stops for fuel is tried");
    }
    if (unproven.leaps) {
        clauses.emplace_back("not every mix of flight with jumps, chunnels and wormholes is tried");
    }
    if (unproven.stops) {
        clauses.emplace_back("not every way of sharing the turns among the legs of the course is tried");
    }
    if (unproven.plainness) {
        clauses.emplace_back("plainer orders are preferred where the cheapest save little");
    }
    if (unproven.misprediction) {
        clauses.emplace_back("a turn went otherwise than the search had predicted");
    }
    return clauses;
}

} // namespace warpline
