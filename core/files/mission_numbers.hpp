#pragma once

#include "game/game.hpp"

namespace warpline {

/// What a mission's number means for one player.
struct MissionNumbers {
    static constexpr int special = 9;
    static constexpr int last_standard = 15;

    int special_race = 0;             ///< whose special mission the player has
    bool webs = true;                 ///< web mines can be laid
    bool explore_is_special = false;  ///< in SRace games
    std::optional<int> extended_from; ///< the first of PHost's extended missions, if they are allowed

    /// `number` is HOST's, which is one more than Planets.nu's.
    Mission resolve(int number, bool at_own_base) const;
    /// Gives a mission of PHost its arguments: the one for intercepting, and the one for towing.
    void apply_arguments(Orders& orders, int player, int first, int second) const;

    /// Empty for a number that only an add-on or a later host knows.
    std::string_view name(int number) const;
};

/// Where the player's starbases are, sorted.
std::vector<Position> own_base_positions(const Game& game);

} // namespace warpline
