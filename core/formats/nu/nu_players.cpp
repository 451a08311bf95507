#include "base/text.hpp"
#include "formats/nu/nu_sections.hpp"

#include <set>

namespace warpline {
namespace {

namespace advantage {
constexpr int lizard_crew = 5;
constexpr int fourfold_mines = 24;
constexpr int building_fighters = 25;
constexpr int fighter_sweeping = 29;
constexpr int loki_immunity = 32;
constexpr int ion_starbase_shield = 37;
constexpr int base_sweeping = 40;
constexpr int base_fighter_sweeping = 41;
constexpr int radiation_immunity = 45;
constexpr int debris_defence = 46;
constexpr int large_minefields = 48;
constexpr int unlimited_minefields = 72;
constexpr int minefields_save_fuel = 78;
constexpr int improved_fuel_economy = 88;
} // namespace advantage

constexpr int safe_passage = 2;
constexpr int full_alliance = 4;

/// The player's advantages, or in old games those of the race. Empty if the turn lists neither.
std::set<int> advantages_in(const JsonValue& turn) {
    const JsonValue player = turn.object_at("player");
    std::string list = nu_text(player, "activeadvantages");
    for (const JsonValue& race : turn.list_at("races")) {
        if (list.empty() && race.number_or("id", -1) == player.number_or("raceid", 0)) {
            list = nu_text(race, "baseadvantages");
        }
    }
    std::set<int> ids;
    for (const std::string_view text : split(list, ',')) {
        if (const auto id = whole_number(text); id && *id <= limits::id && *id > 0) {
            ids.insert(static_cast<int>(*id));
        }
    }
    return ids;
}

void apply_advantages(const std::set<int>& ids, Settings& settings) {
    settings.fuel_percent = ids.contains(advantage::improved_fuel_economy) ? 70 : 100;
    settings.own_field_fuel_percent = ids.contains(advantage::minefields_save_fuel) ? 80 : 100;
    settings.may_build_fighters = ids.contains(advantage::building_fighters);
    settings.has_lizard_crew = ids.contains(advantage::lizard_crew);
    settings.bases_shield_from_storms = ids.contains(advantage::ion_starbase_shield);
    settings.debris_defence = ids.contains(advantage::debris_defence);
    SweepSettings& sweeping = settings.sweeping;
    const bool fighters_count = !sweeping.fighter_rate;
    sweeping.fighter_rate =
        fighters_count && ids.contains(advantage::fighter_sweeping) ? usual_fighter_sweep_rate : 0;
    sweeping.by_bases = ids.contains(advantage::base_sweeping);
    sweeping.by_fighters_of_bases = fighters_count && ids.contains(advantage::base_fighter_sweeping);
    int radius = ids.contains(advantage::large_minefields) ? 150 : 100;
    if (ids.contains(advantage::unlimited_minefields)) {
        radius = limits::radius;
    }
    settings.own_mines = settings.own_webs = {
        .most_units = radius * radius, .units_rate = ids.contains(advantage::fourfold_mines) ? 400 : 100};
}

/// 0: Crystals are immune to all webs. 1: to those of other races. 2: only to their own.
bool is_immune_to_webs(const Game& game, int immunity, Race of_owner) {
    return game.race == Race::Crystal && (immunity == 0 || (immunity == 1 && of_owner != Race::Crystal));
}

} // namespace

void read_nu_advantages(const JsonValue& turn, Game& game) {
    std::set<int> ids;
    if (!attempt(game.warnings, "the race's usual advantages are assumed",
                 [&] { ids = advantages_in(turn); })) {
        note_absurd_setting(game, "activeadvantages");
    }
    if (!ids.empty()) {
        apply_advantages(ids, game.settings);
    }
    for (const int id : ids) {
        game.features.push_back({Feature::Kind::Advantage, std::to_string(id)});
    }
    const bool is_immune = ids.empty() ? game.race >= Race::Federation && game.race <= Race::Bird
                                       : ids.contains(advantage::loki_immunity);
    for (Hull& hull : game.ship_list.hulls) {
        hull.abilities.add_if(is_immune, Ability::AntiCloakImmunity);
        hull.abilities.add_if(ids.contains(advantage::radiation_immunity), Ability::RadiationShield);
    }
}

void read_nu_neighbours(const JsonValue& turn, Game& game) {
    const int safe_from_webs = std::max(safe_passage, nu_setting(turn, "webdiplomacylevel", 0, {0, 4}, game));
    const int web_immunity = nu_setting(turn, "crystalwebimmunity", 0, {0, 2}, game);
    Warnings given_already;
    each_record(turn.list_at("players"), given_already, [&](const JsonValue& player) {
        const Race race = race_numbered(player.number_or("raceid", 0));
        game.neighbours[nu_id(player)] = {.race = race,
                                          .webs_are_safe = is_immune_to_webs(game, web_immunity, race)};
    });
    each_record(turn.list_at("relations"), game.warnings, [&](const JsonValue& relation) {
        if (relation.number_or("playerid", game.player) != game.player) {
            return;
        }
        const int id = relation["playertoid"].number(valid::id);
        const int granted = relation.number_or("relationfrom", 0);
        Neighbour other = game.neighbour(id);
        other.is_friend = other.mines_are_safe = granted >= safe_passage;
        other.webs_are_safe = other.webs_are_safe || granted >= safe_from_webs;
        other.is_an_ally = std::min(granted, relation.number_or("relationto", 0)) >= full_alliance;
        game.neighbours[id] = other;
    });
    game.neighbours.erase(game.player);
}

} // namespace warpline
