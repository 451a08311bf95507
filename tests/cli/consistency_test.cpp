#include "fleet/fleet_fixes.hpp"
#include "fleet/forecast.hpp"
#include "plans/adopting.hpp"
#include "plans/checklist.hpp"
#include "running.hpp"
#include "storage/load_game.hpp"
#include "support/dice.hpp"
#include "support/nu_turn.hpp"
#include "support/printing.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"
#include "text/fix_words.hpp"
#include "text/fleet_words.hpp"
#include "trips/what_if.hpp"
#include "turn/missions.hpp"

// What each command prints is entered into the game and played with the whole fleet.
namespace warpline::testing {
namespace {

using Printed = nlohmann::json;

Position point_in(const Printed& pair) {
    return {pair[0], pair[1]};
}

/// A game, and a player who enters what the commands print.
class Player {
public:
    Player(std::filesystem::path path, std::filesystem::path spec_dir, unsigned seed)
        : path_(std::move(path)), spec_dir_(std::move(spec_dir)),
          world_(load_game(path_, {.spec_dir = spec_dir_})), dice_(seed) {}

    const Game& game() const { return world_.game(); }

    /// Sends the ship to a planet, and holds each command's answer to the whole fleet's turn and to the
    /// others'.
    void check_ship(const Ship& ship) {
        ship_ = &ship;
        goal_ = planet_near(ship.position);
        const int warp = dice_.between(6, 9);
        SCOPED_TRACE(fmt::format("ship {} to {},{} at warp {}", ship.id, goal_.x, goal_.y, warp));
        check_reach();
        const Printed trip = ask(fmt::format("fuel --warp {}", warp));
        const Flown as_loaded = fly(trip["changes"], ship.fuel, {warp}, trip["turns"].size());
        EXPECT_EQ(std::pair(as_loaded.end, as_loaded.fuel.value),
                  std::pair(point_in(trip["end"]), trip["fuel_left"].get<int>()));
        check_tow(warp);
        check_route(check_load(warp), bare_optimum_words);
        check_route({}, "");
    }

    /// Takes each ship's first fix, all at once, and then each ship's second, and so on. Returns how many
    /// there are.
    int check_fixes() {
        const Inbox inbox = full_inbox(world_);
        int count = 0;
        for (std::size_t number = 0;; ++number) {
            CardFix fixes;
            for (const ShipForecast& forecast : inbox.forecasts) {
                if (const std::vector<const Fix*> own = inbox.fixes_of(forecast.ship->id);
                    number < own.size()) {
                    fixes.push_back(own[number]);
                }
            }
            if (fixes.empty()) {
                return count;
            }
            count += static_cast<int>(fixes.size());
            check_together(fixes);
        }
    }

private:
    struct Flown {
        Position end;
        Kilotons fuel;
        Outcome outcome = Outcome::Travelling;
        Events events;
        bool paid = true;
        int turns = 0;
    };

    /// A ship that another's fix can get at has no promise.
    void check_together(const CardFix& fixes) const {
        Plan plan;
        adopt(plan, game(), proposal_of(fixes));
        const World fixed(with_plan(game(), plan));
        EXPECT_TRUE(checklist_of(game(), plan, fixed).obstacles.empty());
        for (const Fix* fix : fixes) {
            if (std::ranges::any_of(fixes, [&](const Fix* other) {
                    return other != fix &&
                           (other->played.contains(fix->ship) || fix->played.contains(other->ship));
                })) {
                continue;
            }
            const Trip trip = trace_trip(fixed, *find_id(fixed.game().ships, fix->ship));
            EXPECT_EQ(std::tuple(trip.turn_count(), trip.last().end, trip.last().fuel_left),
                      std::tuple(fix->trip.turn_count(), fix->trip.last().end, fix->trip.last().fuel_left))
                << fix->ship << ": " << fix_text(world_, *fix);
        }
    }

    std::vector<std::filesystem::path> with_spec_dir(std::vector<std::filesystem::path> words) const {
        if (!spec_dir_.empty()) {
            words.insert(words.end(), {"--spec-dir", spec_dir_});
        }
        return words;
    }

    /// Null for the one refusal that is right: a tower that cannot hold its tow has no routes.
    Printed ask(const std::string& command, bool with_goal = true) const {
        const std::string to = with_goal ? fmt::format("--to {},{}", goal_.x, goal_.y) : "";
        const Output output = warpline(fmt::format("{} --json --ship {} {} --game", command, ship_->id, to),
                                       with_spec_dir({path_}));
        if (output.status == 2 && command.starts_with("route") && ship_->orders.mission == Mission::Tow) {
            EXPECT_THAT(output.err, HasSubstr("cannot hold the tow"));
            return {};
        }
        EXPECT_LE(output.status, 1) << command << ": " << output.err;
        return output.json();
    }

    Position planet_near(Position start) {
        std::vector<Position> near;
        for (const Planet& planet : game().planets) {
            if (const double way = length(world_.space().way(start, planet.position));
                way > 10 && way < 220) {
                near.push_back(planet.position);
            }
        }
        return near.empty() ? start + Offset{90, 30}
                            : near[dice_.between(0, static_cast<int>(near.size()) - 1)];
    }

    static void enter(const Printed& changes, std::vector<Ship>& ships) {
        for (const Printed& change : changes) {
            Ship& ship = *find_id(ships, change["ship"]);
            Orders& orders = ship.orders;
            orders.warp.value = change.value("warp", orders.warp.value);
            if (change.contains("waypoint")) {
                orders.waypoint = point_in(change["waypoint"]);
            }
            orders.friendly_code = change.value("friendly_code", orders.friendly_code);
            if (change.contains("mission")) {
                give_mission(ship, {}, {change["mission"]});
            }
            ship.fuel.value += change.value("more_fuel", 0);
            ship.cargo.supplies.value += change.value("more_supplies", 0);
        }
    }

    Turn fleet_with(const Printed& changes, Kilotons load, std::optional<Kilotons> towed = {}) const {
        std::vector<Ship> ships = game().ships;
        enter(changes, ships);
        Ship& ship = *find_id(ships, ship_->id);
        ship = with_fuel(towed ? towing(ship, *towed) : ship, load);
        ship.orders.later_waypoints.clear();
        return {world_, ships};
    }

    /// At one warp to the goal, for no more than these turns.
    Flown fly(const Printed& changes, Kilotons load, Warp warp, std::size_t most_turns = 40,
              std::optional<Kilotons> towed = {}) const {
        Turn turn = fleet_with(changes, load, towed);
        ShipTurn& each = *turn.find(ship_->id);
        each.ship.orders.warp = warp;
        each.ship.orders.waypoint = goal_;
        Flown flown;
        for (; flown.turns < static_cast<int>(most_turns) && flown.outcome == Outcome::Travelling;
             ++flown.turns) {
            turn.play();
            const TurnRecord& record = each.record;
            flown.events.merge(record.events);
            flown = {record.end,
                     record.fuel_left,
                     record.outcome,
                     flown.events,
                     record.move.needed <= record.flight.fuel,
                     flown.turns};
        }
        if (flown.events.has_any({Event::TowFailed, Event::TowBroke})) {
            flown.outcome = Outcome::StopsShort;
        }
        return flown;
    }

    TurnRecord play(Turn& turn, const Printed& order) const {
        ShipTurn& each = *turn.find(ship_->id);
        Orders& orders = each.ship.orders;
        orders.warp = {order["warp"]};
        orders.waypoint = point_in(order["waypoint"]);
        orders.friendly_code = order.value("friendly_code", orders.friendly_code);
        if (const Kilotons amount{order.value("take_on", 0)}; amount != 0_kt) {
            orders.handovers = {{ship_->id, Commodity::Fuel, amount}};
        }
        turn.play();
        return each.record;
    }

    void check_reach() {
        const Printed reach = ask("reach --warp 4 --turns 3", false);
        for (int i = 0; i < 10; ++i) {
            const Printed& order =
                reach["orders"][dice_.between(0, static_cast<int>(reach["orders"].size()) - 1)];
            Turn turn = fleet_with(reach["changes"], ship_->fuel);
            const TurnRecord record = play(turn, order);
            EXPECT_EQ(std::pair(record.end, record.fuel_left.value),
                      std::pair(point_in(order["cell"]), order["fuel_left"].get<int>()));
        }
        for (const Printed& planet : reach["planets"]) {
            Turn turn = fleet_with(reach["changes"], ship_->fuel);
            const Offset rest = world_.space().way(play(turn, planet).end, point_in(planet["position"]));
            EXPECT_LE(length(rest), (planet["turns"].get<int>() - 1) * 40) << planet;
        }
    }

    void check_tow(int warp) const {
        const Printed tow = ask(fmt::format("tow --warp {}", warp));
        if (const Printed& heaviest = tow["max_tow_mass"]; !heaviest.is_null() && tow["unlimited"] == false) {
            EXPECT_NE(fly(tow["changes"], ship_->fuel, {warp}, 40, Kilotons{heaviest}).outcome,
                      Outcome::StopsShort);
            EXPECT_NE(fly(tow["changes"], ship_->fuel, {warp}, 40, Kilotons{heaviest} + 1_kt).outcome,
                      Outcome::Arrives);
        }
    }

    /// The least load that arrives with fuel, and its turns, if a route could do the same.
    std::optional<std::pair<Kilotons, int>> check_load(int warp) const {
        const Printed load = ask(fmt::format("load --warp {}", warp));
        if (load["arrives_fuelled"].empty()) {
            EXPECT_NE(fly(load["changes"], ship_->design.tank, {warp}).outcome, Outcome::Arrives);
            return std::nullopt;
        }
        const Kilotons least{load["arrives_fuelled"][0][0]};
        const Flown flown = fly(load["changes"], least, {warp});
        EXPECT_EQ(flown.outcome, Outcome::Arrives);
        EXPECT_TRUE(least == 0_kt || fly(load["changes"], least - 1_kt, {warp}).outcome != Outcome::Arrives);
        const bool is_a_route =
            flown.paid && flown.end == goal_ && !flown.events.has_any({Event::CloakFailed, Event::Jumped});
        return is_a_route ? std::optional(std::pair(least, flown.turns)) : std::nullopt;
    }

    void check_route(std::optional<std::pair<Kilotons, int>> by_one_warp, const std::string& terms) const {
        const Printed front = ask(fmt::format("route --budget 0.2 --max-turns {} {}",
                                              by_one_warp ? by_one_warp->second : 4, terms));
        if (front.is_null()) {
            EXPECT_EQ(by_one_warp, std::nullopt);
            return;
        }
        for (const Printed& route : front["routes"]) {
            EXPECT_THAT(route["unproven"].dump(), Not(HasSubstr("otherwise than")));
            Turn turn = fleet_with(front["changes"], {route["load"]});
            for (const Printed& order : route["orders"]) {
                const TurnRecord record = play(turn, order);
                EXPECT_EQ(std::pair(record.end, record.fuel_left.value),
                          std::pair(point_in(order["end"]), order["fuel_left"].get<int>()));
            }
            EXPECT_EQ(point_in(route["orders"].back()["end"]), goal_);
        }
        if (by_one_warp) {
            ASSERT_FALSE(front["routes"].empty());
            const auto load_of = [](const Printed& route) { return route["load"].get<int>(); };
            EXPECT_LE(load_of(*std::ranges::min_element(front["routes"], {}, load_of)),
                      by_one_warp->first.value);
        }
    }

    std::filesystem::path path_;
    std::filesystem::path spec_dir_;
    World world_;
    Dice dice_;
    const Ship* ship_ = nullptr;
    Position goal_;
};

/// Pairs of ships at planets, which tow, cloak, jump, intercept, scoop, refine and chunnel.
SampleGame busy_game() {
    Dice dice(9);
    SampleGame game{.player = 2, .minefields = {{.centre = {2100, 2060}, .radius = 45, .web = true}}};
    for (int id = 1; id <= 20; ++id) {
        game.planets.push_back(
            {.id = id, .position = Position{2100, 2100} + dice.offset(160), .owner = 2, .fuel = 60});
    }
    const std::vector<SampleShip> kinds{{.hull = 17, .mission = 7, .target = 2},
                                        {.hull = 22, .mission = 10},
                                        {.hull = 87, .friendly_code = "HYP"},
                                        {.hull = 46, .mission = 8, .target = 1},
                                        {.hull = 96, .mission = 7, .target = 6},
                                        {.hull = 105, .cargo = {.supplies = 900_kt}},
                                        {.hull = 104, .cargo = {.tritanium = 90_kt, .supplies = 70_kt}},
                                        {.hull = 16, .mission = 11},
                                        {.hull = 56, .warp = 0, .friendly_code = "011"},
                                        {.hull = 17, .engine = 6, .cargo = {.supplies = 60_kt}, .damage = 40},
                                        {.hull = 56, .warp = 0},
                                        {.hull = 96}};
    for (SampleShip ship : kinds) {
        ship.id = static_cast<int>(game.ships.size()) + 1;
        ship.position = game.planets[(ship.id - 1) / 2].position;
        ship.waypoint = ship.warp == 0 ? Offset{} : dice.offset(ship.hull == 22 ? 50 : 120);
        ship.fuel = dice.between(5, 90);
        game.ships.push_back(ship);
    }
    return game;
}

TEST(PrintedAnswers, AgreeWithTheFleetsTurnAndWithEachOther) {
    const ScratchFolder folder;
    Player player(folder.write("turn.json", nu_turn(busy_game()).dump()), {}, 1);
    for (const Ship& ship : player.game().ships) {
        player.check_ship(ship);
    }
    EXPECT_GE(player.check_fixes(), 4);
}

class PrintedAnswersInRealGames : public ::testing::TestWithParam<const char*> {};

TEST_P(PrintedAnswersInRealGames, AgreeWithTheFleetsTurnAndWithEachOther) {
    SKIP_WITHOUT_SAMPLES();
    Player player(sample("games") / GetParam(), sample("games/standard-list"), 2);
    const std::vector<Ship>& ships = player.game().ships;
    // Every ship, for a longer look after a change to the solvers.
    const bool all = std::getenv("WARPLINE_ALL_SHIPS") != nullptr;
    std::set<std::pair<Mission, bool>> kinds;
    for (const Ship& ship : ships) {
        const auto tows_it = [&](const Ship& other) {
            return other.orders.mission == Mission::Tow && other.orders.target == ship.id;
        };
        if (kinds.emplace(ship.orders.mission, std::any_of(ships.begin(), ships.end(), tows_it)).second ||
            all) {
            player.check_ship(ship);
        }
    }
    player.check_fixes();
}

INSTANTIATE_TEST_SUITE_P(Samples, PrintedAnswersInRealGames,
                         ::testing::Values("host-1996", "phost-titan", "nu-647941",
                                           "nu-older/94061-p11-t167.json.gz"));

TEST(PrintedAnswers, EachFixOfARealFleetInTroubleWorks) {
    SKIP_WITHOUT_SAMPLES();
    EXPECT_GT(Player(sample("cases/all-ships-moving.json.gz"), {}, 3).check_fixes(), 50);
}

TEST(OneCase, HasOneAnswerInEveryCommand) {
    expect_refusal(warpline("load --engine 9 --dry-mass 200 --warp 1 --to 20001,0"), "limit of 20000 turns");
    expect_refusal(warpline("tow --engine 9 --mass 200 --fuel 9 --warp 1 --to 20001,0"),
                   "limit of 20000 turns");
    expect_refusal(warpline("reach --engine 9 --dry-mass 200 --to 1,1 --to 500,500"), "one destination");
    const std::string heavy = " --json --engine 4 --warp 8 --to=192,-19 --dry-mass 592 --tow-mass 608";
    EXPECT_EQ(warpline("load" + heavy).json()["reasons"],
              warpline("fuel --fuel 10000" + heavy).json()["reasons"]);
}

TEST(OneCase, AShipInTowIsToldToBeLetGoAndShowsItsMission) {
    const ScratchFolder folder;
    const SampleGame game{.player = 2,
                          .ships = {{.id = 1, .warp = 0, .mission = 9},
                                    {.id = 2, .hull = 17, .waypoint = {0, 50}, .mission = 7, .target = 1}}};
    const auto path = folder.write("turn.json", nu_turn(game).dump());
    for (const std::string command : {"fuel", "load", "tow", "route", "reach"}) {
        EXPECT_THAT(
            warpline(command + " --ship 1 --warp 9 --to 2070,2000 --game", {path}).out,
            ::testing::AllOf(HasSubstr("Ship 2 is ordered to tow this one"), HasSubstr("mission Hiss")))
            << command;
    }
    EXPECT_EQ(warpline("load --json --ship 1 --to 2070,2000 --game", {path}).json()["arrives_fuelled"],
              "[[3,200]]"_j);
    EXPECT_EQ(warpline("fuel --json --ship 1 --game", {path}).json()["end"], "[2000,2050]"_j);
}

} // namespace

} // namespace warpline::testing
