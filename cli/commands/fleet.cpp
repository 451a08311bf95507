#include "base/text.hpp"
#include "commands/commands.hpp"
#include "commands/groups.hpp"
#include "commands/json.hpp"
#include "commands/plan_options.hpp"
#include "commands/plan_output.hpp"
#include "commands/scenario.hpp"
#include "io/table.hpp"
#include "plans/attention.hpp"
#include "text/fleet_words.hpp"
#include "text/order_words.hpp"
#include "text/plan_words.hpp"

namespace warpline::cli {
namespace {

std::vector<std::string> warning_texts(const World& world, const ShipForecast& forecast) {
    std::vector<std::string> texts;
    texts.reserve(forecast.warnings.size());
    for (const Warning& warning : forecast.warnings) {
        texts.push_back(warning_text(world, warning) + (warning.is_estimate ? " (estimate)" : "") +
                        (warning.fixes.empty()
                             ? ""
                             : ". Fix: " + joined(fix_texts(world, *forecast.ship, warning), ", or ")));
    }
    return texts;
}

std::vector<std::string> note_texts(const World& world, const ShipForecast& forecast) {
    std::vector<std::string> texts;
    texts.reserve(forecast.notes.size());
    for (const Warning& note : forecast.notes) {
        texts.push_back(warning_text(world, note));
    }
    return texts;
}

Kilotons missing_fuel(const ShipForecast& forecast) {
    Kilotons most;
    for (const Warning& warning : forecast.warnings) {
        most = std::max(most, warning.wanted.value_or(FuelWanted{}).missing);
    }
    return most;
}

Json fixes_json(const World& world, const ShipForecast& forecast) {
    Json list = Json::array();
    for (const Warning& warning : forecast.warnings) {
        for (const Fix& fix : warning.fixes) {
            list.push_back({{"concern", concern_key(warning.concern)},
                            {"text", fix_text(world, *forecast.ship, fix)},
                            {"safe", is_safe(fix, warning.concern, forecast.ship->id)},
                            {"changes", fix.changes}});
            if (fix.rescue) {
                list.back()["rescue"] = group_plan_json(world, *fix.rescue);
            }
        }
    }
    return list;
}

std::vector<ShipForecast> by_id(std::vector<ShipForecast> forecasts) {
    std::sort(forecasts.begin(), forecasts.end(),
              [](const ShipForecast& a, const ShipForecast& b) { return a.ship->id < b.ship->id; });
    return forecasts;
}

Json fleet_json(const World& world, const std::vector<ShipForecast>& forecasts) {
    const Game& game = world.game();
    Json json{{"host", game.host.kind},    {"host_reason", game.host.reason},
              {"player", game.player},     {"turn", game.turn},
              {"game", game.name},         {"bare_result", game.bare_result},
              {"warnings", game.warnings}, {"ships", Json::array()}};
    for (const ShipForecast& each : forecasts) {
        const Ship& ship = *each.ship;
        const TurnRecord& next = each.next;
        json["ships"].push_back(with_confidence(
            {{"id", ship.id},
             {"name", ship.name},
             {"position", ship.position},
             {"mass", ship.mass()},
             {"fuel", ship.fuel},
             {"warp", ship.orders.warp},
             {"waypoint", next.aim},
             {"end", next.end},
             {"fuel_left", next.fuel_left},
             {"outcome", next.outcome},
             {"turns_to_go", or_null(each.turns_to_go)},
             {"mine_risk", next.mine_risk},
             {"events", event_words(next)},
             {"mission", mission_title(ship.orders)},
             {"mission_number", or_null(ship.orders.mission_in_game.value_or(NumberedMission{}).number)},
             {"enemy", ship.orders.enemy},
             {"warnings", warning_texts(world, each)},
             {"notes", note_texts(world, each)},
             {"dangers", dangers_json(world, each.dangers)},
             {"missing", missing_fuel(each)},
             {"fixes", fixes_json(world, each)}},
            next.doubts));
    }
    return json;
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
    console.write("\n" + table.aligned() + (footnotes.empty() ? "" : "\n"));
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

void print_fleet(const Console& console, const FittedPlan& fitted, const World& world,
                 std::vector<ShipForecast> forecasts, bool with_idle) {
    const Game& game = world.game();
    const auto troubled = std::count_if(forecasts.begin(), forecasts.end(), [&](const ShipForecast& each) {
        return !each.warnings.empty() || fitted.plan.set_aside.contains(each.ship->id);
    });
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
    print_objections(console, fitted, world);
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

} // namespace

Exit run_fleet(const Options& options, const Console& console) {
    const FittedPlan fitted = opened_plan(options.game, options.path);
    for (const std::string& warning : fitted.game.warnings) {
        console.warn(warning);
    }
    const World world(planned_game(fitted, options.game));
    const std::vector<ShipForecast> forecasts = forecast_plan(world, fitted.plan);
    save_fixes(options, console);
    if (options.json) {
        Json json = fleet_json(world, forecasts);
        add_objections(json, fitted);
        print_json(console, json);
    } else if (options.csv) {
        for (const TurnFault& fault : fitted.game.faults) {
            console.warn(fault_sentence(fault));
        }
        for (const std::string& warning : conflict_warnings(fitted, world)) {
            console.warn(warning);
        }
        console.write(fleet_csv(world, forecasts));
    } else {
        print_fleet(console, fitted, world, forecasts, options.all);
    }
    return Exit::Answered;
}

} // namespace warpline::cli
