#pragma once

#include "advice/wishes.hpp"
#include "trips/goal.hpp"

// The plan to take for several ships, and the others that buy something.

namespace warpline {

Answer advise_meeting(const World& world, const std::vector<int>& ship_ids, const Goal& goal,
                      const Wishes& wishes, const SearchControl& control = {}, const FirstAdvice& first = {});

/// To the destination of the wishes.
Answer advise_convoy(const World& world, const std::vector<int>& ship_ids, const Wishes& wishes,
                     const SearchControl& control = {});

/// None is recommended for a ship that is there as soon by itself, unless the wish is for the least fuel.
Answer advise_rescue(const World& world, int ship_id, const std::optional<Goal>& goal, const Wishes& wishes,
                     const SearchControl& control = {}, const FirstAdvice& first = {});

} // namespace warpline
