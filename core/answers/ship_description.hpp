#pragma once

#include "answers/given_values.hpp"
#include "answers/naming.hpp"

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace warpline {

/// A ship's beams, or its torpedo launchers.
struct Weaponry {
    int count = 0;
    IdOrName type;

    bool operator==(const Weaponry&) const = default;
};

/// The ship that a question is about: a game's, or one made up. Whatever is given overrides what the game or
/// the hull supplies.
struct ShipDescription {
    std::optional<IdOrName> ship;

    std::optional<IdOrName> hull;
    std::optional<IdOrName> engine;
    std::optional<Weaponry> beams;
    std::optional<Weaponry> launchers;
    std::optional<Kilotons> tank;
    bool gravitonic = false;

    std::optional<Kilotons> mass;     ///< everything
    std::optional<Kilotons> dry_mass; ///< everything except fuel
    std::optional<Kilotons> fuel;
    std::optional<Kilotons> cargo; ///< apart from supplies and torpedoes
    std::optional<Kilotons> clans;
    std::optional<Kilotons> supplies;
    std::optional<std::array<Kilotons, 3>> minerals; ///< tritanium, duranium and molybdenum
    std::optional<Kilotons> torpedoes;               ///< or fighters
    std::optional<int> damage;

    std::optional<PointOrName> from;
    std::vector<PointOrName> to; ///< the end of each leg
    std::optional<Warp> warp;
    std::optional<std::string> mission;
    std::optional<int> target;
    std::optional<std::array<int, 2>> parameters; ///< of an extended mission
    std::optional<IdOrName> enemy;
    std::optional<std::string> fcode;

    std::optional<std::variant<Kilotons, MassRange>> tow_mass;
    std::optional<MassRange> victim_fuel; ///< this and the next: of the ship that is robbed
    std::optional<MassRange> victim_cargo;

    bool operator==(const ShipDescription&) const = default;
};

void read_fields(const JsonValue& given, ShipDescription& described);

/// Whether a plan has the means to note all that is said about the ship.
bool fits_in_a_plan(const ShipDescription& described);

} // namespace warpline
