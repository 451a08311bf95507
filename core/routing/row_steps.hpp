#pragma once

#include "routing/ship_model.hpp"

#include <unordered_set>

namespace warpline::routing {

/// A place or a step, in rows that run along the axis nearer to a heading.
struct Cell {
    int along = 0;
    int row = 0;
};

/// Coordinates stay well inside 16 bits, so that the processor works on many rows at once.
using Coordinate = std::int16_t;

/// A ship's hops as a corridor sees them: for each number of rows crossed, only the longest step along them.
class RowSteps {
public:
    static constexpr int rows_at_once = 32;

    /// By rows crossed, from the most down, with `rows_at_once` entries of no step on either side.
    using Profile = std::vector<Coordinate>;

    /// All hops that leave this much or more.
    struct Choice {
        Kilotons left;
        const Profile* profile = nullptr;
        float longest = 0;
    };

    /// The axis that is nearer to a heading, as a step of one light year along it.
    static Offset axis_of(Offset heading);

    RowSteps(ShipModel& model, Offset axis);

    Cell turned(Offset way) const {
        return upright_ ? Cell{way.dy * sense_, way.dx} : Cell{way.dx * sense_, way.dy};
    }

    int radius() const { return radius_; }
    int index_of(int rows_crossed) const { return rows_at_once + radius_ - rows_crossed; }

    const Profile& of_ring(std::size_t ring) const { return by_ring_[ring]; }

    /// Those that get farther than any that leaves more, the most fuel left first. The references stay valid.
    const std::vector<Choice>& options(int turn, Kilotons fuel, bool arriving);

    /// The steps of a ship that runs short, and is permitted no more than `reach`.
    Choice if_short(double reach);

private:
    /// A ring, with the union of all that are no dearer.
    struct Rank {
        std::size_t ring = 0;
        const Profile* so_far = nullptr;
        float longest = 0;
    };

    struct ProfileHash {
        std::size_t operator()(const Profile& profile) const;
    };

    void unite_next_rank();
    Profile no_steps() const;
    void add_step(Profile& profile, Offset step) const;

    ShipModel& model_;
    bool upright_;
    int sense_;
    int radius_;
    std::vector<Profile> by_ring_;
    std::deque<Profile> by_short_reach_;
    std::vector<Rank> by_price_;
    std::size_t ranks_united_ = 0;
    std::unordered_set<Profile, ProfileHash> unions_;
    std::map<std::tuple<int, Kilotons, bool>, std::vector<Choice>> options_; ///< by stage
};

} // namespace warpline::routing
