#include "commands/fuel.hpp"

#include "base/text.hpp"
#include "commands/opening.hpp"
#include "commands/saving.hpp"
#include "commands/situation.hpp"
#include "io/json_output.hpp"
#include "io/table.hpp"
#include "plots/plots.hpp"
#include "text/danger_words.hpp"
#include "text/words.hpp"

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace warpline::cli {
namespace {

std::string turn_table(const World& world, const Trip& trip) {
    constexpr int head_and_tail = 20;
    Table table({"turn", "warp", "waypoint", "mass", "burns", "left", "ends at", ""});
    for (int i = 0; i < trip.turn_count(); ++i) {
        const TurnRecord& turn = trip.turns[i];
        if (i < head_and_tail || i >= trip.turn_count() - head_and_tail) {
            table.add({cell(i + 1), cell(turn.flight.warp), point_text(turn.aim), cell(turn.flight.mass),
                       cell(turn.fuel_used()), cell(turn.fuel_left), place_name(world, turn.end),
                       joined(event_words(turn), ", ")});
        } else if (i == head_and_tail) {
            table.add({"", "", "...", "", "", "", "", "--json lists every turn"});
        }
    }
    return table.for_a_game(world.has_fuel()).aligned();
}

void print_warps(const Console& console, const World& world, const WarpTable& warps,
                 const Doubts& already_told) {
    Table table({"warp", "turns", "load", "burns", "left", "range (ly)", "outcome"});
    Doubts doubts;
    for (const WarpOption& option : warps.options) {
        std::vector<std::string> words{std::string(outcome_words(option.how, option.outcome))};
        words.front() += option.how == Trip::End::Halted || option.how == Trip::End::Missed
                             ? " at " + point_text(option.end)
                             : "";
        words.front() = with_alarm(words.front(), option.outcome, option.alarm);
        for (const auto& [applies, word] : {std::pair(option.warp == warps.cheapest, "cheapest"),
                                            std::pair(option.warp == warps.fastest, "fastest"),
                                            std::pair(!option.doubts.empty(), "estimate")}) {
            if (applies) {
                words.emplace_back(word);
            }
        }
        table.add({cell(option.warp), cell(option.turns), cell(option.load), cell(option.fuel_used),
                   cell(option.fuel_left), option.range ? cell(*option.range) : "unlimited",
                   joined(words, ", ")});
        doubts.merge(option.doubts);
    }
    console.write("\n" + table.for_a_game(world.has_fuel()).aligned());
    console.estimate(doubts.without(already_told));
}

void print_fuel(const Console& console, const FuelReply& reply) {
    const World& world = *reply.world;
    console.line("{}", reply.summary);
    console.line("{}", situation(world, reply.ship));
    console.lines(reply.notes);
    std::vector<Danger> dangers = reply.trip.dangers();
    std::erase_if(dangers, [&](const Danger& danger) {
        return reply.summary.find(danger_text(world, danger)) != std::string::npos;
    });
    console.lines(danger_lines(world, dangers));
    console.write("\n" + turn_table(world, reply.trip));
    console.estimate(reply.trip.doubts());
    for (std::size_t i = 0; i < reply.explanations.size(); ++i) {
        console.line("\nTurn {}", i + 1);
        console.lines(reply.explanations[i], "  ");
    }
    if (reply.warps) {
        print_warps(console, world, *reply.warps, reply.trip.doubts());
    }
}

} // namespace

Exit run_fuel(const FuelOptions& options, const Console& terminal) {
    const Console console = ready_to_save(terminal, options.plot, options.game);
    const OpenGame game(options.game, console);
    const World& world = game.world;
    const FuelReply reply = answer(world, options.question);
    if (options.plot) {
        const std::string title =
            fmt::format("One turn at warp {}: {} kt with {} kt of fuel, {}", reply.ship.orders.warp.value,
                        reply.ship.mass().value, reply.ship.fuel.value, host_title(world.game().host.kind));
        console.save(*options.plot, plot_distance_curve(distance_curve(world, reply.ship), title));
    }
    if (options.json) {
        print_json(console, reply);
    } else {
        print_fuel(console, reply);
    }
    return Exit::Answered;
}

} // namespace warpline::cli
