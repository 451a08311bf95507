#include "base/error.hpp"
#include "base/limits.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/scenario.hpp"
#include "text/order_words.hpp"
#include "text/towing_words.hpp"
#include "trips/what_if.hpp"

namespace warpline::cli {
namespace {

/// A game's ship that was standing gets the default warp when it is sent somewhere.
Ship under_way(const Scenario& scenario) {
    const bool standing = !scenario.warp && scenario.ship.orders.warp.value == 0;
    return standing ? at_warp(scenario.ship, {limits::warp}) : scenario.ship;
}

Exit report_sets(const Options& options, const Console& console, const World& world, const Ship& ship,
                 const ArrivalSets& sets, const std::vector<std::string>& sentences,
                 const std::string& setting, Json json) {
    const std::vector<std::string> notes = own_course_notes(sets.changes, ship);
    if (options.json) {
        json.update({{"arrives_fuelled", sets.fuelled},
                     {"arrives_empty", sets.empty},
                     {"arrives", sets.either},
                     {"summary", sentences.front()},
                     {"notes", notes},
                     {"changes", sets.changes},
                     {"dangers", dangers_json(world, sets.dangers)}});
        if (!ship.victims.empty() && ship.orders.mission == Mission::Rob) {
            json["largest_draining_load"] = std::max(0_kt, largest_draining_load(ship));
        }
        print_json(console, with_confidence(json, sets.doubts));
    } else {
        console.lines({sentences.front(), setting});
        console.lines(notes);
        console.write(sentences.size() > 1 ? "\n" : "");
        console.lines({sentences.begin() + 1, sentences.end()});
        console.estimate(sets.doubts);
    }
    return sets.either.empty() ? Exit::Differs : Exit::Answered;
}

} // namespace

Exit run_tow(const Options& options, const Console& console) {
    if (options.ship.tow_mass) {
        reject("--tow-mass is what tow finds out; to try one mass, use fuel");
    }
    const Scenario scenario(options, console, {Need::Waypoint});
    if (scenario.fuelling != Fuelling::Aboard) {
        reject("--fuel is missing: the heaviest tow depends on the fuel aboard");
    }
    const World& world = scenario.world;
    const Ship ship = under_way(scenario);
    const ArrivalSets sets = tow_masses(world, ship);
    const Json heaviest = sets.either.empty() ? Json() : Json(sets.either.back().high);
    return report_sets(options, console, world, ship, sets, describe_tows(world, ship, sets),
                       fmt::format("{}; warp {}", situation(world, ship), ship.orders.warp.value),
                       {{"max_tow_mass", heaviest},
                        {"unlimited", heaviest == limits::mass},
                        {"host", world.game().host.kind},
                        {"warp", ship.orders.warp}});
}

Exit run_load(const Options& options, const Console& console) {
    const Scenario scenario(options, console, {Need::Waypoint, Need::TowRange});
    const World& world = scenario.world;
    const Ship ship = under_way(scenario);
    const ArrivalSets sets = fuel_loads(world, ship, scenario.towed);
    return report_sets(
        options, console, world, ship, sets, describe_loads(world, ship, scenario.towed, sets),
        fmt::format("{}; warp {}", situation(world, ship, false), ship.orders.warp.value),
        {{"tank", ship.design.tank}, {"host", world.game().host.kind}, {"warp", ship.orders.warp}});
}

} // namespace warpline::cli
