#pragma once

#include "base/error.hpp"
#include "routing/route.hpp"

namespace warpline {

/// The answer in one sentence.
std::string route_sentence(const World& world, const Terms& request, const Answer& front);

/// What to do before entering the orders, or why there are none. With `spelling`, advice to allow something
/// names the field that does.
std::vector<std::string> route_notes(const Ship& ship, const Answer& front, FieldSpelling spelling = nullptr);

/// What comes of the fuel that the ship has beyond the route's load. Empty if it can put all of that down.
std::string surplus_note(const Option& route);

/// "optimal" or "best-found"
std::string_view proof_key(const Option& route);

/// A clause for each reason.
std::vector<std::string> unproven_reasons(const Unproven& unproven);

/// A route as the table of routes shows it.
struct RouteRow {
    std::string turns;
    std::string load; ///< "120 + 85" with the fuel that is taken on later
    std::string burns;
    std::string saves;
    std::string against;
    std::string mine_risk;
    std::string proof;
    std::string missing;
};

RouteRow route_row(const Option& route);

} // namespace warpline
