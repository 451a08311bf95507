#include "base/text.hpp"
#include "formats/ship_parts.hpp"
#include "storage/load_game.hpp"
#include "support/observations.hpp"
#include "support/ships.hpp"

namespace warpline::testing {
namespace {

TEST(ObservedMoves, AllEndWhereTheHostPutThem) {
    SKIP_WITHOUT_SAMPLES();
    const std::vector<Planet> nu_map = load_game(sample("games/nu-628580")).planets;
    const std::vector<Observation> rows = observations("observed-moves.csv");
    ASSERT_EQ(rows.size(), 13U);
    for (const Observation& row : rows) {
        const auto number = [&](const char* name, int unknown = 0) {
            return static_cast<int>(whole_number(row.at(name)).value_or(unknown));
        };
        const auto says = [&](std::string_view words) {
            return row.at("notes").find(words) != std::string::npos;
        };
        const Position observed{number("observed_x"), number("observed_y")};
        Game game = game_under(row.at("host") == "nu"                ? Host::Nu
                               : row.at("host").starts_with("phost") ? Host::PHost
                                                                     : Host::THost);
        if (row.at("game") == "628580") {
            game.planets = nu_map;
        } else if (says("fits a warp well")) {
            game = game_under(game.host.kind,
                              {observed}); // its map is lost, so this shows only that the well would reach
        }
        // Where mass and fuel were not recorded, the move was not short of fuel.
        const Kilotons mass{says("175 when it moved") ? 175 : number("mass", 200)};
        Ship ship = ship_weighing(mass, {number("fuel", 100)}, {number("waypoint_x"), number("waypoint_y")});
        ship.position = {number("x"), number("y")};
        const TurnRecord turn = first_turn(game, at_warp(ship, {number("warp", 9)}));
        EXPECT_EQ(turn.end, observed) << row.at("notes");
        if (says("direct")) {
            EXPECT_EQ(turn.fuel_left.value, number("observed_fuel")) << row.at("notes");
        }
    }
}

int number_in(const Observation& row, const char* name) {
    return static_cast<int>(whole_number(row.at(name)).value());
}

Ship ship_in(const Observation& row, const ShipList& list) {
    const auto number = [&](const char* name) { return number_in(row, name); };
    Ship ship{.id = number("ship"),
              .position = {number("x"), number("y")},
              .fuel = {number("fuel")},
              .cargo = {{number("tritanium")},
                        {number("duranium")},
                        {number("molybdenum")},
                        {number("supplies")},
                        {number("clans")},
                        {number("ammo")}},
              .orders = {.warp = {number("warp")},
                         .waypoint = {number("target_x"), number("target_y")},
                         .mission = number("tows") != 0 ? Mission::Tow : Mission::Other,
                         .target = number("tows"),
                         .friendly_code = row.at("code")}};
    fit_out(ship,
            {.hull = number("hull"),
             .engine = number("engine"),
             .beam = number("beam"),
             .beams = number("beams"),
             .launcher = number("torpedo"),
             .launchers = number("tubes")},
            list, "a move");
    return ship;
}

TEST(ObservedMoves, OfAWholeNuTurnEndWithTheHostsPlaceAndMass) {
    SKIP_WITHOUT_SAMPLES();
    const Game real = load_game(sample("games/nu-628580"));
    Game game = game_under(Host::Nu);
    game.planets = real.planets;
    std::map<int, Observation> rows;
    for (Observation& row : observations("nu-moves.csv")) {
        const int id = number_in(row, "ship");
        rows[id] = std::move(row);
    }
    ASSERT_EQ(rows.size(), 22U);
    for (const auto& [id, row] : rows) {
        game.ships.push_back(ship_in(row, real.ship_list));
        for (Planet& planet : game.planets) {
            if (number_in(row, "base_unloads") != 0 &&
                planet.position == Position{number_in(row, "end_x"), number_in(row, "end_y")}) {
                planet.owner = game.player;
                planet.base = Starbase{.unloads = true};
            }
        }
    }
    const World world(game);
    Turn turn(world, game.ships);
    turn.play();
    for (const ShipTurn& each : turn.ships()) {
        const Observation& row = rows.at(each.ship.id);
        EXPECT_EQ(each.ship.position, (Position{number_in(row, "end_x"), number_in(row, "end_y")}))
            << each.ship.id;
        EXPECT_EQ(each.ship.mass().value, number_in(row, "end_mass")) << each.ship.id;
    }
}

TEST(ObservedMoves, OnNuRoundANegativeHalfAwayFromZero) {
    SKIP_WITHOUT_SAMPLES();
    const std::vector<Observation> rows = observations("nu-negative-halves.csv");
    ASSERT_EQ(rows.size(), 15U);
    for (const Observation& row : rows) {
        const auto number = [&](const char* name) { return number_in(row, name); };
        Ship ship = at_warp(ship_weighing({number("mass")}, {number("fuel")}, {number("dx"), number("dy")}),
                            {number("warp")});
        ship.design.abilities.add_if(number("gravitonic") != 0, Ability::Gravitonic);
        EXPECT_EQ(first_turn(Host::Nu, ship).end, (Position{number("end_dx"), number("end_dy")}));
    }
}

/// The result's messages report just this of the turn before, and neither ship has moved since.
TEST(ObservedMoves, ALokiUncloaksItsOwnersShipUnderHost) {
    SKIP_WITHOUT_SAMPLES();
    const Game game = load_game(sample("games/host-1996"), {.spec_dir = sample("games/standard-list")});
    const TurnRecord turn = first_turn(game, *find_id(game.ships, 230));
    ASSERT_EQ(turn.failures.size(), 1U);
    EXPECT_EQ(std::pair(turn.failures[0].cause, turn.failures[0].other_ship),
              std::pair(Failure::Cause::Uncloaked, 247));
}

} // namespace
} // namespace warpline::testing
