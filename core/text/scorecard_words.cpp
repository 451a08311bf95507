#include "text/scorecard_words.hpp"

#include "text/audit_words.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace warpline {

std::string_view mismatch_key(Mismatch cause) {
    switch (cause) {
    case Mismatch::Gone:
        return "gone";
    case Mismatch::OrdersChanged:
        return "orders-changed";
    case Mismatch::OrdersNotKnown:
        return "orders-not-known";
    case Mismatch::Damaged:
        return "damaged";
    case Mismatch::OtherHost:
        return "other-host";
    case Mismatch::NotPulled:
        return "not-pulled";
    case Mismatch::NotJumped:
        return "not-jumped";
    case Mismatch::TowLost:
        return "tow-lost";
    case Mismatch::NotMoved:
        return "not-moved";
    case Mismatch::UnseenWell:
        return "unseen-well";
    case Mismatch::FuelMovedLater:
        return "fuel-moved-later";
    case Mismatch::CloakFailed:
        return "cloak-failed";
    case Mismatch::CargoMovedLater:
        return "cargo-moved-later";
    case Mismatch::Estimate:
        return "estimate";
    case Mismatch::Unexplained:
        return "unexplained";
    }
    return {};
}

std::string mismatch_words(Mismatch cause) {
    if (cause == Mismatch::OtherHost) {
        return "the rules of another host give this result";
    }
    return cause == Mismatch::Estimate ? "the prediction was an estimate" : cause_text({.mismatch = cause});
}

std::string later_turn_note(const AuditEntry& entry) {
    std::string note = note_text(entry);
    if (entry.fuel_shown) {
        note += fmt::format(
            "{}the fuel is taken from the host's mass, as the later turn shows {} kt after loading",
            note.empty() ? "" : "; ", entry.fuel_shown->value);
    }
    return note;
}

std::string audit_headline(const std::vector<AuditEntry>& entries) {
    const auto matching = std::count_if(entries.begin(), entries.end(),
                                        [](const AuditEntry& entry) { return !entry.mismatch; });
    return fmt::format("Ships whose position and fuel are as predicted: {} of {}.", matching, entries.size());
}

std::string_view kept_turn_caveat(const Game& game) {
    return game.bare_result ? "It holds no orders yet: keep it again when you have sent them." : "";
}

} // namespace warpline
