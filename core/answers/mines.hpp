#pragma once

#include "answers/given_values.hpp"
#include "answers/json_fwd.hpp"
#include "fleet/field_reports.hpp"

namespace warpline {

/// The minefields now and after the turn, and what one ship could do about them.
struct MinesQuestion {
    std::optional<IdOrName> ship;
    std::optional<int> radius; ///< of a field that the ship is to lay
};

struct MinesReply {
    const World* world = nullptr;
    std::vector<FieldReport> fields;
    const Ship* ship = nullptr; ///< in the world's game
    std::vector<Sweep> sweeps;  ///< that it would make
    std::optional<LayingNeed> laying;
    std::string summary;
};

void read_fields(const JsonValue& given, MinesQuestion& question);
MinesReply answer(const World& world, const MinesQuestion& question);
void to_json(Json& json, const MinesReply& reply);

} // namespace warpline
