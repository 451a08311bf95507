#include "answers/plain_orders.hpp"

#include "answers/what_if_ship.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "plans/adopting.hpp"
#include "plans/checklist.hpp"
#include "text/checklist_words.hpp"
#include "trips/goal.hpp"
#include "turn/missions.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace warpline {
namespace {

/// What 0 means is not known for all of them, so none is assumed.
void require_parameters(const ShipDescription& described, const Ship& ship, const Game& game) {
    const MissionType* type = find_mission(mission_of(ship.orders).name, ship, game);
    if (!described.mission || described.parameters || type == nullptr || lack_for(*type, ship, game)) {
        return;
    }
    const std::vector<std::string_view> names = parameter_names(*type);
    if (std::ssize(names) > (described.target ? 1 : 0)) {
        reject("{}: {} needs {}, which are: {}", "mission"_field, mission_key(*type), "parameters"_field,
               joined({names.begin(), names.end()}, ", "));
    }
}

/// The ships of a fleet get their course one at a time, so a split fleet does not count here.
std::vector<std::string> obstacles_for(const Plan& plan, const Game& game, int ship_id) {
    std::vector<Snag> obstacles = checklist_of(game, plan, World(with_plan(game, plan))).obstacles;
    std::erase_if(obstacles, [&](const Snag& snag) {
        return snag.ship != ship_id || snag.kind == Snag::Kind::SplitsFleet;
    });
    return snag_texts(obstacles);
}

void adopt_description(Plan& plan, const Game& game, int ship_id, const ShipDescription& described) {
    const World world(with_plan(game, plan));
    const Ship& before = own_ship_named(world.game(), std::to_string(ship_id), "ship"_field);
    Ship after = before;
    apply_description(after, described, world);
    require_parameters(described, after, world.game());
    const std::vector<std::string> earlier = obstacles_for(plan, game, ship_id);
    if (described.to.empty()) {
        adopt_ship(plan, game, before, after);
    } else {
        adopt_without_course(plan, game, after);
    }
    for (const std::string& obstacle : obstacles_for(plan, game, ship_id)) {
        if (std::ranges::find(earlier, obstacle) == earlier.end()) {
            reject("{}", obstacle);
        }
    }
}

} // namespace

bool PlainOrders::gives_an_order() const {
    return ship.warp || !ship.to.empty() || ship.mission || ship.target || ship.parameters || ship.enemy ||
           ship.fcode || ship.fuel || ship.minerals || ship.supplies || ship.clans;
}

OrdersGiven give_plain_orders(Plan& plan, const Game& game, const PlainOrders& orders) {
    const int id = own_ship_named(with_plan(game, plan), orders.ship.ship.value_or(""), "ship"_field).id;
    const Course* course = planned_course(plan, id);
    const std::optional<Position> destination =
        course != nullptr ? std::optional(course->destination) : std::nullopt;
    if (orders.drop) {
        drop_ship(plan, game, id);
    }
    if (orders.gives_an_order()) {
        adopt_description(plan, game, id, orders.ship);
    }
    return {id, planned_course(plan, id) == nullptr ? destination : std::nullopt};
}

} // namespace warpline
