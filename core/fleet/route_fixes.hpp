#pragma once

#include "advice/wishes.hpp"
#include "fleet/patient.hpp"
#include "routing/terms.hpp"

namespace warpline {

/// The fixes that the route search finds for one ship.
class RouteFixes {
public:
    RouteFixes(Patient& patient, const FuelAccount& account, const SearchControl& control)
        : patient_(patient), shared_(account), control_(control) {}

    /// Whether the ship flies by itself to a place that a search can take for its goal.
    bool can_be_routed() const;
    /// To where the ship was sent.
    std::optional<Fix> another_way(const Warning& warning);
    /// To a place that no armed enemy can get to next turn, and by a way on which none can get at the ship
    /// then. The warning need not be one of the ship's.
    std::optional<Fix> run_from_enemies(const Warning& warning);
    /// For a ship that stays in a web, in a storm or by a ship that uncloaks it: to a planet that is clear of
    /// it.
    std::optional<Fix> run_from_the_place(const Warning& warning);
    /// For a ship that a storm drags before it moves: to where it was meant to be all the same.
    std::optional<Fix> make_up_for_the_drag(const Warning& warning);
    /// To the nearest own fuel, in place of where it was sent.
    std::optional<Fix> turn_back(const Warning& warning);

private:
    const FuelAccount& account();
    std::optional<Option> route_for(Wishes wishes, int most_turns);
    std::optional<Fix> run_to_one_of(const std::vector<Position>& places, int most_turns,
                                     const Warning& warning, bool is_past = false);

    Patient& patient_;
    const FuelAccount& shared_;
    const SearchControl& control_;
    std::optional<FuelAccount> without_its_course_;
    bool has_searched_ = false;
    std::optional<Option> route_; ///< one search serves all of the ship's warnings
};

} // namespace warpline
