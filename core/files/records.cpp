#include "files/records.hpp"

namespace warpline {

void tidy_map_objects(Game& game) {
    sort_by_id(game.minefields);
    std::erase_if(game.minefields, [](const Minefield& field) { return field.radius.value == 0; });
    keep_latest(game.hazards, [](const Hazard& hazard) { return std::pair(hazard.id, hazard.kind); });
    std::erase_if(game.hazards, [](const Hazard& hazard) {
        return hazard.kind == Hazard::Kind::IonStorm && (hazard.radius.value == 0 || hazard.voltage == 0);
    });
}

std::optional<Stock> known_stock(int fuel, int tritanium, int duranium, int molybdenum, int supplies) {
    if (std::min({fuel, tritanium, duranium, molybdenum, supplies}) < 0) {
        return std::nullopt;
    }
    const auto capped = [](int amount) { return Kilotons{std::min(amount, limits::mass)}; };
    return Stock{capped(fuel), capped(tritanium), capped(duranium), capped(molybdenum), capped(supplies)};
}

Starbase starbase_with_orders(int mission, int yard_order, int ship_in_yard) {
    return {.repairs_ship = yard_order == 1 ? ship_in_yard : 0,
            .recycles_ship = yard_order == 2 ? ship_in_yard : 0,
            .refuels = mission == 1,
            .unloads = mission == 4};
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
