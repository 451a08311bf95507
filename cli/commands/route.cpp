#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/plan_options.hpp"
#include "commands/scenario.hpp"
#include "commands/search_options.hpp"
#include "io/progress.hpp"
#include "io/table.hpp"
#include "plots/plots.hpp"
#include "text/leap_words.hpp"
#include "text/route_words.hpp"
#include "trips/what_if.hpp"

namespace warpline::cli {
namespace {

RouteRequest route_request(const Scenario& scenario, const Options& options) {
    const SearchOptions& search = options.search;
    if (search.arrive_empty && search.reserve) {
        reject("--reserve and --arrive-empty exclude each other");
    }
    RouteRequest request{
        .destination = scenario.ship.orders.last_waypoint(),
        .reserve = {number_between(search.reserve.value_or("1"), 0, limits::mass, "--reserve")},
        .fixed_fuel = options.ship.fuel.has_value(),
        .arrive_empty = search.arrive_empty,
        .orbit = search.orbit,
        .refuel = search.refuel,
        .through_hazards = search.through_hazards,
        .safe = search.safe,
        .top_warp = scenario.warp.value_or(Warp{limits::warp}),
        .jumps = search.jumps,
        .chunnels = search.chunnels};
    if (search.turns) {
        request.max_turns = number_between(*search.turns, 1, limits::route_turns, "--max-turns");
    }
    if (search.max_risk) {
        request.max_risk = decimal_between(*search.max_risk, 0, 100, "--max-risk") / 100;
    }
    return request;
}

RouteFront search_routes(const Scenario& scenario, const RouteRequest& request, const SearchOptions& search,
                         const Console& console) {
    ProgressBar bar(console);
    SearchControl control{.progress = [&](double share) { bar.show(share); }};
    if (search.budget) {
        control.node_budget =
            static_cast<std::int64_t>(1e6 * decimal_between(*search.budget, 0, 100'000, "--budget"));
    }
    if (search.time_limit) {
        control.time_limit =
            std::chrono::duration<double>(decimal_between(*search.time_limit, 0, 86'400, "--time-limit"));
    }
    return advise_routes(scenario.world, scenario.ship, request, control);
}

Json companion_json(const Assignment& end) {
    Json json{{"id", end.ship.id}, {"load", end.ship.fuel}};
    const Orders* before = &end.ship.orders;
    for (const Orders& orders : end.orders) {
        Json& order = json["orders"].emplace_back(Json{{"warp", orders.warp}, {"waypoint", orders.waypoint}});
        if (orders.friendly_code != before->friendly_code) {
            order["friendly_code"] = orders.friendly_code;
        }
        if (orders.mission != before->mission) {
            order["mission"] = mission_key(orders.mission);
        }
        before = &orders;
    }
    return json;
}

Json route_json(const World& world, const Ship& ship, const RouteFront& front, const Route& route) {
    Json json{{"turns", route.trip.turn_count()},
              {"load", route.load},
              {"fuel_used", route.trip.fuel_used()},
              {"fuel_left", route.trip.last().fuel_left},
              {"proof", proof_key(route)},
              {"unproven", unproven_reasons(route.unproven)},
              {"cost", route.cost},
              {"lower_bound", route.lower_bound},
              {"mine_risk", route.trip.mine_risk()},
              {"dangers", dangers_json(world, route.trip.dangers())},
              {"constant_warp", nullptr}};
    if (const auto& constant = route.constant_warp) {
        json["constant_warp"] = {
            {"warp", constant->warp}, {"cost", constant->cost}, {"saving", constant->cost - route.cost}};
    }
    for (std::size_t i = 0; i < route.orders.size(); ++i) {
        const TurnRecord& turn = route.trip.turns[i];
        json["orders"].push_back(with_code({{"warp", route.orders[i].warp},
                                            {"waypoint", route.orders[i].waypoint},
                                            {"end", turn.end},
                                            {"fuel_left", turn.fuel_left},
                                            {"take_on", route.orders[i].take_on.amount}},
                                           route.code_to_enter(ship, i)));
        if (const auto mission = route.mission_to_enter(i)) {
            json["orders"].back()["mission"] = mission_key(*mission);
        }
    }
    for (const Assignment& end : route.companions) {
        json["companions"].push_back(companion_json(end));
    }
    if (front.fuel_there) {
        json["missing"] = route.missing;
        json["from_ships"] = route.from_ships;
    }
    return with_confidence(json, route.trip.doubts());
}

void print_orders(const Console& console, const World& world, const Ship& ship, const Route& route) {
    console.line("\nIn {}, starting with {} kt{}:", counted(route.trip.turn_count(), "turn"),
                 route.load.value,
                 route.missing > 0_kt ? fmt::format(" ({} kt missing)", route.missing.value) : "");
    Table table({"turn", "warp", "waypoint", "left", "ends at", ""});
    for (std::size_t i = 0; i < route.orders.size(); ++i) {
        const Orders& order = route.orders[i];
        const TurnRecord& turn = route.trip.turns[i];
        std::vector<std::string> words = event_words(turn);
        if (const std::string entry = orders_to_enter(ship, route, i); !entry.empty()) {
            words.insert(words.begin(), "set " + entry);
        }
        if (i + 1 < route.orders.size() && route.orders[i + 1].take_on.amount > 0_kt) {
            words.push_back(fmt::format("take on {} kt there", route.orders[i + 1].take_on.amount.value));
        }
        const bool same_waypoint = i > 0 && order.waypoint == route.orders[i - 1].waypoint;
        table.add({std::to_string(i + 1), cell(order.warp),
                   same_waypoint ? "same" : point_text(order.waypoint), cell(turn.fuel_left),
                   place_name(world, turn.end), joined(words, ", ")});
    }
    console.write(table.aligned());
    console.lines(chunnel_lines(world, route));
    console.lines(danger_lines(world, route.trip.dangers()));
}

void print_routes(const Console& console, const World& world, const Ship& ship,
                  const std::vector<Route>& routes) {
    const bool lacks_fuel =
        std::ranges::any_of(routes, [](const Route& route) { return route.missing > 0_kt; });
    const auto with_missing = [&](std::vector<std::string> cells, const std::string& missing) {
        if (lacks_fuel) {
            cells.insert(cells.begin() + 2, missing);
        }
        return cells;
    };
    Table table(
        with_missing({"turns", "load", "burns", "saves", "against", "mine risk", "proof"}, "missing"));
    Doubts doubts;
    for (const Route& route : routes) {
        const RouteRow row = route_row(route);
        table.add(with_missing(
            {row.turns, row.load, row.burns, row.saves, row.against, row.mine_risk, row.proof}, row.missing));
        doubts.merge(route.trip.doubts().without_endings());
    }
    console.write("\n" + table.aligned());
    console.estimate(doubts);
    for (const Route& route : routes) {
        print_orders(console, world, ship, route);
    }
}

} // namespace

Exit run_route(const Options& options, const Console& console) {
    const Scenario scenario(options, console, {Need::Waypoint, Need::OnePlace});
    const World& world = scenario.world;
    const RouteRequest request = route_request(scenario, options);
    const RouteFront front = search_routes(scenario, request, options.search, console);
    const std::string sentence = route_sentence(world, request, front);
    if (front.interrupted) {
        console.warn("the time limit stopped the search, so slower routes may be missing");
    }
    save_route(options, console, scenario.ship, front);
    if (options.plot && !front.routes.empty()) {
        console.save(*options.plot,
                     plot_routes(world, front.routes, "Routes to " + place_name(world, request.destination)));
    }
    if (options.json) {
        constexpr std::array verdicts{"found", "no-route", "gave-up"};
        Json json{{"summary", sentence},
                  {"result", verdicts.at(static_cast<std::size_t>(front.verdict))},
                  {"host", world.game().host.kind},
                  {"max_turns", front.max_turns},
                  {"interrupted", front.interrupted},
                  {"notes", route_notes(scenario.ship, front)},
                  {"changes", front.changes},
                  {"unproven", unproven_reasons(front.unproven)},
                  {"faster_ruled_out", front.faster_is_ruled_out},
                  {"routes", Json::array()}};
        for (const Route& route : front.routes) {
            json["routes"].push_back(route_json(world, scenario.ship, front, route));
        }
        print_json(console, json);
    } else {
        console.lines({sentence, situation(world, scenario.ship, request.fixed_fuel)});
        console.lines(route_notes(scenario.ship, front));
        if (!front.routes.empty()) {
            print_routes(console, world, scenario.ship, front.routes);
        }
    }
    return front.routes.empty() ? Exit::Differs : Exit::Answered;
}

} // namespace warpline::cli
