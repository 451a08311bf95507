#include "text/robbery_words.hpp"

#include "solvers/towing.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace warpline {

std::string robbery_sentence(const Robbery& robbery) {
    const MassRange there = robbery.fuel_there;
    const std::string taken =
        fmt::format("It robs {} of fuel{}", ranges_text({{robbery.fuel, std::min(there.high, robbery.room)}}),
                    robbery.cargo > 0_kt ? fmt::format(" and {} kt of cargo", robbery.cargo.value) : "");
    if (robbery.surely_drains()) {
        return taken + ", which drains the victim.";
    }
    if (there.low <= robbery.room) {
        return fmt::format("{}, which drains the victim only if that has no more than {} kt.", taken,
                           robbery.room.value);
    }
    return fmt::format("{}, and does not drain the victim, which keeps {}.", taken,
                       ranges_text({{there.low - robbery.room, there.high - robbery.room}}));
}

std::string draining_sentence(const Ship& robber) {
    if (robber.victims.empty() || robber.orders.mission != Mission::Rob) {
        return {};
    }
    const Kilotons most = largest_draining_load(robber);
    return most > 0_kt
               ? fmt::format("The robber drains the victim with a load of {}.", ranges_text({{1_kt, most}}))
               : "The tank is too small to drain the victim.";
}

} // namespace warpline
