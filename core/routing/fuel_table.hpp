#pragma once

#include "base/limits.hpp"
#include "routing/move_set.hpp"

#include <array>
#include <deque>
#include <span>

namespace warpline::routing {

class ShipModel;

/// Sums of roots are rounded, and a bound on a length must never come out below the truth.
inline constexpr double rounding_margin = 1e-7;

/// The most fuel that a hop of each ring can leave, if the ship may first throw some overboard.
///
/// Fuel is mass, so a ship with one kiloton more can end a turn with less. Allowing it to dump fuel makes
/// more never worse, which gives true bounds. It also stands for whatever a phase takes at its sites.
class FuelTable {
public:
    struct Entry {
        Kilotons left{-1};     ///< without running dry; negative if the ring is out of reach
        Kilotons kept;         ///< of the fuel at the start, for that
        Kilotons arriving{-1}; ///< in the last turn, which may empty the tank

        bool operator==(const Entry&) const = default;
    };

    /// A ring that no other beats in both length and fuel left.
    struct Trade {
        double length = 0;
        int left = 0;
        int ring = 0;

        bool operator==(const Trade&) const = default;
    };

    struct Row {
        std::span<const Entry> by_ring;
        std::span<const Trade> trades;      ///< the longest first
        std::span<const Trade> last_trades; ///< the same for the last turn
        double reach_if_short = -1; ///< the most that the host permits on a hop that the ship cannot pay for
        Kilotons least_left; ///< of exactly this fuel, by any orders; without fuel, by any that move the ship
    };

    enum class Fuel { HasMass, Weightless };

    explicit FuelTable(ShipModel& model, Fuel fuel = Fuel::HasMass);

    ShipModel& model() const { return model_; }

    /// The most that a ship with the fuel of that row flies if it runs short. Negative if it cannot.
    double length_if_short(const Row& row) const;

    /// For a ship in its usual state.
    const Row& row(int turn, Kilotons fuel) { return rows(turn, fuel)[fuel.value]; }

    /// The same for each amount of fuel from 0 to at least `fuel`.
    const std::deque<Row>& rows(int turn, Kilotons fuel);

private:
    /// Most hosts bill the mass in tens, so a move that is paid for costs the same in ten rows.
    class PaidMoves {
    public:
        void set_out(const MovementRules& rules, const Departure& ship, Warp warp);
        /// The ring's cheapest move, for the ship that has last set out at its warp.
        const Passage& passage(const World& world, const std::vector<Ring>& rings, std::size_t ring);

    private:
        std::array<Departure, limits::warp + 1> ships_; ///< by warp
        std::array<int, limits::warp + 1> bills_{};     ///< counts how often that ship's prices have changed
        std::vector<std::pair<int, Passage>> known_;    ///< by ring, with that count
    };

    struct Stage {
        std::deque<Row> rows;
        PaidMoves moves;
    };

    void add_row(int turn, Stage& stage);
    void store_entries(Row& row, Kilotons fuel, std::vector<Entry> by_ring);
    std::vector<Trade> trades_in(const Row& row, Kilotons Entry::*left) const;

    ShipModel& model_;
    Fuel fuel_;
    std::vector<int> longest_first_; ///< the rings
    std::vector<Stage> stages_;
    std::vector<const Row*> latest_; ///< of any stage, by fuel
    // What the rows refer to.
    std::deque<std::vector<Entry>> entries_;
    std::deque<std::vector<Trade>> trades_;
};

} // namespace warpline::routing
