#pragma once

#include "groups/group.hpp"
#include "routing/front.hpp"

#include <array>
#include <memory>
#include <tuple>

namespace warpline::groups {

/// Finds the steering of legs, and remembers its searches. For one thread.
class Pilot {
public:
    enum class Care {
        OneWarp,   ///< aimed at the goal
        Straight,  ///< the same, with a change of warp
        GoesRound, ///< the same, or a search where that will not do
    };

    /// `reserve` is what the ships mostly have to arrive with.
    Pilot(const World& world, Kilotons reserve, const SearchControl& control);

    /// Gives each leg its course. Returns the first that has none, or null.
    const Leg* steer(const Group& group, Legs& legs, Care care);

    /// What a member has aboard as a leg begins.
    struct Burden {
        Kilotons fuel;
        Kilotons towed_fuel;
        bool has_spare = false; ///< beyond what the leg takes
    };
    /// Replaces the courses by those of the route search, as far as it finds any. One burden for each leg.
    void refine(const Group& group, Legs& legs, std::span<const Burden> burdens);

    /// The cheapest move to there, whatever the ship weighs. With `is_careful` it keeps clear of perils and
    /// mines.
    std::optional<Steering> best_hop(const Group& group, const Leg& leg, bool is_careful);

    /// What the route search proves of the fuel that the group's only member uses.
    Kilotons proven_least(const Group& group, const Venture& venture);

    bool is_cancelled() const { return control_.cancelled && control_.cancelled(); }

private:
    struct Search {
        int ship = 0;
        Position from;
        Position to;
        int first_turn = 0;
        int most_turns = 0;
        Kilotons in_tow;
        Kilotons tank;
        std::optional<Kilotons> fuel; ///< otherwise the least

        auto operator<=>(const Search&) const = default;
    };

    Search search_for(const Group& group, const Leg& leg, const Burden& burden) const;
    void run_searches(const Group& group, std::span<const Search> searches);
    void take_searched(Leg& leg, const Search& search) const;

    const World& world_;
    Kilotons reserve_;
    SearchControl control_;
    std::array<std::unique_ptr<routing::MoveSet>, 2> moves_; ///< plain and gravitonic
    std::map<Search, routing::Findings> found_;
};

} // namespace warpline::groups
