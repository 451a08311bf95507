#pragma once

#include "answers/given_values.hpp"
#include "answers/json_fwd.hpp"
#include "answers/search_terms.hpp"
#include "answers/ship_description.hpp"
#include "base/error.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace warpline {

/// The route to take, and the cheapest orders for each number of turns. The flags are those of Terms.
struct RouteQuestion {
    ShipDescription ship; ///< its warp is the highest to use, and its fuel, if given, the only load to try
    /// Of a convoy, in place of that ship, of which only the waypoints and the warp then count.
    std::vector<IdOrName> ships;
    std::optional<std::string> convoy; ///< the name to give those or, without them, of the convoy to route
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

    std::vector<int> convoy; ///< the ships, if the question is about one. `ship` is then the first.

    /// With `spelling`, advice to allow something names the field that does.
    std::string summary(FieldSpelling spelling = nullptr) const;
    std::vector<std::string> notes(FieldSpelling spelling = nullptr) const;
    /// The least fuel is a figure that is of use even if nobody has it.
    bool is_solved() const { return taken || (wishes.least_fuel && !found.options.empty()); }
};

void read_fields(const JsonValue& given, RouteQuestion& question);
/// The question's budget and time limit override those of `control`.
RouteReply answer(const World& world, const RouteQuestion& question, SearchControl control = {});
void to_json(Json& json, const RouteReply& reply);

} // namespace warpline
