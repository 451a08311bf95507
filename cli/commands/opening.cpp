#include "commands/opening.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "disk/disk.hpp"
#include "plans/conflicts.hpp"
#include "storage/plan_saving.hpp"
#include "text/plan_words.hpp"

#include <algorithm>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include <fmt/core.h>

namespace warpline::cli {
namespace {

/// Nothing if --save names no other plan than the one that is opened.
std::optional<Plan> other_plan_to_add_to(const GameOptions& options) {
    std::error_code unknown;
    return options.save &&
                   !(options.path && std::filesystem::equivalent(*options.path, *options.save, unknown))
               ? plan_to_save_onto(*options.save)
               : std::nullopt;
}

} // namespace

DistanceTable read_table(const std::filesystem::path& path) {
    return DistanceTable::unpack(read_file(path), shown(path));
}

Plan named_plan(const GameOptions& options) {
    Plan plan = options.path ? plan_at(*options.path) : Plan{};
    GameSource& source = plan.game;
    if (options.player) {
        if (source.player && source.player != options.player) {
            reject("--player: this is a plan of player {}", *source.player);
        }
        source.player = options.player;
    }
    source.spec_dir = options.spec_dir.value_or(source.spec_dir);
    source.charset = options.charset.value_or(source.charset);
    return plan;
}

FittedPlan opened_plan(const GameOptions& options, bool as_received) {
    Plan plan = named_plan(options);
    if (as_received) {
        plan.ships.clear();
        plan.set_aside.clear();
    }
    std::optional<Plan> saved = other_plan_to_add_to(options);
    FittedPlan fitted = saved ? joined_with(std::move(plan), std::move(*saved), {}, options.save.value_or(""))
                              : load_with_game(std::move(plan), as_received);
    if (options.prefer_plan) {
        take_up_all(fitted.plan, fitted.game);
    }
    if (fitted.game.map_missing || fitted.game.wrong_map || fitted.game.wrong_ship_list) {
        fitted.game.warnings.emplace_back("--spec-dir names the folder with the game's map and ship list");
    }
    std::ranges::move(refit_notes(fitted.refits), std::back_inserter(fitted.game.warnings));
    if (options.table) {
        fitted.game.distances = std::make_shared<DistanceTable>(read_table(*options.table));
    }
    return fitted;
}

Game with_chosen_rules(Game game, const GameOptions& options) {
    if (options.host) {
        game = with_host(std::move(game), *options.host, "chosen with --host");
    }
    if (options.race) {
        game.race = race_named(*options.race);
    }
    return game;
}

OpenGame::OpenGame(const GameOptions& options, const Console& console, Conflicts conflicts)
    : OpenGame(opened_plan(options), options, console, conflicts) {}

OpenGame::OpenGame(FittedPlan opened, const GameOptions& options, const Console& console, Conflicts conflicts)
    : fitted(std::move(opened)), world(with_chosen_rules(with_plan(fitted.game, fitted.plan), options)) {
    for (const std::string& warning : fitted.game.warnings) {
        console.warn(warning);
    }
    if (conflicts == Conflicts::AsWarnings) {
        warn_of_conflicts(console);
    }
}

void OpenGame::warn_of_conflicts(const Console& console) const {
    for (const auto& [id, text] : conflict_texts(world, conflicts_of(fitted.plan, fitted.game))) {
        console.warn(fmt::format("ship {}: {}.", id, text));
    }
}

} // namespace warpline::cli
