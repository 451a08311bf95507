#pragma once

#include "answers/given_values.hpp"
#include "answers/json_fwd.hpp"
#include "answers/objections.hpp"
#include "plans/checklist.hpp"

#include <string>
#include <vector>

namespace warpline {

/// What to enter in the client for the game to be as a plan has it.
struct OrdersQuestion {};

struct OrdersReply {
    const World* world = nullptr;
    Checklist checklist;
    Objections objections;
    std::vector<std::string> warnings; ///< the game's, and then the checklist's cautions
};

inline void read_fields(const JsonValue& /*given*/, OrdersQuestion& /*question*/) {}
/// `world` is the game `unplanned` with the changes of `plan`.
OrdersReply answer(const World& world, const OrdersQuestion& question, const Plan& plan,
                   const Game& unplanned);
void to_json(Json& json, const OrdersReply& reply);

/// The same without the warnings.
Json checklist_json(const OrdersReply& reply);

} // namespace warpline
