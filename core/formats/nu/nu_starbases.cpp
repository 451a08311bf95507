#include "formats/nu/nu_sections.hpp"

namespace warpline {
namespace {

constexpr int sweeping_mission = 11;
constexpr int radiation_shielded = 1;

Starbase nu_starbase(const JsonValue& entry, bool is_own) {
    const int mission = entry.number_or("mission", 0);
    const auto figure = [&](std::string_view key, int most) {
        return std::clamp(entry.number_or(key, 0), 0, most);
    };
    Starbase base =
        starbase_with_orders(mission, entry.number_or("shipmission", 0), entry.number_or("targetshipid", 0));
    base.tech = {figure("hulltechlevel", valid::tech.high), figure("enginetechlevel", valid::tech.high),
                 figure("beamtechlevel", valid::tech.high), figure("torptechlevel", valid::tech.high)};
    // Old turns do not tell, but there only a shielded base could stand in a halo.
    base.shields_from_radiation =
        entry.number_or("starbasetype", is_own ? radiation_shielded : 0) == radiation_shielded;
    base.sweeps = mission == sweeping_mission;
    base.defence = figure("defense", limits::mass);
    base.fighters = figure("fighters", limits::mass);
    return base;
}

void add_to_store(const JsonValue& entry, BaseStore& store) {
    static const std::map<int, std::map<int, int> BaseStore::*> shelves{{2, &BaseStore::engines},
                                                                        {3, &BaseStore::beams},
                                                                        {4, &BaseStore::launchers},
                                                                        {5, &BaseStore::torpedoes}};
    if (const auto shelf = shelves.find(entry.number_or("stocktype", 0)); shelf != shelves.end()) {
        if (const int amount = entry.number_or("amount", 0, valid::amount); amount > 0) {
            (store.*shelf->second)[entry["stockid"].number(valid::id)] = amount;
        }
    }
}

} // namespace

void read_nu_starbases(const JsonValue& turn, Game& game) {
    std::map<int, Planet*> planets_by_base;
    each_record(turn.list_at("starbases"), game.warnings, [&](const JsonValue& entry) {
        if (Planet* planet = find_id(game.planets, entry["planetid"].number(valid::id))) {
            planet->base = nu_starbase(entry, planet->owner == game.player);
            planets_by_base[entry.number_or("id", 0)] = planet;
            const Circle place{planet->position};
            note_unplayed_keys(entry, {.kind = Feature::Kind::BaseKey, .area = place}, game);
            note_if_unplayed(game, {.kind = Feature::Kind::BaseMission,
                                    .name = std::to_string(std::max(0, entry.number_or("mission", 0))),
                                    .area = place});
        }
    });
    const auto planet_of = [&](const JsonValue& entry) {
        const auto found = planets_by_base.find(entry.number_or("starbaseid", 0));
        return found != planets_by_base.end() ? found->second : nullptr;
    };
    each_record(turn.list_at("stock"), game.warnings, [&](const JsonValue& entry) {
        Planet* planet = planet_of(entry);
        if (planet != nullptr &&
            !attempt(game.warnings, "left out", [&] { add_to_store(entry, planet->base.value().store); })) {
            game.features.push_back({.kind = Feature::Kind::BaseKey,
                                     .name = "stock with absurd values",
                                     .area = Circle{planet->position}});
        }
    });
    Warnings given_already;
    if (game.settings.sweeping.by_bases) {
        each_record(turn.list_at("planets"), given_already, [&](const JsonValue& entry) {
            if (Planet* planet = find_id(game.planets, nu_id(entry)); planet != nullptr && planet->base) {
                planet->base->defence += std::clamp(entry.number_or("defense", 0), 0, limits::mass);
            }
        });
    }
}

} // namespace warpline
