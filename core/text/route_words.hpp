#pragma once

#include "base/error.hpp"
#include "routing/route.hpp"

namespace warpline {

/// The answer in one sentence.
std::string route_sentence(const World& world, const RouteRequest& request, const RouteFront& front);

/// What to do before entering the orders, or why there are none. With `spelling`, advice to allow something
/// names the field that does.
std::vector<std::string> route_notes(const Ship& ship, const RouteFront& front,
                                     FieldSpelling spelling = nullptr);

/// "optimal" or "best-found"
std::string_view proof_key(const Route& route);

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

RouteRow route_row(const Route& route);

} // namespace warpline
