#pragma once

#include "turn/passage.hpp"
#include <map>
#include <memory>
#include <mutex>

namespace warpline::routing {

/// What the rounding of a step can add to the distance that is permitted.
inline constexpr double step_beyond_permitted = 1.5;

/// A move that is paid in full.
struct Hop {
    Offset step;
    Offset waypoint;
    int ring = 0;
    float angle = 0;
    double unit_x = 0; ///< of the step
    double unit_y = 0;
};

/// The hops at one warp that are billed for the same distance. They lie on a circle, by rising angle.
struct Ring {
    Warp warp;
    std::span<const Hop> hops;
    Offset cheapest_waypoint;
    Offset cheapest_step;
    Offset longest_waypoint;
    Offset longest_step;
    double shortest = 0;
    double longest = 0;

    /// Visits the hops that end within sqrt(`limit`) of `target`, which lies at `angle`. `visit` may lower
    /// `limit`.
    template <typename Visit>
    int each_near(Offset target, float angle, double& limit, Visit&& visit) const;
};

/// The moves that a ship has, found by putting every waypoint through the turn rule.
class MoveSet {
public:
    MoveSet(const World& world, bool gravitonic, Warp top_warp);
    MoveSet(const MoveSet&) = delete;
    MoveSet& operator=(const MoveSet&) = delete;

    const std::vector<Ring>& rings() const { return rings_; }
    double longest() const { return longest_; }

    /// No step has a longer side.
    int radius() const { return radius_; }

    /// The hops with this step.
    std::span<const Hop* const> making(Offset step) const;

private:
    std::size_t slot(Offset step) const {
        return (step.dy + radius_) * (2 * radius_ + 1) + step.dx + radius_;
    }
    void index_by_step();

    int radius_;
    double longest_ = 0;
    std::vector<Hop> hops_;
    std::vector<Ring> rings_;
    std::vector<std::uint32_t> starts_;
    std::vector<const Hop*> by_step_;
};

template <typename Visit>
int Ring::each_near(Offset target, float angle, double& limit, Visit&& visit) const {
    const auto count = std::ssize(hops);
    const auto first =
        std::partition_point(hops.begin(), hops.end(), [&](const Hop& hop) { return hop.angle < angle; }) -
        hops.begin();
    const auto target_q = static_cast<double>(squared_length(target));
    int visited = 0;
    // Turning away from the target, the best that a hop of any of the ring's lengths can do only gets worse.
    for (const int direction : {1, -1}) {
        for (auto i = direction > 0 ? first : first - 1; visited < count; i += direction, ++visited) {
            const Hop& hop = hops[i < 0 ? i + count : i >= count ? i - count : i];
            const double along = hop.unit_x * target.dx + hop.unit_y * target.dy;
            const double best_length = std::clamp(along, shortest, longest);
            if (target_q + best_length * (best_length - 2 * along) > limit + 1e-3) {
                break;
            }
            const auto q =
                static_cast<double>(squared_length({target.dx - hop.step.dx, target.dy - hop.step.dy}));
            if (q <= limit) {
                visit(hop, q);
            }
        }
    }
    return visited;
}

inline float angle_of(Offset offset) {
    return std::atan2(static_cast<float>(offset.dy), static_cast<float>(offset.dx));
}

/// Makes each set of one world once. Threads can share it.
class MoveSetCache {
public:
    MoveSetCache() = default;
    MoveSetCache(const std::shared_ptr<const MoveSet>& moves, bool gravitonic, Warp top_warp)
        : known_{{{gravitonic, top_warp}, moves}} {}

    std::shared_ptr<const MoveSet> of(const World& world, bool gravitonic, Warp top_warp);

private:
    std::mutex mutex_;
    std::map<std::pair<bool, Warp>, std::shared_ptr<const MoveSet>> known_;
};

} // namespace warpline::routing
