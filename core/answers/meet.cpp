#include "answers/meet.hpp"

#include "advice/group_advice.hpp"
#include "answers/bounds.hpp"
#include "base/error.hpp"
#include "base/limits.hpp"

#include <string>
#include <utility>

namespace warpline {

void read_fields(const JsonValue& given, MeetQuestion& question) {
    for (const JsonValue& ship : given["ships"].list(1, limits::group_ships)) {
        question.ships.push_back(given_id_or_name(ship));
    }
    question.to = given_place(given["to"]);
    question.terms = read_search_terms(given, bounds::group_turns);
}

GroupReply answer(const World& world, const MeetQuestion& question, const SearchControl& control) {
    if (std::ssize(question.ships) > limits::group_ships) {
        reject("{}: {} ships are more than the limit of {}", "ships"_field, question.ships.size(),
               limits::group_ships);
    }
    std::vector<int> ids;
    ids.reserve(question.ships.size());
    for (const IdOrName& ship : question.ships) {
        ids.push_back(own_ship_named(world.game(), ship, "ships"_field).id);
    }
    GroupReply reply{&world, question.terms.as_wishes(), goal_named(world, question.to, "to"_field)};
    reply.found = advise_meeting(world, ids, *reply.goal, reply.wishes, control);
    reply.taken = index_to_take(question.terms, reply.found, "plan");
    return reply;
}

} // namespace warpline
