#include "distance/isqrt.hpp"
#include "rules/rounding.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

bool lays_webs(const Ship& ship) {
    return ship.orders.mission == Mission::LayWebs;
}

bool is_ordered_to_lay(const Settings& settings, const Ship& ship) {
    return ship.design.launchers > 0 && (lays_webs(ship) ? settings.webs
                                                         : (ship.orders.mission == Mission::LayMines ||
                                                            ship.orders.mission == Mission::LayHiddenMines) &&
                                                               settings.minefields);
}

const FieldSettings& field_settings(const World& world, bool web) {
    return web ? world.settings().own_webs : world.settings().own_mines;
}

/// u = type^2 * rate div 100. A type that is not known counts as the best. Hidden mines take twice the
/// torpedoes.
int units_per_torpedo(const World& world, const Ship& ship, bool web) {
    constexpr int best_type = 10;
    const int type =
        ship.design.torpedo_type == 0 ? best_type : std::min(ship.design.torpedo_type, best_type);
    const int rate =
        field_settings(world, web).units_rate.value_or(world.game().race == Race::Robot ? 400 : 100);
    return type * type * rate / (ship.orders.mission == Mission::LayHiddenMines ? 200 : 100);
}

LaidField as_reported(const Minefield& field) {
    return {field.id, field.centre, field.units.value_or(field.radius.value * field.radius.value), field.web,
            field.units && field.age == 0};
}

/// PHost: U * (100 - d) div 100. The others: ERnd(U * (100 - d) / 100) - 1.
int units_after_decay(const World& world, const LaidField& field) {
    const std::int64_t scaled =
        std::int64_t{field.units} * (100 - field_settings(world, field.web).decay_percent);
    return static_cast<int>(world.rules().mines.decay_comes_first ? scaled / 100
                                                                  : round_half_even(scaled, 100) - 1);
}

void decay(const World& world, std::vector<LaidField>& fields) {
    for (LaidField& field : fields) {
        field.units = units_after_decay(world, field);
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

bool is_meant(const Ship& ship, const LaidField& field) {
    const int named = ship.orders.terms.value_or(MissionTerms{}).field;
    return named == 0 || named == field.id;
}

LaidField* field_that_grows(const World& world, std::vector<LaidField>& fields, const Ship& ship) {
    const auto distance = [&](const LaidField* field) {
        return squared_length(world.space().way(field->centre, ship.position));
    };
    LaidField* nearest = nullptr;
    for (LaidField& field : fields) {
        if (field.web != lays_webs(ship) || !is_meant(ship, field)) {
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

/// The code miN lays for player N, unless the mission names a player or a field.
int owner_of_mines(const World& world, const Ship& ship) {
    const MissionTerms terms = ship.orders.terms.value_or(MissionTerms{});
    if (const Minefield* named = find_id(world.game().minefields, terms.field);
        named != nullptr || terms.player != 0) {
        return named != nullptr ? named->owner : terms.player;
    }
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
    return each.ship.orders.terms.value_or(MissionTerms{}).field != 0 || may_fill_a_field(turn, each.ship)
               ? &by_the_fields_there
               : &changes_own_load;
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
    if (field == nullptr && ship.orders.terms.value_or(MissionTerms{}).field != 0) {
        // The field may be one that has not been seen.
        each.doubt_mass_if(find_id(world.game().minefields, ship.orders.terms->field) == nullptr,
                           Doubt::FieldLimit);
        return;
    }
    if (field == nullptr) {
        field = &fields.emplace_back(LaidField{0, ship.position, 0, lays_webs(ship)});
    }
    const int u = units_per_torpedo(world, ship, field->web);
    const int most_units = field_settings(world, field->web).most_units;
    const auto fitting = [&](int units) {
        return Kilotons{u == 0 ? 0 : std::max(0, most_units - units) / u};
    };
    const Kilotons offered =
        ship.orders.terms ? std::min(ship.cargo.ammunition, ship.orders.terms->limit())
                          : torpedoes_offered(special_code(world.rules(), ship), ship.cargo.ammunition);
    const bool knows_type = ship.design.torpedo_type != 0;
    Kilotons laid = knows_type ? std::min(offered, fitting(field->units)) : offered;
    const bool knows_field =
        knows_type && field->is_exact && owner == world.game().player && turn.age_of_view() == 0;
    const int next_radius = static_cast<int>(isqrt(field->units)) + 1;
    const Kilotons surely_fits = fitting(field->is_exact ? field->units : next_radius * next_radius);
    if (offered > surely_fits && (!knows_field || turn.is_open(Doubt::FieldLimit)) &&
        turn.goes_otherwise(Doubt::FieldLimit)) {
        const bool only_the_last_is_open = knows_field && world.rules().mines.excess_stays_aboard;
        laid = laid == offered ? surely_fits : only_the_last_is_open ? laid + 1_kt : offered;
    }
    field->units += std::min(laid, fitting(field->units)).value * u;
    ship.cargo.ammunition -= laid;
}

const Footprint* scooping_footprint(const Turn& turn, const ShipTurn& each) {
    const Ship& ship = each.ship;
    return only_if(is_ordered_to_scoop(turn.rules(), ship) && ship.cargo.total() < ship.design.hold,
                   by_the_fields_there);
}

/// From each own field that covers the ship: min(free hold, U div u). That is the rule of Planets.nu, and
/// a guess for the others.
void scoop_mines(Turn& turn, ShipTurn& each) {
    const World& world = turn.world();
    Ship& ship = each.ship;
    if (ship.fuel == 0_kt) {
        return;
    }
    Kilotons wanted = ship.orders.terms.value_or(MissionTerms{}).limit();
    for (LaidField& field : fields_of(turn, each, world.game().player)) {
        const int u = units_per_torpedo(world, ship, field.web);
        if (u > 0 && covers(world, field, ship.position) && is_meant(ship, field)) {
            const Kilotons room = std::min(wanted, ship.free_hold());
            const Kilotons taken = std::min(room, Kilotons{field.units / u});
            each.doubt_mass_if(taken < room && (!field.is_exact || turn.age_of_view() > 0),
                               Doubt::FieldLimit);
            each.doubt_mass_if(room > 0_kt && !world.rules().mines.scooping_known, Doubt::Scooping);
            field.units -= taken.value * u;
            ship.cargo.ammunition += taken;
            wanted -= taken;
        }
    }
}

} // namespace

LightYears radius_after_decay(const World& world, const Minefield& field) {
    return {static_cast<int>(isqrt(std::max(0, units_after_decay(world, as_reported(field)))))};
}

bool is_ordered_to_scoop(const HostRules& rules, const Ship& ship) {
    return ship.design.beams > 0 && ship.design.launchers > 0 &&
           (ship.orders.mission == Mission::Scoop ||
            (ship.orders.mission == Mission::Sweep && has_code(rules, ship, "msc")));
}

bool works_minefields(const World& world, const Ship& ship) {
    return is_ordered_to_lay(world.settings(), ship) || is_ordered_to_scoop(world.rules(), ship);
}

const Phase phases::mine_laying{"laying mines", lay_mines, laying_footprint};
const Phase phases::mine_scooping{"scooping mines", scoop_mines, scooping_footprint};

} // namespace warpline
