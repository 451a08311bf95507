#include "formats/nu/nu_game.hpp"

#include "base/text.hpp"
#include "formats/nu/nu_sections.hpp"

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
    const JsonTree tree = parse_json_tree(file);
    const JsonObject turn = turn_object({tree, file.name});
    const JsonObject settings = turn.object("settings");
    const JsonObject player = turn.object("player");

    Game game;
    game.name = settings.text("name");
    game.turn = settings.number("turn", valid::id_or_none);
    game.number = turn.object("game").number_or("id", 0, {0, limits::nu_game_id});
    game.player = player.id();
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
