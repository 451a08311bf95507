#pragma once

#include "answers/json_fwd.hpp"
#include "plans/plan.hpp"
#include "routing/route.hpp"

namespace warpline {

/// The reply to a question such as `{"command": "route", "ship": 4, "to": "Vesper", "max_turns": 3}`, or an
/// InputError.
///
/// The commands are distance, fuel, tow, load, reach, route, meet, rescue, fleet, threats and orders. The
/// other keys are named like the command's options, and `host` and `race` replace the game's for this one
/// question. Numbers and flags are JSON's own, and what an option writes as X,Y or LOW..HIGH is a list.
Json answer_json(const World& world, const nlohmann::json& question, const SearchControl& control = {});

/// The same where `world` is the game `unplanned` with the changes of `plan`.
Json answer_json(const World& world, const nlohmann::json& question, const Plan& plan, const Game& unplanned,
                 const SearchControl& control = {});

} // namespace warpline
