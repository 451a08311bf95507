#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/commands.hpp"
#include "commands/scenario.hpp"
#include "commands/trip_output.hpp"
#include "io/table.hpp"
#include "plots/plots.hpp"
#include "text/danger_words.hpp"
#include "text/explain.hpp"
#include "text/order_words.hpp"
#include "trips/what_if.hpp"

namespace warpline::cli {
namespace {

struct FuelAnswer {
    Ship ship;
    Trip trip;
    std::optional<WarpTable> warps;
    std::string sentence;
    OrderChanges changes;
};

std::string warp_summary(const WarpTable& table, Fuelling fuelling) {
    if (!table.fastest || !table.cheapest) {
        return fuelling == Fuelling::Aboard ? "No warp arrives on the fuel aboard."
                                            : "No warp arrives, whatever the load.";
    }
    const auto figures = [&](Warp warp) {
        const WarpOption& option = table.options[warp.value - 1];
        return fmt::format("{}, {} kt{}", counted(option.turns, "turn"), option.fuel_used.value,
                           option.fuel_left == 0_kt ? ", arriving empty" : "");
    };
    if (table.fastest == table.cheapest) {
        return fmt::format("Warp {} is both the fastest that arrives and the cheapest: {}.",
                           table.fastest->value, figures(*table.fastest));
    }
    return fmt::format("Warp {} is the fastest that arrives ({}), and warp {} the cheapest ({}).",
                       table.fastest->value, figures(*table.fastest), table.cheapest->value,
                       figures(*table.cheapest));
}

FuelAnswer answer_fuel(const Scenario& scenario, const Options& options) {
    FuelAnswer answer{scenario.ship};
    // A game's ship keeps its own warp, unless it was standing and is now sent somewhere.
    const bool has_warp = scenario.warp || (options.ship.ship &&
                                            (answer.ship.orders.warp.value > 0 || options.ship.to.empty()));
    if (!scenario.warp) {
        answer.warps = warp_table(scenario.world, answer.ship, scenario.fuelling);
    }
    if (!has_warp) {
        answer.ship.orders.warp = answer.warps->fastest.value_or(Warp{9});
    }
    answer.ship = fuelled(scenario.world, answer.ship, scenario.fuelling);
    // Without a new course the question is what the game's orders will do, other ships' too.
    const bool is_sent = scenario.warp || !options.ship.to.empty();
    const Party party =
        is_sent ? own_course(scenario.world, answer.ship) : Party(scenario.world, answer.ship);
    answer.changes = party.changes();
    answer.trip = predict_trip(scenario.world, party);
    answer.sentence =
        has_warp ? headline(scenario.world, answer.trip) : warp_summary(*answer.warps, scenario.fuelling);
    if (has_warp && scenario.fuelling != Fuelling::Aboard) {
        const bool enough = answer.trip.outcome() == Outcome::Arrives;
        answer.sentence = fmt::format("{} {} kt. {}", enough ? "Load" : "It will not do to load even",
                                      answer.ship.fuel.value, answer.sentence);
    }
    return answer;
}

Json fuel_json(const World& world, const FuelAnswer& answer, bool explained) {
    const Trip& trip = answer.trip;
    Json json = with_confidence({{"outcome", trip.outcome()}}, trip.doubts());
    json.update({{"end", trip.last().end},
                 {"fuel_used", trip.fuel_used()},
                 {"fuel_left", trip.last().fuel_left},
                 {"summary", answer.sentence},
                 {"host", world.game().host.kind},
                 {"warp", answer.ship.orders.warp},
                 {"load", answer.ship.fuel},
                 {"never_arrives", trip.how == Trip::End::NeverEnds},
                 {"mine_risk", trip.mine_risk()},
                 {"dangers", dangers_json(world, trip.dangers())},
                 {"notes", own_course_notes(answer.changes, answer.ship)},
                 {"changes", answer.changes},
                 {"turns", Json::array()}});
    if (const std::optional<Robbery>& robbery = trip.turns.front().robbery) {
        json["robbery"] = robbery_json(*robbery);
    }
    for (const TurnRecord& turn : trip.turns) {
        json["turns"].push_back(turn_json(turn));
        if (explained) {
            json["turns"].back()["explanation"] = explain(world, turn);
        }
    }
    if (answer.warps) {
        json["cheapest_warp"] = or_null(answer.warps->cheapest);
        json["fastest_warp"] = or_null(answer.warps->fastest);
        for (const WarpOption& option : answer.warps->options) {
            json["warps"].push_back(with_confidence({{"warp", option.warp},
                                                     {"outcome", option.outcome},
                                                     {"turns", option.turns},
                                                     {"load", option.load},
                                                     {"fuel_used", option.fuel_used},
                                                     {"fuel_left", option.fuel_left},
                                                     {"end", option.end},
                                                     {"range", or_null(option.range)}},
                                                    option.doubts));
        }
    }
    return json;
}

void print_warps(const Console& console, const WarpTable& warps, const Doubts& already_told) {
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
    console.write("\n" + table.aligned());
    console.estimate(doubts.without(already_told));
}

void print_fuel(const Console& console, const World& world, const FuelAnswer& answer, bool explained) {
    console.line("{}", answer.sentence);
    console.line("{}", situation(world, answer.ship));
    console.lines(own_course_notes(answer.changes, answer.ship));
    std::vector<Danger> dangers = answer.trip.dangers();
    std::erase_if(dangers, [&](const Danger& danger) {
        return answer.sentence.find(danger_text(world, danger)) != std::string::npos;
    });
    console.lines(danger_lines(world, dangers));
    console.write("\n" + turn_table(world, answer.trip));
    console.estimate(answer.trip.doubts());
    for (int i = 0; explained && i < answer.trip.turn_count(); ++i) {
        console.line("\nTurn {}", i + 1);
        console.lines(explain(world, answer.trip.turns[i]), "  ");
    }
    if (answer.warps) {
        print_warps(console, *answer.warps, answer.trip.doubts());
    }
}

} // namespace

Exit run_fuel(const Options& options, const Console& console) {
    const Scenario scenario(options, console, {Need::Waypoint});
    const World& world = scenario.world;
    const FuelAnswer answer = answer_fuel(scenario, options);
    if (answer.trip.how == Trip::End::TooLong) {
        reject("--to: the trip takes more than the limit of {}", counted(answer.trip.turn_count(), "turn"));
    }
    if (options.plot) {
        const std::string title =
            fmt::format("One turn at warp {}: {} kt with {} kt of fuel, {}", answer.ship.orders.warp.value,
                        answer.ship.mass().value, answer.ship.fuel.value, host_title(world.game().host.kind));
        console.save(*options.plot, plot_distance_curve(distance_curve(world, answer.ship), title));
    }
    if (options.json) {
        print_json(console, fuel_json(world, answer, options.explain));
    } else {
        print_fuel(console, world, answer, options.explain);
    }
    return Exit::Answered;
}

} // namespace warpline::cli
