#include "model/opening.hpp"

#include "base/error.hpp"
#include "data/demo_sector.hpp"
#include "data/standard_list.hpp"
#include "files/disk.hpp"
#include "files/output_file.hpp"
#include "files/plan_file.hpp"
#include "model/text.hpp"
#include "text/plan_words.hpp"
#include "trips/what_if.hpp"

#include <QDir>
#include <QFileInfo>

namespace warpline::gui {
namespace {

std::filesystem::path absolute_or_empty(const std::filesystem::path& path) {
    return path.empty() ? path : to_path(QFileInfo(from_path(path)).absoluteFilePath());
}

Game game_from(const GameSource& source) {
    switch (source.kind) {
    case GameSource::Kind::Files:
        return load_game(source.path, load_options_of(source));
    case GameSource::Kind::Demo:
        return demo_sector();
    case GameSource::Kind::None:
        break;
    }
    return {.name = "No game", .ship_list = standard_ship_list()};
}

} // namespace

LoadOptions load_options_of(const GameSource& source) {
    return {.player = source.player, .spec_dir = source.spec_dir, .charset = source.charset};
}

bool is_plan_file(const QString& path) {
    const QFileInfo file(path);
    return !file.isDir() && file.suffix().compare(plan_suffix, Qt::CaseInsensitive) == 0;
}

Plan read_plan_file(const QString& path) {
    Plan plan = read_plan(read_file(to_path(path), largest_plan_bytes), shown(to_path(path)));
    GameSource& game = plan.game;
    const QString beside = QDir::cleanPath(QFileInfo(path).dir().absoluteFilePath(from_path(game.from_plan)));
    if (!game.from_plan.empty() && !QFileInfo::exists(from_path(game.path)) && QFileInfo::exists(beside)) {
        game.path = to_path(beside);
    }
    game.from_plan.clear();
    return plan;
}

Opened open_game_of(Plan plan, const QString& file) {
    Game game = game_from(plan.game);
    if (plan.game.kind == GameSource::Kind::Files) {
        plan.game.path = absolute_or_empty(plan.game.path);
        plan.game.spec_dir = absolute_or_empty(plan.game.spec_dir);
        plan.game.player = game.player;
    }
    QStringList notes = qt(refit_notes(fit_plan(plan, game)));
    const bool refitted = !notes.isEmpty();
    notes << qt(game.warnings);
    return {std::move(plan), std::move(game), file, notes, refitted};
}

Plan plan_for_path(const QString& path, GameSource options) {
    if (!is_plan_file(path)) {
        options.kind = GameSource::Kind::Files;
        options.path = to_path(path);
        return {.game = std::move(options)};
    }
    Plan plan = read_plan_file(path);
    if (options.player) {
        plan.game.player = options.player;
    }
    if (!options.spec_dir.empty()) {
        plan.game.spec_dir = options.spec_dir;
    }
    return plan;
}

Plan demo_plan() {
    return {.game = {.kind = GameSource::Kind::Demo}, .victims = {900_kt, 1500_kt}};
}

Plan blank_plan() {
    Plan plan;
    const Game game = game_from(plan.game);
    record_ship(plan, game, starter_ship(game, plan, {}));
    return plan;
}

Ship starter_ship(const Game& game, const Plan& plan, Position at) {
    const ShipList& parts = game.ship_list;
    if (parts.hulls.empty() || parts.engines.empty()) {
        reject("the game's ship list has no hull and engine to build from");
    }
    constexpr int large_freighter = 17;
    const Hull* hull = find_id(parts.hulls, large_freighter);
    Ship ship = new_ship(hull != nullptr ? *hull : parts.hulls.front(), parts.engines.back());
    ship.id = unused_ship_id(game, plan);
    ship.name = "What-if";
    ship.position = ship.orders.waypoint = at;
    ship.fuel = std::min(100_kt, ship.design.tank);
    ship.orders.warp = {9};
    return ship;
}

void write_plan_file(Plan plan, const QString& path) {
    if (plan.game.kind == GameSource::Kind::Files) {
        plan.game.from_plan = plan.game.path.lexically_relative(to_path(QFileInfo(path).absolutePath()));
    }
    save_output(to_path(path), OutputKind::Plan, write_plan(plan), {plan.game.path, plan.game.spec_dir});
}

} // namespace warpline::gui
