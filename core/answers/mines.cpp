#include "answers/mines.hpp"

#include "answers/bounds.hpp"
#include "answers/json_values.hpp"
#include "base/error.hpp"
#include "text/field_words.hpp"
#include "text/words.hpp"
#include "trips/goal.hpp"

namespace warpline {
namespace {

Json id_or_null(int id) {
    return id != 0 ? Json(id) : Json();
}

Json sweeps_json(const std::vector<Sweep>& sweeps) {
    Json list = Json::array();
    for (const Sweep& sweep : sweeps) {
        list.push_back({{"field", sweep.field},
                        {"ship", id_or_null(sweep.ship)},
                        {"base", id_or_null(sweep.base)},
                        {"units", sweep.units}});
    }
    return list;
}

Json field_json(const World& world, const FieldReport& report) {
    const Field& now = report.now;
    Json layings = Json::array();
    for (const Laying& laying : report.layings) {
        layings.push_back({{"ship", laying.ship}, {"units", laying.units}});
    }
    return {{"id", id_or_null(now.id)},
            {"owner", now.owner},
            {"owner_name", owner_text(world.game(), now.owner)},
            {"position", now.centre},
            {"web", now.web},
            {"hostile", now.hostile},
            {"age", now.seen != nullptr ? now.seen->age : 0},
            {"units", now.units},
            {"radius", shown_radius(world, now)},
            {"units_after", report.next.units},
            {"radius_after", shown_radius(world, report.next)},
            {"sweeps", sweeps_json(report.sweeps)},
            {"layings", std::move(layings)},
            {"countermined", report.countermined},
            {"gone_in", or_null(report.turns_until_gone)},
            {"text", field_text(world, report)}};
}

} // namespace

void read_fields(const JsonValue& given, MinesQuestion& question) {
    question.ship = given.get("ship", given_id_or_name);
    question.radius = given.get("radius", given_number, bounds::field_radius);
}

MinesReply answer(const World& world, const MinesQuestion& question) {
    if (question.radius && !question.ship) {
        reject("{}: needs {}, the ship that is to lay the field", "radius"_field, "ship"_field);
    }
    MinesReply reply{&world, report_fields(world)};
    reply.summary = fields_sentence(reply.fields);
    if (!question.ship) {
        return reply;
    }
    const Ship& ship = own_ship_named(world.game(), *question.ship, "ship"_field);
    reply.ship = &ship;
    reply.sweeps = sweeps_by(world, ship);
    reply.summary += " " + sweeping_sentence(world, ship, reply.sweeps);
    if (question.radius) {
        if (ship.design.launchers == 0) {
            reject("{}: ship {} has no torpedo launchers, and lays no mines", "radius"_field, ship.id);
        }
        reply.laying = torpedoes_for(world, ship, {*question.radius});
        reply.summary += " " + laying_sentence(world, ship, {*question.radius}, *reply.laying);
    }
    return reply;
}

void to_json(Json& json, const MinesReply& reply) {
    const World& world = *reply.world;
    Json fields = Json::array();
    for (const FieldReport& report : reply.fields) {
        fields.push_back(field_json(world, report));
    }
    const Doubts doubts = reply.fields.empty() ? Doubts{} : Doubts{Doubt::OthersMineWork};
    json = with_confidence({{"summary", reply.summary},
                            {"host", world.game().host.kind},
                            {"player", world.game().player},
                            {"turn", world.game().turn},
                            {"fields", std::move(fields)}},
                           doubts);
    if (reply.ship != nullptr) {
        json["ship"] = {
            {"id", reply.ship->id}, {"name", reply.ship->name}, {"sweeps", sweeps_json(reply.sweeps)}};
    }
    if (const std::optional<LayingNeed>& need = reply.laying) {
        json["ship"]["laying"] = {{"torpedoes", need->torpedoes},
                                  {"aboard", reply.ship->cargo.ammunition},
                                  {"field", id_or_null(need->laid.id)},
                                  {"units", need->laid.units},
                                  {"radius", shown_radius(world, need->laid)},
                                  {"wide_enough", need->is_wide_enough}};
    }
}

} // namespace warpline
