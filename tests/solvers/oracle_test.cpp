#include "base/error.hpp"
#include "oracle.hpp"
#include "small_games.hpp"
#include "solvers/reach.hpp"
#include "solvers/towing.hpp"
#include "support/advice.hpp"
#include "support/printing.hpp"
#include "support/routes.hpp"
#include "text/advice_words.hpp"
#include "turn/phases.hpp"

#include <gmock/gmock.h>
#include <ranges>

namespace warpline::testing {
namespace {

/// Whatever is claimed must be true. Returns whether all was claimed.
bool expect_true_claims(const World& world, const SmallGame& made, Oracle& oracle) {
    const Answer front = find_routes(world, made.ship(), made.terms);
    EXPECT_FALSE(front.unproven.misprediction);
    bool all_proven = front.unproven == Unproven{};
    std::optional<Kilotons> best_so_far;
    for (int turns = 1; turns <= front.max_turns; ++turns) {
        const std::optional<Kilotons> least = oracle.least_cost(made.terms, turns);
        bool is_listed = false;
        for (const Option& route : front.options) {
            if (route.turns() == turns) {
                // A ramscoop ship that loads more to do without a stop may also gain more.
                Terms as_loaded = made.terms;
                as_loaded.start_fuel = route.trip().load();
                const bool may_gain_more = made.ship().can(Ability::Ramscoop) && !route.is_optimal();
                EXPECT_TRUE(least && route.lower_bound <= *least &&
                            (*least <= route.cost ||
                             (may_gain_more && oracle.least_cost(as_loaded, turns).value() <= route.cost)))
                    << turns << " turns: " << route.lower_bound.value << " to " << route.cost.value
                    << " kt, and truly " << least.value_or(Kilotons{-999}).value;
                EXPECT_TRUE(route.is_optimal() || route.unproven != Unproven{}) << "no reason is given";
                // A dearer one of as many turns is listed for another merit.
                all_proven = all_proven && (route.is_optimal() || is_listed);
                best_so_far = std::min(route.cost, best_so_far.value_or(route.cost));
                is_listed = true;
            }
        }
        if (!is_listed && (front.unproven == Unproven{} || (front.faster_is_ruled_out && !best_so_far))) {
            EXPECT_TRUE(!least || (best_so_far && *least >= *best_so_far))
                << "missed " << least->value << " kt in " << turns << " turns";
        }
    }
    EXPECT_EQ(front.verdict == Verdict::NoneExists, front.options.empty() && all_proven);
    return all_proven;
}

/// The same for a ship that keeps its fuel, and may fill its tank.
bool expect_true_claims_with_a_top_up(const World& world, SmallGame made, Oracle& oracle) {
    made.terms.arrive_empty = false;
    made.terms.fixed_fuel = true;
    made.terms.start_fuel = made.ship().fuel / 2;
    made.terms.most_load = made.ship().design.tank;
    return expect_true_claims(world, made, oracle);
}

/// No orders that keep the defaults as well as a listed route does burn less than its bound, and the
/// recommended one runs no risk that could be avoided. Returns how many are proven.
int expect_true_advice(const World& world, const SmallGame& made, Oracle& oracle) {
    Terms asked = made.terms;
    asked.fixed_fuel = asked.arrive_empty = false;
    asked.reserve = 1_kt;
    asked.max_risk.reset();
    const Answer answer = advise_routes(world, made.ship(), by_default(asked));
    int proven = 0;
    for (const Option& route : answer.options) {
        const TurnRecord& last = route.trip().last();
        const Kilotons load = route.trip().load();
        Terms as_good = asked;
        as_good.fixed_fuel = true;
        as_good.reserve =
            std::min(route.ways_on.at(route.subject).fuel, last.fuel_left - last.fuel_from_base);
        as_good.start_fuel =
            as_good.reserve < route.ways_on.at(route.subject).fuel ? load : std::min(load, made.ship().fuel);
        as_good.most_load = answer.fuel_there;
        as_good.max_risk = route.mine_risk();
        as_good.shuns_cleared_mines = route.trip().uncleared_risk() == 0;
        as_good.refuel =
            asked.refuel || std::ranges::any_of(route.course().steps | std::views::drop(1),
                                                [](const Step& step) { return !step.handovers.empty(); });
        // The oracle's tow stays as heavy as it is.
        const Orders& orders = route.ship().orders;
        if (route.missing == 0_kt && orders.mission == Mission::Tow &&
            std::ranges::count(orders.handovers, orders.target, &Handover::other_ship) > 0) {
            EXPECT_EQ(route.cost, route.trip().fuel_used());
            EXPECT_FALSE(route.is_optimal());
        } else if (route.missing == 0_kt) {
            const std::optional<Kilotons> least = oracle.least_cost(as_good, route.turns());
            EXPECT_TRUE(least && route.lower_bound <= *least && *least <= route.cost)
                << route.turns() << " turns: " << route.lower_bound.value << " to " << route.cost.value
                << " kt, and truly " << least.value_or(Kilotons{-999}).value;
            proven += route.is_optimal() ? 1 : 0;
        }
    }
    if (answer.recommended && answer.options[*answer.recommended].mine_risk() > 0) {
        Terms clear = asked;
        clear.fixed_fuel = true;
        clear.max_risk = 0;
        for (int turns = 1; turns <= asked.max_turns; ++turns) {
            EXPECT_FALSE(oracle.least_cost(clear, turns)) << "a way of " << turns << " turns has no risk";
        }
    }
    return proven;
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
    for (Warp warp{1}; warp <= made.terms.top_warp; ++warp.value) {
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
    Ship ship = at_warp(made.ship(), made.terms.top_warp);
    ship.orders.waypoint = made.terms.destination;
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
        Oracle oracle(played, made.ship().id, made.terms.top_warp);
        std::set<std::tuple<Position, Kilotons, Kilotons, int, bool, double, bool, bool>> all;
        for (const Oracle::Outcome& outcome : oracle.outcomes(oracle.with_load(made.ship().fuel))) {
            const Ship& ship = oracle.ship_in(outcome.fleet);
            all.emplace(ship.position, ship.fuel, ship.mass(), ship.damage, outcome.is_fatal, outcome.risk,
                        outcome.uncloaked, outcome.may_be_broken_up);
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
    for (const Phase* phase :
         {&phases::chameleon, &phases::glory_device, GetParam() == Host::Nu ? &phases::ship_repair : nullptr,
          rules.colonizes_after_the_move ? nullptr : &phases::colonizing}) {
        idle.erase(phase);
    }
    Dice dice(41 + static_cast<unsigned>(GetParam()));
    std::size_t checked = 0;
    std::size_t proven = 0;
    std::size_t proven_with_a_top_up = 0;
    int proven_advice = 0;
    // Past the count, only the games are checked that put a phase to work for the first time.
    for (std::size_t i = 0; i < count || (!idle.empty() && i < 6 * count); ++i) {
        SCOPED_TRACE("game " + std::to_string(i));
        const SmallGame made = small_game(dice, GetParam(), i);
        const World world(made.game);
        const bool is_routed = can_be_routed(world, made);
        const auto is_at_work = [&](const Phase* phase) {
            // No route is planned for a ship whose tow is recycled.
            return (is_routed || phase == &phases::recycling) && acts_in(world, phase) &&
                   makes_a_difference(made, world, phase);
        };
        if (std::erase_if(idle, is_at_work) == 0 && i >= count) {
            continue;
        }
        Oracle oracle(world, made.ship().id, made.terms.top_warp);
        expect_true_reach(world, made, oracle);
        expect_true_loads(world, made);
        ++checked;
        if (is_routed) {
            proven += expect_true_claims(world, made, oracle) ? 1 : 0;
            proven_with_a_top_up += expect_true_claims_with_a_top_up(world, made, oracle) ? 1 : 0;
            proven_advice += expect_true_advice(world, made, oracle);
        }
    }
    EXPECT_GE(proven_with_a_top_up, checked / 2);
    EXPECT_GE(proven_advice, static_cast<int>(checked / 3));
    // As many as are proven today, by host. Raise these when a change proves more.
    constexpr std::array<std::size_t, 4> least_proven{38, 37, 36, 41};
    EXPECT_GE(proven, asked != nullptr ? checked / 2 : least_proven.at(static_cast<std::size_t>(GetParam())))
        << "of " << checked;
    for (const Phase* phase : idle) {
        ADD_FAILURE() << "no game exercises the phase " << phase->name;
    }
}

/// Own planets lie near the way, some with a base that refuels, and the tank is often too small without them.
SmallGame game_with_stops(Dice& dice, Host host) {
    SmallGame made{game_under(host),
                   {.destination = {dice.between(6, 11), dice.between(-3, 3)},
                    .max_turns = 3,
                    .fixed_fuel = dice.one_in(3),
                    .refuel = !dice.one_in(4),
                    .top_warp = {2}}};
    made.terms.reserve = dice.mass(1, 3);
    made.game.ships = {small_ship(dice, 2)};
    made.ship().design.fittings += dice.mass(10, 60);
    made.ship().design.tank = dice.mass(7, 14);
    made.ship().fuel = dice.mass(3, 7);
    for (int i = dice.between(1, 2); i > 0; --i) {
        Planet& planet = own_planet_at(made, half_way(made) + dice.offset(2));
        planet.surface = Stock{dice.mass(1, 8)};
        if (!made.terms.refuel || dice.one_in(4)) {
            planet.base = Starbase{.refuels = true};
        }
    }
    made.terms.arrive_empty = dice.one_in(4);
    if (dice.one_in(2)) {
        small_game_features[dice.between(0, static_cast<int>(feature_count(host)) - 1)](made, dice);
    }
    return made;
}

TEST_P(AgainstTheOracle, EveryClaimHoldsWithStopsForFuel) {
    const char* asked = std::getenv("WARPLINE_ORACLE_GAMES");
    const int count = asked != nullptr ? std::stoi(asked) : 14;
    Dice dice(7 + static_cast<unsigned>(GetParam()));
    int proven = 0;
    int stopping = 0;
    for (int i = 0; i < count; ++i) {
        SCOPED_TRACE("game " + std::to_string(i));
        const SmallGame made = game_with_stops(dice, GetParam());
        const World world(made.game);
        if (can_be_routed(world, made)) {
            Oracle oracle(world, made.ship().id, made.terms.top_warp);
            proven += expect_true_claims(world, made, oracle) ? 1 : 0;
            expect_true_claims_with_a_top_up(world, made, oracle);
            expect_true_advice(world, made, oracle);
            const std::vector<Option> routes = find_routes(world, made.ship(), made.terms).options;
            for (const Option& route : routes) {
                EXPECT_TRUE(!made.terms.fixed_fuel || route.trip().load() == made.ship().fuel);
            }
            stopping += std::ranges::any_of(
                            routes, [](const Option& route) { return route.trip().taken_on() > 0_kt; })
                            ? 1
                            : 0;
        }
    }
    EXPECT_GE(stopping, count / 6);
    constexpr std::array least_proven{12, 12, 12, 8};
    EXPECT_GE(proven, asked != nullptr ? count / 2 : least_proven.at(static_cast<std::size_t>(GetParam())));
}

TEST_P(AgainstTheOracle, ABoundAllowsForARepairAtTheStart) {
    Dice dice(3);
    SmallGame made{game_under(GetParam()), {.destination = {0, 5}, .max_turns = 2, .top_warp = {2}}};
    made.game.ships = {small_ship(dice, 2)};
    made.ship().damage = 95;
    own_planet_at(made, {}).base = Starbase{.repairs_ship = 2};
    // The bounds do not cover a Loki, so they fall back on the ship without its duties.
    made.ship().orders.set_mission(Mission::Cloak);
    made.game.ship_list.hulls = {{.id = 7, .abilities = {Ability::AntiCloak}}};
    made.game.contacts = {{.id = 9, .owner = 3, .position = {8, 5}, .hull_id = 7}};
    const World world(made.game);
    Oracle oracle(world, 2, made.terms.top_warp);
    expect_true_claims(world, made, oracle);
}

TEST_P(AgainstTheOracle, ARouteThatLightensItsTowClaimsNoProof) {
    Dice dice(3);
    SmallGame made{game_under(GetParam()), {.destination = {0, 8}, .max_turns = 2, .top_warp = {2}}};
    made.game.ships = {small_ship(dice, 2)};
    made.ship().fuel = 1_kt;
    made.ship().design.tank = 60_kt;
    Ship& towed = tow_own_ship(made, dice);
    towed.fuel = towed.design.tank = 90_kt;
    const World world(made.game);
    const Option route = advise_routes(world, made.ship(), by_default(made.terms)).options.at(0);
    ASSERT_GT(route.from_ships(), 0_kt);
    EXPECT_EQ(route.cost, route.trip().fuel_used());
    EXPECT_FALSE(route.is_optimal());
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

    Answer routes(const World& world) const { return find_routes(world, made_.ship(), made_.terms); }

    SmallGame made_{game_under(Host::THost), {.destination = {8, 0}, .max_turns = 3, .top_warp = {2}}};
};

TEST_F(WithAMadeUpPhase, ThatDeclaresNothingNoClaimIsMade) {
    ASSERT_TRUE(routes(World(made_.game)).options.at(0).is_optimal());
    const Phase gift{"gift", give_fuel};
    const World world = with(gift);
    const Answer front = routes(world);
    EXPECT_THAT(proof_sentence(front.options.at(0)), ::testing::Not(::testing::HasSubstr("proven")));
    for (const Option& route : front.options) {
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
    made_.terms = {.destination = {5, 0}, .max_turns = 1, .top_warp = {2}};
    ASSERT_EQ(routes(World(made_.game)).verdict, Verdict::NoneExists);
    const Phase current{"current", push_east};
    const World world = with(current, &HostRules::after_movement);
    ASSERT_NE(Oracle(world, 2, {2}).least_cost(made_.terms, 1), std::nullopt);
    EXPECT_NE(routes(world).verdict, Verdict::NoneExists);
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
    made_.terms.destination = {4, 6};
    static constexpr Footprint anywhere_alike{.changes = {Effect::GainsFuel}};
    const Phase gift{"gift", give_fuel, [](const Turn&, const ShipTurn&) { return &anywhere_alike; }};
    const Answer front = routes(with(gift));
    EXPECT_TRUE(front.unproven.misprediction);
    EXPECT_NE(front.verdict, Verdict::NoneExists);
    for (const Option& route : front.options) {
        EXPECT_FALSE(route.is_optimal());
    }
}

} // namespace

} // namespace warpline::testing
