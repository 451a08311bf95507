#pragma once

#include "game/game.hpp"

namespace warpline {

/// A minefield at one moment.
struct Field {
    int id = 0; ///< 0 for one that is still to be laid
    int owner = 0;
    Position centre;
    int units = 0;
    double radius = 0;
    bool web = false;
    bool hostile = false;
    const Minefield* seen = nullptr; ///< in the world's game; null for a new one

    bool is(const Field& other) const {
        return id == other.id && owner == other.owner && centre == other.centre && web == other.web;
    }
    bool operator==(const Field&) const = default;
};

/// By rising id, and then the new ones.
using Fields = std::vector<Field>;

/// The same field at another moment, or null if it is not there then.
inline const Field* find_field(const Fields& fields, const Field& wanted) {
    const auto found = std::ranges::find_if(fields, [&](const Field& field) { return field.is(wanted); });
    return found != fields.end() ? &*found : nullptr;
}

/// Units that a ship adds to a field or, if they are negative, scoops from it.
struct Laying {
    int ship = 0;
    Field field; ///< only as far as it tells which one
    int units = 0;

    bool operator==(const Laying&) const = default;
};

/// A ship or a starbase that sweeps.
struct Sweeper {
    int ship = 0;
    int base = 0; ///< its planet
    Position at;
    int beam_power = 0;  ///< beams * type^2
    int by_fighters = 0; ///< units in a turn
    int true_owner = 0;
    std::string friendly_code;

    bool operator==(const Sweeper&) const = default;
};

/// What ships do to the minefields in one turn. Each list is by rising ship.
struct FieldWork {
    std::vector<Laying> layings;
    std::vector<Sweeper> sweepers;

    bool operator==(const FieldWork&) const = default;
};

/// What one sweeper took from a field.
struct Sweep {
    int field = 0;
    int ship = 0;
    int base = 0;
    int units = 0;
};

/// The minefields in one turn.
struct FieldTurn {
    Fields at_the_drain;
    Fields at_the_move; ///< and so at the start of the next turn
    std::vector<Sweep> sweeps;
    std::map<int, int> countermined; ///< units, by field
};

} // namespace warpline
