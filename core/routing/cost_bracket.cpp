#include "routing/cost_bracket.hpp"

namespace warpline::routing {

void CostBracket::consider(const std::optional<Schedule>& schedule) {
    if (schedule && schedule->cost <= open_.high) {
        best_ = schedule;
        open_.high = schedule->cost - 1_kt;
    }
}

/// Searches are smallest near the lower bound, so this gallops up from there. Once it has a find it tries
/// just below, and then bisects.
Kilotons CostBracket::least_not_missed(const Probe& probe, Gallop gallop) {
    Kilotons floor = open_.low;
    Kilotons stride = gallop.first_stride;
    for (int finds = 0, misses = 0; floor <= open_.high && !is_done();) {
        Kilotons cost = std::min(floor + stride, open_.high);
        if (finds > 0) {
            cost = finds == 1 ? open_.high : floor + (open_.high - floor) / 2;
        }
        const Result result = probe(cost);
        if (result == Result::Unknown) {
            break;
        }
        if (result == Result::NoneAtThisCost) {
            floor += cost == floor ? 1_kt : 0_kt;
            stride = {};
            finds = 0;
            misses = 0;
        } else if (result == Result::NoneUpToThisCost) {
            floor = cost + 1_kt;
            const Kilotons gentle = misses == 0 ? 0_kt : stride + stride / 2 + 1_kt;
            stride = gallop.is_steep ? 3 * stride + 2_kt : gentle;
            ++misses;
        } else {
            ++finds;
        }
    }
    return floor;
}

void CostBracket::search_from_above(const Probe& probe) {
    Result result = Result::Found;
    while (result == Result::Found && !is_done()) {
        result = probe(open_.high);
    }
    if (result == Result::NoneAtThisCost) {
        search_from_below(probe, {});
    }
}

} // namespace warpline::routing
