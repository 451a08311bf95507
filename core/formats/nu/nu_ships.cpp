#include "formats/nu/nu_sections.hpp"
#include "formats/ship_parts.hpp"

namespace warpline {
namespace {

/// The hold's keys, or with the prefix "transfer" those of a pending transfer.
Cargo nu_cargo(const JsonValue& entry, const std::string& prefix) {
    return {nu_amount(entry, prefix + "tritanium"),  nu_amount(entry, prefix + "duranium"),
            nu_amount(entry, prefix + "molybdenum"), nu_amount(entry, prefix + "supplies"),
            nu_amount(entry, prefix + "clans"),      nu_amount(entry, prefix + "ammo")};
}

ShipParts nu_parts(const JsonValue& entry) {
    return {.hull = entry["hullid"].number(any_int),
            .engine = nu_engine_of(entry["hullid"].number(any_int), entry.number_or("engineid", 0)),
            .beam = entry.number_or("beamid", 0),
            .beams = entry.number_or("beams", 0, valid::part_count),
            .launcher = entry.number_or("torpedoid", 0),
            .launchers = entry.number_or("torps", 0, valid::part_count),
            .bays = entry.number_or("bays", 0, valid::part_count)};
}

Orders nu_orders(const JsonValue& entry, const Game& game) {
    const Position here = nu_position(entry);
    Orders orders{.warp = {std::max(0, entry.number_or("warp", 0, {-limits::warp, limits::warp}))},
                  .waypoint = {entry.number_or("targetx", here.x, valid::coordinate),
                               entry.number_or("targety", here.y, valid::coordinate)},
                  .friendly_code = nu_text(entry, "friendlycode"),
                  .enemy = entry.number_or("enemy", 0)};
    game.missions.set(orders, entry.number_or("mission", 0, {-1, limits::id}), {}, game.player);
    if (acts_on_a_ship(orders.mission)) {
        orders.target = std::max(0, entry.number_or("mission1target", 0));
    }
    for (const JsonValue& waypoint : entry.list_at("waypoints")) {
        orders.later_waypoints.push_back(nu_position(waypoint));
    }
    if (orders.later_waypoints.size() >= limits::legs) {
        entry.refuse("waypoints", fmt::format("makes a route of more than {} legs", limits::legs));
    }
    return orders;
}

Ship nu_ship(const JsonValue& entry, const ShipList& list) {
    Ship ship{.id = nu_id(entry),
              .name = nu_text(entry, "name"),
              .position = nu_position(entry),
              .fuel = nu_amount(entry, "neutronium"),
              .cargo = nu_cargo(entry, ""),
              .money = nu_amount(entry, "megacredits"),
              .damage = entry.number_or("damage", 0, valid::damage)};
    if (entry.number_or("transfertargettype", 0) == transfer_to_ship) {
        ship.transfer = {entry["transfertargetid"].number(valid::id_or_none),
                         nu_amount(entry, "transferneutronium"), nu_cargo(entry, "transfer")};
    }
    if (const int to = entry.number_or("transfertargettype", 0);
        to == transfer_to_planet || to == transfer_overboard) {
        ship.drop = {to == transfer_to_planet ? entry.number_or("transfertargetid", 0) : 0,
                     nu_amount(entry, "transferneutronium"), nu_cargo(entry, "transfer")};
    }
    if (const int crew = entry.number_or("crew", 0); crew > 0) {
        ship.crew = crew;
    }
    ship.experience = std::clamp(entry.number_or("experience", 0), 0, limits::mass);
    ship.is_cloaked = entry.flag_at("iscloaked");
    if (entry.has("mass")) {
        ship.reported_mass = nu_amount(entry, "mass");
    }
    fit_out(ship, nu_parts(entry), list, entry.source());
    return ship;
}

Contact nu_contact(const JsonValue& entry, int owner, const ShipList& list) {
    Contact contact{.id = nu_id(entry),
                    .owner = owner,
                    .name = nu_text(entry, "name"),
                    .position = nu_position(entry),
                    .mass = nu_amount(entry, "mass")};
    if (const int hull = entry.number_or("hullid", 0); hull > 0) {
        contact.hull_id = hull;
    }
    // An engine shows that the ship comes with all its data.
    if (const Hull* hull = find_id(list.hulls, contact.hull_id.value_or(0));
        hull != nullptr && entry.number_or("engineid", 0) > 0) {
        contact.armament = {entry.number_or("torps", 0) > 0 ? entry.number_or("torpedoid", 0) : 0,
                            entry.number_or("bays", 0),
                            std::max(0_kt, hull->hold - nu_cargo(entry, "").total()),
                            std::max(0_kt, hull->tank - nu_amount(entry, "neutronium"))};
    }
    set_course(contact, entry.number_or("warp", -1), entry.number_or("heading", -1));
    return contact;
}

} // namespace

void read_nu_ships(const JsonValue& turn, Game& game) {
    game.missions = {.special_race = turn.object_at("player").number_or("raceid", 0),
                     .webs = game.settings.webs,
                     .are_of_nu = true};
    const bool has_high_mates = nu_setting(turn, "highidfixchunnelusepodhullid", 0, any_int, game) != 0;
    std::vector<Planet> unloaded_at;
    each_record(turn.list_at("ships"), game.warnings, [&](const JsonValue& entry) {
        if (const int owner = entry["ownerid"].number(valid::id_or_none); owner != game.player) {
            game.contacts.push_back(nu_contact(entry, owner, game.ship_list));
            return;
        }
        Ship ship = nu_ship(entry, game.ship_list);
        ship.orders = nu_orders(entry, game);
        ship.orders.chunnel_mate = has_high_mates ? entry.number_or("podhullid", 0, valid::id_or_none) : 0;
        // The searches take an empty tank for a fault, which in such a game it is not.
        ship.fuel = std::max(ship.fuel, game.settings.unlimited_fuel ? 1_kt : 0_kt);
        if (valid::id.holds(ship.drop.planet)) {
            unloaded_at.push_back(unnamed_planet(ship.drop.planet, ship.position));
        }
        note_unplayed_keys(entry, {.kind = Feature::Kind::ShipKey, .ship = ship.id}, game);
        game.ships.push_back(std::move(ship));
    });
    sort_by_id(game.ships);
    sort_by_id(game.contacts);
    std::erase_if(game.contacts,
                  [&](const Contact& other) { return find_id(game.ships, other.id) != nullptr; });
    // A ship unloads only where the planet is. The turn's own entries come later, and so win.
    game.planets.insert(game.planets.begin(), unloaded_at.begin(), unloaded_at.end());
    sort_by_id(game.planets);
}

} // namespace warpline
