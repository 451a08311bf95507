#include "model/opening.hpp"

#include "base/error.hpp"

#include "files/output_file.hpp"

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

} // namespace

bool is_plan_file(const QString& path) {
    return holds_plan(to_path(path));
}

Opened open_game_of(Plan plan, const QString& file) {
    FittedPlan fitted = load_with_game(std::move(plan));
    GameSource& source = fitted.plan.game;
    source.path = absolute_or_empty(source.path);
    source.spec_dir = absolute_or_empty(source.spec_dir);
    const QStringList notes = qt(refit_notes(fitted.refits)) + qt(fitted.game.warnings);
    return {std::move(fitted.plan), std::move(fitted.game), file, notes, !fitted.refits.empty()};
}

Plan plan_for_path(const QString& path, GameSource options) {
    Plan plan = plan_at(to_path(path));
    if (!is_plan_file(path)) {
        options.kind = plan.game.kind;
        options.path = plan.game.path;
        return {.game = std::move(options)};
    }
    if (options.player) {
        plan.game.player = options.player;
    }
    if (!options.spec_dir.empty()) {
        plan.game.spec_dir = options.spec_dir;
    }
    return plan;
}

Plan demo_plan() {
    return {.game = {.kind = GameSource::Kind::Demo}};
}

Plan blank_plan() {
    Plan plan;
    const Game game = load_with_game(plan).game;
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

void write_plan_file(const Plan& plan, const QString& path) {
    save_output(to_path(path), OutputKind::Plan, plan_file_at(to_path(path), plan),
                {plan.game.path, plan.game.spec_dir});
}

} // namespace warpline::gui
