#include "small_games.hpp"
#include "solvers/stepper.hpp"
#include "turn/field_rules.hpp"

#include <gtest/gtest.h>

namespace warpline::testing {
namespace {

TEST(Stepper, GivesWhatTheWholeFleetsTurnGives) {
    Dice dice(11);
    for (std::size_t i = 0; i < 800; ++i) {
        SmallGame made = small_game(dice, all_hosts[i / 50 % 4], i);
        if (dice.one_in(8)) {
            made.ship() = with_code(with_fuel(made.ship(), 70_kt), "HYP");
        }
        const World world(made.game);
        Party party(world, made.ship());
        party.take_in_chunnels(world, 1'000);
        Stepper stepper(world, party);
        for (int flight = 0; flight < 6; ++flight) {
            Turn turn(world, made.game.ships);
            Ship& ship = turn.find(2)->ship;
            Stepper::State state = Stepper::State::First;
            for (int played = 0; played < 4 && ship.fuel > 0_kt; ++played) {
                const Warp warp{dice.between(0, 3)};
                const Offset waypoint = dice.one_in(3) ? world.space().way(ship.position, half_way(made))
                                                       : dice.offset(dice.one_in(4) ? 25 : 6);
                const Stepper::Step step =
                    stepper.step(stepper.ready(state, ship.position, ship.fuel, warp, played), ship.position,
                                 warp, waypoint);
                ship.orders.warp = warp;
                ship.orders.waypoint = ship.position + waypoint;
                turn.play();
                ASSERT_EQ(std::pair(step.landing.at, step.landing.fuel), std::pair(ship.position, ship.fuel))
                    << "game " << i << ", turn " << played;
                // A search goes no farther with a ship that has jumped, run dry or lost its tow.
                if (step.landing.events.has_any(
                        {Event::Jumped, Event::RanDry, Event::TowBroke, Event::TowFailed})) {
                    break;
                }
                // Nor does it count on what the ship sweeps after the first turn.
                if (is_ordered_to_sweep(ship) && !world.widest_webs().empty()) {
                    break;
                }
                state = step.next;
            }
        }
    }
}

} // namespace

} // namespace warpline::testing
