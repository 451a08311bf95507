#include "storage/plan_opening.hpp"

#include "base/text.hpp"
#include "data/demo_sector.hpp"
#include "data/standard_list.hpp"
#include "disk/disk.hpp"
#include "disk/platform.hpp"
#include "formats/plans/plan_file.hpp"
#include "storage/game_files.hpp"
#include "storage/history/kept_turns.hpp"
#include "storage/plan_saving.hpp"

namespace warpline {
namespace {

namespace fs = std::filesystem;

fs::path from_the_root(const fs::path& path) {
    if (path.empty()) {
        return {};
    }
    std::error_code unknown;
    // Only the folder: the file's own name tells what it is, even if it is a link.
    return fs::is_directory(path, unknown) ? real_path(path) : real_path(folder_of(path)) / path.filename();
}

/// A folder is there whether or not it has a game, and a plan that was copied alone still needs its own.
bool has_a_game(const fs::path& path) {
    std::error_code unknown;
    return fs::is_directory(path, unknown) ? holds_a_game(path) : fs::exists(path, unknown);
}

Plan read_plan_file(const fs::path& path) {
    try {
        return read_plan(read_file(path, largest_plan_bytes), shown(path));
    } catch (const InputError& error) {
        if (std::error_code unknown; fs::exists(previous_version_of(path), unknown)) {
            reject("{}; the version before the last save is {}", error.what(),
                   shown(previous_version_of(path)));
        }
        throw;
    }
}

Game game_of_source(const GameSource& source, bool as_received) {
    switch (source.kind) {
    case GameSource::Kind::Files:
        return load_game(source.path, load_options_of(source, as_received));
    case GameSource::Kind::Demo:
        return demo_sector();
    case GameSource::Kind::None:
        break;
    }
    return {.name = "No game", .ship_list = standard_ship_list()};
}

/// Another game in the place of the plan's is mostly another player's too, which is not the cause to give.
Game game_of_plan(const Plan& plan, bool as_received) {
    try {
        return game_of_source(plan.game, as_received);
    } catch (const InputError&) {
        GameSource whoever = plan.game;
        whoever.player.reset();
        Game other;
        Warnings given_already;
        if (plan.game.identity &&
            attempt(given_already, "", [&] { other = game_of_source(whoever, as_received); })) {
            check_game_of(plan, other);
        }
        throw;
    }
}

} // namespace

LoadOptions load_options_of(const GameSource& source, bool as_received) {
    return {source.player, source.spec_dir, source.charset, as_received};
}

bool holds_plan(const fs::path& path) {
    std::error_code unknown;
    if (lower_case(shown(path.extension())) == ".warpline") {
        return !fs::is_directory(path, unknown);
    }
    return fs::is_regular_file(path, unknown) && fs::file_size(path, unknown) <= largest_plan_bytes &&
           names_plan_format(read_file(path));
}

Plan plan_at(const fs::path& path) {
    std::error_code unknown;
    if (path == "demo" && !fs::exists(path, unknown)) {
        return {.game = {.kind = GameSource::Kind::Demo}};
    }
    if (!holds_plan(path)) {
        return {.game = {.kind = GameSource::Kind::Files, .path = path}};
    }
    Plan plan = read_plan_file(path);
    GameSource& game = plan.game;
    const fs::path beside =
        folder_of(link_chain(path).back()) / (game.from_plan.empty() ? game.path : game.from_plan);
    if (!game.path.empty() && has_a_game(beside) && !fs::equivalent(beside, game.path, unknown)) {
        game.path = beside;
    }
    game.path = latest_download_after(game.path);
    game.from_plan.clear();
    return plan;
}

FittedPlan load_with_game(Plan plan, bool as_received) {
    Game game = game_of_plan(plan, as_received);
    std::vector<Refit> refits = fit_plan(plan, game);
    return {std::move(plan), std::move(game), std::move(refits)};
}

std::string plan_file_at(const fs::path& path, Plan plan) {
    GameSource& game = plan.game;
    game.path = from_the_root(game.path);
    game.spec_dir = from_the_root(game.spec_dir);
    game.from_plan = game.path.lexically_relative(from_the_root(link_chain(path).back()).parent_path());
    return write_plan(plan);
}

} // namespace warpline
