#include "answers/naming.hpp"

#include "base/error.hpp"
#include "base/names.hpp"

#include <vector>

namespace warpline {

Goal goal_named(const World& world, const PointOrName& place, std::string_view field) {
    if (const Position* point = std::get_if<Position>(&place)) {
        return {*point};
    }
    return parse_goal(world, std::get<std::string>(place), field);
}

Race race_named(const IdOrName& race) {
    const std::vector<NamedId> races{{1, "Federation"}, {2, "Lizards"}, {3, "Birds"},    {4, "Fascists"},
                                     {5, "Privateers"}, {6, "Cyborgs"}, {7, "Crystals"}, {8, "Empire"},
                                     {9, "Robots"},     {10, "Rebels"}, {11, "Colonies"}};
    return race_numbered(resolve_name(race, races, "race", "race"_field));
}

} // namespace warpline
