#pragma once

#include "answers/given_values.hpp"
#include "answers/json_fwd.hpp"
#include "answers/ship_description.hpp"
#include "solvers/warp_table.hpp"
#include "trips/order_change.hpp"

#include <optional>
#include <string>
#include <vector>

namespace warpline {

/// A trip turn by turn and, unless a warp is given, how all warps compare.
struct FuelQuestion {
    ShipDescription ship;
    bool explain = false;
};

struct FuelReply {
    const World* world = nullptr;
    Ship ship; ///< with the warp and the fuel that it flies with
    Trip trip;
    std::optional<WarpTable> warps;
    OrderChanges changes; ///< that let the ship fly a course of its own
    std::string summary;
    std::vector<std::string> notes;
    std::vector<std::vector<std::string>> explanations; ///< the host's arithmetic in each turn, if asked for
};

void read_fields(const JsonValue& given, FuelQuestion& question);
FuelReply answer(const World& world, const FuelQuestion& question);
void to_json(Json& json, const FuelReply& reply);

} // namespace warpline
