#include "base/text.hpp"
#include "formats/classic/classic_sections.hpp"

namespace warpline {
namespace {

constexpr int planet_level = 2;
constexpr int minefield_level = 4;
constexpr int alliance_offer = 32;

/// A level is granted if both offer an alliance, and the level outright or on a condition that is met.
void read_phost_alliances(const ByteReader& record, Game& game) {
    for (auto& [player, neighbour] : game.neighbours) {
        const auto byte = [&, player = player](int array) {
            const int offset = array * classic_players + player - 1;
            return array < 2 || offset < record.size() ? record.u8(offset) : 0;
        };
        const int ours = byte(0);
        const int theirs = byte(1);
        const int granted = (ours & theirs & alliance_offer) != 0 ? theirs & (~byte(3) | ours) : 0;
        neighbour.shares_planets = (granted & planet_level) != 0;
        neighbour.is_an_ally = neighbour.is_friend = (ours & theirs & alliance_offer) != 0;
        neighbour.mines_are_safe = neighbour.webs_are_safe = (granted & minefield_level) != 0;
    }
}

/// Each player has a line such as "Lizard+! :  12", where + marks our offer and ! theirs.
void read_host_alliances(const Message& message, const RaceNames& races, Game& game) {
    std::string_view rest = message.text;
    for (const auto& [player, adjective] : races.adjectives) {
        const std::size_t line = rest.find("\r" + adjective);
        if (line == std::string_view::npos) {
            continue;
        }
        rest.remove_prefix(line + 1 + adjective.size());
        const std::string_view marks = rest.substr(0, rest.find('\r'));
        if (const auto neighbour = game.neighbours.find(player); neighbour != game.neighbours.end()) {
            const bool they_offer = marks.find('!') != std::string_view::npos;
            neighbour->second.is_friend = they_offer && marks.find('+') != std::string_view::npos;
            neighbour->second.is_an_ally = neighbour->second.shares_planets = neighbour->second.is_friend;
            neighbour->second.mines_are_safe = neighbour->second.webs_are_safe = they_offer;
        }
    }
}

} // namespace

void read_classic_neighbours(const ClassicFiles& files, const RaceNames& races,
                             const std::vector<int>& special_races, Game& game) {
    for (int player = 1; player <= classic_players; ++player) {
        if (player != game.player) {
            const int race = special_races.empty()
                                 ? player
                                 : special_races[std::min<std::size_t>(player, special_races.size()) - 1];
            game.neighbours[player] = {race_numbered(race)};
        }
    }
    each_record(files.util.records(UtilType::Alliances), game.warnings,
                [&](const ByteReader& record) { read_phost_alliances(record, game); });
    for (const Message& message : files.turn.messages) {
        if (game.host.kind == Host::THost && message.kind == 'c' && message.says("priority points")) {
            read_host_alliances(message, races, game);
        }
    }
}

} // namespace warpline
