#pragma once

#include "game/commodity.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A freighter's round. The stops are what the player has asked for, and last. The calls are what that came to
// when the course was last worked out, which happens anew in each turn.

namespace warpline {

/// What a stop does with one good.
struct CargoOrder {
    std::optional<Commodity> good; ///< none for the three minerals together
    bool loads = true;
    std::optional<Kilotons> amount; ///< none for as much as there is or fits

    std::vector<Commodity> goods() const;
    bool operator==(const CargoOrder&) const = default;
};
using CargoOrders = std::vector<CargoOrder>;

/// "duranium", "moly" or "minerals", for which it returns none. Otherwise an InputError that starts with
/// `field`.
std::optional<Commodity> parse_good(std::string_view text, std::string_view field);
/// "clans=-400,duranium=+all", or nothing. Otherwise an InputError that starts with `field`.
CargoOrders parse_cargo_orders(std::string_view text, std::string_view field);
/// As that function reads them.
std::string cargo_orders_text(const CargoOrders& orders);

struct RunStop {
    Position at;
    CargoOrders orders;
    int owner = 0; ///< of the planet there, when the run was made

    bool operator==(const RunStop&) const = default;
};

/// One visit that the course makes.
struct Call {
    Position at;
    std::optional<int> stop; ///< its index; none for a planet at which the ship only takes shelter
    int turn = 0;            ///< in which the ship gets there, or 0 where it lies. It loads in the one after.
    Goods aboard;            ///< as it arrives
    Goods moved;             ///< onto the ship or, if negative, off it, with the fuel for its flight

    bool operator==(const Call&) const = default;
};

/// Why a run does not do what it was made for.
struct RunTrouble {
    enum class Kind {
        OwnerChanged,
        NoWay,
        NoFuel, ///< `amount` is lacking at `at`
        Short,  ///< `amount` less of `good` gets there than was promised
        NothingToCarry,
    };

    Kind kind = Kind::NoWay;
    Position at;
    Commodity good = Commodity::Fuel;
    Kilotons amount;

    bool operator==(const RunTrouble&) const = default;
};

/// The terms that hold in every turn of a run.
struct RunTerms {
    std::optional<Kilotons> reserve; ///< on arriving at each stop; by default the way on
    double max_risk = 0;             ///< of a mine hit, 0 to 1
    bool shuns_enemies = false;      ///< ends no turn where one can be next turn, except at an own base
    bool leaves_keeps = false;       ///< loads nothing that a planet is to keep
    /// The turns that are added to the recommended ones, to save fuel. Below 0, each leg is as fast as it can
    /// be.
    int more_turns = 0;

    bool operator==(const RunTerms&) const = default;
};

struct Run {
    std::vector<RunStop> stops; ///< those still to come, the next first
    bool repeats = false;
    RunTerms terms;
    std::vector<Call> calls; ///< a run that repeats ends with a second call at its first stop
    std::optional<RunTrouble> trouble;

    /// Nothing is left but what is moved in this turn.
    bool is_finishing() const {
        return !repeats && stops.size() == 1 && calls.size() == 1 && calls.front().stop &&
               calls.front().turn == 0;
    }
    bool operator==(const Run&) const = default;
};

} // namespace warpline
