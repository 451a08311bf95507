#include "distance/isqrt.hpp"
#include "rules/rounding.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

bool lays_webs(const Ship& ship) {
    return ship.orders.mission == Mission::LayWebs;
}

bool is_ordered_to_lay(const Settings& settings, const Ship& ship) {
    return ship.design.launchers > 0 &&
           (lays_webs(ship) ? settings.webs
                            : ship.orders.mission == Mission::LayMines && settings.minefields);
}

const FieldSettings& field_settings(const World& world, bool web) {
    return web ? world.settings().own_webs : world.settings().own_mines;
}

/// u = type^2 * rate div 100. A type that is not known counts as the best.
int units_per_torpedo(const World& world, const Ship& ship, bool web) {
    constexpr int best_type = 10;
    const int type =
        ship.design.torpedo_type == 0 ? best_type : std::min(ship.design.torpedo_type, best_type);
    const int rate =
        field_settings(world, web).units_rate.value_or(world.game().race == Race::Robot ? 400 : 100);
    return type * type * rate / 100;
}

LaidField as_reported(const Minefield& field) {
    return {field.centre, field.units.value_or(field.radius.value * field.radius.value), field.web,
            field.units && field.age == 0};
}

/// PHost: U * (100 - d) div 100. The others: ERnd(U * (100 - d) / 100) - 1.
void decay(const World& world, std::vector<LaidField>& fields) {
    for (LaidField& field : fields) {
        const std::int64_t scaled =
            std::int64_t{field.units} * (100 - field_settings(world, field.web).decay_percent);
        field.units = static_cast<int>(
            world.rules().mines.decay_comes_first ? scaled / 100 : round_half_even(scaled, 100) - 1);
    }
    std::erase_if(fields, [](const LaidField& field) { return field.units <= 0; });
}

/// Fields are followed from the turn in which a ship first works on them, and decay once between two turns.
std::vector<LaidField>& fields_of(Turn& turn, ShipTurn& each, int owner) {
    const World& world = turn.world();
    if (std::none_of(turn.ships().begin(), turn.ships().end(),
                     [](const ShipTurn& other) { return other.progress.has_worked_minefields; })) {
        for (auto& [its_owner, fields] : turn.map().minefields) {
            decay(world, fields);
        }
    }
    each.progress.has_worked_minefields = true;
    const auto [known, is_new] = turn.map().minefields.try_emplace(owner);
    if (is_new) {
        for (const Minefield& field : world.game().minefields) {
            if (field.owner == owner) {
                known->second.push_back(as_reported(field));
            }
        }
        if (world.rules().mines.decay_comes_first) {
            decay(world, known->second);
        }
    }
    return known->second;
}

bool covers(const World& world, const LaidField& field, Position at) {
    return squared_length(world.space().way(field.centre, at)) <= field.units;
}

LaidField* field_that_grows(const World& world, std::vector<LaidField>& fields, const Ship& ship) {
    const auto distance = [&](const LaidField* field) {
        return squared_length(world.space().way(field->centre, ship.position));
    };
    LaidField* nearest = nullptr;
    for (LaidField& field : fields) {
        if (field.web != lays_webs(ship)) {
            continue;
        }
        if (world.rules().mines.lowest_id_grows && covers(world, field, ship.position)) {
            return &field;
        }
        if (nearest == nullptr || distance(&field) < distance(nearest)) {
            nearest = &field;
        }
    }
    return nearest != nullptr && covers(world, *nearest, ship.position) ? nearest : nullptr;
}

Kilotons torpedoes_offered(std::string_view code, Kilotons stock) {
    if (code.size() != 3 || !code.starts_with("md")) {
        return stock;
    }
    const char amount = code.back();
    if (amount == 'h' || amount == 'q') {
        return stock / (amount == 'h' ? 2 : 4);
    }
    if (amount >= '0' && amount <= '9') {
        return std::min(stock, amount == '0' ? 100_kt : (amount - '0') * 10_kt);
    }
    return stock;
}

/// The code miN lays for player N.
int owner_of_mines(const World& world, const Ship& ship) {
    const std::string code = special_code(world.rules(), ship);
    const std::size_t index = code.size() == 3 && code.starts_with("mi")
                                  ? std::string_view("123456789ab").find(code.back())
                                  : std::string_view::npos;
    return index != std::string_view::npos ? static_cast<int>(index) + 1 : world.game().player;
}

/// Whether the largest field could reach its limit if all the layers put all that they have into it.
bool may_fill_a_field(const Turn& turn, const Ship& ship) {
    const World& world = turn.world();
    const int owner = owner_of_mines(world, ship);
    std::int64_t units = 0;
    for (const Minefield& field : world.game().minefields) {
        units = std::max<std::int64_t>(units, field.owner == owner ? as_reported(field).units : 0);
    }
    if (const std::optional<MapState>& map = turn.map_if_touched(); map && map->minefields.contains(owner)) {
        for (const LaidField& field : map->minefields.at(owner)) {
            units = std::max<std::int64_t>(units, field.units);
        }
    }
    for (const ShipTurn& each : turn.ships()) {
        const Ship& layer = each.ship;
        if (is_ordered_to_lay(world.settings(), layer)) {
            const Kilotons stock = is_ordered_to_build_torpedoes(world.rules(), layer)
                                       ? layer.cargo.total()
                                       : layer.cargo.ammunition;
            units += std::int64_t{stock.value} * units_per_torpedo(world, layer, lays_webs(layer));
        }
    }
    return units > field_settings(world, lays_webs(ship)).most_units;
}

constexpr Footprint by_the_fields_there{{Input::Place, Input::History, Input::OtherShips}, {Effect::Load}};

const Footprint* laying_footprint(const Turn& turn, const ShipTurn& each) {
    if (!is_ordered_to_lay(turn.settings(), each.ship) || each.ship.cargo.ammunition == 0_kt) {
        return nullptr;
    }
    return may_fill_a_field(turn, each.ship) ? &by_the_fields_there : &changes_own_load;
}

/// n = min(offered, (Rmax^2 - U) div u)
void lay_mines(Turn& turn, ShipTurn& each) {
    const World& world = turn.world();
    Ship& ship = each.ship;
    if (ship.fuel == 0_kt) {
        return;
    }
    const int owner = owner_of_mines(world, ship);
    std::vector<LaidField>& fields = fields_of(turn, each, owner);
    LaidField* field = field_that_grows(world, fields, ship);
    if (field == nullptr) {
        field = &fields.emplace_back(LaidField{ship.position, 0, lays_webs(ship)});
    }
    const int u = units_per_torpedo(world, ship, field->web);
    const int most_units = field_settings(world, field->web).most_units;
    const auto fitting = [&](int units) {
        return Kilotons{u == 0 ? 0 : std::max(0, most_units - units) / u};
    };
    const Kilotons offered = torpedoes_offered(special_code(world.rules(), ship), ship.cargo.ammunition);
    const bool knows_type = ship.design.torpedo_type != 0;
    const Kilotons laid = knows_type ? std::min(offered, fitting(field->units)) : offered;

    const bool is_certain = knows_type && field->is_exact && owner == world.game().player &&
                            turn.age_of_view() == 0 && !world.rules().open_points.has(Doubt::FieldLimit);
    const int next_radius = static_cast<int>(isqrt(field->units)) + 1;
    each.doubt_if(!is_certain &&
                      offered > fitting(field->is_exact ? field->units : next_radius * next_radius),
                  Doubt::FieldLimit);
    field->units += std::min(laid, fitting(field->units)).value * u;
    ship.cargo.ammunition -= laid;
}

const Footprint* scooping_footprint(const Turn& turn, const ShipTurn& each) {
    const Ship& ship = each.ship;
    return only_if(is_ordered_to_scoop(turn.rules(), ship) && ship.cargo.total() < ship.design.hold,
                   by_the_fields_there);
}

/// From each own field that covers the ship: min(free hold, U div u).
void scoop_mines(Turn& turn, ShipTurn& each) {
    const World& world = turn.world();
    Ship& ship = each.ship;
    if (ship.fuel == 0_kt) {
        return;
    }
    for (LaidField& field : fields_of(turn, each, world.game().player)) {
        const int u = units_per_torpedo(world, ship, field.web);
        if (u > 0 && covers(world, field, ship.position)) {
            const Kilotons room = ship.design.hold - ship.cargo.total();
            const Kilotons taken = std::min(room, Kilotons{field.units / u});
            each.doubt_if(taken < room && (!field.is_exact || turn.age_of_view() > 0), Doubt::FieldLimit);
            field.units -= taken.value * u;
            ship.cargo.ammunition += taken;
        }
    }
}

} // namespace

bool is_ordered_to_scoop(const HostRules& rules, const Ship& ship) {
    return ship.orders.mission == Mission::Sweep && ship.design.beams > 0 && ship.design.launchers > 0 &&
           special_code(rules, ship) == "msc";
}

bool works_minefields(const World& world, const Ship& ship) {
    return is_ordered_to_lay(world.settings(), ship) ||
           (world.rules().mines.scooping_known && is_ordered_to_scoop(world.rules(), ship));
}

const Phase phases::mine_laying{"laying mines", lay_mines, laying_footprint};
const Phase phases::mine_scooping{"scooping mines", scoop_mines, scooping_footprint};

} // namespace warpline
