#pragma once

#include "files/plan_opening.hpp"
#include "plans/plan.hpp"

#include <QStringList>

// Plans and games on disk. Each function throws InputError.
namespace warpline::gui {

inline constexpr const char* plan_suffix = "warpline";

/// A plan that fits its game.
struct Opened {
    Plan plan;
    Game game;
    QString file;      ///< empty for a plan that was never saved
    QStringList notes; ///< what the player should know about either
    bool differs_from_file = false;
};

bool is_plan_file(const QString& path);

/// Loads the plan's game.
Opened open_game_of(Plan plan, const QString& file = {});

/// A plan file, or a game with the player, ship list and character set of `options`.
Plan plan_for_path(const QString& path, GameSource options = {});

Plan demo_plan();
/// No game, and one what-if ship.
Plan blank_plan();

/// A ship for a player to start from.
Ship starter_ship(const Game& game, const Plan& plan, Position at);

void write_plan_file(const Plan& plan, const QString& path);

} // namespace warpline::gui
