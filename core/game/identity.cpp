#include "game/identity.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

/// Enough that some outlast a lost war, and few enough to keep a plan short.
constexpr std::size_t most_marks = 20;

struct Votes {
    int agree = 0;
    int differ = 0;

    void add(bool agrees) { ++(agrees ? agree : differ); }
    bool any() const { return agree + differ > 0; }
};

Votes votes_of_planets(const GameIdentity& identity, const Game& game) {
    Votes votes;
    for (const auto& [id, digest] : identity.planets) {
        if (const Planet* planet = find_id(game.planets, id); planet != nullptr && planet->density_digest) {
            votes.add(planet->density_digest == digest);
        }
    }
    return votes;
}

Votes votes_of_ships(const GameIdentity& identity, const Game& game) {
    Votes votes;
    for (const auto& [id, hull] : identity.hulls) {
        if (const Ship* ship = find_id(game.ships, id)) {
            votes.add(ship->design.hull_id == hull);
        }
    }
    return votes;
}

} // namespace

GameIdentity identity_of(const Game& game) {
    GameIdentity identity{game.missions.are_of_nu, game.number, game.name};
    if (game.number != 0) {
        return identity;
    }
    // Planets with a starbase are the last to be lost.
    for (const bool with_base : {true, false}) {
        for (const Planet& planet : game.planets) {
            if (planet.density_digest && planet.base.has_value() == with_base &&
                identity.planets.size() < most_marks) {
                identity.planets[planet.id] = *planet.density_digest;
            }
        }
    }
    for (const Ship& ship : std::span(game.ships).first(std::min(most_marks, game.ships.size()))) {
        identity.hulls[ship.id] = ship.design.hull_id;
    }
    return identity;
}

std::string sign_of_another_game(const GameIdentity& identity, const Game& game) {
    if (identity.is_on_nu != game.missions.are_of_nu) {
        return fmt::format("only {} is on Planets.nu", identity.is_on_nu ? "the plan's" : "this one");
    }
    if (identity.number != 0 && game.number != 0) {
        return identity.number == game.number
                   ? ""
                   : fmt::format("it is for game {}, and this is game {}", identity.number, game.number);
    }
    if (!identity.name.empty() && !game.name.empty() && identity.name != game.name) {
        return fmt::format("it is for {}, and this is {}", quoted_value(identity.name),
                           quoted_value(game.name));
    }
    // A lost ship's id goes to a new one, whereas a planet's minerals lie as densely for ever.
    if (const Votes planets = votes_of_planets(identity, game); planets.any()) {
        return planets.agree > planets.differ ? "" : "your planets here are not the ones that it knows";
    }
    const Votes ships = votes_of_ships(identity, game);
    const bool has_no_marks = identity.planets.empty() && identity.hulls.empty();
    return has_no_marks || ships.agree > ships.differ
               ? ""
               : "your planets and ships here are not the ones that it knows";
}

} // namespace warpline
