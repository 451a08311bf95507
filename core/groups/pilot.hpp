#pragma once

#include "groups/flier_models.hpp"
#include "groups/group.hpp"
#include "routing/front.hpp"

#include <map>
#include <memory>

namespace warpline::groups {

/// Gets the moves of transits from the route search, and keeps that search's tables. For one thread.
class Pilot {
public:
    enum class Steers {
        OneWarp,   ///< aimed at the goal
        Straight,  ///< the same, with a change of warp
        GoesRound, ///< the same, or a search where that will not do
    };

    /// All its searches for stops share `nodes_for_stops`. Without `models` it makes its own.
    Pilot(const SearchControl& control, std::int64_t nodes_for_stops, FlierModels* models);
    ~Pilot();

    /// Gives each transit its moves. Returns the first that has none, or null.
    const Transit* steer(const Group& group, Transits& transits, Steers how);

    /// A transit's fuel on its present moves, with that of a ship in tow.
    struct Burden {
        Kilotons at_start;
        Kilotons at_end;
        Kilotons lacking;         ///< of what it should set out with
        Kilotons beyond_the_tank; ///< of the same, and so not in `at_start`

        /// What it can really set out with.
        Kilotons at_hand() const { return std::min(at_start, at_start + beyond_the_tank - lacking); }
    };

    /// Looks briefly for cheaper moves, by warp wells and by rounding. One burden for each transit. Returns
    /// the nodes that it has spent.
    std::int64_t refine(const Group& group, Transits& transits, std::span<const Burden> burdens);

    /// Moves for the same way that take fewer orders than the transit has, the plainest first.
    std::vector<std::vector<Steering>> plainer_moves(const Group& group, const Transit& transit);

    /// Refining seldom makes up for fuel that is lacking, so what it spends without doing so has a limit.
    bool may_refine_a_failure() const { return nodes_for_failures_ > 0; }
    void note_refined_in_vain(std::int64_t nodes) { nodes_for_failures_ -= nodes; }

    /// The same way in several transits, with stops at own planets between them, for a ship that sets out
    /// with no more than `load` and has to arrive with `left`. Empty if none is found. `taken` is what others
    /// count on there.
    Transits with_stops(const Group& group, const Transit& transit, Kilotons load, Kilotons left,
                        const std::map<Position, Kilotons>& taken);

    routing::MoveSetCache& move_sets() { return models_.moves; }
    const routing::MoveSet& moves_of(const Group& group, int member);

    /// The route search's whole answer for a group of one. Empty if its model has gone wrong.
    const routing::Front& front_of(const Group& group, const Task& task);

    bool is_brief() const { return control_.is_brief; }
    bool is_cancelled() const { return control_.cancelled && control_.cancelled(); }

private:
    class ShipSearches;

    ShipSearches& searches_of(const Ship& ship);
    std::vector<Steering> any_flight(const Group& group, const Transit& transit);

    SearchControl control_;
    std::int64_t nodes_for_stops_; ///< that are left
    FlierModels own_models_;
    FlierModels& models_;
    std::map<int, std::unique_ptr<ShipSearches>> searches_; ///< by ship
    std::int64_t spent_in_vain_ = 0;
    std::int64_t nodes_for_failures_ = 10'000'000; ///< half a second
    std::map<std::tuple<int, int, Position, Position, int, int>, std::vector<Steering>> ways_round_;
    std::map<std::pair<Position, int>, routing::Front> fronts_; ///< by goal and most turns
};

} // namespace warpline::groups
