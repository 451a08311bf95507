#include "support/reading.hpp"
#include "support/samples.hpp"

#include <numeric>

namespace warpline::testing {
namespace {

Game real_game(const std::string& path, const std::string& spec_dir = "") {
    Game game =
        load_game(sample("games") / path, {.spec_dir = spec_dir.empty() ? "" : sample("games") / spec_dir});
    EXPECT_EQ(game_fault(game), "");
    return game;
}

Kilotons fleet_fuel(const Game& game) {
    return std::accumulate(game.ships.begin(), game.ships.end(), 0_kt,
                           [](Kilotons sum, const Ship& ship) { return sum + ship.fuel; });
}

std::ptrdiff_t differing_masses(const Game& game) {
    return std::count_if(game.ships.begin(), game.ships.end(),
                         [](const Ship& ship) { return ship.reported_mass != ship.mass(); });
}

std::ptrdiff_t bases(const Game& game) {
    return std::count_if(game.planets.begin(), game.planets.end(),
                         [](const Planet& p) { return p.base.has_value(); });
}

std::ptrdiff_t surfaces(const Game& game) {
    return std::count_if(game.planets.begin(), game.planets.end(),
                         [](const Planet& p) { return p.surface.has_value(); });
}

/// "hull/engine at x/y to x/y warp fuel mass"
std::string spot(const Game& game, int id) {
    const Ship s = item(game.ships, id);
    return fmt::format("{}/{} at {}/{} to {}/{} warp {} fuel {} mass {}", s.design.hull_id,
                       s.design.engine_id, s.position.x, s.position.y, s.orders.waypoint.x,
                       s.orders.waypoint.y, s.orders.warp.value, s.fuel.value, s.mass().value);
}

TEST(RealGames, StandardListFilesEqualTheBuiltInList) {
    SKIP_WITHOUT_SAMPLES();
    const Game game = real_game("host-1996", "standard-list");
    ShipList expected = standard_ship_list();
    ShipList read = game.ship_list;
    EXPECT_EQ(item(read.hulls, 15).name, "SMALL DEEP SPACE FREIGHTER");
    EXPECT_EQ(item(read.engines, 9).name, "Transwarp Drive");
    ASSERT_EQ(read.hulls.size(), 105U);
    for (Hull& hull : expected.hulls) {
        EXPECT_EQ(item(read.hulls, hull.id).abilities, hull.abilities) << hull.name;
        hull.name = item(read.hulls, hull.id).name;
    }
    EXPECT_TRUE(spec_files(read) == spec_files(expected));
    EXPECT_EQ(item(game.planets, 1).name, "Ceti Alpha one");
    EXPECT_EQ(item(game.planets, 1).position, (Position{1337, 2352}));
    EXPECT_EQ(item(game.planets, 500).name, "Fantasia");
    EXPECT_EQ(item(game.planets, 500).position, (Position{1273, 1548}));
    EXPECT_EQ(real_game("phost-two-turns/turn1", "standard-list").player_names.at(7), "The Crystal People");
}

TEST(RealGames, Host1996) {
    SKIP_WITHOUT_SAMPLES();
    const Game game = real_game("host-1996", "standard-list");
    EXPECT_THAT(game.warnings, IsEmpty());
    EXPECT_EQ(game.host.kind, Host::THost);
    EXPECT_EQ(game.host.version, (HostVersion{3, 21, 0}));
    EXPECT_EQ(std::pair(game.player, game.turn), std::pair(11, 117));
    EXPECT_EQ(game.ships.size(), 43U);
    EXPECT_EQ(game.contacts.size(), 79U);
    EXPECT_EQ(surfaces(game), 69);
    EXPECT_EQ(bases(game), 47);
    EXPECT_EQ(game.minefields.size(), 45U);
    EXPECT_EQ(game.sky.storms.size(), 3U);
    EXPECT_EQ(item(game.ships, 101).name, "FSM Speed= Demon=");
    EXPECT_EQ(spot(game, 101), "46/9 at 2821/1713 to 2938/1790 warp 9 fuel 238 mass 452");
    EXPECT_TRUE(item(game.ships, 101).can(Ability::Gravitonic));
    EXPECT_EQ(item(game.ships, 101).orders.target, 13);
    EXPECT_EQ(item(game.ships, 13).mass(), 109_kt);
    EXPECT_THAT(spot(game, 379), HasSubstr("at 2662/1702 to 2650/1746 warp 9 fuel 188 mass 344"));
    EXPECT_EQ(fleet_fuel(game), 22672_kt);
    EXPECT_EQ(differing_masses(game), 0);
    EXPECT_EQ(item(game.contacts, 286).name, "Twin Block");
    EXPECT_EQ(item(game.contacts, 286).position, (Position{2440, 1803}));
    const Minefield web = item(game.minefields, 77);
    EXPECT_TRUE(web.web);
    EXPECT_EQ(std::pair(web.centre, web.radius.value), std::pair(Position{1967, 2185}, 21));
}

// Scans come before mines decay and destroy each other, and miss own fields that no ship scanned.
TEST(RealGames, MessagesComeCloseToTheWinplanBlock) {
    SKIP_WITHOUT_SAMPLES();
    const std::string result = read_file(sample("games/host-1996/player11.rst"));
    const Game dos = load_files({{"player11.rst", patched(result, 32, "no block")}});
    EXPECT_EQ(dos.minefields.size(), 46U);
    for (const Minefield& exact : real_game("host-1996").minefields) {
        if (exact.id != 36 && exact.id != 66) {
            const Minefield read = item(dos.minefields, exact.id);
            EXPECT_EQ(std::tuple(read.centre, read.owner, read.web),
                      std::tuple(exact.centre, exact.owner, exact.web));
            EXPECT_NEAR(read.radius.value, exact.radius.value, 3) << exact.id;
        }
    }
}

TEST(RealGames, Titan) {
    SKIP_WITHOUT_SAMPLES();
    const Game game = real_game("phost-titan");
    EXPECT_THAT(game.warnings, IsEmpty());
    EXPECT_EQ(game.name, "Titan 6");
    EXPECT_EQ(game.host.reason, "util7.dat names PHost 4.1h");
    EXPECT_EQ(std::pair(game.player, game.turn), std::pair(7, 27));
    EXPECT_EQ(game.ships.size(), 17U);
    EXPECT_EQ(game.contacts.size(), 5U);
    EXPECT_EQ(surfaces(game), 28);
    EXPECT_EQ(bases(game), 2);
    EXPECT_EQ(game.sky.storms.size(), 5U);
    EXPECT_EQ(item(game.ships, 7).name, "Spodumene");
    EXPECT_EQ(spot(game, 7), "15/6 at 2239/2651 to 2237/2649 warp 3 fuel 39 mass 89");
    EXPECT_EQ(spot(game, 69), "60/9 at 2156/2670 to 2158/2672 warp 8 fuel 129 mass 275");
    EXPECT_EQ(fleet_fuel(game), 995_kt);
    EXPECT_EQ(differing_masses(game), 0);
    const Contact foreign = item(game.contacts, 9);
    EXPECT_EQ(std::tuple(foreign.owner, foreign.hull_id, foreign.position, foreign.mass),
              std::tuple(11, std::optional(16), Position{2322, 2315}, 486_kt));
    EXPECT_EQ(item(game.planets, 10).surface.value().fuel, 243_kt);
    EXPECT_EQ(item(game.minefields, 9).radius.value, 18);
    EXPECT_FALSE(item(game.minefields, 9).hostile);
    EXPECT_EQ(item(game.minefields, 30).radius.value, 57);
    EXPECT_EQ(item(game.minefields, 30).centre, (Position{1806, 2489}));
    EXPECT_TRUE(game.settings.round_wells);
    EXPECT_FALSE(game.settings.no_fuel_movement);
    EXPECT_EQ(game.settings.mine_odds.safe_warp, Warp{2});
}

TEST(RealGames, UnpackedTitanEqualsItsResult) {
    SKIP_WITHOUT_SAMPLES();
    const Game packed = real_game("phost-titan");
    const Game unpacked = real_game("phost-titan-unpacked", "phost-titan");
    EXPECT_THAT(unpacked.warnings, IsEmpty());
    EXPECT_TRUE(packed.bare_result);
    EXPECT_FALSE(unpacked.bare_result);
    EXPECT_EQ(unpacked.host.version, packed.host.version);
    EXPECT_TRUE(unpacked.ships == packed.ships);
    EXPECT_EQ(surroundings(unpacked), surroundings(packed));
}

TEST(RealGames, PHostWithoutShips) {
    SKIP_WITHOUT_SAMPLES();
    const Game game = real_game("phost-empty");
    EXPECT_THAT(game.warnings, IsEmpty());
    EXPECT_EQ(game.name, "My First Game");
    EXPECT_EQ(game.host.version, (HostVersion{4, 1, 5}));
    EXPECT_EQ(std::pair(game.player, game.turn), std::pair(3, 131));
    EXPECT_EQ(game.ships.size() + game.contacts.size() + game.minefields.size(), 0U);
    EXPECT_EQ(game.sky.storms.size(), 5U);
    EXPECT_EQ(item(game.planets, 433).position, (Position{2106, 2241}));
    EXPECT_EQ(item(game.planets, 433).surface.value().fuel, 4620_kt);
    EXPECT_FALSE(game.settings.round_wells);
    EXPECT_EQ(game.settings.tow_distance_scale, 19);
}

TEST(RealGames, TwoTurnsWithoutTheirShipList) {
    SKIP_WITHOUT_SAMPLES();
    const Game first = real_game("phost-two-turns/turn1");
    EXPECT_TRUE(first.wrong_ship_list && first.map_missing);
    EXPECT_THAT(first.warnings, Contains(HasSubstr("ship 32 comes to 130 kt, but the host says 110")));
    EXPECT_EQ(first.host.version, (HostVersion{4, 1, 8}));
    EXPECT_THAT(ids(first.ships), ElementsAre(32, 460));
    EXPECT_EQ(item(first.ships, 460).position, (Position{1144, 2423}));
    const Game second = real_game("phost-two-turns/turn2");
    EXPECT_EQ(item(second.ships, 32).name, "Moldavite");
    EXPECT_THAT(spot(second, 32), AllOf(HasSubstr("at 1206/2407"), HasSubstr("fuel 242")));
    EXPECT_THAT(spot(second, 460), AllOf(HasSubstr("at 1104/2479"), HasSubstr("fuel 155")));
    EXPECT_EQ(item(second.sky.wormholes, 9).at, (Position{1084, 2562}));
}

TEST(RealGames, LargeNuTurn) {
    SKIP_WITHOUT_SAMPLES();
    const Game game = real_game("nu-628580");
    EXPECT_THAT(game.warnings, IsEmpty());
    EXPECT_EQ(game.name, "Serada 9 Sector");
    EXPECT_EQ(std::pair(game.player, game.turn), std::pair(8, 111));
    EXPECT_EQ(game.ships.size(), 156U);
    EXPECT_EQ(game.contacts.size(), 303U - 156U);
    EXPECT_EQ(game.planets.size(), 509U);
    EXPECT_EQ(game.minefields.size(), 198U);
    EXPECT_EQ(game.ship_list.hulls.size(), 232U);
    EXPECT_EQ(game.ship_list.launchers.size(), 11U);
    EXPECT_EQ(spot(game, 1), "70/9 at 2678/1832 to 2678/1832 warp 9 fuel 264 mass 1479");
    EXPECT_EQ(item(game.ships, 13).orders.mission, Mission::Tow);
    EXPECT_EQ(item(game.ships, 13).orders.target, 90);
    EXPECT_EQ(fleet_fuel(game), 26855_kt);
    EXPECT_EQ(differing_masses(game), 0);
    EXPECT_EQ(item(game.planets, 1).name, "Lorthidonia");
    EXPECT_FALSE(item(game.planets, 1).surface);
}

TEST(RealGames, NuOpening) {
    SKIP_WITHOUT_SAMPLES();
    const Game first = real_game("nu-628580-opening/turn1.json");
    EXPECT_EQ(item(first.ships, 1).reported_mass, 160_kt);
    EXPECT_EQ(item(first.ships, 1).mass(), 360_kt);
    EXPECT_EQ(item(first.planets, 272).position, (Position{1813, 2810}));
    const Game second = real_game("nu-628580-opening/turn2.json");
    EXPECT_EQ(item(second.ships, 12).reported_mass, 130_kt);
    EXPECT_EQ(item(second.ships, 12).mass(), 1930_kt);
    EXPECT_EQ(item(second.planets, 461).position, item(real_game("nu-628580").planets, 461).position);
    EXPECT_EQ(real_game("nu-628580-opening/turn3.json").ships.size(), 3U);
}

TEST(RealGames, WrappedNuTurnWithOrders) {
    SKIP_WITHOUT_SAMPLES();
    const Game game = real_game("nu-647941");
    EXPECT_THAT(game.warnings, IsEmpty());
    EXPECT_EQ(std::pair(game.player, game.race), std::pair(3, Race::Lizard));
    EXPECT_EQ(game.settings.wrap.value().width(), 1020);
    EXPECT_EQ(game.ships.size(), 109U);
    EXPECT_EQ(game.planets.size(), 207U);
    EXPECT_EQ(game.minefields.size(), 13U);
    EXPECT_THAT(spot(game, 91), HasSubstr("at 1772/2317 to 1746/2381 warp 9 fuel 293"));
    EXPECT_THAT(item(game.ships, 91).orders.later_waypoints, ElementsAre(Position{1678, 2354}));
    EXPECT_THAT(spot(game, 15),
                AllOf(HasSubstr("at 1727/2191 to 1802/2171"), HasSubstr("fuel 600 mass 1930")));
    EXPECT_EQ(item(game.ships, 15).orders.target, 30);
    EXPECT_EQ(differing_masses(game), 48);
    EXPECT_FALSE(game.wrong_ship_list);
    EXPECT_EQ(fleet_fuel(game), 9928_kt);
}

} // namespace
} // namespace warpline::testing
