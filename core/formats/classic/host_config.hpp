#pragma once

#include "formats/classic/config_text.hpp"
#include "formats/classic/messages.hpp"
#include "game/game.hpp"

#include <map>

namespace warpline {

/// A game's configuration under PHost's names, whichever host it comes from.
class HostConfig {
public:
    /// Bad values are reported to the game when they are asked for, and give way to the default.
    explicit HostConfig(Game& game) : player_(game.player), game_(game) {}

    /// Later assignments replace earlier ones.
    void assign(const std::vector<ConfigAssignment>& assignments);

    /// Empty if the setting is missing or bad.
    std::vector<int> list(std::string_view name, Range range, std::size_t least_count = 1) const;
    /// The same without a warning, for a setting whose entry for the player has been asked for already.
    std::vector<int> sound_list(std::string_view name, Range range) const;

    /// The player's entry. A short list repeats its last value.
    int number(std::string_view name, int fallback, Range range) const;
    bool flag(std::string_view name, bool fallback) const;
    std::string_view text(std::string_view name) const;
    /// The player's entry of a list such as "T3 M2 S5, T4 M2 $20".
    FighterCost cost(std::string_view name, FighterCost fallback) const;

    void warn(std::string_view name, std::string_view fault) const;

private:
    int player_;
    Game& game_;
    std::map<std::string, ConfigAssignment> values_;
};

/// HOST's settings in hconfig.hst, and in its messages.
std::vector<ConfigAssignment> read_hconfig(const ByteReader& file);
std::vector<ConfigAssignment> settings_in_messages(const std::vector<Message>& messages);

Settings resolve_settings(const HostConfig& config, bool phost);

/// By the switches of the Robots, Rebels and Colonies, which are races 9 to 11.
bool race_builds_fighters(const HostConfig& config, int race);

/// PHost gives the Colonies' rate to player 11, whatever the race.
void resolve_fighter_sweeping(const HostConfig& config, bool are_the_colonies, bool have_their_rate,
                              Settings& s);

/// The settings that only PHost has, and whose defaults depend on the player or the version.
void resolve_phost_player(const HostConfig& config, int special_race, Game& game);

} // namespace warpline
