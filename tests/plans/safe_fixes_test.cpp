#include "base/text.hpp"
#include "data/standard_list.hpp"
#include "plans/adopting.hpp"
#include "plans/checklist.hpp"
#include "plans/taking_fixes.hpp"
#include "support/dice.hpp"
#include "support/inbox.hpp"
#include "support/printing.hpp"
#include "support/ships.hpp"
#include "turn/missions.hpp"
#include "turn/phases.hpp"

#include <cstdlib>

#include <gtest/gtest.h>

namespace warpline::testing {
namespace {

Ship random_ship(int id, const Game& game, Dice& dice) {
    constexpr std::array some_hulls{hulls::large_freighter,
                                    hulls::large_freighter,
                                    hulls::small_freighter,
                                    hulls::lizard_cruiser,
                                    hulls::meteor,
                                    hulls::loki,
                                    hulls::cobol};
    const Position at = game.planets[dice.between(0, 2)].position;
    Ship ship = placed(ship_of_hull(some_hulls.at(dice.between(0, some_hulls.size() - 1)), {}, {}, id), at);
    ship.design.set_engine(standard_engine(dice.between(7, 9)));
    ship.fuel = dice.one_in(3) ? dice.mass(60, 120) : dice.mass(1, 25);
    ship.cargo.clans = dice.mass(0, ship.design.hold.value / 2);
    if (ship.design.hull_id != hulls::large_freighter && ship.design.hull_id != hulls::small_freighter) {
        ship.design.beams = 4;
        ship.design.beam_type = dice.between(3, 10);
    }
    ship.orders.warp = {dice.one_in(8) ? 0 : dice.between(6, 9)};
    if (!dice.one_in(4)) {
        ship.orders.waypoint =
            dice.one_in(3) ? at + dice.offset(120) : game.planets[dice.between(0, 5)].position;
    }
    constexpr std::array missions{Mission::Tow,   Mission::Intercept,  Mission::Cloak,
                                  Mission::Sweep, Mission::BeamUpFuel, Mission::Rob};
    if (const Mission mission = missions.at(dice.between(0, missions.size() - 1)); dice.one_in(2)) {
        ship.orders.set_mission(mission, acts_on_a_ship(mission) ? dice.between(1, 10) : 0);
    }
    return ship;
}

/// Ten ships at three own planets that are short of fuel, among mines, a web and an enemy.
Game random_game(Host host, Dice& dice) {
    Game game = game_under(host, {{0, 0}, {70, 20}, {-30, 90}, {140, -40}, {60, 150}, {-110, -30}});
    game.ship_list = standard_ship_list();
    for (Planet& planet : std::span(game.planets).first(4)) {
        planet.owner = game.player;
        planet.surface = Stock{dice.one_in(2) ? dice.mass(20, 150) : 900_kt};
    }
    game.minefields = {{1, 2, Position{40, 60} + dice.offset(70), {dice.between(10, 35)}},
                       {2, 7, Position{} + dice.offset(130), {dice.between(8, 20)}, true}};
    game.contacts = {{50, 2, "Raider", Position{190, 120} + dice.offset(40), 300_kt, hulls::lizard_cruiser}};
    for (int id = 1; id <= 10; ++id) {
        game.ships.push_back(random_ship(id, game, dice));
    }
    return game;
}

/// Each ship's trip, with the whole fleet in every turn.
std::map<int, Trip> flown_together(const World& world) {
    std::vector<int> ids;
    std::ranges::transform(world.game().ships, std::back_inserter(ids), &Ship::id);
    Party party(world, world.game().ships.front());
    party.take_in(world, ids);
    return predict_trips(world, party, ids, {.assessed_turns = 0, .most_turns = 40});
}

void expect_no_ship_worse_off(const Game& game, const Plan& plan) {
    constexpr Events mishaps{Event::CloakFailed,     Event::Uncloaked,      Event::TowFailed, Event::TowBroke,
                             Event::InterceptFailed, Event::TransferFailed, Event::Destroyed, Event::Drained};
    const World before(game);
    const World after(with_plan(game, plan));
    EXPECT_TRUE(checklist_of(game, plan, after).obstacles.empty());
    const std::map<int, Trip> trips = flown_together(after);
    for (const auto& [id, was] : flown_together(before)) {
        SCOPED_TRACE(fmt::format("ship {}", id));
        const Trip& now = trips.at(id);
        const Ship& ordered = *find_id(game.ships, id);
        const Ship& fixed = *find_id(after.game().ships, id);
        EXPECT_LE(now.mine_risk(), was.mine_risk() + 1e-9);
        EXPECT_FALSE(now.events().without(was.events()).has_any(mishaps));
        EXPECT_TRUE(now.last().fuel_left > 0_kt || was.last().fuel_left == 0_kt);
        if (was.how == Trip::End::Arrived) {
            EXPECT_EQ(now.how, Trip::End::Arrived);
            EXPECT_LE(now.turn_count(), was.turn_count());
        }
        if (was.how == Trip::End::Arrived && !ordered.orders.intercepts() &&
            !was.events().has(Event::Towed)) {
            EXPECT_LE(length(now.last().end - was.last().end), 5) << "at most into the well that it missed";
        }
        EXPECT_EQ(std::pair(mission_of(fixed.orders), fixed.orders.friendly_code),
                  std::pair(mission_of(ordered.orders), ordered.orders.friendly_code));
        EXPECT_TRUE(ordered.orders.warp.value > 0 || fixed.orders.warp.value == 0);
        EXPECT_TRUE(!is_ordered_to_rob(ordered) || fixed.fuel <= ordered.fuel);
    }
}

class SafeFixes : public ::testing::TestWithParam<Host> {};

TEST_P(SafeFixes, LeaveNoShipWorseOffWhenTryingEachAndAllInRandomFleets) {
    const char* asked = std::getenv("WARPLINE_PLAYER_GAMES");
    const int games = asked != nullptr ? static_cast<int>(whole_number(asked).value_or(0)) : 10;
    int taken = 0;
    for (int seed = 1; seed <= games; ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        Dice dice(100 * seed + static_cast<unsigned>(GetParam()));
        const Game game = random_game(GetParam(), dice);
        const World world(game);
        const Inbox inbox = full_inbox(world);
        for (const Ship& ship : game.ships) {
            for (const Fix* fix : inbox.fixes_of(ship.id)) {
                if (fix->is_safe) {
                    SCOPED_TRACE(fmt::format("for ship {}, {}", ship.id, fix_text(world, *fix)));
                    Plan plan;
                    take_fix(plan, game, {fix});
                    expect_no_ship_worse_off(game, plan);
                }
            }
        }
        Plan plan;
        taken += take_safe_fixes(plan, game, inbox);
        expect_no_ship_worse_off(game, plan);
    }
    EXPECT_GT(taken, games / 2);
}

INSTANTIATE_TEST_SUITE_P(Under, SafeFixes, ::testing::Values(Host::THost, Host::PHost, Host::Nu));

} // namespace

} // namespace warpline::testing
