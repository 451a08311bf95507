#include "answers/planets.hpp"

#include "answers/json_values.hpp"
#include "answers/run.hpp"
#include "text/freight_words.hpp"

namespace warpline {

PlanetsReply answer(const World& world, const PlanetsQuestion& /*question*/, const Plan& plan) {
    return {planet_outlooks(world, plan.stock_levels)};
}

void to_json(Json& json, const PlanetsReply& reply) {
    json = {{"summary", planets_sentence(reply.planets)}, {"planets", Json::array()}};
    for (const PlanetOutlook& outlook : reply.planets) {
        const Planet& planet = *outlook.planet;
        Json row{{"id", planet.id}, {"name", planet.name}, {"position", planet.position}};
        row.update(goods_json(outlook.stock));
        row.update({{"base", planet.base.has_value()},
                    {"ships", outlook.ships},
                    {"fuel_drawn", outlook.fuel_drawn},
                    {"runs_short_in", or_null(outlook.runs_short_in)},
                    {"wants", goods_json(outlook.wanted)},
                    {"keeps", goods_json(outlook.kept)},
                    {"in_the_end", goods_json(outlook.in_the_end)}});
        json["planets"].push_back(std::move(row));
    }
}

} // namespace warpline
