#pragma once

#include "fleet/audit.hpp"

#include <map>

namespace warpline {

struct Hits {
    int moves = 0;
    int matches = 0;

    void count(bool matched) {
        ++moves;
        matches += matched ? 1 : 0;
    }
    void add(Hits more) {
        moves += more.moves;
        matches += more.matches;
    }
};

/// The moves on which the two readings of a disputed rule differ, by the one that the host bore out.
struct Verdicts {
    int ours = 0;
    int other = 0;
    int neither = 0;
};

/// How the predictions for the moves of any number of audits fared.
struct Scorecard {
    int pairs = 0;
    int bare_pairs = 0; ///< whose earlier turn lacks the orders that were sent
    Hits exact;
    Hits estimates;
    Hits blind_exact;
    Hits blind_estimates;
    Hits informed; ///< the predictions that the later turn changed
    std::map<Mismatch, int> causes;
    std::map<Doubt, Hits> doubts;
    std::map<Doubt, Verdicts> disputes;

    int moves() const { return exact.moves + estimates.moves; }
    void add(const Scorecard& more);
};

/// Of one audit.
Scorecard score(const Game& before, const std::vector<AuditEntry>& entries);

} // namespace warpline
