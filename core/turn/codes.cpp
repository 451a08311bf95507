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

} // namespace warpline
