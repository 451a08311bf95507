#include "routing/move_set.hpp"

#include "base/parallel.hpp"
#include "rules/fuel.hpp"
#include "solvers/waypoints.hpp"

#include <numeric>

namespace warpline::routing {
namespace {

struct Candidate {
    Hop hop;
    Warp warp;
    double billed = 0;
    /// The accurate model bills real distances, which are gathered by quarters of a light year.
    int band = static_cast<int>(4 * billed);
};

/// Each step that the warp can make at each price, with the nearest waypoint that does it. By rising price,
/// and then by angle.
std::vector<Candidate> candidates_at(const World& world, bool gravitonic, Warp warp) {
    const MovementRules& rules = world.rules().movement;
    const Departure weightless{.fuel = 1_kt, .top_warp = warp, .gravitonic = gravitonic};
    std::vector<Candidate> candidates;
    const int reach = full_reach(warp, gravitonic).value;
    std::map<Offset, Offset> waypoint_by_step; // of the moves that are billed in full
    each_waypoint(world, weightless, warp, [&](Offset waypoint) {
        const Passage passage = travel(world, weightless, warp, waypoint);
        const double billed = rules.is_accurate() ? flown_distance(passage.flight)
                                                  : billed_distance(rules, passage.flight).value;
        if (billed < reach) {
            candidates.push_back({{passage.move.step, waypoint}, warp, billed});
        } else if (Offset& known = waypoint_by_step.try_emplace(passage.move.step, waypoint).first->second;
                   squared_length(waypoint) < squared_length(known)) {
            known = waypoint;
        }
    });
    for (const auto& [step, waypoint] : waypoint_by_step) {
        candidates.push_back({{step, waypoint}, warp, static_cast<double>(reach)});
    }
    for (Candidate& candidate : candidates) {
        candidate.hop.angle = angle_of(candidate.hop.step);
    }
    std::ranges::stable_sort(candidates, {},
                             [](const Candidate& each) { return std::pair(each.band, each.hop.angle); });
    return candidates;
}

/// The highest warp first. Warp 0 is for a ship that has no other.
std::vector<Candidate> list_candidates(const World& world, bool gravitonic, Warp top_warp) {
    std::vector<std::vector<Candidate>> by_warp(std::max(1, top_warp.value));
    in_parallel(by_warp.size(), [&](std::size_t below_the_top, unsigned /*worker*/) {
        by_warp[below_the_top] =
            candidates_at(world, gravitonic, {top_warp.value - static_cast<int>(below_the_top)});
    });
    std::vector<Candidate> all = std::move(by_warp.front());
    for (const std::vector<Candidate>& slower : std::span(by_warp).subspan(1)) {
        all.insert(all.end(), slower.begin(), slower.end());
    }
    return all;
}

} // namespace

MoveSet::MoveSet(const World& world, bool gravitonic, Warp top_warp)
    : radius_(full_reach(top_warp, gravitonic).value + 2) {
    const std::vector<Candidate> candidates = list_candidates(world, gravitonic, top_warp);
    const auto ring_key = [](const Candidate& each) { return std::pair(each.warp, each.band); };
    hops_.reserve(candidates.size());
    double least_billed = 0;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        const Candidate& candidate = candidates[i];
        Hop& hop = hops_.emplace_back(candidate.hop);
        const double size = length(hop.step);
        if (i == 0 || ring_key(candidate) != ring_key(candidates[i - 1])) {
            rings_.push_back(
                {candidate.warp, {&hop, 0}, hop.waypoint, hop.step, hop.waypoint, hop.step, size, size});
            least_billed = candidate.billed;
        }
        Ring& ring = rings_.back();
        hop.ring = static_cast<int>(rings_.size()) - 1;
        hop.unit_x = size > 0 ? hop.step.dx / size : 1;
        hop.unit_y = size > 0 ? hop.step.dy / size : 0;
        ring.hops = {ring.hops.data(), ring.hops.size() + 1};
        if (candidate.billed < least_billed) {
            ring.cheapest_waypoint = hop.waypoint;
            ring.cheapest_step = hop.step;
        }
        if (squared_length(hop.waypoint) > squared_length(ring.longest_waypoint)) {
            ring.longest_waypoint = hop.waypoint;
        }
        if (size > ring.longest) {
            ring.longest_step = hop.step;
        }
        ring.shortest = std::min(ring.shortest, size);
        ring.longest = std::max(ring.longest, size);
        least_billed = std::min(least_billed, candidate.billed);
        longest_ = std::max(longest_, size);
    }
    index_by_step();
}

void MoveSet::index_by_step() {
    starts_.assign(slot({radius_, radius_}) + 2, 0);
    for (const Hop& hop : hops_) {
        ++starts_[slot(hop.step) + 1];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    std::vector<std::uint32_t> next = starts_;
    by_step_.resize(hops_.size());
    for (const Hop& hop : hops_) {
        by_step_[next[slot(hop.step)]++] = &hop;
    }
}

std::span<const Hop* const> MoveSet::making(Offset step) const {
    if (std::abs(step.dx) > radius_ || std::abs(step.dy) > radius_) {
        return {};
    }
    return {by_step_.data() + starts_[slot(step)], by_step_.data() + starts_[slot(step) + 1]};
}

std::shared_ptr<const MoveSet> MoveSetCache::of(const World& world, bool gravitonic, Warp top_warp) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<const MoveSet>& moves = known_[{gravitonic, top_warp}];
    if (!moves) {
        moves = std::make_shared<const MoveSet>(world, gravitonic, top_warp);
    }
    return moves;
}

} // namespace warpline::routing
