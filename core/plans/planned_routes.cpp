#include "plans/planned_routes.hpp"

namespace warpline {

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
