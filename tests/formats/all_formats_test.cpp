#include "support/gzipped.hpp"
#include "support/nu_turn.hpp"
#include "support/reading.hpp"

#include <random>

namespace warpline::testing {
namespace {

std::map<std::string, FileSet> in_every_format(const SampleGame& game) {
    const std::string json = nu_turn(game).dump();
    return {{"result", classic_folder(game)},
            {"result with 500 slots", classic_folder(game, {.slots = 500})},
            {"unpacked", with_files(map_files(game), unpacked_files(game, game))},
            {"Nu", {{"turn.json", json}}},
            {"gzipped Nu", {{"turn", gzipped(json)}}}};
}

TEST(AllFormats, GiveTheSameShips) {
    for (const auto& [format, files] : in_every_format(small_game())) {
        SCOPED_TRACE(format);
        Game game = load_files(files);
        EXPECT_THAT(game.warnings, IsEmpty());
        EXPECT_EQ(std::pair(game.player, game.turn), std::pair(1, 10));
        const NumberedMission tow{format.ends_with("Nu") ? 6 : 7, "Tow"};
        EXPECT_TRUE(item(game.ships, 2).orders.mission_in_game == tow);
        for (Ship& ship : game.ships) {
            ship.orders.mission_in_game.reset();
        }
        Ship courier{.id = 1,
                     .name = "Courier",
                     .position = {2000, 2000},
                     .fuel = 100_kt,
                     .cargo = {1_kt, 2_kt, 3_kt, 4_kt, 5_kt},
                     .money = 60_kt,
                     .orders = {.warp = {9}, .waypoint = {2030, 2040}, .friendly_code = "abc"},
                     .reported_mass = 145_kt};
        courier.design.set_hull(item(standard_ship_list().hulls, 15));
        courier.design.abilities.add(Ability::AntiCloakImmunity);
        courier.design.set_engine(item(standard_ship_list().engines, 9));
        EXPECT_TRUE(item(game.ships, 1) == courier);

        const Ship tug = item(game.ships, 2);
        EXPECT_EQ(tug.mass(), 234_kt); // 90 hull, 4 x 4 beams, 4 x 2 launchers, 20 torpedoes, 100 fuel
        EXPECT_EQ(std::tuple(tug.design.launchers, tug.design.torpedo_cost, tug.damage),
                  std::tuple(4, 13, 12));
        EXPECT_EQ(tug.design.abilities,
                  (Abilities{Ability::Gravitonic, Ability::Cloak, Ability::Tow, Ability::AntiCloakImmunity}));
        EXPECT_TRUE(tug.orders == (Orders{.warp = {7},
                                          .waypoint = {1930, 2000},
                                          .mission = Mission::Tow,
                                          .target = 1,
                                          .friendly_code = "m k"}));
    }
}

TEST(AllFormats, GiveTheSameSurroundings) {
    SampleGame sample = small_game();
    sample.contacts.push_back({.id = 51, .warp = -1, .heading = -1});
    sample.minefields.push_back({.id = 5, .owner = 7, .web = true});
    sample.minefields.push_back({.id = 6, .radius = 0});
    sample.storms.push_back({.id = 2, .voltage = 0});
    for (const auto& [format, files] : in_every_format(sample)) {
        EXPECT_EQ(surroundings(load_files(files)),
                  "contact 50 Stranger of 2 at 2100/2100, 250 kt, hull 16, warp 6, heading 90\n"
                  "contact 51 Stranger of 2 at 2100/2100, 250 kt, hull 16, warp -1, heading -1\n"
                  "planet 1 Home of 1 at 2000/2000, 500 fuel, 70 supplies, base refuels\n"
                  "planet 7 Far Shore of 0 at 2030/2040\n"
                  "mines 1 of 2 at 2200/2000, radius 30, hostile\n"
                  "mines 4 of 1 at 1900/1900, radius 20\n"
                  "web 5 of 7 at 2200/2000, radius 30, hostile\n"
                  "storm 1 at 1500/1500, radius 80, 51 V, warp 6, heading 45\n")
            << format;
    }
}

TEST(AllFormats, ResolveMissionsAndTransfers) {
    const Transfer transfer{50, 6_kt, {1_kt, 2_kt, 3_kt, 4_kt, 5_kt}};
    SampleGame sample = small_game();
    sample.ships = {{.id = 3, .mission = 8, .target = 50, .transfer = transfer},
                    {.id = 1, .mission = 10, .target = 50},
                    {.id = 2, .mission = 12, .unloads_at = 1},
                    {.id = 4, .mission = 9},
                    {.id = 5, .position = {2030, 2040}, .mission = 9},
                    {.id = 6, .mission = 59}};
    for (const auto& [format, files] : in_every_format(sample)) {
        SCOPED_TRACE(format);
        const Game game = load_files(files);
        std::vector<Mission> missions;
        missions.reserve(game.ships.size());
        for (const Ship& ship : game.ships) {
            missions.push_back(ship.orders.mission);
            EXPECT_EQ(ship.orders.target, ship.id == 3 ? 50 : 0);
            EXPECT_TRUE(ship.transfer == (ship.id == 3 ? transfer : Transfer{}));
        }

        EXPECT_THAT(missions, ElementsAre(Mission::Cloak, Mission::BeamUpDuranium, Mission::Intercept,
                                          Mission::Refit, Mission::Refit, Mission::Unmodelled));
    }
}

TEST(AllFormats, ResolveEachRacesSpecialMission) {
    using enum Mission;
    constexpr std::array expected = {Refit,   Other, Cloak,         Other, Rob,          SelfRepair,
                                     LayWebs, Other, BuildFighters, Other, BuildFighters};
    for (int race = 1; race <= 11; ++race) {
        for (const auto& [format, files] : in_every_format({.player = race, .ships = {{.mission = 9}}})) {
            EXPECT_EQ(load_files(files).ships.at(0).orders.mission, expected[race - 1]) << format << race;
        }
    }
}

TEST(AllFormats, LeaveOutABadShipAndKeepTheRest) {
    const std::vector<std::pair<SampleShip, std::string>> cases = {
        {{.id = 9, .hull = 777}, "ship 9 has hull 777, which is not in the ship list"},
        {{.id = 9, .engine = 0}, "ship 9 has engine 0"},
        {{.id = 9, .beam = 11, .beams = 1}, "ship 9 has beam 11"},
        {{.id = 9, .warp = 10}, "is 10, not"},
        {{.id = 9, .fuel = -5}, "is -5, not"},
        {{.id = 9, .damage = 151}, "is 151, not"},
        {{.id = 0}, "is 0, not"},
    };
    for (const auto& [ship, cause] : cases) {
        for (const auto& [format, files] : in_every_format({.ships = {ship, SampleShip{}}})) {
            const Game game = load_files(files);
            EXPECT_THAT(ids(game.ships), ElementsAre(1)) << format << cause;
            EXPECT_THAT(game.warnings, Contains(AllOf(HasSubstr(cause), HasSubstr("left out")))) << format;
        }
    }
}

TEST(AllFormats, ReadNegativeWarpAsZero) {
    for (const auto& [format, files] : in_every_format({.ships = {{.warp = -2}}})) {
        EXPECT_EQ(load_files(files).ships.at(0).orders.warp, Warp{0}) << format;
    }
}

TEST(AllFormats, SumUpManyBadShips) {
    for (const auto& [format, files] : in_every_format({.ships = std::vector(40, SampleShip{.warp = 12})})) {
        const Game game = load_files(files);
        ASSERT_EQ(game.warnings.size(), 3U) << format;
        EXPECT_THAT(game.warnings.back(), HasSubstr("as are 37 more"));
    }
    for (const auto& [format, files] :
         in_every_format({.ships = std::vector(1001, SampleShip{.warp = 12})})) {
        EXPECT_THAT(refusal_of(files), HasSubstr("more than 1000 records are unusable")) << format;
    }
}

TEST(AllFormats, KeepTerminalEscapesOutOfNames) {
    const SampleGame sample{.ships = {{.name = "\x1B[2Jx\n", .friendly_code = "\x1B[H"}},
                            .planets = {{.name = "a\ab"}}};
    for (const auto& [format, files] : in_every_format(sample)) {
        const Game game = load_files(files);
        EXPECT_EQ(game.ships.at(0).name + game.ships.at(0).orders.friendly_code + game.planets.at(0).name,
                  "?[2Jx??[Ha?b")
            << format;
    }
}

TEST(AllFormats, SurviveRandomDamage) {
    std::mt19937 random(7);
    int loaded = 0;
    int refused = 0;
    for (const auto& format : in_every_format(small_game())) {
        for (int round = 0; round < 60; ++round) {
            FileSet files = format.second;
            std::string& bytes = std::next(files.begin(), static_cast<int>(random() % files.size()))->second;
            for (int hit = 0; hit < 3; ++hit) {
                bytes[random() % std::min<std::size_t>(bytes.size(), 600)] = static_cast<char>(random());
            }
            bytes.resize(round % 4 == 0 ? random() % bytes.size() : bytes.size());
            const std::string message = refusal_of(files); // which checks a game that loads
            EXPECT_EQ(message, printable(message));
            ++(message == "not refused" ? loaded : refused);
        }
    }
    EXPECT_GT(loaded, 50);
    EXPECT_GT(refused, 50);
}

} // namespace
} // namespace warpline::testing
