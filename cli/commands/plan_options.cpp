#include "commands/plan_options.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "commands/scenario.hpp"
#include "files/disk.hpp"
#include "plans/adopting.hpp"
#include "text/checklist_words.hpp"
#include "text/plan_words.hpp"
#include "trips/what_if.hpp"

#include <ostream>

namespace warpline::cli {
namespace {

std::optional<int> turns_to_take(const Options& options) {
    return options.take ? std::optional(number_between(*options.take, 1, limits::route_turns, "--take"))
                        : std::nullopt;
}

FittedPlan plan_to_extend(const GameOptions& options, const TypedPath& path) {
    FittedPlan fitted = load_with_game(named_plan(options, path));
    if (options.table) {
        fitted.game.distances = std::make_shared<DistanceTable>(read_table(*options.table));
    }
    if (options.host) {
        const Host host = parse_host(*options.host, "--host");
        fitted.plan.host = host == fitted.game.host.kind ? std::nullopt : std::optional(host);
    }
    return fitted;
}

/// Says at once what `orders` would object to.
void save_plan(const std::filesystem::path& path, const FittedPlan& fitted, const std::string& what,
               Console console) {
    const Plan& plan = fitted.plan;
    check_output(path, OutputKind::Plan, {plan.game.path, plan.game.spec_dir});
    console.file_out = nullptr; // that is for a plot
    console.save(path, plan_file_at(path, plan), OutputKind::Plan);
    console.err << fmt::format("Saved {} in {}.\n", what, shown(path));
    const Checklist list = checklist_of(fitted.game, plan, World(with_plan(fitted.game, plan)));
    for (const auto* snags : {&list.obstacles, &list.cautions}) {
        for (const std::string& text :
             snag_texts(plan.game.kind != GameSource::Kind::None ? *snags : std::vector<Snag>())) {
            console.warn("in the plan, " + text);
        }
    }
}

/// The first, or with --take the first of that many turns.
template <typename Answer, typename Turns>
const Answer& answer_to_take(const Options& options, const std::vector<Answer>& answers,
                             std::string_view kind, const Turns& turns_of) {
    const std::optional<int> turns = turns_to_take(options);
    std::vector<std::string> offered;
    for (const Answer& answer : answers) {
        if (!turns || turns_of(answer) == *turns) {
            return answer;
        }
        offered.push_back(std::to_string(turns_of(answer)));
    }
    reject("--take: no {} takes that many turns; those found take {}", kind, joined(offered, ", "));
}

} // namespace

Plan named_plan(const GameOptions& options, const TypedPath& path) {
    if (!path && (options.player || options.spec_dir || options.charset)) {
        reject("--player, --spec-dir and --charset need --game");
    }
    Plan plan = path ? plan_at(*path) : Plan{};
    GameSource& source = plan.game;
    if (options.player) {
        const int player = number_between(*options.player, 1, 99, "--player");
        if (source.player.value_or(player) != player) {
            reject("--player: this is a plan of player {}", source.player.value_or(player));
        }
        source.player = player;
    }
    if (options.spec_dir) {
        source.spec_dir = *options.spec_dir;
    }
    source.charset = options.charset.value_or(source.charset);
    return plan;
}

Game planned_game(const GameOptions& options, const TypedPath& path, bool as_received) {
    Plan plan = named_plan(options, path);
    if (as_received) {
        plan.ships.clear();
    }
    FittedPlan fitted = load_with_game(std::move(plan), as_received);
    for (const std::string& note : refit_notes(fitted.refits)) {
        fitted.game.warnings.push_back(note);
    }
    return with_plan(std::move(fitted.game), fitted.plan);
}

OrdersByShip orders_in_plan(const World& world, const GameOptions& options, const TypedPath& path) {
    const Plan plan = named_plan(options, path);
    // Spares a plain game a second reading.
    return planned_orders(world.game(), plan.ships.empty() ? plan : load_with_game(plan).plan);
}

void check_saving(const Options& options) {
    // The commands for several ships show only the plan that is taken.
    if (turns_to_take(options) && !options.save && options.path.empty()) {
        reject("--take needs --save");
    }
    if (!options.save) {
        return;
    }
    if (names_standard_output(*options.save) || options.save == options.plot) {
        reject("--save: a plan needs a file of its own");
    }
    const ShipOptions& ship = options.ship;
    if (ship.tank || ship.gravitonic || ship.race || ship.victim_fuel || ship.victim_cargo ||
        (ship.engine && !ship.hull && !ship.ship)) {
        reject("--save: a plan holds a game's ship or one with a --hull, and neither --tank, --gravitonic, "
               "--race nor a victim");
    }
    check_output(*options.save, OutputKind::Plan, {options.game.table.value_or("")});
}

void save_fixes(const Options& options, const Console& console) {
    if (options.save) {
        FittedPlan fitted = plan_to_extend(options.game, options.path);
        const int fixes = adopt_fixes(fitted.plan, fitted.game);
        save_plan(*options.save, fitted, fixes == 1 ? "1 fix" : fmt::format("{} fixes", fixes), console);
    }
}

void save_route(const Options& options, const Console& console, const Ship& ship, const RouteFront& front) {
    if (!options.save) {
        return;
    }
    if (front.routes.empty()) {
        console.warn("there is no route to save");
        return;
    }
    const Route& route = answer_to_take(options, front.routes, "route",
                                        [](const Route& each) { return each.trip.turn_count(); });
    FittedPlan fitted = plan_to_extend(options.game, options.game.game);
    const Kilotons kept = adopt_route(fitted.plan, fitted.game, ship, route, front.changes);
    save_plan(*options.save, fitted, "the route of " + counted(route.trip.turn_count(), "turn"), console);
    if (kept > 0_kt) {
        console.warn(fmt::format("the ship keeps {} kt beyond the route's load, since nobody there can take "
                                 "it; it flies the same course, and may burn more",
                                 kept.value));
    }
}

const GroupPlan* save_group_plan(const Options& options, const Console& console,
                                 const std::vector<GroupPlan>& plans) {
    if (plans.empty()) {
        if (options.save) {
            console.warn("there is no plan to save");
        }
        return nullptr;
    }
    const GroupPlan& taken =
        answer_to_take(options, plans, "plan", [](const GroupPlan& each) { return each.turns(); });
    if (options.save) {
        FittedPlan fitted = plan_to_extend(options.game, options.path);
        adopt_assignments(fitted.plan, fitted.game, taken.ships, taken.changes);
        save_plan(*options.save, fitted, "the orders for " + counted(taken.turns(), "turn"), console);
    }
    return &taken;
}

} // namespace warpline::cli
