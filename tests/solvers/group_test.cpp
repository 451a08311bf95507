#include "base/error.hpp"
#include "base/text.hpp"
#include "fleet/fleet_fixes.hpp"
#include "fleet/forecast.hpp"
#include "group_oracle.hpp"
#include "plans/adopting.hpp"
#include "plans/checklist.hpp"
#include "plans/fitting.hpp"
#include "plans/taking_fixes.hpp"
#include "support/routes.hpp"
#include "text/fix_words.hpp"
#include "text/fleet_words.hpp"

namespace warpline::testing {
namespace {

class Groups : public ::testing::TestWithParam<Host> {
protected:
    static constexpr Position home{0, 0};

    /// Planet 1 is the player's, at `home`.
    static Game game_with(std::vector<Ship> ships, Kilotons stock,
                          const std::vector<Position>& more_planets = {}) {
        std::vector planets{home};
        planets.insert(planets.end(), more_planets.begin(), more_planets.end());
        Game game = with_ships(game_under(GetParam(), planets), std::move(ships));
        game.planets.front().owner = game.player;
        game.planets.front().surface = Stock{stock};
        return game;
    }

    static Ship built(int id, int hull, int engine, Position at, Kilotons fuel) {
        Ship ship = placed(ship_of_hull(hull, fuel, {}, id), at);
        ship.design.set_engine(standard_engine(engine));
        return ship;
    }

    static int burn_in(const Answer& answer, int turns, std::optional<Aid> by = {}) {
        for (const Option& plan : answer.options) {
            if (plan.turns() == turns && plan.by == by.value_or(plan.by)) {
                return plan.cost.value;
            }
        }
        return no_plan;
    }

    static Offset some_way(Dice& dice) { return {dice.between(4, 8), dice.between(-5, 5)}; }
};

INSTANTIATE_TEST_SUITE_P(Under, Groups, ::testing::ValuesIn(all_hosts),
                         [](const auto& host) { return folded(host_key(host.param)); });

TEST_P(Groups, MeetInOneTurnAsCheaplyAsByTryingEverything) {
    Dice dice(11);
    int tows = 0;
    int proven = 0;
    for (int game = 0; game < 10; ++game) {
        const Position start = game % 2 == 0 ? home : Position{40, 0};
        const Position goal = start + some_way(dice);
        const Kilotons stock = dice.mass(0, 8);
        const std::vector ships{heavy_ship(dice, 1, start, dice.mass(0, 12)),
                                heavy_ship(dice, 2, start, dice.mass(0, 12))};
        const World world(
            game_with(ships, stock, game % 3 == 0 ? std::vector{goal} : std::vector<Position>()));
        const int aboard = (ships[0].fuel + ships[1].fuel).value;
        LastTurn oracle(world, ships[0], ships[1], goal);
        int least = oracle.least_burn(aboard);
        for (int fuel = 2; start == home && fuel <= aboard + stock.value; ++fuel) {
            least = std::min(least, oracle.least_burn(fuel));
        }

        const Answer answer = find_meetings(world, {1, 2}, {goal}, {.max_turns = 1});
        EXPECT_EQ(burn_in(answer, 1), least) << "game " << game;
        for (const Option& plan : answer.options) {
            expect_sound(world, plan);
            tows += plan.trip().events().has_any({Event::Towing, Event::Towed}) ? 1 : 0;
            proven += plan.is_optimal() ? 1 : 0;
        }
    }
    EXPECT_GE(tows, 1);
    EXPECT_GE(proven, 3);
}

TEST_P(Groups, ChooseTheTowsOfFiveShipsAsByTryingEverything) {
    Dice dice(12);
    for (int game = 0; game < 2; ++game) {
        const Position goal = home + some_way(dice);
        std::vector<Ship> ships;
        for (int id = 1; id <= 5; ++id) {
            ships.push_back(heavy_ship(dice, id, home, 0_kt));
        }
        const World world(game_with(ships, 500_kt));
        std::array<std::array<int, 5>, 5> burns{};
        for (int lead = 0; lead < 5; ++lead) {
            const Hops hops(world, ships[lead], goal);
            for (int other = 0; other < 5; ++other) {
                int& burn = burns.at(lead).at(other) = no_plan;
                for (int load = 1; load <= 30 && burn == no_plan; ++load) {
                    burn = hops.least_burn(
                        load, other == lead ? std::nullopt : std::optional(with_fuel(ships[other], 1_kt)));
                }
            }
        }
        int least = no_plan;
        std::array order{0, 1, 2, 3, 4};
        const auto burn = [&](int lead, int other) { return burns.at(order.at(lead)).at(order.at(other)); };
        do {
            least = std::min(least, std::min(burn(0, 1), burn(0, 0) + burn(1, 1)) +
                                        std::min(burn(2, 3), burn(2, 2) + burn(3, 3)) + burn(4, 4));
        } while (std::next_permutation(order.begin(), order.end()));

        const Answer answer = find_meetings(world, {1, 2, 3, 4, 5}, {goal}, {.max_turns = 1});
        ASSERT_EQ(burn_in(answer, 1), least);
        EXPECT_TRUE(answer.options.at(0).is_optimal());
        expect_sound(world, answer.options.at(0));
    }
}

TEST_P(Groups, FetchADryShipInTwoTurnsAsCheaplyAsByTryingEverything) {
    Dice dice(13);
    int found = 0;
    for (int game = 0; game < 5; ++game) {
        const Position adrift = home + some_way(dice);
        const std::vector ships{heavy_ship(dice, 1, home, 0_kt), heavy_ship(dice, 2, adrift, 0_kt)};
        const World world(game_with(ships, 100_kt));
        const Hops way_out(world, ships[0], adrift);
        LastTurn way_back(world, placed(ships[0], adrift), ships[1], home);
        std::map<Aid, int> least{{Aid::Fuel, no_plan}, {Aid::Tow, no_plan}};
        int by_any_means = no_plan;
        for (int load = 1; load <= ships[0].design.tank.value; ++load) {
            if (const int burn = way_out.least_burn(load); burn < no_plan) {
                least[Aid::Fuel] = std::min(least[Aid::Fuel], burn + way_back.least_burn(load - burn, {}));
                least[Aid::Tow] = std::min(least[Aid::Tow], burn + way_back.least_burn(load - burn, 0));
                by_any_means = std::min(by_any_means, burn + way_back.least_burn(load - burn));
            }
        }
        const Answer rescues = find_rescues(world, 2, {}, {.max_turns = 2});
        for (const auto& [aid, burn] : least) {
            EXPECT_EQ(burn_in(rescues, 2, aid), burn) << "game " << game;
        }
        EXPECT_EQ(burn_in(find_meetings(world, {1, 2}, {home}, {.max_turns = 2}), 2), by_any_means)
            << "game " << game;
        for (const Option& plan : rescues.options) {
            expect_sound(world, plan);
            ++found;
        }
    }
    EXPECT_GE(found, 4);
}

TEST_P(Groups, BringOneShipAsItsRouteWould) {
    const World world(game_with({built(1, hulls::large_freighter, 6, home, 50_kt)}, 900_kt));
    const Answer front = find_routes(world, world.game().ships[0], {.destination = {90, 31}, .max_turns = 4});
    const Answer answer = find_meetings(world, {1}, {{90, 31}}, {.max_turns = 4});
    ASSERT_GE(front.options.size(), 2);
    for (const Option& route : front.options) {
        EXPECT_EQ(burn_in(answer, route.trip().turn_count()), route.cost.value - 1);
    }
    EXPECT_TRUE(answer.options.back().is_optimal());
}

TEST_P(Groups, ConserveFuelAndSurviveAPlan) {
    Dice dice(14);
    int plans = 0;
    for (int round = 0; round < 3; ++round) {
        const std::array<Position, 3> places{home, Position{60, 70}, Position{-30, 50}};
        std::vector<Ship> ships;
        for (int id = 1; id <= 5; ++id) {
            ships.push_back(built(id, id % 2 == 0 ? hulls::small_freighter : hulls::large_freighter,
                                  dice.between(4, 9), places.at(dice.between(0, 2)),
                                  dice.one_in(3) ? 0_kt : dice.mass(20, 200)));
        }
        const Game game = game_with(ships, 300_kt, {{130, 10}});
        const World world(game);
        const Answer answer =
            find_meetings(world, {1, 2, 3, 4, 5}, {{130, 10}}, {.max_turns = 5, .reserve = 5_kt});
        for (const Option& found : answer.options) {
            expect_sound(world, found, 5_kt);
            EXPECT_GT(found.lower_bound, 0_kt);
            EXPECT_LE(found.cost, found.constant_warp ? found.constant_warp->cost : found.cost);
            Plan plan;
            adopt(plan, game, found.proposal);
            const World planned(with_plan(game, plan));
            const Checklist list = checklist_of(game, plan, planned);
            EXPECT_TRUE(list.obstacles.empty() && list.cautions.empty());
            for (const Ship& ship : planned.game().ships) {
                EXPECT_EQ(trace_trip(planned, ship).last().fuel_left,
                          found.trips.at(ship.id).last().fuel_left);
            }
            ++plans;
        }
    }
    EXPECT_GE(plans, 5);
}

TEST_P(Groups, AreFlownByTheirPlanTurnAfterTurn) {
    Game game = game_with({built(1, hulls::large_freighter, 9, home, 0_kt),
                           built(2, hulls::large_freighter, 2, {100, 40}, 0_kt),
                           built(3, hulls::small_freighter, 9, {100, 40}, 0_kt)},
                          400_kt);
    const Answer answer = find_meetings(World(game), {1, 2, 3}, {{220, 40}}, {.max_turns = 4});
    ASSERT_EQ(answer.options.size(), 1);
    Plan plan{.game = {.turn = game.turn}};
    adopt(plan, game, answer.options[0].proposal);
    for (int turn = 0; turn < 4; ++turn) {
        const World world(with_plan(game, plan));
        EXPECT_TRUE(checklist_of(game, plan, world).obstacles.empty());
        game = world.game();
        for (Ship& ship : game.ships) {
            ship.course.reset();
            ship.loaded.clear();
        }
        Turn host(world, game.ships);
        host.play();
        for (Ship& ship : game.ships) {
            ship = host.find(ship.id)->ship;
        }
        ++game.turn;
        fit_plan(plan, game);
    }
    for (const Ship& ship : game.ships) {
        EXPECT_EQ(ship.position, (Position{220, 40}));
        EXPECT_EQ(ship.fuel, answer.options[0].trips.at(ship.id).last().fuel_left);
    }
}

TEST_P(Groups, SayWhatIsMissing) {
    const auto answer_with = [](Kilotons stock) {
        return find_meetings(World(game_with({built(1, hulls::large_freighter, 9, home, 0_kt),
                                              built(2, hulls::large_freighter, 9, home, 0_kt)},
                                             stock)),
                             {1, 2}, {{80, 0}}, {.max_turns = 1});
    };
    const Kilotons needed = answer_with(900_kt).options.at(0).cost + 2_kt;
    EXPECT_EQ(answer_with(needed).verdict, Verdict::Found);
    const Answer answer = answer_with(needed - 3_kt);
    EXPECT_EQ(answer.verdict, Verdict::NoneExists);
    EXPECT_EQ(answer.obstacle.value_or(Obstacle{}).missing, 3_kt);
}

TEST_P(Groups, MeetAShipWhereItsOrdersPutIt) {
    Ship runner = built(3, hulls::large_freighter, 9, {50, 0}, 300_kt);
    runner.orders.warp = {5};
    runner.orders.waypoint = {400, 0};
    const World world(game_with({built(1, hulls::large_freighter, 9, home, 200_kt),
                                 built(2, hulls::small_freighter, 9, {20, 30}, 99_kt), runner},
                                0_kt));
    const Answer answer =
        find_meetings(world, {1, 2}, parse_goal(world, "Ship: 3", "--to"), {.max_turns = 3});
    ASSERT_EQ(answer.options.size(), 3);
    for (const Option& plan : answer.options) {
        EXPECT_EQ(plan.course().destination, (Position{50 + 25 * plan.turns(), 0}));
        expect_sound(world, plan);
    }
    EXPECT_THROW(find_meetings(world, {1, 3}, goal_of_ship(world, runner), {}), InputError);
}

TEST_P(Groups, KeepEachShipWithinTheRisk) {
    Game game = game_with({built(1, hulls::large_freighter, 9, home, 300_kt),
                           built(2, hulls::small_freighter, 9, {0, 20}, 150_kt)},
                          0_kt);
    game.minefields = {{.id = 1, .owner = 2, .centre = {70, 5}, .radius = {25}}};
    const World world(game);
    EXPECT_GT(
        find_meetings(world, {1, 2}, {{140, 0}}, {.max_turns = 3}).options.at(0).trips.at(1).mine_risk(), 0);
    const Answer answer = find_meetings(world, {1, 2}, {{140, 0}}, {.max_turns = 3, .max_risk = 0});
    for (const auto& [id, trip] : answer.options.at(0).trips) {
        EXPECT_EQ(trip.mine_risk(), 0);
    }
}

TEST_P(Groups, LeaveAHelperTheFuelToGetHome) {
    const World world(game_with(
        {built(1, hulls::large_freighter, 9, home, 0_kt), built(2, hulls::large_freighter, 9, {70, 0}, 0_kt)},
        500_kt));
    const Answer answer = find_rescues(world, 2, Goal{{140, 0}}, {.max_turns = 2});
    ASSERT_EQ(answer.options.size(), 2);
    for (const Option& plan : answer.options) {
        expect_sound(world, plan);
        const TurnRecord& last = plan.trips.at(1).last();
        Ship helper = with_fuel(placed(world.game().ships[0], last.end), last.fuel_left);
        helper.orders.waypoint = home;
        EXPECT_EQ(trace_trip(world, helper).outcome(), Outcome::Arrives);
    }
}

TEST_P(Groups, GiveTheFleetFixesThatWorkTogether) {
    Dice dice(15);
    std::map<std::string, int> seen;
    for (int round = 0; round < 6; ++round) {
        std::vector<Ship> ships;
        for (int id = 1; id <= 9; ++id) {
            const bool is_adrift = id == 9;
            Ship ship = built(id, hulls::large_freighter, 9,
                              is_adrift     ? Position{-90, 20}
                              : id % 3 == 0 ? Position{50, 50}
                                            : home,
                              is_adrift ? 0_kt : dice.mass(1, id % 2 == 0 ? 120 : 15));
            ship.cargo.clans = dice.mass(200, 600);
            if (id % 2 == 1) {
                ship.orders.waypoint = ship.position + Offset{dice.between(40, 150), dice.between(-60, 60)};
            }
            if (id == 7 && dice.one_in(2)) {
                ship.orders.set_mission(Mission::BeamUpFuel);
            }
            ships.push_back(ship);
        }
        const Game game = game_with(ships, round % 2 == 0 ? dice.mass(40, 160) : 900_kt);
        const World world(game);
        Plan plan;
        std::set<int> fixed;
        OrderChanges all;
        const Inbox inbox = full_inbox(world);
        CardFix firsts;
        std::string taken;
        for (const ShipForecast& forecast : inbox.forecasts) {
            const std::vector<const Fix*> fixes = inbox.fixes_of(forecast.ship->id);
            if (forecast.warnings.empty() || (!fixes.empty() && fixes.front()->remaining.empty())) {
                fixed.insert(forecast.ship->id);
            }
            if (!fixes.empty()) {
                const Fix& fix = *firsts.emplace_back(fixes.front());
                all.insert(all.end(), fix.changes.begin(), fix.changes.end());
                taken += fmt::format("{}: {}\n", fix.ship, fix_text(world, fix));
                ++seen[fix.way == Fix::Way::Rescue           ? "rescue"
                       : fix.changes.back().more_fuel < 0_kt ? "giver"
                                                             : "plain"];
            }
        }
        Game applied = game;
        std::map<Position, Kilotons> loaded;
        for (Ship& ship : applied.ships) {
            const Kilotons before = ship.fuel;
            ship = changed(ship, all);
            loaded[ship.position] += ship.fuel - before;
        }
        Stock& stock =
            *(applied.planets.front().surface = Stock{game.planets.front().surface.value_or(Stock{}).fuel -
                                                      std::exchange(loaded[home], 0_kt)});
        EXPECT_GE(stock.fuel, 0_kt);
        for (const auto& [place, gain] : loaded) {
            EXPECT_EQ(gain, 0_kt);
        }

        SCOPED_TRACE(taken);
        adopt(plan, game, proposal_of(firsts));
        const World planned(with_plan(game, plan));
        EXPECT_TRUE(checklist_of(game, plan, planned).obstacles.empty());
        for (const ShipForecast& forecast : forecast_fleet(Lookout(planned))) {
            EXPECT_TRUE(forecast.warnings.empty() || !fixed.contains(forecast.ship->id))
                << round << ": ship " << forecast.ship->id << " "
                << warning_text(planned, forecast.warnings.front());
        }
    }
    for (const char* kind : {"plain", "giver", "rescue"}) {
        EXPECT_GT(seen[kind], 0) << kind;
    }
}

TEST_P(Groups, LeaveAShipThatBeamsUpFuelWhatItNeeds) {
    const auto fuel_to_be_had = [](const World& world, const Ship& ship) {
        const FuelAtHand there = FuelAccount(world).at_hand(ship);
        return ship.fuel + there.on_the_planet + there.in_ships;
    };
    Ship gatherer = on_mission(built(1, hulls::large_freighter, 9, home, 5_kt), Mission::BeamUpFuel);
    const Ship taker = built(2, hulls::large_freighter, 9, home, 0_kt);
    EXPECT_EQ(fuel_to_be_had(World(game_with({gatherer, taker}, 100_kt)), taker), 100_kt)
        << "the gatherer keeps 5 kt";
    gatherer.orders.waypoint = {160, 0};
    const World world(game_with({gatherer, taker}, 100_kt));
    const Kilotons left = 100_kt - fuel_to_be_had(world, taker);
    EXPECT_EQ(trace_trip(World(game_with({gatherer}, left)), gatherer).outcome(), Outcome::Arrives);
    EXPECT_NE(trace_trip(World(game_with({gatherer}, left - 1_kt)), gatherer).outcome(), Outcome::Arrives);
}

} // namespace

} // namespace warpline::testing
