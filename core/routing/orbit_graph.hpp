#pragma once

#include "routing/problem.hpp"

namespace warpline::routing {

/// The hops between planets that a route in orbit can use, and what it needs from each planet on.
class OrbitGraph {
public:
    struct Link {
        int to = 0;
        std::vector<const Hop*> hops;
        std::vector<int> rings; ///< that may be the cheapest
        double least_risk = 0;
    };

    /// Least figures, which need not belong to one route.
    struct Need {
        Kilotons fuel;
        double risk = 0;
    };

    explicit OrbitGraph(Problem& problem);

    /// None if no chain of planets leads to the destination within the risk allowed.
    std::optional<int> fewest_turns() const;

    /// None for a place that is not in the graph.
    std::optional<int> index_of(Position at) const;
    const std::vector<Link>& links_from(int place) const { return places_[place].links; }

    /// For a ship that begins `turn` there, may dump fuel and takes none on. None if it cannot finish.
    std::optional<Need> need(int place, int turn, const Attempt& attempt);

private:
    struct Place {
        Position at;
        bool is_a_planet = false;
        bool is_a_stop = false; ///< a base that fills the tank: a route can pass it, but no leg
        std::vector<Link> links;
        std::optional<int> turns_to_go;
    };

    int add_place(Position at);
    void link_up(int from);
    void count_turns_to_go();
    std::optional<Need> work_out_need(int place, int turn, const Attempt& attempt);
    std::optional<Kilotons> least_fuel(const Link& link, int turn, Kilotons wanted, bool arriving);

    Problem& problem_;
    std::vector<Place> places_; ///< the start comes first
    std::map<Position, int> indices_;
    std::optional<int> destination_;
    Finish finish_;
    /// For that finish, by turns left and stage, and then by place. Each is worked out when it is first asked
    /// for.
    std::vector<std::vector<std::optional<std::optional<Need>>>> needs_;
};

} // namespace warpline::routing
