#include "answers/tow.hpp"

#include "answers/json_values.hpp"
#include "base/error.hpp"
#include "base/limits.hpp"
#include "text/order_words.hpp"
#include "text/towing_words.hpp"

#include <optional>
#include <vector>

namespace warpline {

void read_fields(const JsonValue& given, TowQuestion& question) {
    read_fields(given, question.ship);
}

TowReply answer(const World& world, const TowQuestion& question) {
    if (question.ship.tow_mass) {
        reject("{} is what tow finds out; to try one mass, use fuel", "tow_mass"_field);
    }
    const AskedShip asked = asked_ship(world, question.ship, {ShipRule::NeedsWaypoint});
    if (asked.fuelling != Fuelling::Aboard) {
        reject("{} is missing: the heaviest tow depends on the fuel aboard", "fuel"_field);
    }
    const Ship ship = under_way(asked, question.ship);
    const ArrivalSets sets = tow_masses(world, ship);
    return {{&world, ship, sets, describe_tows(world, ship, sets), own_course_notes(sets.changes, ship)}};
}

void to_json(Json& json, const TowReply& reply) {
    const std::vector<MassRange>& masses = reply.sets.either;
    const bool is_unlimited = !masses.empty() && masses.back().high == Kilotons{limits::mass};
    json = with_arrivals(
        {{"max_tow_mass", masses.empty() ? Json() : Json(masses.back().high)}, {"unlimited", is_unlimited}},
        reply);
}

} // namespace warpline
