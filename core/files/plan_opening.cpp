#include "files/plan_opening.hpp"

#include "base/text.hpp"
#include "data/demo_sector.hpp"
#include "data/standard_list.hpp"
#include "files/disk.hpp"

#include "files/plan_file.hpp"
#include "files/platform.hpp"

#include <fmt/core.h>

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

/// Goes by the words, so that a damaged plan is reported as one.
bool names_plan_format(std::string_view bytes) {
    const std::size_t name = bytes.find(fmt::format("\"{}\"", plan_format_name));
    const std::string_view before = trimmed(bytes.substr(0, name));
    return name != std::string_view::npos && before.ends_with(':') &&
           trimmed(before.substr(0, before.size() - 1)).ends_with("\"format\"");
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
    Plan plan = read_plan(read_file(path, largest_plan_bytes), shown(path));
    GameSource& game = plan.game;
    const fs::path beside = folder_of(path) / (game.from_plan.empty() ? game.path : game.from_plan);
    if (!game.path.empty() && !fs::exists(game.path, unknown) && fs::exists(beside, unknown)) {
        game.path = beside;
    }
    game.from_plan.clear();
    return plan;
}

FittedPlan load_with_game(Plan plan, bool as_received) {
    Game game = game_of_source(plan.game, as_received);
    if (plan.game.kind == GameSource::Kind::Files) {
        plan.game.player = game.player;
    }
    std::vector<Refit> refits = fit_plan(plan, game);
    return {std::move(plan), std::move(game), std::move(refits)};
}

std::string plan_file_at(const fs::path& path, Plan plan) {
    GameSource& game = plan.game;
    game.path = from_the_root(game.path);
    game.spec_dir = from_the_root(game.spec_dir);
    game.from_plan = game.path.lexically_relative(from_the_root(path).parent_path());
    return write_plan(plan);
}

} // namespace warpline
