#pragma once

#include "answers/json_fwd.hpp"
#include "fleet/audit.hpp"
#include "fleet/scorecard.hpp"

#include <vector>

namespace warpline {

/// How the predictions for a turn compare with what the host did.
struct AuditQuestion {
    Game later; ///< the next turn, as it was received
};

struct AuditReply {
    const World* world = nullptr;
    std::vector<AuditEntry> entries;

    bool has_mismatch() const;
};

AuditReply answer(const World& world, const AuditQuestion& question);
void to_json(Json& json, const AuditReply& reply);

/// The same for the many turns of an archive.
void to_json(Json& json, const Scorecard& card);

} // namespace warpline
