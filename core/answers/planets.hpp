#pragma once

#include "answers/json_fwd.hpp"
#include "base/json_value.hpp"
#include "freight/planet_outlook.hpp"
#include "plans/plan.hpp"

namespace warpline {

/// The own planets: what they have and want, and what the plan draws on them.
struct PlanetsQuestion {};

struct PlanetsReply {
    std::vector<PlanetOutlook> planets; ///< they point into the world
};

inline void read_fields(const JsonValue& /*given*/, PlanetsQuestion& /*question*/) {}
/// `world` has the changes of `plan`.
PlanetsReply answer(const World& world, const PlanetsQuestion& question, const Plan& plan);
void to_json(Json& json, const PlanetsReply& reply);

} // namespace warpline
