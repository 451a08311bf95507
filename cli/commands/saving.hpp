#pragma once

#include "commands/game_options.hpp"
#include "io/console.hpp"
#include "storage/output_file.hpp"
#include "storage/plan_opening.hpp"

#include <functional>
#include <string>

// The files that a command writes. Commands check them first, so that no search ends in a refusal.
namespace warpline::cli {

/// Refuses a bad --save. It does nothing without one.
void check_plan_to_save(const GameOptions& options);

/// Refuses a `file` that cannot be written, or is one of the inputs. Returns the console to go on with, since
/// the file may take up standard output.
Console ready_to_save(const Console& console, const OptionalPath& file, const GameOptions& inputs = {},
                      OutputKind kind = OutputKind::Picture);

/// Lets `add` change the plan of --save as it is now, which may have grown since the work started. `add` says
/// what it has added.
FittedPlan add_to_plan(const GameOptions& options, const Console& console,
                       const std::function<std::string(FittedPlan&)>& add);

} // namespace warpline::cli
