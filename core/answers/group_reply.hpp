#pragma once

#include "answers/json_fwd.hpp"
#include "answers/search_terms.hpp"
#include "groups/groups.hpp"

#include <cstddef>
#include <optional>
#include <string>

namespace warpline {

/// The reply to a question about a meeting or a rescue.
struct GroupReply {
    const World* world = nullptr;
    Answer found;
    std::optional<std::size_t> taken; ///< the recommended one among the plans
    std::string summary;

    /// There is a plan, or none is needed.
    bool is_solved() const { return taken || found.verdict == Verdict::NotNeeded; }
};

GroupReply group_reply(const World& world, const SearchTerms& terms, Answer found, std::string summary);

Json group_plan_json(const World& world, const Option& plan);
void to_json(Json& json, const GroupReply& reply);

} // namespace warpline
