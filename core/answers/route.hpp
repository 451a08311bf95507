#pragma once

#include "answers/given_values.hpp"
#include "answers/json_fwd.hpp"
#include "answers/search_terms.hpp"
#include "answers/ship_description.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace warpline {

/// The route to take, and the cheapest orders for each number of turns. The flags are those of Terms.
struct RouteQuestion {
    ShipDescription ship; ///< its warp is the highest to use, and its fuel, if given, the only load to try
    SearchTerms terms;
    bool arrive_empty = false;
    bool orbit = false;
    bool refuel = false;
    bool through_hazards = false;
    bool safe = false;
    bool jumps = false;
    bool chunnels = false;
    std::optional<double> budget;     ///< in millions of moves to try
    std::optional<double> time_limit; ///< in seconds
};

struct RouteReply {
    const World* world = nullptr;
    Ship ship;
    Wishes wishes;
    Answer found;
    std::optional<std::size_t> taken; ///< the route that the question names, or else the recommended one

    /// The least fuel is a figure that is of use even if nobody has it.
    bool is_solved() const { return taken || (wishes.least_fuel && !found.options.empty()); }
};

void read_fields(const JsonValue& given, RouteQuestion& question);
/// The question's budget and time limit override those of `control`.
RouteReply answer(const World& world, const RouteQuestion& question, SearchControl control = {});
void to_json(Json& json, const RouteReply& reply);

} // namespace warpline
