#include "text/audit_words.hpp"

#include "base/text.hpp"
#include "text/doubt_words.hpp"

#include <fmt/core.h>

namespace warpline {

std::string cause_text(const AuditEntry& entry) {
    if (!entry.mismatch) {
        return {};
    }
    switch (*entry.mismatch) {
    case Mismatch::Gone:
        return "the ship is gone: destroyed, captured, recycled or given away";
    case Mismatch::OrdersChanged:
        return "the orders were changed: the course left in the later turn leads there";
    case Mismatch::OrdersNotKnown:
        return "the orders that were sent are not known, and may have differed";
    case Mismatch::Damaged:
        return "the ship was damaged: a mine hit, a storm or a battle";
    case Mismatch::NotPulled:
        return "the warp well did not catch the ship";
    case Mismatch::NotJumped:
        return "the ship flew instead of jumping";
    case Mismatch::TowLost:
        return "the tow did not hold";
    case Mismatch::NotMoved:
        return "the ship did not move: these orders did not reach the host, or it was robbed or held";
    case Mismatch::UnseenWell:
        return "the warp well of a planet that is not on the map";
    case Mismatch::FuelMovedLater:
        return "the host's mass fits the prediction, so the fuel was moved after the host ran";
    case Mismatch::CloakFailed:
        return "the cloak failed";
    case Mismatch::CargoMovedLater:
        return "cargo was moved after the host ran, so the fuel shown may not be the host's";
    case Mismatch::Unexplained:
        return "unexplained";
    case Mismatch::OtherHost:
        return fmt::format("the rules of {} give this result", host_title(entry.agreeing_host));
    case Mismatch::Estimate:
        return "the prediction was an estimate: " + joined(reasons(entry.predicted.doubts), "; ");
    }
    return {};
}

std::string note_text(const AuditEntry& entry) {
    return entry.beamed_up == 0_kt
               ? ""
               : fmt::format("beamed up {} kt, as the host's mass afterwards shows", entry.beamed_up.value);
}

} // namespace warpline
