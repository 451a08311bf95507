#include "commands/plan_options.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "commands/scenario.hpp"
#include "disk/disk.hpp"
#include "io/held_signals.hpp"
#include "plans/adopting.hpp"
#include "text/checklist_words.hpp"
#include "text/plan_words.hpp"

#include <ostream>

namespace warpline::cli {
namespace {

std::optional<int> turns_to_take(const Options& options) {
    return options.take ? std::optional(number_between(*options.take, 1, limits::route_turns, "--take"))
                        : std::nullopt;
}

/// Nothing if --save names no other plan than the one that is opened.
std::optional<Plan> other_plan_to_add_to(const GameOptions& options, const TypedPath& path) {
    std::error_code unknown;
    return options.save && !(path && std::filesystem::equivalent(*path, *options.save, unknown))
               ? plan_to_save_onto(*options.save)
               : std::nullopt;
}

/// Says at once what `orders` would object to.
void warn_of_snags(const FittedPlan& fitted, const Console& console) {
    const Plan& plan = fitted.plan;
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

FittedPlan opened_plan(const GameOptions& options, const TypedPath& path, bool as_received) {
    Plan plan = named_plan(options, path);
    if (as_received) {
        plan.ships.clear();
        plan.set_aside.clear();
    }
    std::optional<Plan> saved = other_plan_to_add_to(options, path);
    FittedPlan fitted = saved ? joined_with(std::move(plan), std::move(*saved), {}, options.save.value_or(""))
                              : load_with_game(std::move(plan), as_received);
    if (options.prefer_plan) {
        take_up_all(fitted.plan, fitted.game);
    }
    std::ranges::move(refit_notes(fitted.refits), std::back_inserter(fitted.game.warnings));
    if (options.table) {
        fitted.game.distances = std::make_shared<DistanceTable>(read_table(*options.table));
    }
    return fitted;
}

OrdersByShip orders_in_plan(const World& world, const GameOptions& options, const TypedPath& path) {
    // Spares a plain game a second reading.
    const bool is_plain = named_plan(options, path).ships.empty();
    return is_plain ? OrdersByShip() : planned_orders(world.game(), opened_plan(options, path).plan);
}

std::vector<std::string> conflict_warnings(const FittedPlan& fitted, const World& world) {
    std::vector<std::string> warnings;
    for (const auto& [id, text] : conflict_texts(world, conflicts_of(fitted.plan, fitted.game))) {
        warnings.push_back(fmt::format("ship {}: {}.", id, text));
    }
    return warnings;
}

void check_saving(const Options& options) {
    // The commands for several ships show only the plan that is taken.
    if (turns_to_take(options) && !options.game.save && options.path.empty()) {
        reject("--take needs --save");
    }
    if (!options.game.save) {
        return;
    }
    if (names_standard_output(*options.game.save) || options.game.save == options.plot) {
        reject("--save: a plan needs a file of its own");
    }
    const ShipOptions& ship = options.ship;
    if (ship.tank || ship.gravitonic || ship.race || ship.victim_fuel || ship.victim_cargo ||
        (ship.engine && !ship.hull && !ship.ship)) {
        reject("--save: a plan holds a game's ship or one with a --hull, and neither --tank, --gravitonic, "
               "--race nor a victim");
    }
    check_output(*options.game.save, OutputKind::Plan, {options.game.table.value_or("")});
    plan_to_save_onto(*options.game.save);
}

FittedPlan add_to_plan(const GameOptions& options, const TypedPath& path, const Console& console,
                       const std::function<std::string(FittedPlan&)>& add) {
    const std::filesystem::path file = options.save.value_or("");
    FittedPlan fitted;
    std::string added;
    {
        std::optional<HeldSignals> held; // only once the work is done, and the file is being written
        change_plan_file(file, [&](const std::optional<Plan>&) {
            fitted = opened_plan(options, path);
            if (options.host) {
                const Host host = parse_host(*options.host, "--host");
                fitted.plan.host = host == fitted.game.host.kind ? std::nullopt : std::optional(host);
            }
            const std::map<int, SetAside> aside_before = fitted.plan.set_aside;
            added = add(fitted);
            for (const auto& [id, aside] : fitted.plan.set_aside) {
                added += aside_before.contains(id)
                             ? ""
                             : fmt::format(", which sets aside the route of ship {},", id);
            }
            held.emplace();
            return fitted.plan;
        });
    }
    console.err << fmt::format("Saved {} in {}.\n", added, shown(file));
    warn_of_snags(fitted, console);
    return fitted;
}

void save_fixes(const Options& options, const Console& console) {
    if (options.game.save) {
        add_to_plan(options.game, options.path, console, [](FittedPlan& fitted) {
            const int fixes = adopt_fixes(fitted.plan, fitted.game);
            return fixes == 1 ? "1 fix" : fmt::format("{} fixes", fixes);
        });
    }
}

void save_route(const Options& options, const Console& console, const Ship& ship, const RouteFront& front) {
    if (!options.game.save) {
        return;
    }
    if (front.routes.empty()) {
        console.warn("there is no route to save");
        return;
    }
    const Route& route = answer_to_take(options, front.routes, "route",
                                        [](const Route& each) { return each.trip.turn_count(); });
    Kilotons kept;
    add_to_plan(options.game, options.game.game, console, [&](FittedPlan& fitted) {
        kept = adopt_route(fitted.plan, fitted.game, ship, route, front.changes);
        return "the route of " + counted(route.trip.turn_count(), "turn");
    });
    if (kept > 0_kt) {
        console.warn(fmt::format("the ship keeps {} kt beyond the route's load, since nobody there can take "
                                 "it; it flies the same course, and may burn more",
                                 kept.value));
    }
}

const GroupPlan* save_group_plan(const Options& options, const Console& console,
                                 const std::vector<GroupPlan>& plans) {
    if (plans.empty()) {
        if (options.game.save) {
            console.warn("there is no plan to save");
        }
        return nullptr;
    }
    const GroupPlan& taken =
        answer_to_take(options, plans, "plan", [](const GroupPlan& each) { return each.turns(); });
    if (options.game.save) {
        add_to_plan(options.game, options.path, console, [&](FittedPlan& fitted) {
            adopt_group_plan(fitted.plan, fitted.game, taken);
            return "the orders for " + counted(taken.turns(), "turn");
        });
    }
    return &taken;
}

} // namespace warpline::cli
