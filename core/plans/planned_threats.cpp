#include "plans/planned_threats.hpp"

namespace warpline {

ThreatReport threats_to_plan(const World& world, const Plan& plan, int turns, bool with_friends) {
    return find_threats(world, {.turns = turns,
                                .attackers = hostile_contacts(world, with_friends),
                                .routes = planned_routes(world, plan)});
}

std::map<int, Trip> planned_routes(const World& world, const Plan& plan) {
    std::map<int, Trip> routes;
    for (const auto& [id, edit] : plan.ships) {
        if (const Ship* ship = find_id(world.game().ships, id); ship != nullptr && edit.schedule) {
            routes.emplace(id, follow_schedule(world, *ship, *edit.schedule));
        }
    }
    return routes;
}

} // namespace warpline
