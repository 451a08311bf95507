#include "model/opening.hpp"

#include "base/error.hpp"
#include "disk/disk.hpp"
#include "formats/plans/plan_file.hpp"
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

Opened as_opened(FittedPlan fitted, PlanFile file) {
    GameSource& source = fitted.plan.game;
    source.path = absolute_or_empty(source.path);
    source.spec_dir = absolute_or_empty(source.spec_dir);
    const QStringList notes = qt(refit_notes(fitted.refits)) + qt(fitted.game.warnings);
    return {std::move(fitted.plan), std::move(fitted.game), std::move(file), notes, !fitted.refits.empty()};
}

/// Nothing if the file is as it was, or gone.
std::optional<Opened> joined_with_file(const Plan& plan, const PlanFile& file) {
    PlanFile now = plan_file_as_it_is(file.path);
    if (now.bytes.empty() || now.bytes == file.bytes) {
        return std::nullopt;
    }
    const std::filesystem::path path = to_path(file.path);
    const auto base = file.bytes.empty() ? std::nullopt : std::optional(read_plan(file.bytes, shown(path)));
    return as_opened(joined_with(plan, plan_at(path), base, path), std::move(now));
}

} // namespace

bool is_plan_file(const QString& path) {
    return holds_plan(to_path(path));
}

PlanFile plan_file_as_it_is(const QString& path) {
    return QFileInfo(path).isFile() && is_plan_file(path)
               ? PlanFile{QFileInfo(path).absoluteFilePath(), read_file(to_path(path), largest_plan_bytes)}
               : PlanFile{};
}

Opened open_game_of(Plan plan, PlanFile file) {
    return as_opened(load_with_game(std::move(plan)), std::move(file));
}

Opened open_again(Plan plan, const PlanFile& file) {
    QString why_not_joined;
    try {
        if (std::optional<Opened> joined = joined_with_file(plan, file)) {
            return std::move(*joined);
        }
    } catch (const InputError& error) {
        why_not_joined = say("The plan's file has been changed, and does not fit: {}", error.what());
    }
    Opened opened = open_game_of(std::move(plan), file);
    if (!why_not_joined.isEmpty()) {
        opened.notes.prepend(why_not_joined);
    }
    return opened;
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

std::optional<Opened> write_plan_file(const Plan& plan, PlanFile& file) {
    std::optional<Opened> joined;
    file.bytes = change_plan_file(to_path(file.path), [&](const std::optional<Plan>&) {
        joined = joined_with_file(plan, file);
        return joined ? joined->plan : plan;
    });
    if (joined) {
        joined->file = file;
        joined->differs_from_file = false;
    }
    return joined;
}

} // namespace warpline::gui
