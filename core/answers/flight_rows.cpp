#include "answers/flight_rows.hpp"

#include "answers/json_values.hpp"
#include "text/mistake_words.hpp"

namespace warpline {

MoveReply answer(const MovementRules& rules, const Flight& flight) {
    const Move move = fly(rules, flight);
    return {flight, move, doubts_about(rules, flight, move)};
}

void to_json(Json& json, const MoveReply& reply) {
    json = with_confidence({{"end_dx", reply.move.step.dx},
                            {"end_dy", reply.move.step.dy},
                            {"fuel_left", reply.move.fuel_left},
                            {"fuel_used", reply.flight.fuel - reply.move.fuel_left}},
                           reply.doubts);
}

std::optional<WrongClaim> answer(const MovementRules& rules, const Flight& flight, const Claim& claim) {
    const Move move = fly(rules, flight);
    if (claim.fits(flight, move)) {
        return std::nullopt;
    }
    WrongClaim wrong{.diagnosis = diagnose(rules, flight, claim),
                     .doubts = doubts_about(rules, flight, move)};
    if (claim.end_dx) {
        wrong.figures.push_back({"end_dx", *claim.end_dx, move.step.dx});
    }
    if (claim.end_dy) {
        wrong.figures.push_back({"end_dy", *claim.end_dy, move.step.dy});
    }
    if (claim.fuel_left) {
        wrong.figures.push_back({"fuel_left", claim.fuel_left->value, move.fuel_left.value});
    }
    if (claim.fuel_used) {
        wrong.figures.push_back({"fuel_used", claim.fuel_used->value, (flight.fuel - move.fuel_left).value});
    }
    return wrong;
}

void to_json(Json& json, const WrongClaim& wrong) {
    json = {{"cause", mistake_key(wrong.diagnosis.mistake)}, {"explanation", explanation(wrong.diagnosis)}};
    for (const WrongClaim::Figure& figure : wrong.figures) {
        json["claimed"][std::string(figure.key)] = figure.claimed;
        json["expected"][std::string(figure.key)] = figure.expected;
    }
    json = with_confidence(json, wrong.doubts);
}

} // namespace warpline
