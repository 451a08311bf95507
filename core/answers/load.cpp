#include "answers/load.hpp"

#include "answers/json_values.hpp"
#include "text/order_words.hpp"
#include "text/towing_words.hpp"

namespace warpline {

void read_fields(const JsonValue& given, LoadQuestion& question) {
    read_fields(given, question.ship);
}

LoadReply answer(const World& world, const LoadQuestion& question) {
    const AskedShip asked =
        asked_ship(world, question.ship, {ShipRule::NeedsWaypoint, ShipRule::TakesTowRange});
    const Ship ship = under_way(asked, question.ship);
    const ArrivalSets sets = fuel_loads(world, ship, asked.towed);
    return {{&world, ship, sets,
             world.has_fuel() ? describe_loads(world, ship, asked.towed, sets)
                              : std::vector<std::string>{"In this game ships need no fuel."},
             own_course_notes(sets.changes, ship)}};
}

void to_json(Json& json, const LoadReply& reply) {
    json = with_arrivals({{"tank", reply.ship.design.tank}}, reply);
}

} // namespace warpline
