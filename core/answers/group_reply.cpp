#include "answers/group_reply.hpp"

#include "answers/json_values.hpp"
#include "answers/orders_json.hpp"
#include "text/advice_words.hpp"
#include "text/group_words.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace warpline {
namespace {

Json part_json(const World& world, const Option& plan, int id) {
    const Trip& trip = plan.trips.at(id);
    return {{"id", id},
            {"load", trip.load()},
            {"missing", plan.missing_by_ship.contains(id) ? plan.missing_by_ship.at(id) : 0_kt},
            {"fuel_used", trip.fuel_used()},
            {"fuel_left", trip.last().fuel_left},
            {"mine_risk", trip.mine_risk()},
            {"uncleared_risk", trip.uncleared_risk()},
            {"dangers", dangers_json(world, trip.dangers())},
            {"way_on", way_on_json(plan, id)},
            {"orders", orders_json(world, plan, id)}};
}

} // namespace

std::string GroupReply::summary(FieldSpelling spelling) const {
    return stranded != 0 ? rescue_sentence(*world, stranded, wishes, found, spelling)
           : is_a_convoy ? convoy_sentence(*world, wishes, found, spelling)
                         : meeting_sentence(*world, goal.value(), wishes, found, spelling);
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
    json = {{"summary", reply.summary()},     {"result", verdict_key(found.verdict)},
            {"host", world.game().host.kind}, {"max_turns", found.max_turns},
            {"nearest", nearest_json(found)}, {"plans", Json::array()}};
    for (std::size_t index = 0; index < found.options.size(); ++index) {
        json["plans"]
            .emplace_back(group_plan_json(world, found.options[index]))
            .update(advice_json(world, found, index));
    }
    if (found.obstacle && found.obstacle->kind == Obstacle::Kind::Short) {
        json["short"] = {{"ship", found.obstacle->ship}, {"missing", found.obstacle->missing}};
    } else if (found.nearest && !found.nearest->missing_by_ship.empty()) {
        const auto& [ship, missing] = *std::ranges::max_element(found.nearest->missing_by_ship, {},
                                                                [](const auto& each) { return each.second; });
        json["short"] = {{"ship", ship}, {"missing", missing}};
    }
    if (found.turns_unaided) {
        json["turns_unaided"] = *found.turns_unaided;
    }
}

} // namespace warpline
