#include "answers/haul.hpp"
#include "answers/run.hpp"
#include "base/text.hpp"
#include "fleet/inbox.hpp"
#include "formats/plans/plan_file.hpp"
#include "freight/idle_freighters.hpp"
#include "freight/planet_outlook.hpp"
#include "plans/conflicts.hpp"
#include "plans/taking_fixes.hpp"
#include "support/dice.hpp"
#include "support/freight.hpp"
#include "support/played_game.hpp"
#include "text/checklist_words.hpp"
#include "text/fleet_words.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

namespace warpline::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// A player with one plan file, who enters each turn's checklist.
class FreightTable : public PlayedGame {
public:
    explicit FreightTable(Game first) : PlayedGame(std::move(first)) { save({.game = {.turn = game.turn}}); }

    Plan plan() const { return opened(read_plan(file_, "the plan")); }
    void save(const Plan& fitted) { file_ = write_plan(fitted); }
    Checklist checklist() const { return checklist_for(plan()); }
    std::string steps() const { return checklist_text(checklist_lines(checklist(), World(game))); }
    Stock& stock(int planet) { return find_id(game.planets, planet)->surface.value(); }

    /// False if there is none.
    bool add_run(int ship, const std::vector<PointOrName>& stops, bool repeat = false) {
        Plan now = plan();
        const World world(with_plan(game, now));
        const RunReply reply = answer(world, RunQuestion{std::to_string(ship), stops, repeat}, now, game);
        if (reply.taken) {
            reply.basis.adopt_runs(now, game, reply.advice.answer.options[*reply.taken].proposal);
            save(now);
        }
        return reply.taken.has_value();
    }

    Haul add_haul(const HaulQuestion& question = {}) {
        Plan now = plan();
        const World world(with_plan(game, now));
        const HaulReply reply = answer(world, question, now, game);
        reply.adopt_into(now, game);
        save(now);
        return reply.haul;
    }

    void play(int turns = 1) {
        for (int turn = 0; turn < turns; ++turn) {
            enter(checklist());
            EXPECT_EQ(steps(), "") << "after entering turn " << game.turn;
            run_host();
        }
    }

    /// The words of each card, by ship.
    std::multimap<int, std::string> cards() const {
        const World world(with_plan(game, plan()));
        std::multimap<int, std::string> texts;
        for (const ShipForecast& forecast : forecast_fleet(Lookout(world))) {
            for (const Warning& warning : forecast.warnings) {
                texts.emplace(warning.ship, warning_text(world, warning));
            }
        }
        return texts;
    }

private:
    std::string file_;
};

auto has_the_card(const std::string& words) {
    return ElementsAre(::testing::Pair(1, HasSubstr(words)));
}

/// A home with clans, and two colonies in a row that have duranium. The fourth planet is nobody's.
Game home_and_colonies() {
    Game game = empty_empire();
    add_own_planet(game, {0, 0}, {.fuel = 3'000_kt, .clans = 9'000_kt, .money = 5'000_kt});
    add_own_planet(game, {70, 0}, {.fuel = 400_kt, .duranium = 300_kt, .clans = 10_kt});
    add_own_planet(game, {200, 0}, {.fuel = 400_kt, .duranium = 500_kt, .clans = 10_kt});
    game.planets.push_back({.id = 4, .name = "Planet 4", .position = {0, 60}});
    add_freighter(game, {0, 0}, 10_kt);
    return game;
}

const std::vector<PointOrName> colony_round{"1:clans=+800,minerals=-all", "2:clans=-400,duranium=+all",
                                            "3:clans=-400,duranium=+all"};

TEST(Runs, AStandingRunGoesRoundAndRoundOnAPlanThatIsNeverSavedAgain) {
    FreightTable table(home_and_colonies());
    ASSERT_TRUE(table.add_run(1, colony_round, true));
    // A lap is one turn, two, and three for the way home.
    table.play(13);
    EXPECT_EQ(table.stock(2).clans, 810_kt);
    EXPECT_EQ(table.stock(3).clans, 810_kt);
    EXPECT_EQ(table.stock(1).duranium, 800_kt);
    EXPECT_EQ(table.game.ships.front().cargo.clans, 800_kt);
    EXPECT_THAT(table.cards(), IsEmpty());
}

TEST(Runs, AStandingRunTakesWhatThereIsWithoutACard) {
    FreightTable table(home_and_colonies());
    ASSERT_TRUE(table.add_run(1, colony_round, true));
    table.play(6);
    table.stock(1).clans = 501_kt;
    EXPECT_THAT(table.steps(), HasSubstr("Load 500 clans"));
    EXPECT_THAT(table.cards(), IsEmpty());
    table.play(4);
    EXPECT_EQ(table.stock(2).clans, 810_kt);
    EXPECT_EQ(table.stock(3).clans, 510_kt);
}

TEST(Runs, OrdersThatAreEnteredInPartAreNotAskedForAgain) {
    FreightTable table(home_and_colonies());
    ASSERT_TRUE(table.add_run(1, colony_round, true));
    table.play(7);
    Ship& ship = table.game.ships.front();
    ship.orders.waypoint = {200, 0};
    EXPECT_THAT(table.steps(), HasSubstr("Unload 400 clans"));
    ship.orders.waypoint = ship.position;
    ship.fuel += 5_kt;
    EXPECT_THAT(table.steps(), HasSubstr("Unload 400 clans"));
    ship.cargo.clans -= 400_kt;
    EXPECT_THAT(table.steps(), ::testing::AllOf(::testing::Not(HasSubstr("clans")), HasSubstr("Waypoint")));
}

TEST(Runs, ARunThatDoesNotRepeatUnloadsAtItsEndAndLeavesThePlan) {
    FreightTable table(home_and_colonies());
    table.game.ships.front().cargo.clans = 300_kt;
    ASSERT_TRUE(table.add_run(1, {"1:money=+2000,clans=+100", "2:money=-all,clans=-100"}));
    table.play();
    EXPECT_THAT(idle_freighters(World(with_plan(table.game, table.plan()))), ElementsAre(1));
    table.play(4);
    EXPECT_EQ(table.stock(2).money, 2'000_kt);
    EXPECT_EQ(table.stock(2).clans, 110_kt);
    EXPECT_THAT(table.plan().ships, IsEmpty());
}

TEST(Runs, AskingAgainReplacesTheRunAndItsLoads) {
    FreightTable table(home_and_colonies());
    ASSERT_TRUE(table.add_run(1, {"1:clans=+800", "2:clans=-all"}));
    ASSERT_TRUE(table.add_run(1, {"1:clans=+500", "3:clans=-all"}));
    EXPECT_THAT(table.steps(), HasSubstr("Load 500 clans"));
}

TEST(Runs, ClansClaimAnUnownedPlanetByAPendingUnload) {
    FreightTable table(home_and_colonies());
    ASSERT_TRUE(table.add_run(1, {"1:clans=+200", "4:clans=-100,fuel=-20"}, true));
    table.play();
    EXPECT_THAT(table.steps(), HasSubstr("Unload 100 clans to Planet 4 (not yours)"));
    table.save(table.plan());
    table.play();
    EXPECT_EQ(table.game.planets[3].owner, 1);
    table.play(2);
    EXPECT_EQ(table.stock(4).clans, 200_kt);
}

TEST(Runs, NothingIsUnloadedWhereTheOwnerHasChanged) {
    for (const bool has_arrived : {false, true}) {
        FreightTable table(home_and_colonies());
        ASSERT_TRUE(table.add_run(1, {"1:clans=+200", "4:clans=-200"}));
        has_arrived ? table.play() : void(++table.game.turn);
        table.game.planets[3].owner = 2;
        EXPECT_THAT(table.cards(),
                    has_the_card("leaves Planet 4 out of its run, since that planet has changed hands"));
        EXPECT_THAT(table.steps(), ::testing::Not(HasSubstr("clans")));
        table.play(2);
        EXPECT_EQ(table.game.ships.front().position, (Position{0, 0}));
    }
}

TEST(Runs, WithoutFuelTheShipWaitsWithACardAndGoesOnLater) {
    FreightTable table(home_and_colonies());
    ASSERT_TRUE(table.add_run(1, colony_round, true));
    table.play();
    table.stock(2).fuel = table.stock(3).fuel = 0_kt;
    EXPECT_THAT(table.cards(), has_the_card("kt of fuel at Planet 2 for its run, so it waits at Planet 2"));
    const World world(with_plan(table.game, table.plan()));
    const PlanetOutlook colony = planet_outlooks(world, {}).at(1);
    EXPECT_EQ(colony.runs_short_in, 1);
    EXPECT_EQ(colony.wanted[Commodity::Fuel], colony.fuel_lacking);
    table.play(2);
    table.save(table.plan());
    table.play();
    table.stock(2).fuel = 900_kt;
    EXPECT_THAT(table.cards(), IsEmpty());
    table.play(3);
    EXPECT_EQ(table.stock(2).clans, 410_kt);
    EXPECT_EQ(table.stock(3).clans, 410_kt);
}

TEST(Runs, AStopInAPlanFileMovesOnlyWhatCanBeMovedThere) {
    for (const Position at : {Position{0, 60}, Position{0, 40}}) {
        FreightTable table(home_and_colonies());
        ASSERT_TRUE(table.add_run(1, {"1:money=+100,clans=+5", at}));
        Plan plan = table.plan();
        plan.ships.at(1).course.value().run.value().stops.back().orders =
            parse_cargo_orders("money=-all,clans=-5", "");
        table.save(plan);
        table.play(2);
        EXPECT_EQ(table.game.ships.front().money, 100_kt);
        EXPECT_EQ(table.game.ships.front().cargo.clans, at.y == 60 ? 0_kt : 5_kt);
    }
}

TEST(Runs, ThePlayersOwnWaypointWins) {
    for (const int turns : {1, 2}) {
        FreightTable table(home_and_colonies());
        ASSERT_TRUE(table.add_run(1, colony_round, true));
        table.play(turns);
        table.game.ships.front().orders.waypoint = {0, 60};
        Plan plan = table.plan();
        EXPECT_EQ(table.steps(), "");
        EXPECT_THAT(conflicts_of(plan, table.game),
                    ElementsAre(::testing::Field(&Conflict::field, "waypoints")));
        take_up(plan, table.game, 1);
        table.save(plan);
        table.play(3);
        EXPECT_EQ(table.stock(3).clans, 410_kt);
    }
}

TEST(Runs, ARunGoesRoundNewMinesAndNoSafeFixEndsIt) {
    FreightTable table(home_and_colonies());
    ASSERT_TRUE(table.add_run(1, colony_round, true));
    table.play();
    table.game.minefields = {{.id = 1, .owner = 2, .centre = {135, 0}, .radius = {25}}};
    for (int turn = 0; turn < 12; ++turn) {
        Plan plan = table.plan();
        EXPECT_EQ(take_safe_fixes(plan, table.game), 0);
        EXPECT_THAT(table.cards(), IsEmpty()) << turn;
        EXPECT_THAT(plan.set_aside, IsEmpty()) << turn;
        table.play();
    }
    EXPECT_EQ(table.stock(3).clans, 810_kt);
}

/// Hauls and standing runs in a small empire whose stocks change at random.
class TenTurns {
public:
    explicit TenTurns(unsigned seed)
        : dice_(seed), saves_(seed % 2 == 0), table_(empire(all_hosts.at(seed % all_hosts.size()))) {}

    int delivered = 0;
    int carded = 0;
    int asked_back = 0; ///< runs that were set aside after a way round that was never saved
    int reopened = 0;   ///< checklists that had more to say once they were entered

    void play() {
        const auto any_planet = [&] { return dice_.between(2, planets); };
        table_.add_run(1, {fmt::format("{}:minerals=+all", any_planet()), "1:minerals=-all"}, true);
        table_.add_run(2,
                       {"1:clans=+90,money=+300", fmt::format("{}:clans=-50,money=-all", dice_.between(2, 4)),
                        fmt::format("{}:clans=-40", dice_.between(5, planets))},
                       true);
        for (int turn = 0; turn < 10; ++turn) {
            SCOPED_TRACE(turn);
            note_who_is_excused();
            keep_the_promises();
            if (turn == 0 || (saves_ && turn % 3 == 0)) {
                note_promises(table_.add_haul({.wants = {"5:supplies=300"}}));
            }
            play_one_turn();
            change_the_stocks();
        }
    }

private:
    static constexpr int planets = 9;

    Game empire(Host host) {
        Game game = empty_empire(host);
        for (int i = 0; i < planets; ++i) {
            const Stock stock{dice_.mass(0, 600),  dice_.mass(0, 700), dice_.mass(0, 700),
                              dice_.mass(0, 700),  dice_.mass(0, 200), dice_.mass(1, 2'000),
                              dice_.mass(0, 2'000)};
            add_own_planet(game, Position{i % 3 * 85, i / 3 * 85} + dice_.offset(30), stock, i % 8 == 0);
        }
        game.planets.back().base->refuels = dice_.one_in(3);
        game.planets.back().base->unloads = dice_.one_in(3);
        for (int ship = 0; ship < 6; ++ship) {
            add_freighter(game, game.planets[dice_.between(0, planets - 1)].position, dice_.mass(1, 150),
                          dice_.between(16, 17))
                .design.set_engine(standard_engine(dice_.between(6, 9)));
        }
        return game;
    }

    void note_promises(const Haul& haul) {
        for (const Option& run : haul.runs) {
            for (const Call& call : run.course().run->calls) {
                for (const Commodity good : commodities) {
                    if (call.moved[good] < 0_kt && call.turn > 0) {
                        promises_.insert({table_.game.turn + call.turn,
                                          {run.subject, call.at, good, 0_kt - call.moved[good]}});
                    }
                }
            }
        }
    }

    Goods all_goods() const {
        Goods sum;
        for (const Commodity good : commodities) {
            for (const Planet& planet : table_.game.planets) {
                EXPECT_GE(goods_in(*planet.surface)[good], good == Commodity::Clans ? 1_kt : 0_kt);
                sum[good] += goods_in(*planet.surface)[good];
            }
            for (const Ship& ship : table_.game.ships) {
                EXPECT_GE(carried(ship, good), 0_kt);
                sum[good] += carried(ship, good);
            }
        }
        return sum;
    }

    void excuse(int ship) {
        std::erase_if(promises_, [&](const auto& promise) { return promise.second.ship == ship; });
    }

    /// A run that has a card has told the player.
    void note_who_is_excused() {
        Plan plan = table_.plan();
        while (!plan.set_aside.empty()) {
            const int ship = plan.set_aside.begin()->first;
            take_up(plan, table_.game, ship);
            table_.save(plan);
            excuse(ship);
            ++asked_back;
        }
        for (const auto& [id, text] : table_.cards()) {
            EXPECT_NE(planned_course(plan, id), nullptr) << text;
            carded += 1;
            excuse(id);
        }
    }

    /// A ship that less fuel has made slower still has the stop ahead, and the plan notes that it is late.
    void keep_the_promises() {
        std::map<std::pair<int, Commodity>, Kilotons> unloaded = std::exchange(unloaded_by_bases_, {});
        for (const ShipEntry& entry : table_.checklist().ships) {
            for (const Handover& handover : entry.handovers) {
                unloaded[{handover.ship, handover.commodity}] -= std::min(handover.amount, 0_kt);
            }
        }
        const Plan plan = table_.plan();
        for (auto promise = promises_.begin();
             promise != promises_.end() && promise->first <= table_.game.turn;) {
            const Promise due = promise->second;
            const bool is_there = find_id(table_.game.ships, due.ship)->position == due.at;
            const Kilotons brought = is_there && unloaded.contains({due.ship, due.good})
                                         ? unloaded.at({due.ship, due.good})
                                         : 0_kt;
            if (is_there && brought + (due.good == Commodity::Fuel ? 10_kt : 0_kt) >= due.amount) {
                delivered += brought.value;
                promise = promises_.erase(promise);
                continue;
            }
            const Course* course = planned_course(plan, due.ship);
            const auto brings_it_later = [&](const Call& call) {
                return call.turn > 0 && call.at == due.at && call.moved[due.good] <= 0_kt;
            };
            EXPECT_TRUE(course != nullptr && std::ranges::any_of(course->run->calls, brings_it_later))
                << "ship " << due.ship << " " << commodity_key(due.good);
            ++promise;
        }
    }

    void play_one_turn() {
        const Checklist list = table_.checklist();
        EXPECT_THAT(snag_texts(list.obstacles), IsEmpty());
        if (saves_ && dice_.one_in(2)) {
            table_.save(table_.plan());
        }
        Goods before = all_goods();
        table_.enter(list);
        // With more fuel aboard, a standing run may choose faster legs for later, and ask for more again.
        for (int again = 0; again < 4 && !table_.steps().empty(); ++again) {
            reopened += again == 0 ? 1 : 0;
            table_.enter(table_.checklist());
        }
        EXPECT_EQ(table_.steps(), "");
        const std::vector<Ship> ships = table_.game.ships;
        const std::vector<TurnRecord> records = table_.run_host();
        for (std::size_t i = 0; i < ships.size(); ++i) {
            before[Commodity::Fuel] -= records[i].fuel_used();
            EXPECT_GT(records[i].fuel_left, 0_kt) << "ship " << ships[i].id;
            EXPECT_LE(ships[i].cargo.total(), ships[i].design.hold);
            for (const Commodity good : records[i].events.has(Event::Unloaded)
                                            ? std::span(commodities).subspan(1)
                                            : std::span<const Commodity>()) {
                unloaded_by_bases_[{ships[i].id, good}] = carried(ships[i], good);
            }
            const bool is_on_its_way = table_.game.ships[i].orders.waypoint != records[i].end ||
                                       planned_course(table_.plan(), ships[i].id) != nullptr;
            EXPECT_TRUE(is_on_its_way ||
                        std::ranges::count(table_.game.planets, records[i].end, &Planet::position) > 0)
                << "ship " << ships[i].id;
        }
        EXPECT_EQ(all_goods(), before);
    }

    void change_the_stocks() {
        for (Planet& planet : table_.game.planets) {
            for (const Commodity good : commodities) {
                Kilotons& amount = stocked(*planet.surface, good);
                amount = dice_.one_in(25) ? amount / dice_.between(2, 20) + 1_kt : amount + dice_.mass(0, 30);
            }
        }
    }

    struct Promise {
        int ship;
        Position at;
        Commodity good;
        Kilotons amount;
    };

    Dice dice_;
    bool saves_; ///< the plan now and then, and hauls again; otherwise only in the first turn
    FreightTable table_;
    std::multimap<int, Promise> promises_; ///< by the game's turn

    std::map<std::pair<int, Commodity>, Kilotons> unloaded_by_bases_;
};

TEST(TenTurnsOfFreight, ConserveEveryGoodAndKeepOrCardEveryPromise) {
    const char* asked = std::getenv("WARPLINE_PLAYER_GAMES");
    const auto games = static_cast<unsigned>(whole_number(asked != nullptr ? asked : "").value_or(6));
    int delivered = 0;
    int carded = 0;
    int asked_back = 0;
    int reopened = 0;
    for (unsigned seed = 0; seed < games && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);

        TenTurns game(seed);
        game.play();
        delivered += game.delivered;
        carded += game.carded;
        asked_back += game.asked_back;
        reopened += game.reopened;
    }
    EXPECT_GT(delivered, 1'000 * static_cast<int>(games));
    EXPECT_GT(carded, 0);
    EXPECT_LE(asked_back, static_cast<int>(games / 10));
    EXPECT_LE(reopened, static_cast<int>(games / 3));
    RecordProperty("asked_back", asked_back);
    RecordProperty("reopened", reopened);
}

} // namespace
} // namespace warpline::testing
