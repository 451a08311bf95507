#include "turn/record.hpp"

#include <algorithm>

namespace warpline {

Kilotons TurnRecord::fuel_used() const {
    Kilotons used = flight.fuel - move.fuel_left;
    for (const auto* changes : {&before_move, &after_move}) {
        for (const Change& change : *changes) {
            used -= std::min(change.fuel, 0_kt);
        }
    }
    return used;
}

const Failure* TurnRecord::failure_of(Events orders) const {
    const auto found = std::find_if(failures.begin(), failures.end(),
                                    [&](const Failure& failure) { return orders.has(failure.order); });
    return found != failures.end() ? &*found : nullptr;
}

} // namespace warpline
