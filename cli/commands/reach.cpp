#include "commands/reach.hpp"

#include "commands/opening.hpp"
#include "commands/saving.hpp"
#include "commands/situation.hpp"
#include "io/json_output.hpp"
#include "io/table.hpp"
#include "plots/plots.hpp"
#include "text/threat_words.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace warpline::cli {
namespace {

std::string reach_csv(const ShipReachReply& reply) {
    Table table({"x", "y", "warp", "waypoint_x", "waypoint_y", "outcome", "fuel_left"});
    for (const ReachCell& each : reply.cells) {
        table.add({cell(each.at.x), cell(each.at.y), cell(each.warp), cell(each.waypoint.x),
                   cell(each.waypoint.y), std::string(outcome_key(each.outcome)),
                   reply.fuel_is_known ? cell(each.fuel_left) : ""});
    }
    return table.csv();
}

void print_targets(const Console& console, std::string_view title, const Targets& targets, bool fuel_known) {
    console.line("\n{}: {}", title, targets.found.empty() ? "none" : std::to_string(targets.found.size()));
    Table table({"id", "name", "at", "turns", "warp", "waypoint", fuel_known ? "fuel left" : "", ""});
    for (const Target& each : targets.found) {
        const std::optional<Steering>& order = each.first_order;
        const std::string how =
            each.by > Approach::Flight ? fmt::format("by {}", approach_key(*each.by)) : "";
        table.add({cell(each.id), each.name, point_text(each.at), cell(each.turns),
                   order ? cell(order->warp) : "", order ? point_text(order->waypoint) : "",
                   fuel_known ? cell(each.fuel_left) : "",
                   each.friendly_code ? "with the friendly code " + *each.friendly_code : how});
    }
    console.write(targets.found.empty() ? "" : table.aligned());
    console.write(targets.complete ? "" : "The search gave up on some others, which may be in reach too.\n");
}

void print_cell_counts(const Console& console, const ShipReachReply& reply) {
    Table table({"cells", "outcome"});
    for (const Outcome outcome :
         {Outcome::Arrives, Outcome::ArrivesEmpty, Outcome::Travelling, Outcome::StopsShort}) {
        const auto count = std::count_if(reply.cells.begin(), reply.cells.end(),
                                         [&](const ReachCell& cell) { return cell.outcome == outcome; });
        if (count > 0) {
            table.add({std::to_string(count), outcome == Outcome::Travelling
                                                  ? if_fuel(*reply.world, "with fuel, ") + "by aiming farther"
                                              : outcome == Outcome::StopsShort
                                                  ? "empty, by aiming farther"
                                                  : std::string(outcome_words(outcome))});
        }
    }
    console.write(reply.cells.empty()
                      ? ""
                      : "\n" + table.aligned() +
                            "--csv lists the cells with a waypoint for each, and --plot draws them.\n");
}

void print_reach(const Console& console, const ShipReachReply& reply, std::optional<Warp> warp) {
    const World& world = *reply.world;
    console.line("{}", reply.summary);
    console.line("{}; {}",
                 reply.fuel_is_known ? situation(world, reply.asked.ship)
                                     : fmt::format("{}; fuel to spare; from {}", host_text(world.game()),
                                                   place_name(world, reply.asked.ship.position)),
                 warp ? fmt::format("warp {}", warp->value) : "any warp");
    console.lines(reply.notes);
    const std::string within =
        reply.turns == 1 ? "in reach" : fmt::format("within {} turns, with the first order", reply.turns);
    if (!world.game().planets.empty()) {
        print_targets(console, (reply.asked.foreign != nullptr ? "Own planets " : "Planets ") + within,
                      reply.survey.planets, reply.fuel_is_known && world.has_fuel());
    }
    if (reply.asked.foreign != nullptr) {
        print_targets(console, "Own ships, where their orders take them, " + within, reply.survey.ships,
                      false);
    }
    if (!world.game().planets.empty() && !reply.wanted_cell) {
        console.line("\n{}", cells_sentence(reply));
    }
    print_cell_counts(console, reply);
    console.estimate(reply.survey.doubts);
}

} // namespace

Exit run_reach(const ShipReachOptions& options, const Console& terminal) {
    const Console console = ready_to_save(terminal, options.plot, options.game);
    const OpenGame game(options.game, console);
    const ShipReachReply reply = answer(game.world, options.question);
    if (options.plot) {
        console.save(*options.plot,
                     plot_reach(game.world, reply.survey.reach,
                                "Reach from " + place_name(game.world, reply.asked.ship.position)));
    }
    if (options.json) {
        print_json(console, reply);
    } else if (options.csv) {
        for (const std::string& note : reply.notes) {
            console.warn(note);
        }
        console.write(reach_csv(reply));
    } else {
        print_reach(console, reply, options.question.ship.warp);
    }
    return reply.cells.empty() ? Exit::Differs : Exit::Answered;
}

} // namespace warpline::cli
