#include "base/error.hpp"
#include "oracle.hpp"
#include "small_games.hpp"
#include "solvers/reach.hpp"
#include "solvers/towing.hpp"
#include "support/printing.hpp"
#include "text/route_words.hpp"
#include "turn/phases.hpp"

#include <gmock/gmock.h>

namespace warpline::testing {
namespace {

/// Whatever is claimed must be true. Returns whether all was claimed.
bool expect_true_claims(const World& world, const SmallGame& made, Oracle& oracle) {
    const RouteFront front = find_routes(world, made.ship(), made.request);
    EXPECT_FALSE(front.unproven.misprediction);
    bool all_proven = front.unproven == Unproven{};
    std::optional<Kilotons> best_so_far;
    auto route = front.routes.begin();
    for (int turns = 1; turns <= front.max_turns; ++turns) {
        const std::optional<Kilotons> least = oracle.least_cost(made.request, turns);
        if (route != front.routes.end() && route->trip.turn_count() == turns) {
            EXPECT_TRUE(least && route->lower_bound <= *least && *least <= route->cost)
                << turns << " turns: " << route->lower_bound.value << " to " << route->cost.value
                << " kt, and truly " << least.value_or(Kilotons{-999}).value;
            EXPECT_TRUE(route->is_optimal() || route->unproven != Unproven{}) << "no reason is given";
            all_proven = all_proven && route->is_optimal();
            best_so_far = route++->cost;
        } else if (front.unproven == Unproven{} || (front.faster_is_ruled_out && !best_so_far)) {
            EXPECT_TRUE(!least || (best_so_far && *least >= *best_so_far))
                << "missed " << least->value << " kt in " << turns << " turns";
        }
    }
    EXPECT_EQ(front.verdict == RouteFront::Verdict::NoneExists, front.routes.empty() && all_proven);
    return all_proven;
}

void expect_true_reach(const World& world, const SmallGame& made, Oracle& oracle) {
    std::map<Position, Kilotons> expected;
    const int start = oracle.with_load(made.ship().fuel);
    for (const Oracle::Outcome& outcome : oracle.outcomes(start)) {
        if (!outcome.is_fatal) {
            expected[outcome.end] = std::max(expected[outcome.end], outcome.fuel);
        }
    }
    std::map<Position, Kilotons> found;
    bool is_proven = true;
    for (Warp warp{1}; warp <= made.request.top_warp; ++warp.value) {
        const Reach cells = reach(world, made.ship(), {.warp = warp});
        is_proven = is_proven && cells.is_proven();
        for (const ReachCell& cell : cells.cells()) {
            found[cell.at] = std::max(found[cell.at], cell.fuel_left);
            // A ship that runs dry can be aimed more finely by a waypoint beyond the oracle's square.
            const Oracle::Outcome played = oracle.play(start, warp, cell.waypoint - made.ship().position);
            EXPECT_EQ(std::pair(played.end, played.fuel), std::pair(cell.at, cell.fuel_left));
            expected.try_emplace(played.end, played.fuel);
        }
    }
    EXPECT_TRUE(!is_proven || found == expected);
}

void expect_true_loads(const World& world, const SmallGame& made) {
    Ship ship = at_warp(made.ship(), made.request.top_warp);
    ship.orders.waypoint = made.request.destination;
    const ArrivalSets sets = fuel_loads(world, ship);
    for (Kilotons load; load <= ship.design.tank; load += 1_kt) {
        const auto holds = [&](MassRange range) { return range.low <= load && load <= range.high; };
        const Outcome outcome = delivery(trace_trip(world, with_fuel(ship, load)));
        EXPECT_EQ(std::any_of(sets.fuelled.begin(), sets.fuelled.end(), holds), outcome == Outcome::Arrives)
            << load.value;
        EXPECT_EQ(std::any_of(sets.empty.begin(), sets.empty.end(), holds), outcome == Outcome::ArrivesEmpty)
            << load.value;
    }
}

/// Whether the ship's first turn goes otherwise for some order if the host leaves the phase out.
bool makes_a_difference(const SmallGame& made, const World& world, const Phase* phase) {
    const World without(made.game, [&](HostRules& rules) {
        for (Phases* list : {&rules.before_movement, &rules.with_each_move, &rules.after_movement}) {
            std::erase(*list, phase);
        }
    });
    const auto ends = [&](const World& played) {
        Oracle oracle(played, made.ship().id, made.request.top_warp);
        std::set<std::tuple<Position, Kilotons, Kilotons, int, bool, double, bool>> all;
        for (const Oracle::Outcome& outcome : oracle.outcomes(oracle.with_load(made.ship().fuel))) {
            const Ship& ship = oracle.ship_in(outcome.fleet);
            all.emplace(ship.position, ship.fuel, ship.mass(), ship.damage, outcome.is_fatal, outcome.risk,
                        outcome.uncloaked);
        }
        return all;
    };
    return ends(world) != ends(without);
}

/// Spares the comparison for a phase that is never run.
bool acts_in(const World& world, const Phase* phase) {
    std::vector<Activity> log;
    Turn turn(world, world.game().ships);
    turn.log_into(log);
    turn.play();
    return std::any_of(log.begin(), log.end(),
                       [&](const Activity& activity) { return activity.phase == phase; });
}

bool can_be_routed(const World& world, const SmallGame& made) {
    try {
        find_routes(world, made.ship(),
                    {.destination = made.ship().position, .max_turns = 1, .top_warp = {1}});
        return true;
    } catch (const InputError&) {
        return false;
    }
}

class AgainstTheOracle : public ::testing::TestWithParam<Host> {};

TEST_P(AgainstTheOracle, EveryClaimHoldsAndEveryPhaseIsExercised) {
    // More games, for a longer look after a change to the solvers.
    const char* asked = std::getenv("WARPLINE_ORACLE_GAMES");
    const std::size_t count = asked != nullptr ? std::stoul(asked) : feature_count(GetParam());
    const Game bare = game_under(GetParam());
    const HostRules rules = host_rules(bare);
    std::set<const Phase*> idle(rules.before_movement.begin(), rules.before_movement.end());
    idle.insert(rules.with_each_move.begin(), rules.with_each_move.end());
    idle.insert(rules.after_movement.begin(), rules.after_movement.end());
    // These change nothing that a solver could be asked about: they open a doubt, or end the ship by its own
    // order.
    for (const Phase* phase : {&phases::chameleon, &phases::glory_device,
                               GetParam() == Host::Nu ? &phases::ship_repair : nullptr}) {
        idle.erase(phase);
    }
    Dice dice(41 + static_cast<unsigned>(GetParam()));
    std::size_t proven = 0;
    // Past the count, only the games are checked that put a phase to work for the first time.
    for (std::size_t i = 0; i < count || (!idle.empty() && i < 6 * count); ++i) {
        SCOPED_TRACE("game " + std::to_string(i));
        const SmallGame made = small_game(dice, GetParam(), i);
        const World world(made.game);
        const bool is_routed = can_be_routed(world, made);
        const auto is_at_work = [&](const Phase* phase) {
            return is_routed && acts_in(world, phase) && makes_a_difference(made, world, phase);
        };
        if (std::erase_if(idle, is_at_work) == 0 && i >= count) {
            continue;
        }
        Oracle oracle(world, made.ship().id, made.request.top_warp);
        expect_true_reach(world, made, oracle);
        expect_true_loads(world, made);
        proven += is_routed && expect_true_claims(world, made, oracle) ? 1 : 0;
    }
    EXPECT_GT(proven, count / 2);
    for (const Phase* phase : idle) {
        ADD_FAILURE() << "no game exercises the phase " << phase->name;
    }
}

INSTANTIATE_TEST_SUITE_P(Solvers, AgainstTheOracle, ::testing::ValuesIn(all_hosts),
                         [](const auto& each) { return "host" + std::to_string(each.index); });

/// A gift of fuel for each turn that begins north of the start.
void give_fuel(Turn& /*turn*/, ShipTurn& each) {
    each.ship.fuel += each.ship.position.y > 0 ? 3_kt : 0_kt;
}

void push_east(Turn& /*turn*/, ShipTurn& each) {
    ++each.ship.position.x;
}

class WithAMadeUpPhase : public ::testing::Test {
protected:
    WithAMadeUpPhase() {
        made_.game.ships = {ship_weighing(60_kt, 0_kt, {8, 0})};
        made_.game.ships[0].id = 2;
        made_.ship().design.factors.by_warp = {5'000, 10'000};
        made_.ship().design.tank = 18_kt;
    }

    World with(const Phase& phase, Phases HostRules::*list = &HostRules::before_movement) const {
        return World(made_.game, [&](HostRules& rules) { (rules.*list).push_back(&phase); });
    }

    RouteFront routes(const World& world) const { return find_routes(world, made_.ship(), made_.request); }

    SmallGame made_{game_under(Host::THost), {.destination = {8, 0}, .max_turns = 3, .top_warp = {2}}};
};

TEST_F(WithAMadeUpPhase, ThatDeclaresNothingNoClaimIsMade) {
    ASSERT_TRUE(routes(World(made_.game)).routes.at(0).is_optimal());
    const Phase gift{"gift", give_fuel};
    const World world = with(gift);
    const RouteFront front = routes(world);
    EXPECT_THAT(route_sentence(world, made_.request, front),
                ::testing::StartsWith("The fastest route found to"));
    for (const Route& route : front.routes) {
        EXPECT_FALSE(route.is_optimal());
        EXPECT_THAT(route.unproven.phases, ::testing::ElementsAre("gift"));
    }
    Oracle oracle(world, 2, {2});
    EXPECT_FALSE(expect_true_claims(world, made_, oracle));
    EXPECT_TRUE(doubts_about_reach(world, made_.ship(), reach(world, made_.ship(), {.warp = Warp{2}}), {})
                    .has(Doubt::SetNotProven));
    EXPECT_TRUE(
        tow_masses(world, with_fuel(at_warp(made_.ship(), {2}), 18_kt)).doubts.has(Doubt::SetNotProven));
    expect_true_loads(world, made_);
}

TEST_F(WithAMadeUpPhase, ThatMovesTheShipNoRouteIsRuledOut) {
    made_.request = {.destination = {5, 0}, .max_turns = 1, .top_warp = {2}};
    ASSERT_EQ(routes(World(made_.game)).verdict, RouteFront::Verdict::NoneExists);
    const Phase current{"current", push_east};
    const World world = with(current, &HostRules::after_movement);
    ASSERT_NE(Oracle(world, 2, {2}).least_cost(made_.request, 1), std::nullopt);
    EXPECT_NE(routes(world).verdict, RouteFront::Verdict::NoneExists);
}

TEST_F(WithAMadeUpPhase, ThatIsDeclaredTheClaimsStand) {
    static constexpr Footprint leaks{{Input::Fuel}, {Effect::LosesFuel}};
    const Phase leak{"leak", [](Turn&, ShipTurn& each) { each.ship.fuel -= std::min(each.ship.fuel, 1_kt); },
                     [](const Turn&, const ShipTurn&) { return &leaks; }};
    const World world = with(leak);
    Oracle oracle(world, 2, {2});
    EXPECT_TRUE(expect_true_claims(world, made_, oracle));
}

TEST_F(WithAMadeUpPhase, ThatDeclaresWronglyTheReplayNotices) {
    made_.request.destination = {4, 6};
    static constexpr Footprint anywhere_alike{.changes = {Effect::GainsFuel}};
    const Phase gift{"gift", give_fuel, [](const Turn&, const ShipTurn&) { return &anywhere_alike; }};
    const RouteFront front = routes(with(gift));
    EXPECT_TRUE(front.unproven.misprediction);
    EXPECT_NE(front.verdict, RouteFront::Verdict::NoneExists);
    for (const Route& route : front.routes) {
        EXPECT_FALSE(route.is_optimal());
    }
}

} // namespace

} // namespace warpline::testing
