#include "fleet/scorecard.hpp"

namespace warpline {
namespace {

void weigh_disputes(const AuditEntry& entry, Scorecard& card) {
    const auto gives = [](const OtherReading& reading, Position end, Kilotons fuel) {
        return reading.end == end && reading.fuel_left == fuel;
    };
    for (const OtherReading& reading : entry.other_readings) {
        // A warp well or an empty tank can make the two readings meet again.
        if (gives(reading, entry.predicted.end, entry.predicted.fuel_left)) {
            continue;
        }
        Verdicts& verdicts = card.disputes[reading.doubt];
        if (!entry.mismatch) {
            ++verdicts.ours;
        } else if (entry.actual && gives(reading, entry.actual->position, entry.actual->fuel)) {
            ++verdicts.other;
        } else {
            ++verdicts.neither;
        }
    }
}

} // namespace

void Scorecard::add(const Scorecard& more) {
    pairs += more.pairs;
    bare_pairs += more.bare_pairs;
    exact.add(more.exact);
    estimates.add(more.estimates);
    blind_exact.add(more.blind_exact);
    blind_estimates.add(more.blind_estimates);
    informed.add(more.informed);
    for (const auto& [cause, count] : more.causes) {
        causes[cause] += count;
    }
    for (const auto& [doubt, hits] : more.doubts) {
        doubts[doubt].add(hits);
    }
    for (const auto& [doubt, verdicts] : more.disputes) {
        Verdicts& sum = disputes[doubt];
        sum = {sum.ours + verdicts.ours, sum.other + verdicts.other, sum.neither + verdicts.neither};
    }
}

Scorecard score(const Game& before, const std::vector<AuditEntry>& entries) {
    Scorecard card{.pairs = 1, .bare_pairs = before.bare_result ? 1 : 0};
    for (const AuditEntry& entry : entries) {
        if (!entry.is_move()) {
            continue;
        }
        const bool matches = !entry.mismatch;
        (entry.predicted.doubts.empty() ? card.exact : card.estimates).count(matches);
        (entry.blind.is_exact ? card.blind_exact : card.blind_estimates).count(entry.blind.matches);
        if (entry.blind.differs) {
            card.informed.count(matches);
        }
        if (entry.mismatch) {
            ++card.causes[*entry.mismatch];
        }
        // Without the orders that were sent, a move is no evidence of any rule.
        if (!before.bare_result) {
            for (const Doubt doubt : entry.predicted.doubts.list()) {
                card.doubts[doubt].count(matches);
            }
            weigh_disputes(entry, card);
        }
    }
    return card;
}

} // namespace warpline
