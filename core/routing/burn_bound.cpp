#include "routing/burn_bound.hpp"

#include "base/bisection.hpp"

namespace warpline::routing {

void BurnBound::add_prices_of(int turn) {
    ShipModel& model = problem_.model();
    const auto add = [&](int burn, double length) { longest_[burn] = std::max(longest_[burn], length); };
    // Unless the ship gains fuel, a ring is cheapest with the least fuel that pays for it.
    const bool may_gain = model.may_undergo({Effect::GainsFuel});
    double paid_for = -1;
    for (Kilotons fuel; fuel <= model.most_fuel() && (may_gain || paid_for < model.moves().longest());
         fuel += 1_kt) {
        const FuelTable::Row& prices = problem_.prices(turn, fuel);
        for (const FuelTable::Trade& trade : prices.last_trades) {
            if (may_gain || trade.length > paid_for) {
                add(fuel.value - trade.left, trade.length);
            }
        }
        paid_for = prices.last_trades.empty() ? paid_for : prices.last_trades.front().length;
        if (const double unpaid = model.prices().length_if_short(prices);
            problem_.terms().arrive_empty && unpaid >= 0) {
            add(fuel.value, unpaid);
        }
    }
}

/// Prices of later turns than were asked about may be in it, which only makes the bound weaker.
const std::vector<BurnBound::Price>& BurnBound::hull_for(int turns) {
    const int stages = problem_.stage(turns - 1) - problem_.stage(0) + 1;
    if (turns_priced_ >= stages) {
        return hull_;
    }
    while (turns_priced_ < stages) {
        add_prices_of(turns_priced_++);
    }
    const auto slope = [](const Price& a, const Price& b) {
        return (b.length - a.length) / (b.burn - a.burn);
    };
    hull_.clear();
    for (const auto& [burn, length] : longest_) {
        const Price price{burn, length};
        if (!hull_.empty() && length <= hull_.back().length) {
            continue;
        }
        while (hull_.size() > 1 && slope(hull_.end()[-2], hull_.back()) <= slope(hull_.back(), price)) {
            hull_.pop_back();
        }
        hull_.push_back(price);
    }
    return hull_;
}

double BurnBound::farthest(int turns, int flights, Kilotons burn) {
    if (flights == 0) {
        return burn >= 0_kt ? 0 : DistanceBound::nowhere;
    }
    const std::vector<Price>& hull = hull_for(turns);
    const double each = static_cast<double>(burn.value) / flights;
    const auto dearer = std::ranges::upper_bound(hull, each, {}, &Price::burn);
    if (dearer == hull.begin()) {
        return DistanceBound::nowhere;
    }
    const Price& cheaper = dearer[-1];
    if (dearer == hull.end()) {
        return flights * cheaper.length;
    }
    return flights *
           std::lerp(cheaper.length, dearer->length, (each - cheaper.burn) / (dearer->burn - cheaper.burn));
}

std::optional<Kilotons> BurnBound::least_cost(int turns, Kilotons most,
                                              const std::function<bool(Kilotons)>& suffices) {
    const auto is_enough = [&](Kilotons cost) { return suffices(burn_for(cost)); };
    const Kilotons least = problem_.bound_of_first_turn(turns);
    return least <= most && is_enough(most) ? std::optional(least_that_works(least, most, is_enough))
                                            : std::nullopt;
}

} // namespace warpline::routing
