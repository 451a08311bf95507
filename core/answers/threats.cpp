#include "answers/threats.hpp"

#include "answers/bounds.hpp"
#include "answers/json_values.hpp"
#include "text/threat_words.hpp"
#include "text/words.hpp"

#include <utility>

namespace warpline {
namespace {

Json threatened_json(const World& world, const std::vector<Threatened>& targets) {
    Json list = Json::array();
    for (const Threatened& target : targets) {
        Json attackers = Json::array();
        for (const Attacker& each : target.attackers) {
            const Contact& ship = *each.ship;
            const Hull* hull = world.hull_of(ship);
            attackers.push_back({{"id", ship.id},
                                 {"name", ship.name},
                                 {"owner", ship.owner},
                                 {"owner_name", owner_text(world.game(), ship.owner)},
                                 {"hull", or_null(ship.hull_id)},
                                 {"hull_name", hull != nullptr ? Json(hull->name) : Json()},
                                 {"mass", ship.mass},
                                 {"turns", each.turns},
                                 {"by", approach_key(each.by)},
                                 {"from", ship.position},
                                 {"at", each.at}});
        }
        list.push_back({{"id", target.id},
                        {"name", target.name},
                        {"position", target.position()},
                        {"attackers", std::move(attackers)}});
    }
    return list;
}

} // namespace

void read_fields(const JsonValue& given, ThreatsQuestion& question) {
    question.turns = given.get("turns", given_number, bounds::threat_turns).value_or(question.turns);
    question.all = given.flag_at("all");
}

ThreatsReply answer(const World& world, const ThreatsQuestion& question) {
    ThreatsReply reply{&world, find_threats(world, threat_question(world, question.turns, question.all))};
    reply.summary = threat_sentence(reply.report, question.all);
    reply.notes = threat_notes(world, reply.report);
    return reply;
}

void to_json(Json& json, const ThreatsReply& reply) {
    const World& world = *reply.world;
    const Game& game = world.game();
    const ThreatReport& report = reply.report;
    json = with_confidence({{"summary", reply.summary},
                            {"host", game.host.kind},
                            {"player", game.player},
                            {"turn", game.turn},
                            {"turns", report.turns},
                            {"notes", reply.notes},
                            {"planets", threatened_json(world, report.planets)},
                            {"ships", threatened_json(world, report.ships)}},
                           report.doubts);
}

} // namespace warpline
