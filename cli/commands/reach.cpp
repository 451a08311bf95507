#include "base/limits.hpp"
#include "base/text.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/plan_options.hpp"
#include "commands/scenario.hpp"
#include "io/table.hpp"
#include "plots/plots.hpp"
#include "routing/reach_survey.hpp"
#include "text/order_words.hpp"
#include "text/threat_words.hpp"

namespace warpline::cli {
namespace {

struct ReachAnswer : ReachSurvey {
    std::vector<ReachCell> cells; ///< by x, then y
    bool fuel_known = true;
    int turns = 1;
    std::optional<Position> asked; ///< by --to
    std::optional<std::string> friendly_code;
    std::vector<std::string> notes;
};

ReachAnswer answer_reach(const Scenario& scenario, const Options& options) {
    const World& world = scenario.world;
    ReachQuestion question{
        {scenario.warp, options.search.arrive_empty, scenario.tows_a_range ? scenario.towed : std::nullopt},
        scenario.foreign,
        scenario.fuelling == Fuelling::Aboard && scenario.foreign == nullptr};
    if (options.search.turns) {
        question.turns = number_between(*options.search.turns, 1, limits::reach_turns, "--turns");
    }
    if (scenario.foreign != nullptr) {
        question.planned = orders_in_plan(world, options.game, options.game.game);
    }
    ReachAnswer answer{
        survey_reach(world, scenario.ship, question), {}, question.fuel_is_known, question.turns.value_or(1)};
    answer.cells = answer.reach.cells();
    std::sort(answer.cells.begin(), answer.cells.end(),
              [](const ReachCell& a, const ReachCell& b) { return a.at < b.at; });
    if (!options.ship.to.empty()) {
        answer.asked = world.space().fold(scenario.ship.orders.waypoint);
    }
    answer.friendly_code = new_code(answer.changes, scenario.ship.id);
    answer.notes = own_course_notes(answer.changes, scenario.ship);
    if (answer.cells_beyond_gates > 0) {
        answer.notes.push_back(fmt::format("A chunnel or wormhole adds {}, listed with warp 0.",
                                           counted(answer.cells_beyond_gates, "cell")));
    }
    return answer;
}

/// "3 planets", and the first few by name.
std::string targets_text(const Targets& targets, std::string_view noun) {
    constexpr std::size_t most_named = 4;
    std::vector<std::string> names;
    for (const Target& each : std::span(targets.found).first(std::min(most_named, targets.found.size()))) {
        names.push_back(each.name.empty() ? std::to_string(each.id) : each.name);
    }
    return names.empty()
               ? fmt::format("no {}", noun)
               : fmt::format("{} ({}{})", counted(std::ssize(targets.found), noun), joined(names, ", "),
                             targets.found.size() > most_named ? " and more" : "");
}

std::string cells_sentence(const World& world, const Scenario& scenario, const ReachAnswer& answer,
                           bool empty) {
    double farthest = 0;
    for (const ReachCell& cell : answer.cells) {
        farthest = std::max(farthest, length(world.space().way(answer.reach.origin(), cell.at)));
    }
    return fmt::format(
        "{} can end next turn{} in {}, up to {:.1f} ly away{}.",
        scenario.foreign != nullptr ? "At worst, the ship" : "The ship", empty ? " with an empty tank" : "",
        counted(std::ssize(answer.cells), "cell"), farthest,
        scenario.tows_a_range ? fmt::format(", towing anything from {}", ranges_text({*scenario.towed}))
                              : "");
}

std::string reach_sentence(const World& world, const Scenario& scenario, const ReachAnswer& answer,
                           bool empty) {
    if (answer.asked) {
        const ReachCell* cell = answer.reach.find(*answer.asked);
        const std::string place = place_name(world, *answer.asked);
        if (cell != nullptr && cell->warp.value == 0 && cell->at != answer.reach.origin()) {
            return fmt::format("Yes: a chunnel or wormhole could take the ship to {}.", place);
        }
        return cell == nullptr
                   ? fmt::format("No: no waypoint takes the ship to {} next turn{}.", place,
                                 empty ? " with an empty tank" : "")
                   : fmt::format("Yes: warp {} to {} ends at {}{}.", cell->warp.value,
                                 point_text(cell->waypoint), place,
                                 answer.fuel_known
                                     ? fmt::format(" with {} kt of fuel left", cell->fuel_left.value)
                                     : "");
    }
    if (world.game().planets.empty()) {
        return cells_sentence(world, scenario, answer, empty);
    }
    const std::string when = answer.turns == 1 ? "next turn" : fmt::format("within {} turns", answer.turns);
    return scenario.foreign != nullptr
               ? fmt::format("At worst, {} can get to {} and {} {}.", foreign_title(world, *scenario.foreign),
                             targets_text(answer.planets, "own planet"),
                             targets_text(answer.ships, "own ship"), when)
               : fmt::format("The ship can reach {} {}{}.", targets_text(answer.planets, "planet"), when,
                             empty ? " with an empty tank" : "");
}

Json targets_json(const Targets& targets, bool fuel_known) {
    Json list = Json::array();
    for (const Target& each : targets.found) {
        const std::optional<Steering>& order = each.first_order;
        list.push_back(with_code({{"id", each.id},
                                  {"name", each.name},
                                  {"position", each.at},
                                  {"turns", each.turns},
                                  {"warp", order ? Json(order->warp) : Json()},
                                  {"waypoint", order ? Json(order->waypoint) : Json()},
                                  {"fuel_left", fuel_known ? Json(each.fuel_left) : Json()}},
                                 each.friendly_code));
        if (each.by) {
            list.back()["by"] = approach_key(*each.by);
        }
    }
    return list;
}

Json reach_json(const World& world, const ReachAnswer& answer, const std::string& sentence) {
    Json cells = Json::array();
    Json orders = Json::array();
    for (const ReachCell& cell : answer.cells) {
        cells.push_back(cell.at);
        orders.push_back(with_code({{"cell", cell.at},
                                    {"warp", cell.warp},
                                    {"waypoint", cell.waypoint},
                                    {"outcome", cell.outcome},
                                    {"fuel_left", answer.fuel_known ? Json(cell.fuel_left) : Json()}},
                                   answer.friendly_code));
    }
    Json json = with_confidence({{"summary", sentence},
                                 {"host", world.game().host.kind},
                                 {"notes", answer.notes},
                                 {"changes", answer.changes},
                                 {"planets", targets_json(answer.planets, answer.fuel_known)},
                                 {"ships", targets_json(answer.ships, false)},
                                 {"complete", answer.planets.complete && answer.ships.complete}},
                                answer.doubts);
    if (answer.asked) {
        json["reachable"] = answer.reach.find(*answer.asked) != nullptr;
    }
    json["cells"] = std::move(cells);
    json["orders"] = std::move(orders);
    return json;
}

std::string reach_csv(const ReachAnswer& answer) {
    Table table({"x", "y", "warp", "waypoint_x", "waypoint_y", "outcome", "fuel_left"});
    for (const ReachCell& each : answer.cells) {
        table.add({cell(each.at.x), cell(each.at.y), cell(each.warp), cell(each.waypoint.x),
                   cell(each.waypoint.y), std::string(outcome_key(each.outcome)),
                   answer.fuel_known ? cell(each.fuel_left) : ""});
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

void print_cell_counts(const Console& console, const ReachAnswer& answer) {
    Table table({"cells", "outcome"});
    for (const Outcome outcome :
         {Outcome::Arrives, Outcome::ArrivesEmpty, Outcome::Travelling, Outcome::StopsShort}) {
        const auto count = std::count_if(answer.cells.begin(), answer.cells.end(),
                                         [&](const ReachCell& cell) { return cell.outcome == outcome; });
        if (count > 0) {
            table.add({std::to_string(count), outcome == Outcome::Travelling ? "with fuel, by aiming farther"
                                              : outcome == Outcome::StopsShort
                                                  ? "empty, by aiming farther"
                                                  : std::string(outcome_words(outcome))});
        }
    }
    console.write(answer.cells.empty()
                      ? ""
                      : "\n" + table.aligned() +
                            "--csv lists the cells with a waypoint for each, and --plot draws them.\n");
}

void print_reach(const Console& console, const Scenario& scenario, const ReachAnswer& answer, bool empty) {
    const World& world = scenario.world;
    console.line("{}; {}",
                 answer.fuel_known ? situation(world, scenario.ship)
                                   : fmt::format("{}; fuel to spare; from {}", host_text(world.game()),
                                                 place_name(world, scenario.ship.position)),
                 scenario.warp ? fmt::format("warp {}", scenario.warp->value) : "any warp");
    console.lines(answer.notes);
    const std::string within =
        answer.turns == 1 ? "in reach" : fmt::format("within {} turns, with the first order", answer.turns);
    if (!world.game().planets.empty()) {
        print_targets(console, (scenario.foreign != nullptr ? "Own planets " : "Planets ") + within,
                      answer.planets, answer.fuel_known);
    }
    if (scenario.foreign != nullptr) {
        print_targets(console, "Own ships, where their orders take them, " + within, answer.ships, false);
    }
    if (!world.game().planets.empty() && !answer.asked) {
        console.line("\n{}", cells_sentence(world, scenario, answer, empty));
    }
    print_cell_counts(console, answer);
    console.estimate(answer.doubts);
}

} // namespace

Exit run_reach(const Options& options, const Console& console) {
    const Scenario scenario(options, console, {Need::OnePlace, Need::TowRange, Need::OnlyGeometry});
    const ReachAnswer answer = answer_reach(scenario, options);
    const bool empty = options.search.arrive_empty || scenario.tows_a_range;
    const std::string sentence = reach_sentence(scenario.world, scenario, answer, empty);
    if (options.plot) {
        console.save(*options.plot,
                     plot_reach(scenario.world, answer.reach,
                                "Reach from " + place_name(scenario.world, scenario.ship.position)));
    }
    if (options.json) {
        print_json(console, reach_json(scenario.world, answer, sentence));
    } else if (options.csv) {
        for (const std::string& note : answer.notes) {
            console.warn(note);
        }
        console.write(reach_csv(answer));
    } else {
        console.line("{}", sentence);
        print_reach(console, scenario, answer, empty);
    }
    return answer.cells.empty() ? Exit::Differs : Exit::Answered;
}

} // namespace warpline::cli
