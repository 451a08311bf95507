#include "answers/rescue.hpp"

#include "advice/group_advice.hpp"
#include "answers/bounds.hpp"
#include "base/error.hpp"

#include <string>
#include <utility>

namespace warpline {

void read_fields(const JsonValue& given, RescueQuestion& question) {
    question.ship = given_id_or_name(given["ship"]);
    question.to = given.get("to", given_place);
    question.terms = read_search_terms(given, bounds::group_turns);
}

GroupReply answer(const World& world, const RescueQuestion& question, const SearchControl& control) {
    const int id = own_ship_named(world.game(), question.ship, "ship"_field).id;
    const std::optional<Goal> goal =
        question.to ? std::optional(goal_named(world, *question.to, "to"_field)) : std::nullopt;
    GroupReply reply{&world, question.terms.as_wishes(), goal, id};
    reply.found = advise_rescue(world, id, goal, reply.wishes, control);
    reply.taken = index_to_take(question.terms, reply.found, "plan");
    return reply;
}

} // namespace warpline
