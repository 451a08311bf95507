#include "files/nu/nu_game.hpp"

#include "base/text.hpp"
#include "files/gzip.hpp"
#include "files/mission_numbers.hpp"
#include "files/nu/nu_sections.hpp"

#include <set>

namespace warpline {
namespace {

JsonObject turn_object(const JsonObject& root) {
    if (!root.has("rst") && root.has("success") && !root.flag("success")) {
        reject("{}: this is a failed reply from Planets.nu, without a turn: download it again",
               root.source());
    }
    const JsonObject turn = root.has("rst") ? root.object("rst") : root;
    for (const std::string_view key : {"settings", "player", "ships", "planets"}) {
        if (!turn.has(key)) {
            reject("{}: not a Planets.nu turn: it has no '{}'", root.source(), key);
        }
    }
    return turn;
}

/// The player's advantages, or in old games those of the race. None if the turn lists neither.
std::optional<std::set<int>> advantages_in(const JsonObject& turn) {
    const JsonObject player = turn.object("player");
    std::string list = player.text("activeadvantages");
    for (const JsonObject& race : turn.list("races")) {
        if (list.empty() && race.number_or("id", -1) == player.number_or("raceid", 0)) {
            list = race.text("baseadvantages");
        }
    }
    std::set<int> ids;
    for (const std::string_view text : split(list, ',')) {
        if (const auto id = whole_number(text); id && *id <= limits::id && *id > 0) {
            ids.insert(static_cast<int>(*id));
        }
    }
    return ids.empty() ? std::nullopt : std::optional(ids);
}

namespace advantage {
constexpr int fourfold_mines = 24;
constexpr int building_fighters = 25;
constexpr int loki_immunity = 32;
constexpr int large_minefields = 48;
constexpr int unlimited_minefields = 72;
constexpr int minefields_save_fuel = 78;
constexpr int improved_fuel_economy = 88;
} // namespace advantage

void apply_advantages(const std::set<int>& ids, Settings& settings) {
    settings.fuel_advantage = ids.contains(advantage::improved_fuel_economy);
    settings.minefield_fuel_advantage = ids.contains(advantage::minefields_save_fuel);
    settings.may_build_fighters = ids.contains(advantage::building_fighters);
    int radius = ids.contains(advantage::large_minefields) ? 150 : 100;
    if (ids.contains(advantage::unlimited_minefields)) {
        radius = limits::radius;
    }
    settings.own_mines = settings.own_webs = {
        .most_units = radius * radius, .units_rate = ids.contains(advantage::fourfold_mines) ? 400 : 100};
}

WrapRectangle sphere_rectangle(const JsonObject& settings) {
    constexpr Position centre{2000, 2000};
    constexpr int margin = 20;
    const Offset size{settings.number("mapwidth", valid::map_side) + margin,
                      settings.number("mapheight", valid::map_side) + margin};
    const Position low = centre + Offset{-size.dx / 2, -size.dy / 2};
    return {low, low + size};
}

Settings nu_settings(const JsonObject& settings) {
    Settings result;
    result.cloak_failure_percent = settings.number_or("cloakfail", 0, valid::percent);
    result.wells = result.hyperjump_wells = !settings.flag("nowarpwells");
    result.minefields = result.webs = !settings.flag("nominefields");
    result.unlimited_fuel = settings.flag("unlimitedfuel");
    result.academy = settings.flag("isacademy");
    result.chained_intercept = settings.flag("chainedintercept");
    result.extra_alchemy_codes = settings.flag("fcodesextraalchemy");
    if (settings.flag("sphere")) {
        result.wrap = sphere_rectangle(settings);
    }
    return result;
}

void name_players_by_race(const JsonObject& turn, Game& game) {
    std::map<int, std::string> races;
    each_record(turn.list("races"), game.warnings,
                [&](const JsonObject& race) { races[race.number_or("id", 0)] = race.text("shortname"); });
    each_record(turn.list("players"), game.warnings, [&](const JsonObject& player) {
        if (const auto race = races.find(player.number_or("raceid", 0)); race != races.end()) {
            game.player_names[player.id()] = race->second;
        }
    });
}

} // namespace

bool looks_like_json(std::string_view bytes) {
    // A classic file may start with the same byte, but as part of a small binary number.
    const bool binary = bytes.substr(0, 4).find('\0') != std::string_view::npos;
    const std::string_view text = trimmed(bytes.substr(bytes.starts_with(utf8_byte_order_mark) ? 3 : 0));
    return !binary && (text.starts_with('{') || text.starts_with('['));
}

Game read_nu_game(const File& file) {
    const JsonTree tree = parse_json_tree(gunzipped(file, limits::json_bytes));
    const JsonObject turn = turn_object({tree, file.name});
    const JsonObject settings = turn.object("settings");
    const JsonObject player = turn.object("player");

    Game game;
    game.name = settings.text("name");
    game.turn = settings.number("turn", valid::id_or_none);
    game.player = player.id();
    game.race = race_numbered(player.number_or("raceid", 0));
    game.host = {.kind = Host::Nu, .reason = "the file is a Planets.nu turn"};
    game.settings = nu_settings(settings);
    std::optional<std::set<int>> advantages;
    attempt(game.warnings, "the race's usual advantages are assumed",
            [&] { advantages = advantages_in(turn); });
    if (advantages) {
        apply_advantages(*advantages, game.settings);
    }
    name_players_by_race(turn, game);
    read_nu_ship_list(turn, game);
    const bool is_immune = advantages ? advantages->contains(advantage::loki_immunity)
                                      : Range{1, 3}.holds(player.number_or("raceid", 0));
    for (Hull& hull : game.ship_list.hulls) {
        hull.abilities.add_if(is_immune, Ability::AntiCloakImmunity);
    }
    read_nu_map(turn, game);
    read_nu_ships(turn, game);
    return game;
}

} // namespace warpline
