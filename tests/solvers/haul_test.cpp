#include "freight/haul.hpp"
#include "freight/idle_freighters.hpp"
#include "support/dice.hpp"
#include "support/freight.hpp"
#include "support/greedy_haul.hpp"

#include <gmock/gmock.h>

#include <cstdint>
#include <cstdlib>
#include <map>
#include <unordered_map>

namespace warpline::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

Haul haul_of(const Game& game, HaulWish wish = {}) {
    const World world(game);
    wish.ships = idle_freighters(world);
    return plan_haul(world, wish);
}

/// Tries every load, delivery and flight of every ship, with two goods in lots of half a hold.
class EveryHaul {
public:
    static constexpr Kilotons lot{600};
    static constexpr int lots_in_a_hold = 2;
    static constexpr std::array goods{Commodity::Duranium, Commodity::Molybdenum};
    using Lots = std::array<int, 2>;

    EveryHaul(const World& world, const StockLevels& levels, int turns) : turns_(turns) {
        const Game& game = world.game();
        for (const Planet& from : game.planets) {
            Lots& lots = first_.planets.emplace_back();
            for (std::size_t good = 0; good < goods.size(); ++good) {
                lots[good] =
                    (goods_in(*from.surface)[goods[good]] - levels.wanted(game, from, goods[good])).value /
                    lot.value;
            }
            std::vector<int>& row = flights_.emplace_back();
            for (const Planet& to : game.planets) {
                row.push_back(
                    trace_trip(world, placed(ship_of_hull(hulls::large_freighter, 600_kt, to.position, 0),
                                             from.position))
                        .turn_count());
            }
        }
        for (const Ship& ship : game.ships) {
            first_.ships.push_back({0,
                                    world.space().planet_at(ship.position)->id - 1,
                                    {ship.cargo.duranium.value / lot.value, 0}});
        }
    }

    Kilotons most() { return most_from(first_) * lot; }

private:
    struct Freighter {
        int turn = 0; ///< in which it is at the planet
        int planet = 0;
        Lots aboard{};
        auto operator<=>(const Freighter&) const = default;
    };
    struct State {
        std::vector<Freighter> ships;
        std::vector<Lots> planets; ///< to spare or, if negative, wanted

        /// Three ships and five planets fit.
        std::uint64_t key() const {
            std::uint64_t packed = 0;
            for (const Freighter& ship : ships) {
                packed = packed << 10U |
                         static_cast<unsigned>(((ship.turn * 8 + ship.planet) * 4 + ship.aboard[0]) * 4 +
                                               ship.aboard[1]);
            }
            for (const Lots& lots : planets) {
                packed = packed << 6U | static_cast<unsigned>((lots[0] + 3) * 8 + lots[1] + 3);
            }
            return packed;
        }
    };

    int most_from(const State& state) {
        const auto next =
            static_cast<std::size_t>(std::ranges::min_element(state.ships) - state.ships.begin());
        const Freighter ship = state.ships[next];
        if (const auto known = known_.find(state.key()); ship.turn > turns_ || known != known_.end()) {
            return ship.turn > turns_ ? 0 : known->second;
        }
        const Lots there = state.planets[ship.planet];
        const auto fewest = [&](int good) { return -std::min(ship.aboard[good], std::max(0, -there[good])); };
        int most = 0;
        for (int first = fewest(0); first <= std::max(0, there[0]); ++first) {
            for (int second = fewest(1); second <= std::max(0, there[1]) &&
                                         ship.aboard[0] + first + ship.aboard[1] + second <= lots_in_a_hold;
                 ++second) {
                State after = state;
                after.planets[ship.planet] = {there[0] - first, there[1] - second};
                for (int to = 0; to < std::ssize(flights_); ++to) {
                    const int arrival =
                        to == ship.planet ? turns_ + 1 : ship.turn + flights_[ship.planet][to];
                    if (arrival > turns_ && to != ship.planet) {
                        continue; // the same as staying
                    }
                    after.ships[next] =
                        arrival > turns_
                            ? Freighter{turns_ + 1}
                            : Freighter{arrival, to, {ship.aboard[0] + first, ship.aboard[1] + second}};
                    most = std::max(most, -std::min(first, 0) - std::min(second, 0) + most_from(after));
                }
            }
        }
        return known_[state.key()] = most;
    }

    int turns_;
    State first_;
    std::vector<std::vector<int>> flights_;
    std::unordered_map<std::uint64_t, int> known_;
};

TEST(SmallHauls, EqualBruteForce) {
    const char* asked = std::getenv("WARPLINE_ORACLE_GAMES");
    const int games = asked != nullptr ? std::stoi(asked) : 30;
    int with_work = 0;
    int proven = 0;
    for (int seed = 0; seed < games; ++seed) {
        Dice dice(seed);
        Game game = empty_empire(all_hosts.at(seed % all_hosts.size()));
        HaulWish wish{.turns = dice.between(3, 4)};
        const int planets = dice.between(4, 5);
        for (int i = 0; i < planets; ++i) {
            Planet& planet =
                add_own_planet(game, Position{i % 3 * 55, i / 3 * 55} + dice.offset(20), {.fuel = 5'000_kt});
            for (const Commodity good : EveryHaul::goods) {
                const int lots = dice.between(-3, 3);
                stocked(*planet.surface, good) = std::max(lots, 0) * EveryHaul::lot;
                wish.levels.wants[{planet.id, good}] = std::max(-lots, 0) * EveryHaul::lot;
            }
        }
        for (int ships = seed % 10 == 0 ? 3 : dice.between(1, 2); ships > 0; --ships) {
            add_freighter(game, game.planets[dice.between(0, planets - 1)].position, dice.mass(0, 300))
                .cargo.duranium = dice.one_in(5) ? EveryHaul::lot : 0_kt;
        }
        wish.turns = game.ships.size() > 2 ? 3 : wish.turns;
        const Haul haul = haul_of(game, wish);
        const Kilotons most = EveryHaul(World(game), wish.levels, wish.turns).most();
        EXPECT_EQ(haul.delivered().value, most.value) << "seed " << seed;
        EXPECT_GE(haul.upper_bound.value, most.value) << "seed " << seed;
        with_work += most > 0_kt ? 1 : 0;
        proven += haul.upper_bound == most ? 1 : 0;
    }
    EXPECT_GT(with_work, games * 3 / 4);
    EXPECT_GT(proven, games / 2);
}

/// A base that lacks all its duranium, a mine that has it, and a freighter at the mine.
Game mine_and_base(Position base = {70, 0}) {
    Game game = empty_empire();
    add_own_planet(game, {0, 0}, {.fuel = 400_kt, .duranium = 5'000_kt});
    add_own_planet(game, base, {500_kt, 1'000_kt, 0_kt, 1'000_kt}, true);
    add_freighter(game, {0, 0}, 20_kt);
    return game;
}

TEST(Haul, BringsWhatABaseLacksAsSoonAsItCan) {
    const Haul haul = haul_of(mine_and_base());
    EXPECT_EQ(haul.delivered(), 1'000_kt);
    EXPECT_EQ(haul.upper_bound, 1'000_kt);
    ASSERT_EQ(haul.runs.size(), 1);
    EXPECT_EQ(haul.runs.front().turns(), 1);
    EXPECT_THAT(haul.unmet, IsEmpty());
}

TEST(Haul, TwoShipsDoNotCountOnTheSameFuelOrCargo) {
    Game game = mine_and_base();
    game.planets[0].surface = {.fuel = 90_kt, .duranium = 1'500_kt};
    add_freighter(game, {0, 0}, 20_kt);
    const Haul haul =
        haul_of(game, {.turns = 1, .levels = {.wants = {{{2, Commodity::Duranium}, 4'000_kt}}}});
    Goods loaded;
    for (const Option& run : haul.runs) {
        for (const Commodity good : commodities) {
            loaded[good] += run.course().run->calls.front().moved[good];
        }
    }
    EXPECT_GE(haul.delivered(), 1'200_kt);
    EXPECT_EQ(loaded[Commodity::Duranium], haul.delivered());
    EXPECT_LE(loaded[Commodity::Duranium], 1'500_kt);
    EXPECT_LE(loaded[Commodity::Fuel], 90_kt);
}

TEST(Haul, CarriesLessWhereTheFuelWillNotDoForAFullHold) {
    Game game = mine_and_base();
    game.planets[0].surface->fuel = 30_kt;
    const Haul haul = haul_of(game, {.turns = 1});
    EXPECT_GT(haul.delivered(), 400_kt);
    EXPECT_LT(haul.delivered(), 600_kt);
}

TEST(Haul, LeavesWhatAPlanetKeeps) {
    const Haul haul = haul_of(mine_and_base(), {.levels = {.keeps = {{{1, Commodity::Duranium}, 4'700_kt}}}});
    EXPECT_EQ(haul.delivered(), 300_kt);
    ASSERT_EQ(haul.unmet.size(), 1);
    EXPECT_EQ(haul.unmet.front().amount, 700_kt);
    EXPECT_EQ(haul.unmet.front().cause, UnmetWant::Cause::NoSurplus);
}

TEST(Haul, MovesClansAndMoneyOnlyWhenAskedAndLeavesAColonyItsPeople) {
    Game game = mine_and_base();
    game.planets[0].surface = {.fuel = 400_kt, .clans = 350_kt, .money = 900_kt};
    EXPECT_THAT(haul_of(game).runs, IsEmpty());
    const Haul haul = haul_of(
        game, {.levels = {.wants = {{{2, Commodity::Clans}, 1'000_kt}, {{2, Commodity::Money}, 700_kt}}}});
    EXPECT_EQ(haul.delivered(), 250_kt);
    EXPECT_EQ(haul.money_delivered(), 700_kt);
}

TEST(Haul, GoesRoundAMinefield) {
    Game game = mine_and_base({150, 0});
    game.minefields = {{.id = 1, .owner = 2, .centre = {75, 0}, .radius = {25}}};
    const Haul haul = haul_of(game);
    ASSERT_EQ(haul.delivered(), 1'000_kt);
    EXPECT_EQ(haul.runs.front().mine_risk(), 0);
}

TEST(Haul, KeepsOutOfAnEnemysReachExceptAtABase) {
    Game game = mine_and_base();
    game.ships.front() = placed(game.ships.front(), {70, 0});
    game.contacts = {{.id = 50, .owner = 2, .position = {30, 40}, .mass = 500_kt}};
    const Haul careful = haul_of(game);
    EXPECT_THAT(careful.runs, IsEmpty());
    EXPECT_THAT(careful.idle, ElementsAre(::testing::Key(1)));
    EXPECT_EQ(haul_of(game, {.is_unsafe = true}).delivered(), 1'000_kt);
    game.ships.front() = placed(game.ships.front(), {0, 0});
    EXPECT_EQ(haul_of(game).delivered(), 1'000_kt);
}

TEST(Haul, SaysWhyAWantStaysUnmet) {
    const auto cause_in = [](const Game& game) { return haul_of(game).unmet.at(0).cause; };
    EXPECT_EQ(cause_in(mine_and_base({900, 0})), UnmetWant::Cause::TooFar);
    Game game = mine_and_base();
    game.minefields = {{.id = 1, .owner = 2, .centre = {70, 0}, .radius = {40}}};
    EXPECT_EQ(cause_in(game), UnmetWant::Cause::NoWay);
    game.ships.clear();
    EXPECT_EQ(cause_in(game), UnmetWant::Cause::NoFreighter);
}

TEST(Haul, DoesNotLeaveFuelWhereTheBaseWouldPumpItBack) {
    Game game = mine_and_base();
    game.planets[0].surface = {.fuel = 900_kt};
    game.planets[1].surface = {0_kt, 1'000_kt, 1'000_kt, 1'000_kt};
    game.planets[1].base->refuels = true;
    const Haul haul = haul_of(game);
    ASSERT_EQ(haul.delivered(), 500_kt);
    EXPECT_NE(haul.runs.front().course().destination, game.planets[1].position);
}

TEST(Haul, LeavesCargoAboardAndShipsThatHaveWork) {
    Game game = mine_and_base();
    game.planets[1].base->unloads = true;
    game.ships.front().cargo.clans = 100_kt;
    add_freighter(game, {0, 0}, 100_kt).orders.waypoint = {0, 50};
    add_freighter(game, {0, 0}, 100_kt).orders.set_mission(Mission::BeamUpFuel);
    add_freighter(game, {0, 0}, 100_kt, hulls::merlin);
    EXPECT_THAT(idle_freighters(World(game)), ElementsAre(1));
    EXPECT_THAT(haul_of(game).runs, IsEmpty());
}

TEST(Haul, CanBeCancelled) {
    const World world(mine_and_base());
    EXPECT_TRUE(plan_haul(world, {.ships = {1}}, {.cancelled = [] { return true; }}).interrupted);
}

TEST(Haul, BringsNoLessThanTryingTheGreedyRule) {
    const auto unloaded = [](const Proposal& proposal) {
        int sum = 0;
        for (const auto& [id, ship] : proposal.ships) {
            for (const Call& call : ship.run()->calls) {
                for (const Kilotons moved : call.moved.amounts) {
                    sum -= std::min(moved.value, 0);
                }
            }
        }
        return sum;
    };
    int ours = 0;
    int greedy = 0;
    for (unsigned seed = 0; seed < 20; ++seed) {
        Dice dice(seed);
        Game game = empty_empire();
        for (int i = 0; i < 16; ++i) {
            add_own_planet(game, Position{i % 4 * 75, i / 4 * 75} + dice.offset(30),
                           {dice.mass(0, 500), dice.mass(0, 500), dice.mass(0, 500), dice.mass(0, 500)},
                           i % 5 == 0);
        }
        for (int ship = 0; ship < 4; ++ship) {
            add_freighter(game, game.planets[dice.between(0, 15)].position, dice.mass(5, 200),
                          dice.between(16, 17))
                .design.set_engine(standard_engine(dice.between(6, 9)));
        }
        const World world(game);
        const HaulWish wish{.ships = idle_freighters(world)};
        const Haul haul = plan_haul(world, wish);
        const int by_the_rule = unloaded(GreedyHaul(world, wish).plan());
        EXPECT_GE(haul.delivered().value, by_the_rule) << "seed " << seed;
        EXPECT_LE(haul.delivered(), haul.upper_bound) << "seed " << seed;
        ours += haul.delivered().value;
        greedy += by_the_rule;
    }
    EXPECT_GT(4 * ours, 5 * greedy);
}

} // namespace
} // namespace warpline::testing
