#include "answers/ship_description.hpp"

#include "answers/bounds.hpp"

namespace warpline {
namespace {

Weaponry given_weaponry(const GivenValue& value) {
    const std::vector<GivenValue> parts = value.list({2, 2});
    return {parts[0].number(bounds::weapons), parts[1].id_or_name()};
}

std::array<Kilotons, 3> given_minerals(const GivenValue& value) {
    const std::vector<GivenValue> parts = value.list({3, 3});
    return {parts[0].mass(), parts[1].mass(), parts[2].mass()};
}

std::array<int, 2> given_parameters(const GivenValue& value) {
    const std::vector<GivenValue> parts = value.list({1, 2});
    return {parts[0].number(bounds::mission_parameter),
            parts.size() == 2 ? parts[1].number(bounds::mission_parameter) : 0};
}

std::variant<Kilotons, MassRange> given_tow(const GivenValue& value) {
    if (value.is_list()) {
        return value.mass_range();
    }
    return value.mass();
}

Warp given_warp(const GivenValue& value) {
    return {value.number(bounds::warp)};
}

} // namespace

void read_fields(QuestionReader& reader, ShipDescription& described) {
    described = {.ship = reader.get("ship", &GivenValue::id_or_name),
                 .hull = reader.get("hull", &GivenValue::id_or_name),
                 .engine = reader.get("engine", &GivenValue::id_or_name),
                 .beams = reader.get("beams", given_weaponry),
                 .launchers = reader.get("launchers", given_weaponry),
                 .tank = reader.get("tank", &GivenValue::mass),
                 .gravitonic = reader.flag("gravitonic"),
                 .mass = reader.get("mass", &GivenValue::mass),
                 .dry_mass = reader.get("dry_mass", &GivenValue::mass),
                 .fuel = reader.get("fuel", &GivenValue::mass),
                 .cargo = reader.get("cargo", &GivenValue::mass),
                 .clans = reader.get("clans", &GivenValue::mass),
                 .supplies = reader.get("supplies", &GivenValue::mass),
                 .minerals = reader.get("minerals", given_minerals),
                 .torpedoes = reader.get("torpedoes", &GivenValue::mass),
                 .damage = reader.get("damage", &GivenValue::number, bounds::damage),
                 .from = reader.get("from", &GivenValue::place),
                 .to = reader.get("to", &GivenValue::places).value_or(std::vector<PointOrName>()),
                 .warp = reader.get("warp", given_warp),
                 .mission = reader.get("mission", &GivenValue::text),
                 .target = reader.get("target", &GivenValue::number, bounds::ship_id),
                 .parameters = reader.get("parameters", given_parameters),
                 .enemy = reader.get("enemy", &GivenValue::id_or_name),
                 .fcode = reader.get("fcode", &GivenValue::text),
                 .tow_mass = reader.get("tow_mass", given_tow),
                 .victim_fuel = reader.get("victim_fuel", &GivenValue::mass_range),
                 .victim_cargo = reader.get("victim_cargo", &GivenValue::mass_range)};
}

bool fits_in_a_plan(const ShipDescription& described) {
    const bool lacks_a_hull = described.engine && !described.hull && !described.ship;
    return !lacks_a_hull && !described.tank && !described.gravitonic && !described.victim_fuel &&
           !described.victim_cargo;
}

} // namespace warpline
