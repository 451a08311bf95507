#pragma once

#include "answers/given_values.hpp"
#include "answers/json_fwd.hpp"
#include "answers/objections.hpp"
#include "fleet/forecast.hpp"
#include "plans/plan.hpp"

#include <string>
#include <vector>

namespace warpline {

/// Next turn for every own ship.
struct FleetQuestion {};

struct FleetReply {
    const World* world = nullptr;
    std::vector<ShipForecast> forecasts; ///< ships in trouble first
    Objections objections;
    int needing_attention = 0; ///< ships that have a warning, or whose plan is set aside
};

inline void read_fields(const JsonValue& /*given*/, FleetQuestion& /*question*/) {}
/// `world` is the game `unplanned` with the changes of `plan`, which may have none.
FleetReply answer(const World& world, const FleetQuestion& question, const Plan& plan, const Game& unplanned);
void to_json(Json& json, const FleetReply& reply);

/// Each with its fixes.
std::vector<std::string> warning_texts(const World& world, const ShipForecast& forecast);
std::vector<std::string> note_texts(const World& world, const ShipForecast& forecast);

} // namespace warpline
