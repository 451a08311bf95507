#include "routing/schedule.hpp"

namespace warpline::routing {

bool Schedule::is_plain_flight() const {
    return std::ranges::none_of(
        strides, [](const Stride& each) { return each.jumps || each.gate != nullptr || each.stop; });
}

std::vector<Steering> Schedule::steering() const {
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
