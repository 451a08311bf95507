#pragma once

#include "routing/corridor.hpp"

// Which moves a search tries.
namespace warpline::routing {

/// Tries every warp and every waypoint, for flights and jumps alike, the most promising first. So finding
/// nothing is a proof. It does not finish an attempt by gates.
class ExhaustiveSearch {
public:
    /// All its runs stop unfinished when the effort spent reaches `limit`.
    ExhaustiveSearch(Problem& problem, std::int64_t limit) : problem_(problem), limit_(limit) {}

    SearchResult run(const Attempt& attempt, Dumping dumping);

private:
    Problem& problem_;
    std::int64_t limit_;
    std::optional<Corridor> corridor_;
};

/// Every warp, aimed at one of `aims`. With `most_changes`, the fewest changes of orders up to that number.
SearchResult search_aimed(Problem& problem, const Attempt& attempt, Dumping dumping, std::int64_t limit,
                          std::span<const Position> aims, std::optional<int> most_changes = {});

/// For each ring, only its best hop toward the next stop; and of the nodes that have about as far to go,
/// within `grain` light years, only the one with the most to spare. Quick and good, but it proves nothing.
SearchResult search_guided(Problem& problem, const Attempt& attempt, Dumping dumping, std::int64_t limit,
                           const Itinerary& itinerary, double grain);

enum class Breadth {
    Straight,
    FansOut, ///< to get round what is in the way
};

/// The same for an attempt with leaps: a few hops, jumps and ways into a gate toward each of the leap guide's
/// aims.
SearchResult search_leaping(Problem& problem, const Attempt& attempt, Dumping dumping, std::int64_t limit,
                            Breadth breadth, double grain);

} // namespace warpline::routing
