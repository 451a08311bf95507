#include "distance/isqrt.hpp"
#include "turn/field_rules.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

bool lays_webs(const Ship& ship) {
    return ship.orders.mission == Mission::LayWebs;
}

/// A shareware key rules out PHost's extended missions for it.
bool is_ordered_to_lay(const World& world, const Ship& ship) {
    const Mission mission = ship.orders.mission;
    const bool lays_mines = mission == Mission::LayMines || mission == Mission::LayHiddenMines;
    return ship.design.launchers > 0 &&
           (lays_webs(ship) ? world.settings().webs : lays_mines && world.settings().minefields) &&
           !(ship.orders.terms && world.rules().has_shareware_key);
}

const FieldSettings& field_settings(const World& world, const Ship& ship, bool web) {
    const Settings& settings = world.game().settings_of(ship.design);
    return web ? settings.own_webs : settings.own_mines;
}

int player_of(const World& world, const Ship& ship) {
    return ship.design.true_owner != 0 ? ship.design.true_owner : world.game().player;
}

LaidField as_reported(const World& world, const Minefield& field) {
    return {field.id, field.centre, as_it_is_now(world, field).units, field.web,
            field.units && field.age == 0};
}

Field field_of(const World& world, const LaidField& laid, int owner) {
    Field field{.id = laid.id, .owner = owner, .centre = laid.centre, .web = laid.web};
    set_units(world, field, laid.units);
    return field;
}

void decay(const World& world, std::vector<LaidField>& fields, int owner) {
    for (LaidField& field : fields) {
        field.units = units_after_decay(world, field_of(world, field, owner));
    }
    std::erase_if(fields, [](const LaidField& field) { return field.units <= 0; });
}

void add_units(Turn& turn, const Ship& ship, LaidField& field, int owner, int units) {
    field.units += units;
    if (units != 0) {
        std::vector<Laying>& layings = turn.field_work().layings;
        layings.insert(
            std::ranges::upper_bound(layings, ship.id, {}, &Laying::ship),
            {ship.id, {.id = field.id, .owner = owner, .centre = field.centre, .web = field.web}, units});
    }
}

/// Fields are followed from the turn in which a ship first works on them, and decay once between two turns.
std::vector<LaidField>& fields_of(Turn& turn, ShipTurn& each, int owner) {
    const World& world = turn.world();
    if (std::none_of(turn.ships().begin(), turn.ships().end(),
                     [](const ShipTurn& other) { return other.progress.has_worked_minefields; })) {
        for (auto& [its_owner, fields] : turn.map().minefields) {
            decay(world, fields, its_owner);
        }
    }
    each.progress.has_worked_minefields = true;
    const auto [known, is_new] = turn.map().minefields.try_emplace(owner);
    if (is_new) {
        for (const Minefield& field : world.game().minefields) {
            if (field.owner == owner) {
                known->second.push_back(as_reported(world, field));
            }
        }
        if (world.rules().mines.decay_comes_first) {
            decay(world, known->second, owner);
        }
    }
    return known->second;
}

bool covers(const World& world, const LaidField& field, Position at) {
    const double in_its_area = field.units / field_density(world.rules().mines, field.units);
    return squared_length(world.space().way(field.centre, at)) <= std::llround(in_its_area);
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
    const int named = named_player(special_code(world.rules(), ship), "mi");
    return named != 0 ? named : player_of(world, ship);
}

/// Whether the largest field, or the number of fields, could reach its limit if all the layers used all that
/// they have.
bool may_meet_a_limit(const Turn& turn, const Ship& ship) {
    const World& world = turn.world();
    const int owner = owner_of_mines(world, ship);
    std::int64_t units = 0;
    std::int64_t fields = 0;
    for (const Minefield& field : world.game().minefields) {
        if (field.owner == owner) {
            units = std::max<std::int64_t>(units, as_seen(world, field).units);
            ++fields;
        }
    }
    if (const std::optional<MapState>& map = turn.map_if_touched(); map && map->minefields.contains(owner)) {
        for (const LaidField& field : map->minefields.at(owner)) {
            units = std::max<std::int64_t>(units, field.units);
            fields += field.id == 0 ? 1 : 0;
        }
    }
    for (const ShipTurn& each : turn.ships()) {
        const Ship& layer = each.ship;
        if (is_ordered_to_lay(world, layer)) {
            const Kilotons stock = is_ordered_to_build_torpedoes(world.rules(), layer)
                                       ? layer.cargo.total()
                                       : layer.cargo.ammunition;
            units += std::int64_t{stock.value} * units_per_torpedo(world, layer, lays_webs(layer));
            fields += stock.value;
        }
    }
    return units > field_settings(world, ship, lays_webs(ship)).most_units ||
           fields > world.game().settings_of(ship.design).most_fields;
}

constexpr Footprint by_the_fields_there{{Input::Place, Input::History, Input::OtherShips}, {Effect::Load}};

const Footprint* laying_footprint(const Turn& turn, const ShipTurn& each) {
    if (!is_ordered_to_lay(turn.world(), each.ship) || each.ship.cargo.ammunition == 0_kt) {
        return nullptr;
    }
    return each.ship.orders.terms.value_or(MissionTerms{}).field != 0 || may_meet_a_limit(turn, each.ship)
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
    if (std::ssize(fields) >= world.game().settings_of(ship.design).most_fields &&
        (field == nullptr || turn.goes_otherwise(Doubt::FieldLimit))) {
        return;
    }
    if (field == nullptr) {
        field = &fields.emplace_back(LaidField{0, ship.position, 0, lays_webs(ship)});
    }
    const int u = units_per_torpedo(world, ship, field->web);
    const int most_units = field_settings(world, ship, field->web).most_units;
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
    add_units(turn, ship, *field, owner, std::min(laid, fitting(field->units)).value * u);
    ship.cargo.ammunition -= laid;
}

const Footprint* scooping_footprint(const Turn& turn, const ShipTurn& each) {
    const Ship& ship = each.ship;
    return only_if(is_ordered_to_scoop(turn.rules(), ship) && ship.cargo.total() < ship.design.hold,
                   by_the_fields_there);
}

bool may_be_countermined(const World& world, const Field& own) {
    return std::ranges::any_of(world.fields().now(),
                               [&](const Field& other) { return countermines(world, own, other); });
}

/// From each own field that covers the ship: min(U div u, free hold, the mission's amount). For HOST that is
/// a guess.
void scoop_mines(Turn& turn, ShipTurn& each) {
    constexpr int quantum_torpedo = 11;
    const World& world = turn.world();
    const MineRules& rules = world.rules().mines;
    Ship& ship = each.ship;
    if (ship.fuel == 0_kt) {
        return;
    }
    const int owner = player_of(world, ship);
    for (LaidField& field : fields_of(turn, each, owner)) {
        const int u = units_per_torpedo(world, ship, field.web);
        if (u == 0 || !covers(world, field, ship.position) || !is_meant(ship, field)) {
            continue;
        }
        if (ship.design.torpedo_type == quantum_torpedo && !turn.goes_otherwise(Doubt::Scooping)) {
            return;
        }
        const Kilotons room = std::min(ship.orders.terms.value_or(MissionTerms{}).limit(), ship.free_hold());
        const Kilotons taken = std::min(room, Kilotons{field.units / u});
        each.doubt_mass_if((taken < room && (!field.is_exact || turn.age_of_view() > 0)) ||
                               (room > 0_kt && may_be_countermined(world, field_of(world, field, owner))),
                           Doubt::FieldLimit);
        each.doubt_mass_if(room > 0_kt && !rules.scooping_known, Doubt::Scooping);
        const bool is_used_up = rules.scooping_removes_the_rest && field.units - taken.value * u < u;
        add_units(turn, ship, field, owner, is_used_up ? -field.units : -taken.value * u);
        ship.cargo.ammunition += taken;
    }
}

} // namespace

/// u = type^2 * rate div 100. A type that is not known counts as the best. Hidden mines take twice the
/// torpedoes.
int units_per_torpedo(const World& world, const Ship& ship, bool web) {
    constexpr int best_type = 10;
    const int type =
        ship.design.torpedo_type == 0 ? best_type : std::min(ship.design.torpedo_type, best_type);
    const int rate =
        field_settings(world, ship, web).units_rate.value_or(world.game().race == Race::Robot ? 400 : 100);
    return type * type * rate / (ship.orders.mission == Mission::LayHiddenMines ? 200 : 100);
}

bool is_ordered_to_scoop(const HostRules& rules, const Ship& ship) {
    return (ship.design.beams > 0 || !rules.mines.scooping_needs_beams) && ship.design.launchers > 0 &&
           (ship.orders.mission == Mission::Scoop ||
            (ship.orders.mission == Mission::Sweep && has_code(rules, ship, "msc")));
}

bool works_minefields(const World& world, const Ship& ship) {
    return is_ordered_to_lay(world, ship) || is_ordered_to_scoop(world.rules(), ship);
}

const Phase phases::mine_laying{"laying mines", lay_mines, laying_footprint};
const Phase phases::mine_scooping{"scooping mines", scoop_mines, scooping_footprint};

} // namespace warpline
