#include "base/text.hpp"
#include "turn/phases.hpp"

namespace warpline {

std::string special_code(const HostRules& rules, const Ship& ship) {
    if (!rules.codes_ignore_case) {
        return ship.orders.friendly_code;
    }
    std::string code = lower_case(ship.orders.friendly_code);
    if (code == "hyp") {
        return "HYP";
    }
    return code == "nal" ? "NAL" : code;
}

bool has_matching_code(const Planet& planet, const Ship& ship) {
    return !planet.friendly_code.empty() && planet.friendly_code == ship.orders.friendly_code;
}

} // namespace warpline
