#pragma once

#include "answers/json_fwd.hpp"
#include "answers/search_terms.hpp"
#include "base/error.hpp"
#include "trips/goal.hpp"

#include <cstddef>
#include <optional>
#include <string>

namespace warpline {

/// The reply to a question about a meeting or a rescue.
struct GroupReply {
    const World* world = nullptr;
    Wishes wishes;
    std::optional<Goal> goal;
    int stranded = 0; ///< in a rescue
    Answer found;
    std::optional<std::size_t> taken; ///< the plan that the question names, or else the recommended one

    bool is_a_convoy = false; ///< in place of a meeting

    /// There is a plan, or none is needed.
    bool is_solved() const { return taken || found.verdict == Verdict::NotNeeded; }
    /// With `spelling`, advice to allow something names the field that does.
    std::string summary(FieldSpelling spelling = nullptr) const;
};

Json group_plan_json(const World& world, const Option& plan);
void to_json(Json& json, const GroupReply& reply);

} // namespace warpline
