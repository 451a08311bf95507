#include "formats/plans/run_format.hpp"

#include <algorithm>
#include <set>

namespace warpline {
namespace {

constexpr auto trouble_keys =
    std::to_array<std::string_view>({"owner-changed", "no-way", "no-fuel", "short", "nothing-to-carry"});
constexpr Range any_amount{0, largest_ship_id};
constexpr int most_listed = 10'000;

RunTrouble read_trouble(const JsonValue& value) {
    const auto kind = std::ranges::find(trouble_keys, value["kind"].text());
    value["kind"].expect(kind != trouble_keys.end(), "a kind of trouble, such as no-fuel");
    return {static_cast<RunTrouble::Kind>(kind - trouble_keys.begin()),
            value["at"].point(),
            read_good(value["good"]),
            {value["amount"].number(any_amount)}};
}

void put_levels(nlohmann::json& root, const char* key, const StockLevels::ByPlanetAndGood& levels) {
    for (const auto& [what, amount] : levels) {
        root[key].push_back(
            {{"planet", what.first}, {"good", commodity_key(what.second)}, {"amount", amount.value}});
    }
}

StockLevels::ByPlanetAndGood read_levels(const JsonValue& root, std::string_view key) {
    StockLevels::ByPlanetAndGood levels;
    for (const JsonValue& level : root.list_at(key, most_listed)) {
        levels[{level["planet"].number(1, limits::id), read_good(level["good"])}] = {
            level["amount"].number(0, limits::mass)};
    }
    return levels;
}

} // namespace

Commodity read_good(const JsonValue& value) {
    const auto good = std::ranges::find(commodities, value.text(), commodity_key);
    value.expect(good != commodities.end(),
                 "fuel, tritanium, duranium, molybdenum, supplies, clans or money");
    return *good;
}

nlohmann::json planned_goods(const Goods& goods) {
    nlohmann::json object = nlohmann::json::object();
    for (const Commodity good : commodities) {
        if (goods[good] != 0_kt) {
            object[commodity_key(good)] = goods[good].value;
        }
    }
    return object;
}

Goods read_goods(const JsonValue& value, Range each) {
    Goods goods;
    for (const Commodity good : commodities) {
        goods[good] = {value.number_or(commodity_key(good), 0, each)};
    }
    return goods;
}

nlohmann::json planned_run(const Run& run) {
    const RunTerms& terms = run.terms;
    nlohmann::json object{{"repeat", run.repeats},
                          {"max_risk", 100 * terms.max_risk},
                          {"safe", terms.shuns_enemies},
                          {"leaves_keeps", terms.leaves_keeps},
                          {"more_turns", terms.more_turns}};
    if (terms.reserve) {
        object["reserve"] = terms.reserve->value;
    }
    for (const RunStop& stop : run.stops) {
        object["stops"].push_back({{"at", {stop.at.x, stop.at.y}},
                                   {"cargo", cargo_orders_text(stop.orders)},
                                   {"owner", stop.owner}});
    }
    for (const Call& call : run.calls) {
        object["calls"].push_back({{"at", {call.at.x, call.at.y}},
                                   {"turn", call.turn},
                                   {"aboard", planned_goods(call.aboard)},
                                   {"moved", planned_goods(call.moved)}});
        if (call.stop) {
            object["calls"].back()["stop"] = *call.stop;
        }
    }
    if (const std::optional<RunTrouble>& trouble = run.trouble) {
        object["trouble"] = {{"kind", trouble_keys.at(static_cast<std::size_t>(trouble->kind))},
                             {"at", {trouble->at.x, trouble->at.y}},
                             {"good", commodity_key(trouble->good)},
                             {"amount", trouble->amount.value}};
    }
    return object;
}

Run read_run(const JsonValue& value, int steps) {
    Run run{.repeats = value.flag_at("repeat"),
            .terms = {value.get(
                          "reserve",
                          [](const JsonValue& reserve) { return Kilotons{reserve.number(0, limits::mass)}; }),
                      value.get("max_risk", &JsonValue::decimal, Range{0, 100}).value_or(0) / 100,
                      value.flag_at("safe"), value.flag_at("leaves_keeps"),
                      value.number_or("more_turns", 0, {-1, limits::route_turns})},
            .trouble = value.get("trouble", read_trouble)};
    for (const JsonValue& stop : value["stops"].list(1, limits::route_stops)) {
        run.stops.push_back({stop["at"].point(),
                             parse_cargo_orders(stop["cargo"].text(), stop["cargo"].place()),
                             stop.number_or("owner", 0, {0, limits::id})});
    }
    for (const JsonValue& call : value.list_at("calls", limits::route_stops + 1)) {
        const int earliest = run.calls.empty() ? 0 : run.calls.back().turn;
        run.calls.push_back({call["at"].point(),
                             call.get("stop",
                                      [&](const JsonValue& stop) {
                                          return stop.number(0, static_cast<int>(run.stops.size()) - 1);
                                      }),
                             call["turn"].number(earliest, steps),
                             read_goods(call["aboard"], {0, limits::mass}),
                             read_goods(call["moved"], {-limits::mass, limits::mass})});
    }
    return run;
}

void put_freight(nlohmann::json& root, const Plan& plan) {
    put_levels(root, "wants", plan.stock_levels.wants);
    put_levels(root, "keeps", plan.stock_levels.keeps);
    for (const Convoy& convoy : plan.convoys) {
        root["convoys"].push_back({{"name", convoy.name}, {"ships", convoy.ships}});
    }
}

void read_freight(const JsonValue& root, Plan& plan) {
    plan.stock_levels = {read_levels(root, "wants"), read_levels(root, "keeps")};
    for (const JsonValue& convoy : root.list_at("convoys", most_listed)) {
        std::set<int> ships;
        for (const JsonValue& ship : convoy["ships"].list(2, limits::group_ships)) {
            ships.insert(ship.number(1, largest_ship_id));
        }
        plan.convoys.push_back(
            {convoy.get("name", &JsonValue::text).value_or(""), {ships.begin(), ships.end()}});
    }
}

} // namespace warpline
