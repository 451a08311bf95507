#include "formats/nu/nu_game.hpp"

#include "base/text.hpp"
#include "formats/nu/nu_parsing.hpp"
#include "formats/nu/nu_sections.hpp"

#include <nlohmann/json.hpp>

namespace warpline {
namespace {

JsonValue turn_object(const JsonValue& root) {
    if (!root.has("rst") && root.has("success") && !root.flag_at("success")) {
        reject("{}: this is a failed reply from Planets.nu, without a turn: download it again",
               root.source());
    }
    const JsonValue turn = root.has("rst") ? root.object_at("rst") : root;
    for (const std::string_view key : {"settings", "player", "ships", "planets"}) {
        if (!turn.has(key)) {
            reject("{}: not a Planets.nu turn: it has no '{}'", root.source(), key);
        }
    }
    return turn;
}

void name_players_by_race(const JsonValue& turn, Game& game) {
    std::map<int, std::string> races;
    each_record(turn.list_at("races"), game.warnings,
                [&](const JsonValue& race) { races[race.number_or("id", 0)] = nu_text(race, "shortname"); });
    each_record(turn.list_at("players"), game.warnings, [&](const JsonValue& player) {
        if (const auto race = races.find(player.number_or("raceid", 0)); race != races.end()) {
            game.player_names[nu_id(player)] = race->second;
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
    const nlohmann::json document = parse_nu_json(file);
    const JsonValue turn = turn_object({document, file.name, JsonDialect::Nu});
    const JsonValue settings = turn.object_at("settings");
    const JsonValue player = turn.object_at("player");

    Game game;
    game.name = nu_text(settings, "name");
    game.turn = settings["turn"].number(valid::id_or_none);
    game.number = turn.object_at("game").number_or("id", 0, {0, limits::nu_game_id});
    game.player = nu_id(player);
    game.race = race_numbered(player.number_or("raceid", 0));
    game.host = {.kind = Host::Nu, .reason = "the file is a Planets.nu turn"};
    read_nu_settings(turn, game);
    name_players_by_race(turn, game);
    read_nu_ship_list(turn, game);
    read_nu_advantages(turn, game);
    read_nu_neighbours(turn, game);
    read_nu_map(turn, game);
    read_nu_ships(turn, game);
    return game;
}

} // namespace warpline
