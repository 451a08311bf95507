#include "formats/nu/nu_sections.hpp"
#include "formats/ship_parts.hpp"
#include "game/places.hpp"

namespace warpline {
namespace {

constexpr int transfer_to_planet = 1;
constexpr int transfer_to_ship = 2;

/// The hold's keys, or with the prefix "transfer" those of a pending transfer.
Cargo nu_cargo(const JsonObject& entry, const std::string& prefix) {
    return {entry.amount(prefix + "tritanium"),  entry.amount(prefix + "duranium"),
            entry.amount(prefix + "molybdenum"), entry.amount(prefix + "supplies"),
            entry.amount(prefix + "clans"),      entry.amount(prefix + "ammo")};
}

ShipParts nu_parts(const JsonObject& entry) {
    return {.hull = entry.number("hullid", any_int),
            .engine = nu_engine_of(entry.number("hullid", any_int), entry.number_or("engineid", 0)),
            .beam = entry.number_or("beamid", 0),
            .beams = entry.number_or("beams", 0, valid::part_count),
            .launcher = entry.number_or("torpedoid", 0),
            .launchers = entry.number_or("torps", 0, valid::part_count),
            .bays = entry.number_or("bays", 0, valid::part_count)};
}

Orders nu_orders(const JsonObject& entry, const Game& game, bool at_own_base) {
    const Position here = entry.position();
    Orders orders{.warp = {std::max(0, entry.number_or("warp", 0, {-limits::warp, limits::warp}))},
                  .waypoint = {entry.number_or("targetx", here.x, valid::coordinate),
                               entry.number_or("targety", here.y, valid::coordinate)},
                  .friendly_code = entry.text("friendlycode"),
                  .enemy = entry.number_or("enemy", 0)};
    game.missions.set(orders, entry.number_or("mission", 0, {-1, limits::id}), {}, game.player, at_own_base);
    if (acts_on_a_ship(orders.mission)) {
        orders.target = std::max(0, entry.number_or("mission1target", 0));
    }
    for (const JsonObject& waypoint : entry.list("waypoints")) {
        orders.later_waypoints.push_back(waypoint.position());
    }
    if (orders.later_waypoints.size() >= limits::legs) {
        entry.refuse("waypoints", fmt::format("makes a route of more than {} legs", limits::legs));
    }
    return orders;
}

Ship nu_ship(const JsonObject& entry, const ShipList& list) {
    Ship ship{.id = entry.id(),
              .name = entry.text("name"),
              .position = entry.position(),
              .fuel = entry.amount("neutronium"),
              .cargo = nu_cargo(entry, ""),
              .money = entry.number_or("megacredits", 0, valid::amount),
              .damage = entry.number_or("damage", 0, valid::damage)};
    if (entry.number_or("transfertargettype", 0) == transfer_to_ship) {
        ship.transfer = {entry.number("transfertargetid", valid::id_or_none),
                         entry.amount("transferneutronium"), nu_cargo(entry, "transfer")};
    }
    if (const int crew = entry.number_or("crew", 0); crew > 0) {
        ship.crew = crew;
    }
    ship.experience = std::clamp(entry.number_or("experience", 0), 0, limits::mass);
    ship.is_cloaked = entry.flag("iscloaked");
    if (entry.has("mass")) {
        ship.reported_mass = entry.amount("mass");
    }
    fit_out(ship, nu_parts(entry), list, entry.source());
    return ship;
}

Contact nu_contact(const JsonObject& entry, int owner, const ShipList& list) {
    Contact contact{.id = entry.id(),
                    .owner = owner,
                    .name = entry.text("name"),
                    .position = entry.position(),
                    .mass = entry.amount("mass")};
    if (const int hull = entry.number_or("hullid", 0); hull > 0) {
        contact.hull_id = hull;
    }
    // An engine shows that the ship comes with all its data.
    if (const Hull* hull = find_id(list.hulls, contact.hull_id.value_or(0));
        hull != nullptr && entry.number_or("engineid", 0) > 0) {
        contact.armament = {entry.number_or("torps", 0) > 0 ? entry.number_or("torpedoid", 0) : 0,
                            entry.number_or("bays", 0),
                            std::max(0_kt, hull->hold - nu_cargo(entry, "").total())};
    }
    set_course(contact, entry.number_or("warp", -1), entry.number_or("heading", -1));
    return contact;
}

} // namespace

void read_nu_ships(const JsonObject& turn, Game& game) {
    game.missions = {.special_race = turn.object("player").number_or("raceid", 0),
                     .webs = game.settings.webs,
                     .are_of_nu = true};
    const std::vector<Position> bases = own_base_positions(game);
    std::vector<Planet> unloaded_at;
    each_record(turn.list("ships"), game.warnings, [&](const JsonObject& entry) {
        if (const int owner = entry.number("ownerid", valid::id_or_none); owner != game.player) {
            game.contacts.push_back(nu_contact(entry, owner, game.ship_list));
            return;
        }
        Ship ship = nu_ship(entry, game.ship_list);
        ship.orders = nu_orders(entry, game, std::binary_search(bases.begin(), bases.end(), ship.position));
        const int receiver = entry.number_or("transfertargetid", 0);
        if (entry.number_or("transfertargettype", 0) == transfer_to_planet && valid::id.holds(receiver)) {
            unloaded_at.push_back(unnamed_planet(receiver, ship.position));
        }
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
