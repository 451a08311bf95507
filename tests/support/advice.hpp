#pragma once

#include "advice/route_advice.hpp"

namespace warpline::testing {

/// What `--least-fuel --reserve 1 --max-risk 100` asks for, as far as the terms leave those open.
inline Wishes bare_optimum(Terms terms) {
    terms.max_risk = terms.max_risk.value_or(1);
    const bool least_fuel = !terms.fixed_fuel;
    return {std::move(terms), least_fuel};
}

inline Answer advise_the_least(const World& world, const Ship& ship, const Terms& terms) {
    return advise_routes(world, ship, bare_optimum(terms));
}

/// The terms with all that they leave open at its default.
inline Wishes by_default(Terms terms) {
    terms.keeps_way_on = true;
    return {std::move(terms)};
}

} // namespace warpline::testing
