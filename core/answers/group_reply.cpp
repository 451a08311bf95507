#include "answers/group_reply.hpp"

#include "answers/json_values.hpp"
#include "answers/orders_json.hpp"
#include "text/group_words.hpp"
#include "text/route_words.hpp"

#include <utility>
#include <vector>

namespace warpline {
namespace {

Json part_json(const World& world, const Option& plan, int id) {
    const Trip& trip = plan.trips.at(id);
    return {{"id", id},
            {"load", trip.load()},
            {"fuel_used", trip.fuel_used()},
            {"fuel_left", trip.last().fuel_left},
            {"mine_risk", trip.mine_risk()},
            {"dangers", dangers_json(world, trip.dangers())},
            {"orders", orders_json(world, plan, id)}};
}

} // namespace

GroupReply group_reply(const World& world, const SearchTerms& terms, Answer found, std::string summary) {
    const std::optional<std::size_t> taken = index_to_take(terms, found.options, "plan");
    return {&world, std::move(found), taken, std::move(summary)};
}

Json group_plan_json(const World& world, const Option& plan) {
    Json json{{"turns", plan.turns()},
              {"fuel_used", plan.cost},
              {"proof", proof_key(plan)},
              {"lower_bound", plan.lower_bound},
              {"destination", plan.course().destination},
              {"changes", plan.changes},
              {"notes", group_notes(world, plan)},
              {"affects", affects_json(world, plan.affects)}};
    if (plan.helper != 0) {
        json["helper"] = plan.helper;
        json["by"] = aid_key(plan.by);
    } else {
        json["at_constant_warps"] = plan.constant_warp ? Json(plan.constant_warp->cost) : Json();
    }
    for (const auto& [ship, trip] : plan.trips) {
        json["ships"].push_back(part_json(world, plan, ship));
    }
    return with_confidence(json, plan.doubts);
}

void to_json(Json& json, const GroupReply& reply) {
    const World& world = *reply.world;
    const Answer& found = reply.found;
    json = {{"summary", reply.summary},
            {"result", verdict_key(found.verdict)},
            {"host", world.game().host.kind},
            {"max_turns", found.max_turns},
            {"plans", Json::array()}};
    for (const Option& plan : found.options) {
        json["plans"].push_back(group_plan_json(world, plan));
    }
    if (found.obstacle && found.obstacle->kind == Obstacle::Kind::Short) {
        json["short"] = {{"ship", found.obstacle->ship}, {"missing", found.obstacle->missing}};
    }
    if (found.turns_unaided) {
        json["turns_unaided"] = *found.turns_unaided;
    }
}

} // namespace warpline
