#pragma once

#include "answers/given_values.hpp"
#include "answers/group_reply.hpp"
#include "answers/naming.hpp"
#include "answers/search_terms.hpp"

#include <optional>

namespace warpline {

/// Ways in which another own ship can bring fuel to a stranded one, or tow it.
struct RescueQuestion {
    IdOrName ship;
    std::optional<PointOrName> to; ///< by default any own planet
    SearchTerms terms;
};

void read_fields(const JsonValue& given, RescueQuestion& question);
GroupReply answer(const World& world, const RescueQuestion& question, const SearchControl& control = {});

} // namespace warpline
