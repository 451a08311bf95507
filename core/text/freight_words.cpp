#include "text/freight_words.hpp"

#include "base/text.hpp"
#include "freight/exchange.hpp"
#include "solvers/threats.hpp"
#include "text/advice_words.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <map>

namespace warpline {
namespace {

/// What is loaded, or else what is unloaded.
Goods part_of(const Goods& moved, bool loads) {
    Goods part;
    for (const Commodity good : commodities) {
        part[good] = std::max(0_kt, (loads ? 1 : -1) * moved[good]);
    }
    return part;
}

std::string shortage_sentence(const World& world, const freight::Shortage& shortage) {
    const CargoOrder& order = shortage.order;
    const std::string place = short_place_name(world, shortage.at);
    if (!order.amount) {
        return fmt::format("No {} can be loaded at {}.", order.good ? commodity_key(*order.good) : "minerals",
                           place);
    }
    return fmt::format("At {} it {} only {} of the {}.", place, order.loads ? "gets" : "unloads",
                       shortage.moved.value,
                       order.good ? amount_text(*order.good, *order.amount)
                                  : fmt::format("{} kt of minerals", order.amount->value));
}

void add_remarks_on_foreign_stops(const World& world, const Run& run, std::vector<std::string>& sentences) {
    for (const Call& call : run.calls) {
        const Planet* planet = world.space().planet_at(call.at);
        if (planet == nullptr || planet->owner == world.game().player || part_of(call.moved, false).empty()) {
            continue;
        }
        const bool lands_clans = call.moved[Commodity::Clans] < 0_kt;
        const std::string name = short_place_name(world, call.at);
        sentences.push_back(planet->owner == 0 ? fmt::format("{} is nobody's as far as is known{}.", name,
                                                             lands_clans ? ", so the clans claim it" : "")
                            : lands_clans      ? fmt::format("The clans attack {}, a planet of {}.", name,
                                                             owner_text(world.game(), planet->owner))
                                               : fmt::format("What is unloaded at {} is a gift to {}.", name,
                                                             owner_text(world.game(), planet->owner)));
    }
}

void add_remark_on_enemies(const World& world, const Trip& trip, std::vector<std::string>& sentences) {
    const EnemiesNextTurn enemies(world);
    for (int turn = 0; turn < trip.turn_count(); ++turn) {
        if (const Position end = trip.turns[turn].end; is_exposed(world, enemies, end)) {
            sentences.push_back(
                fmt::format("It ends turn {} at {}, within a turn's flight of an armed enemy.", turn + 1,
                            short_place_name(world, end)));
            return;
        }
    }
}

std::string waiting_text(const World& world, const Ship* ship) {
    if (ship == nullptr || !ship->course) {
        return "";
    }
    const Course& course = *ship->course;
    const bool waits = course.steps.size() == 1 && course.destination == ship->position;
    return fmt::format(", so it {} {}", waits ? "waits at" : "goes only as far as",
                       short_place_name(world, course.destination));
}

} // namespace

std::string goods_text(const Goods& goods) {
    std::vector<std::string> parts;
    for (const Commodity good : commodities) {
        if (goods[good] != 0_kt) {
            parts.push_back(amount_text(good, goods[good]));
        }
    }
    return parts.empty() ? "" : listed(parts);
}

std::string short_goods_text(const Goods& goods) {
    static constexpr std::array<std::string_view, commodities.size()> names{"fuel", "tri",   "dur", "moly",
                                                                            "sup",  "clans", "mc"};
    std::vector<std::string> parts;
    for (const Commodity good : commodities) {
        if (goods[good] != 0_kt) {
            parts.push_back(
                fmt::format("{} {}", goods[good].value, names.at(static_cast<std::size_t>(good))));
        }
    }
    return joined(parts, ", ");
}

std::string stock_text(const World& world, Position at) {
    const Planet* planet = world.space().planet_at(at);
    const std::string place = short_place_name(world, at);
    if (world.game().is_own(planet)) {
        const Goods stock = goods_in(planet->surface.value());
        return fmt::format("{} has {}", place, stock.empty() ? "nothing" : short_goods_text(stock));
    }
    return planet == nullptr
               ? place + " is in open space"
               : place + (planet->owner == 0 ? " is not known to be anybody's" : " is a foreign planet");
}

std::string moved_text(const Goods& moved) {
    std::vector<std::string> parts;
    for (const bool loads : {false, true}) {
        if (const Goods part = part_of(moved, loads); !part.empty()) {
            parts.push_back((loads ? "load " : "unload ") + goods_text(part));
        }
    }
    return parts.empty() ? "only call" : joined(parts, "; ");
}

std::string trouble_text(const World& world, const RunTrouble& trouble, const Ship* ship) {
    const std::string place = short_place_name(world, trouble.at);
    switch (trouble.kind) {
    case RunTrouble::Kind::OwnerChanged:
        return fmt::format("leaves {} out of its run, since that planet has changed hands", place);
    case RunTrouble::Kind::NoWay:
        return fmt::format("has no safe way to {}{}", place, waiting_text(world, ship));
    case RunTrouble::Kind::NoFuel:
        return fmt::format("lacks some {} kt of fuel at {} for its run{}", trouble.amount.value, place,
                           waiting_text(world, ship));
    case RunTrouble::Kind::Short:
        return fmt::format("brings {} less to {} than was planned", amount_text(trouble.good, trouble.amount),
                           place);
    case RunTrouble::Kind::NothingToCarry:
        break;
    }
    return "finds nothing to carry in a whole lap of its run";
}

std::string calls_text(const World& world, const Run& run) {
    constexpr std::size_t most_named = 6;
    std::vector<std::string> places;
    std::ranges::transform(run.calls, std::back_inserter(places),
                           [&](const Call& call) { return short_place_name(world, call.at); });
    return places.size() > most_named ? counted(std::ssize(run.stops), "stop") : listed(places);
}

std::string run_text(const World& world, const Wishes& wishes, const Option& run) {
    const Run& round = run.course().run.value();
    Goods unloaded;
    for (const Call& call : round.calls) {
        for (const Commodity good : commodities) {
            unloaded[good] += part_of(call.moved, false)[good];
        }
    }
    std::vector<std::string> sentences{
        fmt::format("{}{}: {}{}{}.", calls_text(world, round), round.repeats ? ", again and again" : "",
                    counted(round.calls.back().turn, "turn"),
                    if_fuel(world, fmt::format(" and {} kt of fuel", run.burn().value)),
                    unloaded.empty() ? "" : ", to bring " + goods_text(unloaded))};
    constexpr std::size_t most_told = 3;
    const std::vector<freight::Shortage> shortages = freight::shortages_of(round);
    for (const freight::Shortage& shortage :
         std::span(shortages).first(std::min(most_told, shortages.size()))) {
        sentences.push_back(shortage_sentence(world, shortage));
    }
    if (shortages.size() > most_told) {
        sentences.push_back(fmt::format("{} more amounts are short.", shortages.size() - most_told));
    }
    add_remarks_on_foreign_stops(world, round, sentences);
    add_remark_on_enemies(world, run.trip(), sentences);
    return advice_sentence(world, wishes, run, joined(sentences, " "));
}

std::string run_sentence(const World& world, const Wishes& wishes, const RunAdvice& advice,
                         FieldSpelling spelling) {
    const Answer& answer = advice.answer;
    if (answer.recommended) {
        return run_text(world, wishes, answer.options[*answer.recommended]);
    }
    if (advice.trouble) {
        return fmt::format("No run was found: the ship {}{}.", trouble_text(world, *advice.trouble, nullptr),
                           wishes.terms.max_turns ? " within " + counted(*wishes.terms.max_turns, "turn")
                                                  : "");
    }
    return refusal_sentence(world, answer, "its last stop", spelling, "No run was found.");
}

std::vector<std::string> call_lines(const World& world, const Option& run) {
    const Course& course = run.course();
    std::map<int, std::string> by_turn;
    for (int turn = 0; turn < std::ssize(course.steps); ++turn) {
        if (const Goods moved = moved_in(course.steps[turn]); !moved.empty()) {
            by_turn[turn] =
                short_place_name(world, course.steps[turn].start.value()) + ": " + moved_text(moved);
        }
    }
    for (const Call& call : course.run.value().calls) {
        by_turn[call.turn] = short_place_name(world, call.at) + ": " + moved_text(call.moved);
    }
    std::vector<std::string> lines;
    lines.reserve(by_turn.size());
    for (const auto& [turn, text] : by_turn) {
        lines.push_back(fmt::format("{} at {}", turn == 0 ? "Now" : "In " + counted(turn, "turn"), text));
    }
    return lines;
}

std::string haul_sentence(const Haul& haul) {
    if (haul.runs.empty()) {
        return haul.interrupted    ? "The search was cancelled before it found a run."
               : haul.idle.empty() ? "No freighter is idle."
               : haul.unmet.empty()
                   ? "Every planet has what it wants."
                   : fmt::format("No run was found that brings anything that is wanted within {}.",
                                 counted(haul.turns, "turn"));
    }
    std::vector<std::string> loads;
    if (haul.delivered() > 0_kt) {
        loads.push_back(fmt::format("{} kt", haul.delivered().value));
    }
    if (haul.money_delivered() > 0_kt) {
        loads.push_back(amount_text(Commodity::Money, haul.money_delivered()));
    }
    return fmt::format("{} bring{} {} within {}{}. {}", counted(std::ssize(haul.runs), "freighter"),
                       haul.runs.size() == 1 ? "s" : "", listed(loads), counted(haul.turns, "turn"),
                       haul.fuel_used() > 0_kt ? fmt::format(", for {} kt of fuel", haul.fuel_used().value)
                                               : "",
                       haul.delivered() == haul.upper_bound
                           ? "No runs can bring more kilotons."
                           : fmt::format("No runs can bring more than {} kt.", haul.upper_bound.value));
}

std::string_view cause_key(UnmetWant::Cause cause) {
    static constexpr auto keys = std::to_array<std::string_view>(
        {"not-yours", "enemies", "no-surplus", "no-freighter", "too-far", "holds-full", "no-way", "busy"});
    static_assert(static_cast<std::size_t>(UnmetWant::Cause::Busy) + 1 == keys.size());
    return keys.at(static_cast<std::size_t>(cause));
}

std::string cause_text(UnmetWant::Cause cause, int turns) {
    using enum UnmetWant::Cause;
    switch (cause) {
    case NotYours:
        return "it is another player's";
    case Enemies:
        return "an armed enemy can get there";
    case NoSurplus:
        return "no planet has more to spare";
    case NoFreighter:
        return "no freighter is free";
    case TooFar:
        return fmt::format("no freighter can fetch that within {}", counted(turns, "turn"));
    case HoldsFull:
        return "the freighters in reach have their holds full";
    case NoWay:
        return "no way was found that is safe, has fuel, and brings more than it burns";
    case Busy:
        break;
    }
    return "the freighters in reach have other work";
}

std::vector<std::string> unmet_lines(const World& world, const Haul& haul) {
    std::map<std::pair<int, UnmetWant::Cause>, Goods> lacks;
    for (const UnmetWant& want : haul.unmet) {
        lacks[{want.planet, want.cause}][want.good] = want.amount;
    }
    std::vector<std::string> lines;
    lines.reserve(lacks.size());
    for (const auto& [key, goods] : lacks) {
        lines.push_back(
            fmt::format("{} still wants {}: {}.",
                        short_place_name(world, find_id(world.game().planets, key.first)->position),
                        short_goods_text(goods), cause_text(key.second, haul.turns)));
    }
    return lines;
}

std::string idleness_text(Idleness why) {
    switch (why) {
    case Idleness::HasOrdersSetAside:
        return "orders of the plan are set aside";
    case Idleness::InAConvoy:
        return "in a convoy";
    case Idleness::HoldIsFull:
        return "the hold is taken up by cargo that no planet in reach wants";
    case Idleness::NoFuel:
        return "no fuel";
    case Idleness::NothingWanted:
        return "nothing more is wanted";
    case Idleness::NothingInReach:
        break;
    }
    return "nothing is left in safe reach that is worth the fuel";
}

std::vector<std::string> idle_lines(const Haul& haul) {
    std::map<Idleness, std::vector<int>> ships;
    for (const auto& [id, why] : haul.idle) {
        ships[why].push_back(id);
    }
    std::vector<std::string> lines;
    lines.reserve(ships.size());
    for (const auto& [why, ids] : ships) {
        lines.push_back(fmt::format("No work for {}: {}.", ship_ids_text(ids), idleness_text(why)));
    }
    return lines;
}

std::string outlook_text(const PlanetOutlook& outlook) {
    std::vector<std::string> parts;
    if (outlook.runs_short_in) {
        parts.push_back(fmt::format("{} kt short of fuel in turn {}", outlook.fuel_lacking.value,
                                    *outlook.runs_short_in));
    }
    if (!outlook.lacking().empty()) {
        parts.push_back("wants " + short_goods_text(outlook.lacking()));
    }
    return joined(parts, "; ");
}

std::string planets_sentence(const std::vector<PlanetOutlook>& planets) {
    const auto wanting =
        std::ranges::count_if(planets, [](const PlanetOutlook& each) { return !each.lacking().empty(); });
    const auto short_ones = std::ranges::count_if(
        planets, [](const PlanetOutlook& each) { return each.runs_short_in.has_value(); });
    return fmt::format("{}, of which {} want{} more than is on its way.{}",
                       counted(std::ssize(planets), "planet"), wanting, wanting == 1 ? "s" : "",
                       short_ones > 0
                           ? fmt::format(" The plan runs short of fuel at {}.", counted(short_ones, "planet"))
                           : "");
}

} // namespace warpline
