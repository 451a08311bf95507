#include "answers/ship_description.hpp"

#include "answers/bounds.hpp"

namespace warpline {
namespace {

Weaponry given_weaponry(const JsonValue& value) {
    const std::vector<JsonValue> parts = value.list(2, 2);
    return {parts[0].number(bounds::weapons), given_id_or_name(parts[1])};
}

std::array<Kilotons, 3> given_minerals(const JsonValue& value) {
    const std::vector<JsonValue> parts = value.list(3, 3);
    return {given_mass(parts[0]), given_mass(parts[1]), given_mass(parts[2])};
}

std::array<int, 2> given_parameters(const JsonValue& value) {
    const std::vector<JsonValue> parts = value.list(1, 2);
    return {parts[0].number(bounds::mission_parameter),
            parts.size() == 2 ? parts[1].number(bounds::mission_parameter) : 0};
}

std::variant<Kilotons, MassRange> given_tow(const JsonValue& value) {
    if (value.is_list()) {
        return given_mass_range(value);
    }
    return given_mass(value);
}

Warp given_warp(const JsonValue& value) {
    return {value.number(bounds::warp)};
}

} // namespace

void read_fields(const JsonValue& given, ShipDescription& described) {
    described = {.ship = given.get("ship", given_id_or_name),
                 .hull = given.get("hull", given_id_or_name),
                 .engine = given.get("engine", given_id_or_name),
                 .beams = given.get("beams", given_weaponry),
                 .launchers = given.get("launchers", given_weaponry),
                 .tank = given.get("tank", given_mass),
                 .gravitonic = given.flag_at("gravitonic"),
                 .mass = given.get("mass", given_mass),
                 .dry_mass = given.get("dry_mass", given_mass),
                 .fuel = given.get("fuel", given_mass),
                 .cargo = given.get("cargo", given_mass),
                 .clans = given.get("clans", given_mass),
                 .supplies = given.get("supplies", given_mass),
                 .minerals = given.get("minerals", given_minerals),
                 .torpedoes = given.get("torpedoes", given_mass),
                 .damage = given.get("damage", given_number, bounds::damage),
                 .from = given.get("from", given_place),
                 .to = given.get("to", given_places).value_or(std::vector<PointOrName>()),
                 .warp = given.get("warp", given_warp),
                 .mission = given.get("mission", &JsonValue::text),
                 .target = given.get("target", given_number, bounds::ship_id),
                 .parameters = given.get("parameters", given_parameters),
                 .enemy = given.get("enemy", given_id_or_name),
                 .fcode = given.get("fcode", &JsonValue::text),
                 .tow_mass = given.get("tow_mass", given_tow),
                 .victim_fuel = given.get("victim_fuel", given_mass_range),
                 .victim_cargo = given.get("victim_cargo", given_mass_range)};
}

bool fits_in_a_plan(const ShipDescription& described) {
    const bool lacks_a_hull = described.engine && !described.hull && !described.ship;
    return !lacks_a_hull && !described.tank && !described.gravitonic && !described.victim_fuel &&
           !described.victim_cargo;
}

} // namespace warpline
