#include "answers/orders.hpp"

#include "answers/json_values.hpp"
#include "answers/orders_json.hpp"
#include "text/checklist_words.hpp"

#include <algorithm>
#include <iterator>

namespace warpline {

OrdersReply answer(const World& world, const OrdersQuestion& /*question*/, const Plan& plan,
                   const Game& unplanned) {
    OrdersReply reply{&world, checklist_of(unplanned, plan, world), objections_to(plan, unplanned),
                      unplanned.warnings};
    std::ranges::move(snag_texts(reply.checklist.cautions), std::back_inserter(reply.warnings));
    return reply;
}

void to_json(Json& json, const OrdersReply& reply) {
    json = checklist_json(reply);
    json["warnings"] = reply.warnings;
}

Json checklist_json(const OrdersReply& reply) {
    const Game& game = reply.world->game();
    const Checklist& list = reply.checklist;
    Json json{{"player", game.player},      {"turn", game.turn},
              {"changes", Json::array()},   {"planets", Json::array()},
              {"transfers", Json::array()}, {"obstacles", snag_texts(list.obstacles)}};
    for (const ShipEntry& entry : list.ships) {
        for (const FieldChange& change : entry.fields) {
            json["changes"].push_back({{"ship", entry.before.id},
                                       {"field", change.field},
                                       {"from", field_value_json(change.from)},
                                       {"to", field_value_json(change.to)}});
        }
        for (const Handover& handover : entry.handovers) {
            const bool with_planet = handover.planet != 0;
            json["transfers"].push_back({{"ship", handover.ship},
                                         {"field", commodity_key(handover.commodity)},
                                         {"amount", handover.amount},
                                         {with_planet ? "planet" : "other_ship",
                                          with_planet ? handover.planet : handover.other_ship}});
            if (handover.is_pending) {
                json["transfers"].back()["pending"] = true;
            }
        }
    }
    for (const StockChange& change : list.planets) {
        json["planets"].push_back({{"id", change.planet},
                                   {"field", commodity_key(change.commodity)},
                                   {"from", or_null(change.from)},
                                   {"to", change.from ? Json(*change.from + change.gain) : Json()},
                                   {"change", change.gain}});
    }
    json["affects"] = affects_json(*reply.world, list.affects);
    json["dangers"] = Json::array();
    for (const auto& [id, trip] : list.dangerous_trips) {
        for (Json danger : dangers_json(*reply.world, trip.dangers())) {
            danger["ship"] = id;
            json["dangers"].push_back(std::move(danger));
        }
    }
    add_objections(json, reply.objections);
    return json;
}

} // namespace warpline
