#include "trips/goal.hpp"
#include "base/error.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "game/places.hpp"
#include <algorithm>
#include <limits>

namespace warpline {

const Ship& own_ship_named(const Game& game, std::string_view text, std::string_view field) {
    const bool is_a_name = !whole_number(text) && std::ranges::any_of(game.ships, [&](const Ship& ship) {
        return name_key(ship.name) == name_key(text);
    });
    if (const auto id = typed_id(text, "ship"); id && !is_a_name &&
                                                (*id < 1 || *id > std::numeric_limits<int>::max() ||
                                                 find_id(game.ships, static_cast<int>(*id)) == nullptr)) {
        const bool is_foreign = std::any_of(game.contacts.begin(), game.contacts.end(),
                                            [&](const Contact& contact) { return contact.id == *id; });
        if (is_foreign) {
            reject("{}: {} is a foreign ship, whose orders and fuel are not known", field, *id);
        }
        reject("{}: player {} has no ship {}; the command fleet lists the own ones", field, game.player, *id);
    }
    return resolve_item(text, game.ships, "own ship", field);
}

Goal goal_of_ship(const World& world, const Ship& ship) {
    return {trace_trip(world, ship).last().end, ship.id};
}

Goal parse_goal(const World& world, std::string_view text, std::string_view field) {
    constexpr std::string_view prefix = "ship:";
    if (const std::string_view bare = trimmed(text); lower_case(bare).starts_with(prefix)) {
        return goal_of_ship(world, own_ship_named(world.game(), trimmed(bare.substr(prefix.size())), field));
    }
    if (lower_case(trimmed(text)).starts_with("ship") && typed_id(text, "ship")) {
        return goal_of_ship(world, own_ship_named(world.game(), text, field));
    }
    return {parse_place(world.game(), text, field)};
}

Whereabouts::Whereabouts(const World& world, const Goal& goal, int most_turns)
    : place_(world.space().fold(goal.at)) {
    if (const Ship* ship = find_id(world.game().ships, goal.ship)) {
        turns_ = predict_trip(world, Party(world, *ship), {.most_turns = most_turns}).turns;
        if (turns_.back().events.has(Event::Destroyed)) {
            reject("ship {} is lost in turn {} of its orders, so it is no place to go to", ship->id,
                   turns_.size());
        }
        place_ = turns_.back().end;
    }
}

Position Whereabouts::after(int turns) const {
    return turns <= std::ssize(turns_) ? turns_[turns - 1].end : place_;
}

Doubts Whereabouts::doubts_after(int turns) const {
    Doubts doubts;
    for (int turn = 0; turn < turns && turn < std::ssize(turns_); ++turn) {
        doubts.merge(turns_[turn].doubts.without_endings());
    }
    return doubts;
}

} // namespace warpline
