#include "commands/fleet.hpp"

#include "answers/fleet.hpp"
#include "base/text.hpp"
#include "commands/opening.hpp"
#include "commands/plan_output.hpp"
#include "commands/saving.hpp"
#include "commands/situation.hpp"
#include "io/json_output.hpp"
#include "io/table.hpp"
#include "plans/taking_fixes.hpp"
#include "text/fleet_words.hpp"
#include "text/plan_words.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace warpline::cli {
namespace {

std::vector<ShipForecast> by_id(std::vector<ShipForecast> forecasts) {
    std::sort(forecasts.begin(), forecasts.end(),
              [](const ShipForecast& a, const ShipForecast& b) { return a.ship->id < b.ship->id; });
    return forecasts;
}

std::string fleet_csv(const World& world, const std::vector<ShipForecast>& forecasts) {
    Table table({"id", "name", "x", "y", "mass", "fuel", "warp", "waypoint_x", "waypoint_y", "end_x", "end_y",
                 "fuel_left", "outcome", "confidence", "reasons", "warnings"});
    for (const ShipForecast& each : forecasts) {
        const Ship& ship = *each.ship;
        const TurnRecord& next = each.next;
        table.add({cell(ship.id), ship.name, cell(ship.position.x), cell(ship.position.y), cell(ship.mass()),
                   cell(ship.fuel), cell(ship.orders.warp), cell(next.aim.x), cell(next.aim.y),
                   cell(next.end.x), cell(next.end.y), cell(next.fuel_left),
                   std::string(outcome_key(next.outcome)), std::string(confidence_key(next.doubts)),
                   joined(reasons(next.doubts), "; "), joined(warning_texts(world, each), "; ")});
    }
    return table.csv();
}

/// The reasons for estimates stand once, under the table, and the rows refer to them by number.
void print_ships(const Console& console, const World& world, std::span<const ShipForecast> forecasts) {
    Table table({"id", "name", "at", "warp", "fuel", "left", "ends at", "next turn"});
    std::vector<std::string> footnotes;
    for (const ShipForecast& each : forecasts) {
        const TurnRecord& next = each.next;
        std::vector<std::string> words = event_words(world, *each.ship, next);
        words.insert(words.begin(), fate_words(each));
        std::string remarks = joined(words, ", ");
        std::set<std::ptrdiff_t> numbers;
        std::string others;
        for (const Remark& remark : next.doubts.remarks()) {
            const std::string why = remark_text({remark.doubt, remark.subject});
            const auto index = std::find(footnotes.begin(), footnotes.end(), why) - footnotes.begin();
            if (index == std::ssize(footnotes)) {
                footnotes.push_back(why);
            }
            numbers.insert(index + 1);
            others = others.empty() && remark.otherwise && remark.doubt != Doubt::Mines
                         ? " " + other_outcome(remark)
                         : others;
        }
        for (const std::ptrdiff_t number : numbers) {
            remarks += fmt::format(" [{}]", number);
        }
        const Planet* planet = world.space().planet_at(next.end);
        table.add({cell(each.ship->id), each.ship->name, point_text(next.start), cell(each.ship->orders.warp),
                   cell(next.start_fuel), cell(next.fuel_left),
                   planet != nullptr ? planet->name : point_text(next.end), remarks + others});
    }
    console.write("\n" + table.for_a_game(world.has_fuel()).aligned() + (footnotes.empty() ? "" : "\n"));
    for (std::size_t i = 0; i < footnotes.size(); ++i) {
        console.line("[{}] Estimate: {}.", i + 1, footnotes[i]);
    }
}

/// A fix that cures several troubles at once stands after the last of them.
void print_warnings(const Console& console, const World& world, const ShipForecast& forecast) {
    const std::vector<Warning>& warnings = forecast.warnings;
    for (auto warning = warnings.begin(); warning != warnings.end(); ++warning) {
        console.line("{:>4} {} {}{}.", forecast.ship->id, forecast.ship->name, warning_text(world, *warning),
                     warning->is_estimate ? " (estimate)" : "");
        const std::vector<std::string> fixes = fix_texts(world, *forecast.ship, *warning);
        if (fixes.empty()) {
            console.line("       No simple fix was found{}.",
                         warning->concern == Concern::Mines         ? "; route --max-risk finds a way around"
                         : warning->concern == Concern::CourseFails ? "; search again with route"
                                                                    : "");
        } else if (warning + 1 == warnings.end() || fix_texts(world, *forecast.ship, warning[1]) != fixes) {
            console.line("       Fix: {}.", joined(fixes, ", or "));
        } else {
            continue;
        }
        if (const std::string wanted = wanted_text(*forecast.ship, *warning); !wanted.empty()) {
            console.line("       {}", wanted);
        }
    }
}

/// Ships with the same note share a line.
void print_notes(const Console& console, const World& world, const std::vector<ShipForecast>& forecasts) {
    std::vector<std::pair<std::string, std::vector<const Ship*>>> notes;
    for (const ShipForecast& each : forecasts) {
        for (const std::string& text : note_texts(world, each)) {
            const auto known =
                std::ranges::find_if(notes, [&](const auto& note) { return note.first == text; });
            (known != notes.end() ? *known : notes.emplace_back(text, 0)).second.push_back(each.ship);
        }
    }
    console.write(notes.empty() ? "" : "\nNotes:\n");
    for (const auto& [text, ships] : notes) {
        std::vector<std::string> ids;
        for (const Ship* ship : ships) {
            ids.push_back(std::to_string(ship->id));
        }
        if (ships.size() == 1) {
            console.line("{:>4} {} {}.", ids.front(), ships.front()->name, text);
        } else {
            console.line("     Each of the ships {} {}.", joined(ids, ", "), text);
        }
    }
}

void print_idle(const Console& console, std::span<const ShipForecast> idle) {
    const auto estimates =
        std::ranges::count_if(idle, [](const ShipForecast& each) { return !each.next.doubts.empty(); });
    console.line("\n{} where {}{}. --all lists {}.",
                 counted(std::ssize(idle), "idle ship") + (idle.size() > 1 ? " stay" : " stays"),
                 idle.size() > 1 ? "they are" : "it is",
                 estimates > 0 ? fmt::format(" ({})", counted(estimates, "estimate")) : "",
                 idle.size() > 1 ? "them" : "it");
}

void print_fleet(const Console& console, const FleetReply& reply, bool with_idle) {
    const World& world = *reply.world;
    const Game& game = world.game();
    std::vector<ShipForecast> forecasts = reply.forecasts;
    const int troubled = reply.needing_attention;
    if (!game.faults.empty()) {
        console.line("The turn is not legal as it is.");
    }
    if (forecasts.empty()) {
        console.line("The player has no ships.");
    } else {
        console.line("{} of {} {} attention.", troubled == 0 ? "None" : std::to_string(troubled),
                     counted(std::ssize(forecasts), "ship"), troubled > 1 ? "need" : "needs");
    }
    console.line("{}layer {}, turn {}; {}", game.name.empty() ? "P" : game.name + ", p", game.player,
                 game.turn, host_text(game));
    if (game.bare_result) {
        console.line("This is a bare result: the orders are those left over from last turn.");
    }
    print_objections(console, reply.objections, world);
    console.write(forecasts.empty() || forecasts.front().warnings.empty() ? "" : "\n");
    for (const ShipForecast& each : forecasts) {
        print_warnings(console, world, each);
    }
    print_notes(console, world, by_id(forecasts));
    const auto idle = std::stable_partition(forecasts.begin(), forecasts.end(), std::not_fn(is_idle));
    if (const std::span listed(forecasts.begin(), with_idle ? forecasts.end() : idle); !listed.empty()) {
        print_ships(console, world, listed);
    }
    if (!with_idle && idle != forecasts.end()) {
        print_idle(console, {idle, forecasts.end()});
    }
}

void save_fixes(const GameOptions& options, const Console& console) {
    add_to_plan(options, console, [](FittedPlan& fitted) {
        const int fixes = adopt_fixes(fitted.plan, fitted.game);
        return fixes == 1 ? "1 fix" : fmt::format("{} fixes", fixes);
    });
}

} // namespace

Exit run_fleet(const FleetOptions& options, const Console& console) {
    check_plan_to_save(options.game);
    const OpenGame game(options.game, console, Conflicts::LeftToTheCaller);
    const FleetReply reply = answer(game.world, FleetQuestion{}, game.fitted.plan, game.fitted.game);
    if (options.game.save) {
        save_fixes(options.game, console);
    }
    if (options.json) {
        print_json(console, reply);
    } else if (options.csv) {
        for (const TurnFault& fault : reply.objections.faults) {
            console.warn(fault_sentence(fault));
        }
        game.warn_of_conflicts(console);
        console.write(fleet_csv(game.world, reply.forecasts));
    } else {
        print_fleet(console, reply, options.all);
    }
    return Exit::Answered;
}

} // namespace warpline::cli
