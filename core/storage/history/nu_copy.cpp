#include "storage/history/nu_copy.hpp"

#include "base/text.hpp"
#include "disk/gzip.hpp"
#include "formats/nu/json_object.hpp"
#include "formats/nu/nu_game.hpp"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

namespace warpline {
namespace {

/// A section that Planets.nu adds later is left out, since nobody has looked at what it holds.
constexpr std::array public_sections{
    "settings",  "game",      "player", "players",    "races",     "relations", "advantages", "planets",
    "starbases", "stock",     "ships",  "minefields", "ionstorms", "nebulas",   "stars",      "blackholes",
    "wormholes", "artifacts", "hulls",  "racehulls",  "engines",   "beams",     "torpedos"};

bool names_private_data(const std::string& key) {
    constexpr std::array words{"password", "account", "email", "user", "savekey", "apikey", "discussion"};
    return std::any_of(words.begin(), words.end(), [name = lower_case(key)](const char* word) {
        return name.find(word) != std::string::npos;
    });
}

/// In the sections about people, only the texts that are known to be about the game are kept.
void remove_private_data(nlohmann::json& value, bool about_people) {
    for (auto item = value.begin(); value.is_structured() && item != value.end();) {
        const bool is_unknown_text = value.is_object() && item->is_string() && item.key() != "name" &&
                                     !item.key().starts_with("active");
        if (value.is_object() && (names_private_data(item.key()) || (about_people && is_unknown_text))) {
            item = value.erase(item);
        } else {
            remove_private_data(*item++, about_people);
        }
    }
}

} // namespace

NuTurnId identify_nu_turn(const File& file) {
    constexpr int finished = 3;
    const JsonTree tree = parse_json_tree(gunzipped(file, limits::json_bytes));
    const JsonObject root(tree, file.name);
    const JsonObject turn = root.has("rst") ? root.object("rst") : root;
    return {.game = turn.object("game").number_or("id", 0, {0, limits::nu_game_id}),
            .player = turn.object("player").id(),
            .turn = turn.object("settings").number("turn", valid::id_or_none),
            .finished = turn.object("game").number_or("status", 0) == finished};
}

std::string nu_turn_without_private_data(const File& file) {
    const File inflated = gunzipped(file, limits::json_bytes);
    read_nu_game(inflated); // enforces the limits, which the parser below does not
    nlohmann::json root = nlohmann::json::parse(parsable_json(inflated.bytes));
    nlohmann::json& turn = root.contains("rst") && root["rst"].is_object() ? root["rst"] : root;
    nlohmann::json copy = nlohmann::json::object();
    for (const std::string section : public_sections) {
        if (turn.contains(section)) {
            copy[section] = std::move(turn[section]);
            remove_private_data(copy[section], section == "game" || section.starts_with("player"));
        }
    }
    return copy.dump();
}

} // namespace warpline
