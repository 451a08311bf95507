#include "answers/group_reply.hpp"

#include "answers/json_values.hpp"
#include "answers/orders_json.hpp"
#include "text/group_words.hpp"

#include <utility>
#include <vector>

namespace warpline {
namespace {

Json part_json(const World& world, const GroupPlan& plan, std::size_t index) {
    const Ship& ship = plan.ships[index].ship;
    const Trip& trip = plan.trips[index];
    return {{"id", ship.id},
            {"load", ship.fuel},
            {"fuel_used", trip.fuel_used()},
            {"fuel_left", trip.last().fuel_left},
            {"mine_risk", trip.mine_risk()},
            {"dangers", dangers_json(world, trip.dangers())},
            {"orders", group_orders_json(plan, index)}};
}

} // namespace

GroupTerms group_terms(const SearchTerms& terms) {
    return {
        .max_turns = terms.max_turns, .reserve = terms.reserve_or_default(), .max_risk = terms.max_chance()};
}

GroupReply group_reply(const World& world, const SearchTerms& terms, GroupAnswer found, std::string summary) {
    std::vector<int> turns;
    turns.reserve(found.plans.size());
    for (const GroupPlan& plan : found.plans) {
        turns.push_back(plan.turns());
    }
    return {&world, std::move(found), index_to_take(terms, turns, "plan"), std::move(summary)};
}

Json group_plan_json(const World& world, const GroupPlan& plan) {
    Json json{{"turns", plan.turns()},
              {"fuel_used", plan.fuel_used},
              {"proof", proof_key(plan)},
              {"lower_bound", plan.lower_bound},
              {"destination", plan.destination},
              {"changes", plan.changes},
              {"notes", group_notes(world, plan)}};
    if (plan.helper != 0) {
        json["helper"] = plan.helper;
        json["by"] = aid_key(plan.by);
    } else {
        json["at_constant_warps"] = or_null(plan.at_constant_warps);
    }
    for (std::size_t ship = 0; ship < plan.ships.size(); ++ship) {
        json["ships"].push_back(part_json(world, plan, ship));
    }
    return with_confidence(json, plan.doubts);
}

void to_json(Json& json, const GroupReply& reply) {
    const World& world = *reply.world;
    const GroupAnswer& found = reply.found;
    json = {{"summary", reply.summary},
            {"result", verdict_key(found.verdict)},
            {"host", world.game().host.kind},
            {"max_turns", found.max_turns},
            {"plans", Json::array()}};
    for (const GroupPlan& plan : found.plans) {
        json["plans"].push_back(group_plan_json(world, plan));
    }
    if (found.hindrance && found.hindrance->kind == Hindrance::Kind::Short) {
        json["short"] = {{"ship", found.hindrance->ship}, {"missing", found.hindrance->missing}};
    }
    if (found.turns_unaided) {
        json["turns_unaided"] = *found.turns_unaided;
    }
}

} // namespace warpline
