#pragma once

#include "plans/ship_state.hpp"

namespace warpline {

inline constexpr int largest_ship_id = 1'000'000'000;

/// A whole number of a ship that a plan can change.
struct ShipNumber {
    std::string_view key;
    int low = 0;
    int high = 0;
    int& (*of)(Ship&) = nullptr;
};

std::span<const ShipNumber> ship_numbers();
/// Null for an unknown key.
const ShipNumber* find_ship_number(std::string_view key);

/// How a ship is to differ from the game's or, for a what-if ship, from nothing. A change that has been
/// entered stays here for the rest of its turn, so that the plan notices if the player takes it back.
struct ShipEdit {
    static constexpr int own_planet = 0;

    bool what_if = false;
    std::optional<std::string> name;
    std::optional<int> hull;
    std::optional<int> engine;
    std::optional<Position> position;
    std::map<std::string, int, std::less<>> numbers; ///< by ShipNumber::key
    std::vector<Position> waypoints;                 ///< empty if they are the game's
    std::optional<MissionOrder> mission;
    std::optional<std::string> friendly_code;
    std::optional<Course> course;
    std::optional<Drop> drop; ///< the pending unload that the ship is to have. The loads are without it.
    /// Who gives or takes a load, in place of the usual order: ships' ids and `own_planet`.
    std::map<Commodity, std::vector<int>> partners;
    /// Where a search has chosen the fuel: how much of it comes from which ship or, if negative, goes to it.
    /// The own planet has the rest, and no other ship is asked.
    std::optional<std::map<int, Kilotons>> fuel_deals;
    /// The ship as the game last had it, which is what the changes replace. Plans before version 3 lack it.
    std::optional<ShipState> replaces;
    /// The player's orders that it was preferred to. They are a conflict again if the writing is undone.
    std::vector<std::string> overruled;
    /// Plans before version 3 had one name for all missions with the same effect, such as "none" for Kill.
    bool names_only_an_effect = false;

    std::optional<Kilotons> load(Commodity commodity) const;
    void set_load(Commodity commodity, Kilotons amount);
    bool steers() const { return course || !waypoints.empty(); }
    bool changes_nothing() const { return *this == ShipEdit{.replaces = replaces, .overruled = overruled}; }
    bool operator==(const ShipEdit&) const = default;
};

/// The orders and loads of both. Where they differ, those of `later`.
ShipEdit overlaid(ShipEdit earlier, const ShipEdit& later);

ShipEdit edit_between(Ship before, Ship after);

/// The edit's hull and engine must be in the game's ship list.
Ship with_edit(Ship ship, const ShipEdit& edit, const Game& game);

/// The host's figure for the mass stays the same while the player loads and unloads.
bool is_loaded_as_the_host_left_it(const Ship& ship);

/// Turns the handovers of a course's first step into loads to have, so that they are not made again once
/// they are aboard. Returns whether an amount stays as it is because the player has changed it.
/// `served` is what the first steps of other ships take from this one.
bool load_first_step(ShipEdit& edit, const Ship& ship, const std::map<Commodity, Kilotons>& served = {});

} // namespace warpline
