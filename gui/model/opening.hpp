#pragma once

#include "storage/plan_saving.hpp"

#include <QStringList>

// Plans and games on disk. Each function throws InputError.
namespace warpline::gui {

inline constexpr const char* plan_suffix = "warpline";

/// Where a plan is saved, and what was last read from there or written there.
struct PlanFile {
    QString path; ///< empty for a plan that was never saved
    std::string bytes;
};

/// A plan that fits its game.
struct Opened {
    Plan plan;
    Game game;
    PlanFile file;
    QStringList notes; ///< what the player should know about either
    bool differs_from_file = false;
};

bool is_plan_file(const QString& path);

/// Empty for a path that is no plan's. Call it before the plan is read.
PlanFile plan_file_as_it_is(const QString& path);

/// Loads the plan's game.
Opened open_game_of(Plan plan, PlanFile file = {});

/// The same for a plan that has been worked on. It gains what others have saved in its file since, if that
/// fits.
Opened open_again(Plan plan, const PlanFile& file);

/// A plan file, or a game with the player, ship list and character set of `options`.
Plan plan_for_path(const QString& path, GameSource options = {});

Plan demo_plan();
/// No game, and one what-if ship.
Plan blank_plan();

/// A ship for a player to start from.
Ship starter_ship(const Game& game, const Plan& plan, Position at);

/// Keeps what the file has beyond `file.bytes`, and then returns the whole plan. `file` gets the new bytes.
std::optional<Opened> write_plan_file(const Plan& plan, PlanFile& file);

} // namespace warpline::gui
