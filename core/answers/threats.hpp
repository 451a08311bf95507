#pragma once

#include "answers/given_values.hpp"
#include "answers/json_fwd.hpp"
#include "solvers/threats.hpp"

#include <string>
#include <vector>

namespace warpline {

/// The own planets and ships that visible enemies can get to.
struct ThreatsQuestion {
    int turns = 1;
    bool all = false; ///< friends count too, and ships that can do no harm
};

struct ThreatsReply {
    const World* world = nullptr;
    ThreatReport report;
    std::string summary;
    std::vector<std::string> notes;
};

void read_fields(const JsonValue& given, ThreatsQuestion& question);
ThreatsReply answer(const World& world, const ThreatsQuestion& question);
void to_json(Json& json, const ThreatsReply& reply);

} // namespace warpline
