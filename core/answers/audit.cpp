#include "answers/audit.hpp"

#include "answers/json_values.hpp"
#include "text/audit_words.hpp"
#include "text/doubt_words.hpp"
#include "text/scorecard_words.hpp"

#include <algorithm>

namespace warpline {

bool AuditReply::has_mismatch() const {
    return std::ranges::any_of(entries, [](const AuditEntry& entry) { return entry.mismatch.has_value(); });
}

AuditReply answer(const World& world, const AuditQuestion& question) {
    return {&world, audit(world.game(), question.later)};
}

void to_json(Json& json, const AuditReply& reply) {
    const Game& before = reply.world->game();
    json = {{"host", before.host.kind},
            {"player", before.player},
            {"turn", before.turn},
            {"bare_result", before.bare_result},
            {"ships", Json::array()}};
    for (const AuditEntry& entry : reply.entries) {
        const TurnRecord& predicted = entry.predicted;
        json["ships"].push_back(
            {{"id", entry.ship.id},
             {"name", entry.ship.name},
             {"matches", !entry.mismatch},
             {"blind_matches", entry.blind.matches},
             {"predicted", with_confidence({{"end", predicted.end}, {"fuel_left", predicted.fuel_left}},
                                           predicted.doubts)},
             {"actual", entry.actual
                            ? Json{{"end", entry.actual->position}, {"fuel_left", entry.actual->fuel}}
                            : Json()},
             {"cause", entry.mismatch ? Json(cause_text(entry)) : Json()},
             {"note", later_turn_note(entry)}});
    }
}

void to_json(Json& json, const Scorecard& card) {
    json = {{"pairs", card.pairs},
            {"bare_pairs", card.bare_pairs},
            {"moves", card.moves()},
            {"exact", card.exact.moves},
            {"exact_matches", card.exact.matches},
            {"estimates", card.estimates.moves},
            {"estimate_matches", card.estimates.matches},
            {"blind_exact", card.blind_exact.moves},
            {"blind_exact_matches", card.blind_exact.matches},
            {"blind_estimates", card.blind_estimates.moves},
            {"blind_estimate_matches", card.blind_estimates.matches},
            {"informed", card.informed.moves},
            {"informed_matches", card.informed.matches},
            {"causes", Json::object()},
            {"disputes", Json::array()},
            {"estimate_reasons", Json::array()}};
    for (const auto& [cause, count] : card.causes) {
        json["causes"][std::string(mismatch_key(cause))] = count;
    }
    for (const auto& [doubt, verdicts] : card.disputes) {
        json["disputes"].push_back({{"text", reason(doubt)},
                                    {"ours", verdicts.ours},
                                    {"other", verdicts.other},
                                    {"neither", verdicts.neither}});
    }
    for (const auto& [doubt, hits] : card.doubts) {
        json["estimate_reasons"].push_back(
            {{"text", reason(doubt)}, {"moves", hits.moves}, {"matches", hits.matches}});
    }
}

} // namespace warpline
