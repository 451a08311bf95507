#include "answers/rescue.hpp"

#include "answers/bounds.hpp"
#include "base/error.hpp"
#include "text/group_words.hpp"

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
    Answer found = find_rescues(world, id, goal, question.terms.as_terms(), control);
    std::string summary = rescue_sentence(world, id, found);
    return group_reply(world, question.terms, std::move(found), std::move(summary));
}

} // namespace warpline
