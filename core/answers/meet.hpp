#pragma once

#include "answers/given_values.hpp"
#include "answers/group_reply.hpp"
#include "answers/naming.hpp"
#include "answers/search_terms.hpp"

#include <vector>

namespace warpline {

/// Orders with which several own ships arrive at one place in the same turn.
struct MeetQuestion {
    std::vector<IdOrName> ships;
    PointOrName to;
    SearchTerms terms;
};

void read_fields(const JsonValue& given, MeetQuestion& question);
GroupReply answer(const World& world, const MeetQuestion& question, const SearchControl& control = {});

} // namespace warpline
