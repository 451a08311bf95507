#include "answers/haul.hpp"

#include "answers/bounds.hpp"
#include "answers/given_values.hpp"
#include "answers/json_values.hpp"
#include "answers/run.hpp"
#include "base/text.hpp"
#include "freight/idle_freighters.hpp"
#include "text/freight_words.hpp"
#include "trips/goal.hpp"

#include <algorithm>

namespace warpline {
namespace {

/// From "Tallow:clans=400,supplies=default". A want may be for a planet that is nobody's yet.
void set_levels(StockLevels::ByPlanetAndGood& levels, const World& world, std::string_view text,
                std::string_view field, bool is_a_want) {
    const auto [at, goods] = place_and_goods(world.game(), text, field);
    const Planet* planet = world.space().planet_at(world.space().fold(at));
    if (planet == nullptr) {
        reject("{}: there is no planet at ({},{})", field, at.x, at.y);
    }
    const bool is_own = world.game().is_own(planet);
    for (const std::string_view part : split(goods, ',')) {
        const std::size_t equals = part.find('=');
        if (equals == std::string_view::npos) {
            reject("{}: {} is not a planet with a good and its stock, such as Tallow:clans=400", field,
                   quoted_value(text));
        }
        const std::string_view amount = trimmed(part.substr(equals + 1));
        for (const Commodity good : CargoOrder{parse_good(part.substr(0, equals), field)}.goods()) {
            if (lower_case(amount) == "default") {
                levels.erase({planet->id, good});
            } else if (!is_own && (!is_a_want || planet->owner != 0 || good == Commodity::Money)) {
                reject("{}: {} is not your planet", field, printable(planet->name));
            } else {
                levels[{planet->id, good}] = {!is_a_want && lower_case(amount) == "all"
                                                  ? limits::mass
                                                  : number_between(amount, 0, limits::mass, field)};
            }
        }
    }
}

std::vector<std::string> given_texts(const JsonValue& given, std::string_view key) {
    std::vector<std::string> texts;
    std::ranges::transform(given.list_at(key, limits::legs), std::back_inserter(texts), &JsonValue::text);
    return texts;
}

} // namespace

void HaulReply::adopt_into(Plan& plan, const Game& unplanned, const std::set<int>& left_out) const {
    Proposal proposal = haul.proposal();
    std::erase_if(proposal.ships, [&](const auto& entry) { return left_out.contains(entry.first); });
    plan.stock_levels = levels;
    basis.adopt_runs(plan, unplanned, proposal);
}

void read_fields(const JsonValue& given, HaulQuestion& question) {
    std::ranges::transform(given.list_at("ships", limits::legs), std::back_inserter(question.ships),
                           given_id_or_name);
    question.wants = given_texts(given, "want");
    question.keeps = given_texts(given, "keep");
    question.unsafe = given.flag_at("unsafe");
    question.terms = {.max_turns = given.get("turns", given_number, bounds::haul_turns),
                      .reserve = given.get("reserve", given_mass),
                      .max_risk = given.get("max_risk", &JsonValue::decimal, bounds::percent),
                      .least_fuel = given.flag_at("least_fuel")};
}

HaulReply answer(const World& world, const HaulQuestion& question, const Plan& plan, const Game& unplanned,
                 const SearchControl& control) {
    const SearchTerms& terms = question.terms;
    HaulWish wish{.ships = question.ships.empty() ? idle_freighters(world) : std::vector<int>(),
                  .turns = terms.max_turns.value_or(HaulWish::usual_turns),
                  .levels = plan.stock_levels,
                  .reserve = terms.reserve,
                  .max_risk = terms.max_risk.value_or(0) / 100,
                  .least_fuel = terms.least_fuel,
                  .is_unsafe = question.unsafe};
    for (const IdOrName& ship : question.ships) {
        wish.ships.push_back(own_ship_named(world.game(), ship, "ships"_field).id);
    }
    for (const std::string& want : question.wants) {
        set_levels(wish.levels.wants, world, want, "want"_field, true);
    }
    for (const std::string& keep : question.keeps) {
        set_levels(wish.levels.keeps, world, keep, "keep"_field, false);
    }
    HaulReply reply{{world, plan, unplanned, wish.ships, LastUnloading::Stays}, wish.levels};
    reply.haul = plan_haul(reply.basis.world(), wish, control);
    return reply;
}

void to_json(Json& json, const HaulReply& reply) {
    const World& world = reply.basis.world();
    const Haul& haul = reply.haul;
    json = {{"summary", haul_sentence(haul)},
            {"host", world.game().host.kind},
            {"turns", haul.turns},
            {"delivered", haul.delivered()},
            {"money_delivered", haul.money_delivered()},
            {"upper_bound", haul.upper_bound},
            {"fuel_used", haul.fuel_used()},
            {"interrupted", haul.interrupted},
            {"runs", Json::array()},
            {"unmet", Json::array()},
            {"idle", Json::array()}};
    for (const Option& run : haul.runs) {
        json["runs"].emplace_back(run_json(world, run))["brings"] = goods_json(haul.brought.at(run.subject));
    }
    for (const UnmetWant& want : haul.unmet) {
        json["unmet"].push_back({{"id", want.planet},
                                 {"good", commodity_key(want.good)},
                                 {"amount", want.amount},
                                 {"cause", cause_key(want.cause)},
                                 {"text", cause_text(want.cause, haul.turns)}});
    }
    for (const auto& [id, why] : haul.idle) {
        json["idle"].push_back({{"ship", id}, {"text", idleness_text(why)}});
    }
}

} // namespace warpline
