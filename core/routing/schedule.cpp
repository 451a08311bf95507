#include "routing/schedule.hpp"

namespace warpline::routing {

std::vector<Steering> steering_of(const std::vector<Stride>& strides) {
    std::vector<Steering> all;
    std::ranges::transform(strides, std::back_inserter(all), &Stride::steering);
    return all;
}

void Finding::merge(Finding other) {
    if (other.best && (!best || other.best->cost < best->cost)) {
        std::swap(*this, other);
    }
    constant_warp = constant_warp ? constant_warp : other.constant_warp;
    if (other.lower_bound && (!best || *other.lower_bound < best->cost)) {
        lower_bound = std::min(lower_bound.value_or(*other.lower_bound), *other.lower_bound);
        unproven.merge(other.unproven);
    }
}

} // namespace warpline::routing
