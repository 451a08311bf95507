#include "formats/records.hpp"

#include "base/text.hpp"
#include "turn/features.hpp"

namespace warpline {

void tidy_map_objects(Game& game) {
    sort_by_id(game.minefields);
    std::erase_if(game.minefields, [](const Minefield& field) { return field.radius.value == 0; });
    Sky& sky = game.sky;
    sort_by_id(sky.storms);
    std::erase_if(sky.storms,
                  [](const Storm& storm) { return storm.radius.value == 0 || storm.voltage == 0; });
    sort_by_id(sky.wormholes);
    sort_by_id(sky.stars);
    sort_by_id(sky.black_holes);
    sort_by_id(sky.nebulas);
    sort_by_id(sky.debris_disks);
}

void note_absurd_object(Game& game, std::string_view what, std::optional<Position> centre) {
    // Its size cannot be trusted, and no real object reaches farther than this.
    constexpr LightYears widest{400};
    const bool is_on_map = centre && valid::coordinate.holds(centre->x) && valid::coordinate.holds(centre->y);
    game.features.push_back({.kind = Feature::Kind::MapObject,
                             .name = fmt::format("{} with absurd values", what),
                             .area = is_on_map ? std::optional(Circle{*centre, widest}) : std::nullopt});
}

void note_if_unplayed(Game& game, Feature feature) {
    if (row_for(feature.kind, feature.name).touches != Touches::None) {
        feature.name = printable(feature.name);
        game.features.push_back(std::move(feature));
    }
}

void note_absurd_setting(Game& game, std::string_view name) {
    game.features.push_back({Feature::Kind::Setting, fmt::format("{} with its absurd value", name)});
}

std::optional<Stock> known_stock(int fuel, int tritanium, int duranium, int molybdenum, int supplies,
                                 int clans, int money) {
    if (std::min({fuel, tritanium, duranium, molybdenum, supplies}) < 0) {
        return std::nullopt;
    }
    const auto capped = [](int amount) { return Kilotons{std::clamp(amount, 0, limits::mass)}; };
    return Stock{capped(fuel),     capped(tritanium), capped(duranium), capped(molybdenum),
                 capped(supplies), capped(clans),     capped(money)};
}

Starbase starbase_with_orders(int mission, int yard_order, int ship_in_yard) {
    return {.repairs_ship = yard_order == 1 ? ship_in_yard : 0,
            .recycles_ship = yard_order == 2 ? ship_in_yard : 0,
            .refuels = mission == 1,
            .unloads = mission == 4,
            .loads_torpedoes = mission == 3};
}

void set_course(Contact& contact, int warp, int heading) {
    if (valid::warp.holds(warp)) {
        contact.warp = Warp{warp};
    }
    if (valid::heading.holds(heading)) {
        contact.heading = heading;
    }
}

Planet unnamed_planet(int id, Position position) {
    return {.id = id, .name = fmt::format("Planet {}", id), .position = position};
}

} // namespace warpline
