#pragma once

#include "answers/given_values.hpp"
#include "answers/json_fwd.hpp"
#include "answers/objections.hpp"
#include "fleet/inbox.hpp"
#include "plans/plan.hpp"

#include <string>
#include <vector>

namespace warpline {

/// Next turn for every own ship.
struct FleetQuestion {};

struct FleetReply {
    const World* world = nullptr;
    Inbox inbox;
    Objections objections;
    int needing_attention = 0; ///< ships that have a card which is not left alone, or whose plan is set aside
};

inline void read_fields(const JsonValue& /*given*/, FleetQuestion& /*question*/) {}
/// `world` is the game `unplanned` with the changes of `plan`, which may have none.
FleetReply answer(const World& world, const FleetQuestion& question, const Plan& plan, const Game& unplanned);
void to_json(Json& json, const FleetReply& reply);

/// As `fleet --fix` takes it: "12" for the ship's first, and "12:2" for its second.
std::string fix_name(const Inbox& inbox, const Fix& fix);

/// An InputError unless each is there, and they can be taken together.
CardFix fixes_named(const World& world, const Inbox& inbox, const std::vector<std::string>& names);

/// Each with its fixes.
std::vector<std::string> warning_texts(const FleetReply& reply, const ShipForecast& forecast);

} // namespace warpline
