#include "formats/classic/turn_file.hpp"
#include "support/dice.hpp"
#include "support/samples.hpp"
#include "support/ships.hpp"
#include "support/writing.hpp"

namespace warpline::testing {
namespace {

FileSet after_writing(const FileSet& files, const ShipEdits& edits) {
    const GameOnDisk game(files);
    game.prepare(edits).write();
    return game.files();
}

FileSet without_file(FileSet files, const std::string& name) {
    files.erase(name);
    return files;
}

const std::vector<std::string> refuelling_commands{words({2, 1, 4}), words({11, 1, 150}),
                                                   words({25, 1}) + long_word(450)};

TEST(OrderWriting, AddsToTheTurnFileAndKeepsABackup) {
    const std::string note = message_command(1, 2, "Hello");
    const std::string password = words({61, 0}) + "0123456789";
    const FileSet before = playable_folder({note, password});
    const GameOnDisk game(before);
    const Replaced replaced = game.prepare(refuelling).write();
    std::vector<std::string> commands = refuelling_commands;
    commands.insert(commands.end(), {note, password});
    EXPECT_TRUE(game.files() == playable_folder(commands));
    EXPECT_THAT(replaced.written, ElementsAre(game.path() / "player1.trn"));
    ASSERT_THAT(replaced.backups, ElementsAre(game.path() / "warpline-backups/turn10-1/player1.trn"));
    EXPECT_EQ(read_file(replaced.backups.front()), before.at("player1.trn"));

    EXPECT_THAT(game.prepare(refuelling).write().written, IsEmpty());
    EXPECT_THAT(game.prepare({{1, {.numbers = {{"fuel", 100}, {"warp", 9}}}}}).write().backups,
                ElementsAre(game.path() / "warpline-backups/turn10-2/player1.trn"));
    EXPECT_TRUE(game.files() == before);
}

TEST(OrderWriting, CopiesTheRegistrationIntoANewTurnFile) {
    const std::string registration = made_up_registration(99);
    const FileSet bare = without_file(playable_folder(), "player1.trn");
    for (const FileSet& key : {FileSet{{"FIZZ.BIN", key_file(registration)}},
                               FileSet{{"player1.trn", taccom_file(turn_file({.turn = 9}, {words({2, 2, 1})},
                                                                             {true, registration}))}}}) {
        const GameOnDisk game(with_files(bare, key));
        const OrderWriting writing = game.prepare(refuelling);
        EXPECT_THAT(writing.notes(), only_warning("DOS form"));
        writing.write();
        const std::string bytes = game.files().at("player1.trn");
        const TurnFile turn = read_turn_file({"t", bytes});
        EXPECT_EQ(turn.commands, read_turn_file({"t", turn_file({}, refuelling_commands)}).commands);
        EXPECT_EQ(turn.registration, registration);
        EXPECT_EQ(turn.winplan_trailer + turn.container_start, "");
        EXPECT_EQ(turn.id_block, bytes.substr(bytes.size() - 256, 4) + zeros(40));
    }
}

TEST(OrderWriting, FollowsTheFoldersLetterCaseAndIdBlock) {
    const FileSet files = with_files(with_files(map_files(small_game()), spec_files()),
                                     {{"PLAYER1.RST", result_file(small_game())},
                                      {"fizz.bin", key_file()},
                                      {"player2.trn", turn_file({.player = 2}, {})}});
    const FileSet after = after_writing(files, refuelling);
    EXPECT_EQ(read_turn_file({"t", after.at("PLAYER1.TRN")}).id_block, padded("", 44, 'i'));
    EXPECT_EQ(after_writing(after, {{2, {.numbers = {{"warp", 1}}}}}).size(), after.size());
}

TEST(OrderWriting, RenewsEverySumOfUnpackedFiles) {
    SampleGame received = small_game();
    received.ships[1].id = 600;
    SampleGame edited = received;
    edited.ships[0].fuel = 150;
    edited.ships[1].warp = 4;
    edited.planets[0].fuel = 450;
    const FileSet before = playable_unpacked_folder(received);
    FileSet expected = with_files(before, unpacked_files(received, edited));
    const auto sum = [&](const char* file, int offset, int size) {
        return long_word(byte_sum(expected[file].substr(offset, size)));
    };
    for (const char* control : {"control.dat", "contrl1.dat"}) {
        expected[control] =
            patched(patched(expected[control], 0, sum("ship1.dat", 2, 107)), 2000, sum("pdata1.dat", 2, 85));
    }
    expected["control.dat"] = patched(expected["control.dat"], 8000 + 4 * 99, sum("ship1.dat", 109, 107));
    const ByteReader general({"gen", expected["gen1.dat"]});
    expected["fizz.bin"] = patched(expected["fizz.bin"], 0,
                                   long_word(general.i32(129) + 667) + long_word(general.i32(133) + 1667) +
                                       long_word(general.i32(137) + 1262));
    EXPECT_TRUE(after_writing(before, {{1, {.numbers = {{"fuel", 150}}}},
                                       {600, {.numbers = {{"warp", 4}}}}}) == expected);
}

TEST(OrderWriting, LeavesATurnFileBesideUnpackedFilesAndSaysSo) {
    const FileSet before = with_files(playable_folder(), playable_unpacked_folder());
    EXPECT_THAT(GameOnDisk(before).prepare(refuelling, "player1.rst").notes(),
                only_warning("make the turn again"));
    const FileSet after = after_writing(before, refuelling);
    EXPECT_EQ(after.at("player1.trn"), before.at("player1.trn"));
    EXPECT_NE(after.at("ship1.dat"), before.at("ship1.dat"));
}

TEST(OrderWriting, NumbersMissionsAsThePlayersHostDoes) {
    struct Case {
        const char* why;
        int player;
        ShipEdit edit;
        std::vector<std::string> commands;
        FileSet more;
    };
    const std::string no_tow = words({6, 2, 0});
    const std::vector<Case> cases{
        {"a tow ends", 1, {.mission = MissionOrder{"none"}}, {words({4, 2, 0}), no_tow}},
        {"not Super Spy", 3, {.mission = MissionOrder{"cloak"}}, {words({4, 2, 10}), no_tow}},
        {"a race's special", 5, {.mission = MissionOrder{"rob"}}, {words({4, 2, 9}), no_tow}},
        {"an intercept aims at its target",
         1,
         {.mission = MissionOrder{"intercept", 50}},
         {words({3, 2, 100, 100}), words({4, 2, 8}), no_tow, words({10, 2, 50})}},
        {"an extended mission",
         1,
         {.mission = MissionOrder{"build-torpedoes"}},
         {words({4, 2, 30}), no_tow},
         {{"pconfig.src", "ExtMissionsStartAt = 30\n"}}},
        {"Kill", 1, {.mission = MissionOrder{"kill"}}, {words({4, 2, 4}), no_tow}},
        {"Super Spy", 3, {.mission = MissionOrder{"super-spy"}}, {words({4, 2, 9}), no_tow}},
        {"the enemy", 1, {.numbers = {{"enemy", 7}}}, {words({5, 2, 7})}},
        {"parameters",
         1,
         {.mission = MissionOrder{"lay-minefield", 0, {15, 3}}},
         {words({4, 2, 21}), words({6, 2, 3}), words({10, 2, 15})},
         {{"pconfig.src", plain_pconfig}}},
        {"a target among the parameters",
         1,
         {.mission = MissionOrder{"transfer-torpedoes", 1, {0, 9}}},
         {words({4, 2, 26}), words({6, 2, 9}), words({10, 2, 1})},
         {{"pconfig.src", plain_pconfig}}},
        {"across the seam",
         1,
         {.waypoints = {{1010, 2000}}},
         {words({3, 2, 110, 0})},
         {{"pconfig.src", "AllowWraparoundMap = Yes\nWraparoundRectangle = 1000,1000,2100,2200\n"}}},
        {"a short code is filled up", 1, {.friendly_code = "a"}, {words({1, 2}) + "a  "}}};
    const auto expect_commands = [](const SampleGame& game, const Case& c) {
        const FileSet after = after_writing(with_files(playable_folder({}, game), c.more), {{2, c.edit}});
        EXPECT_EQ(read_turn_file({"t", after.at(fmt::format("player{}.trn", c.player))}).commands,
                  read_turn_file({"t", turn_file(game, c.commands)}).commands)
            << c.why;
    };
    for (const Case& c : cases) {
        SampleGame game = small_game();
        game.player = game.planets[0].owner = c.player;
        expect_commands(game, c);
    }
    SampleGame srace = small_game();
    srace.messages = {"(-c0000)\rHOST Version 3.22.020 SRace\r"};
    expect_commands(srace, {"SRace",
                            1,
                            {.mission = MissionOrder{"rob"}},
                            {words({4, 2, 1}), no_tow},
                            {{"friday.dat", words({5})}}});
}

TEST(OrderWriting, TellsMissionsWithoutAnEffectApart) {
    const FileSet killing = playable_folder({words({4, 1, 4})});
    EXPECT_TRUE(after_writing(killing, refuelling) ==
                playable_folder(
                    {words({2, 1, 4}), words({4, 1, 4}), refuelling_commands[1], refuelling_commands[2]}));
    EXPECT_TRUE(after_writing(killing, {{1, {.mission = MissionOrder{"sensor-sweep"}}}}) ==
                playable_folder({words({4, 1, 5})}));
    EXPECT_TRUE(after_writing(killing, {{1, {.mission = MissionOrder{"none"}}}}) == playable_folder());
}

void expect_nothing_written(const FileSet& files, const ShipEdits& edits, const std::string& reason,
                            const std::string& named = "") {
    const GameOnDisk game(files);
    EXPECT_THAT(refusal([&] { game.prepare(edits, named).write(); }), HasSubstr(reason));
    EXPECT_TRUE(game.files() == files) << reason;
    EXPECT_FALSE(std::filesystem::exists(game.path() / backups_name)) << reason;
}

TEST(OrderWriting, RefusesWhatNoOrderCanDo) {
    SampleGame game = small_game();
    game.planets[0].fuel = 10;
    game.ships[1].fuel = 20;
    game.ships.push_back({.id = 3, .position = {1500, 1500}});
    const std::vector<std::pair<ShipEdits, std::string>> cases{
        {{{1, {.numbers = {{"fuel", 131}}}}}, "short of 1 kt of fuel"},
        {{{3, {.numbers = {{"fuel", 99}}}}}, "unload 1 kt of fuel"},
        {{{1, {.numbers = {{"fuel", 201}}}}}, "tank of 200 kt"},
        {{{1, {.numbers = {{"supplies", 60}}}}}, "hold of 70 kt"},
        {{{1, {.numbers = {{"clans", 6}}}}}, "is short of"},
        {{{1, {.numbers = {{"damage", 5}}}}}, "what-if change of its damage"},
        {{{1, {.numbers = {{"tow_mass", 5}}}}}, "tow_mass"},
        {{{2, {.numbers = {{"ammunition", 5}}}}}, "ammunition"},
        {{{1, {.hull = 16}}}, "hull"},
        {{{1, {.position = Position{1, 1}}}}, "position"},
        {{{9001, {.what_if = true, .hull = 15, .engine = 9}}}, "what-if ship"},
        {{{2, {.mission = MissionOrder{.target = 3}}}}, "not alongside"},
        {{{1, {.mission = MissionOrder{"intercept", 77}}}}, "in sight"},
        {{{1, {.mission = MissionOrder{"cloak"}}}}, "lacks the hull or the weapons"},
        {{{1, {.mission = MissionOrder{"rob"}}}}, "rob, which your race does not have"},
        {{{1, {.mission = MissionOrder{"unmodelled"}}}}, "unmodelled, which your race"},
        {{{1, {.mission = MissionOrder{"lay-mines"}}}}, "lacks the hull or the weapons"},
        {{{2, {.mission = MissionOrder{"lay-minefield"}}}}, "your race does not have"},
        {{{1, {.numbers = {{"enemy", 1}}}}}, "no other player"},
        {{{1, {.numbers = {{"enemy", 12}}}}}, "no other player"},
        {{{1, {.waypoints = {{5001, 2000}}}}}, "more than 3000 ly"},
        {{{1, {.friendly_code = "long"}}}, "three ASCII"},
        {{{1, {.friendly_code = "a{c"}}}, "three ASCII"},
        {{{1, {.friendly_code = "ä"}}}, "three ASCII"}};
    for (const auto& [edits, reason] : cases) {
        expect_nothing_written(playable_folder({}, game), edits, reason);
    }
}

TEST(OrderWriting, RefusesFilesThatCannotBeTrusted) {
    const FileSet packed = playable_folder();
    const FileSet unpacked = playable_unpacked_folder();
    const FileSet bare = without_file(packed, "player1.trn");
    const auto spoilt = [](FileSet files, const std::string& name, std::size_t offset) {
        ++files[name][offset];
        return files;
    };
    SampleGame heavier = small_game();
    heavier.ships[0].reported_mass = 999;
    const std::vector<std::pair<FileSet, std::string>> cases{
        {without_file(packed, "xyplan.dat"), "map is missing"},
        {with_files(packed, map_files({})), "map is not the host's"},
        {with_files(packed, {{"util1.dat", patched(util_file(small_game()), 48, "x")}}),
         "map is not the host's"},
        {with_files(packed, {{"util1.dat", util_file(small_game())}}), "ship list is not the host's"},
        {playable_folder({}, heavier), "ship list is not the host's"},
        {without_file(packed, "hullspec.dat"), "ship list is missing"},
        {spoilt(packed, "player1.trn", 24), "checksum"},
        {spoilt(packed, "player1.trn", 8), "checksum of its timestamp"},
        {spoilt(packed, "player1.rst", 100), "checksum"},
        {spoilt(unpacked, "ship1.dat", 50), "checksum"},
        {spoilt(packed, "player1.trn", 500), "checksum of its registration"},
        {with_files(packed, {{"player1.trn", packed.at("player1.trn").substr(0, 99)}}), "cut short"},
        {playable_folder({words({2, 77, 4})}), "orders for ship 77"},
        {playable_folder({words({11, 2, 101})}), "does not add up"},
        {bare, "copy the registration"},
        {with_files(bare, {{"player1.trn", turn_file({.player = 2}, {})}}), "copy the registration"},
        {with_files(bare, {{"fizz.bin", zeros(340)}}), "checksum of its registration"},
        {with_files(bare, {{"fizz.bin", key_file(made_up_registration(1))},
                           {"player1.trn", turn_file({.turn = 9}, {})}}),
         "different registrations"},
        {without_file(unpacked, "pdata1.dis"), ".dis files"},
        {with_files(packed, without_file(unpacked, "pdata1.dat")), "incomplete or damaged"}};
    for (const auto& [files, reason] : cases) {
        expect_nothing_written(files, refuelling, reason);
    }
    SampleGame earlier = small_game();
    --earlier.turn;
    expect_nothing_written(with_files(packed, {{"old.rst", result_file(earlier)}}), refuelling,
                           "another host run", "old.rst");
}

TEST(OrderWriting, KeepsAFleetOfPcc2OnOneCourse) {
    const std::string members = words({2, 2 - 0x8000});
    const ShipEdit steering{.numbers = {{"warp", 5}}, .waypoints = {{2010, 2010}}};
    for (const std::string& fleets :
         {"CCfleet\x1A" + zeros(1) + members + zeros(996), "CCfleet\x1A\x01" + word(2) + members}) {
        const FileSet files = with_files(playable_folder(), {{"fleet1.cc", fleets}});
        EXPECT_THAT(load_small_game({{"fleet1.cc", fleets}}).convoys, ElementsAre(Convoy{"Fleet 2", {1, 2}}));
        for (const int id : {1, 2}) {
            expect_nothing_written(files, {{id, steering}}, "PCC2's fleet 2 (ships 1, 2)");
        }
        EXPECT_TRUE(after_writing(files, {{1, steering}, {2, steering}}) != files);
        EXPECT_TRUE(after_writing(files, {{1, {.numbers = {{"fuel", 150}}}}}) != files);
    }
    EXPECT_THAT(load_small_game({{"fleet1.cc", "CCfleet\x1A\x01" + word(9)}}).warnings,
                only_warning("fleets are not known"));
}

TEST(OrderWriting, MakesNoDosTurnFileThatCostsPHostAnOrder) {
    const auto bare = [](const SampleGame& game, const FileSet& host) {
        return with_files(without_file(playable_folder({}, game), "player1.trn"),
                          with_files(host, {{"fizz.bin", key_file()}}));
    };
    const FileSet phost{{"pconfig.src", plain_pconfig}};
    SampleGame game = small_game();
    game.ships[1].mission = 0;
    const auto heading = [](Offset way) {
        return ShipEdits{{1, {.waypoints = {Position{2000, 2000} + way}}}};
    };
    expect_nothing_written(bare(game, phost), heading({0, 222}), "waypoint of ship 1: unpack the turn");
    expect_nothing_written(bare(game, phost), heading({-242, 0}), "waypoint of ship 1");
    const FileSet written = after_writing(bare(game, phost), heading({241, 0}));
    EXPECT_TRUE(written.contains("player1.trn"));
    EXPECT_THAT(refusal([&] { after_writing(written, heading({300, 0})); }), HasSubstr("DOS form"));

    game.ships[1].mission = 30;
    expect_nothing_written(bare(game, phost), refuelling, "of ship 2");
    EXPECT_TRUE(after_writing(bare(game, {}), heading({300, 0})).contains("player1.trn"));
}

TEST(OrderWriting, RefusesFilesThatHaveChangedSinceTheyWereRead) {
    const FileSet clients = playable_folder({words({2, 2, 1})});
    const GameOnDisk game(playable_folder());
    const FittedPlan opened = game.open(refuelling);
    const OrderWriting writing = game.prepare(refuelling);
    const auto client_saves = [&](std::string_view) { write_files(game.path(), clients); };
    EXPECT_THAT(refusal([&] { writing.write(client_saves); }), HasSubstr("changed since they were read"));
    EXPECT_THAT(refusal([&] { writing.write(); }), HasSubstr("changed since they were read"));
    EXPECT_THAT(refusal([&] { OrderWriting(opened.game, opened.plan).write(); }),
                HasSubstr("changed since they were read"));
    EXPECT_TRUE(game.files() == clients);
}

SampleGame crowded_game(Dice& dice) {
    SampleGame game = small_game();
    game.ships.clear();
    game.planets[0].fuel = dice.between(0, 300);
    const std::array<Position, 3> places{game.planets[0].position, game.planets[1].position,
                                         Position{1500, 1500}};
    for (int id = 1; id <= 8; ++id) {
        game.ships.push_back({.id = id * 110,
                              .hull = 46,
                              .position = places.at(dice.between(0, 2)),
                              .waypoint = dice.offset(99),
                              .fuel = dice.between(0, 285),
                              .cargo = {.tritanium = dice.mass(0, 30), .supplies = dice.mass(0, 30)},
                              .mission = dice.between(0, 5),
                              .launcher = 1,
                              .launchers = 1});
    }
    return game;
}

void change_at_random(Ship& ship, const Game& game, Dice& dice) {
    const auto nudge = [&](Kilotons& amount) {
        amount = std::max(0_kt, amount + (dice.one_in(2) ? dice.mass(-20, 20) : 0_kt));
    };
    nudge(ship.fuel);
    nudge(dice.one_in(3) ? ship.cargo.tritanium : ship.cargo.supplies);
    ship.orders.warp = {dice.between(0, 9)};
    ship.orders.waypoint = ship.position + dice.offset(3000);
    ship.orders.friendly_code = dice.one_in(2) ? "HYP" : "abc";
    constexpr std::array missions{Mission::Cloak, Mission::LayMines, Mission::BeamUpFuel, Mission::Tow,
                                  Mission::Intercept};
    ship.orders.set_mission(missions.at(dice.between(0, 4)));
    if (ship.orders.has_target()) {
        ship.orders.target = game.ships.at(dice.between(0, 7)).id;
    }
}

TEST(OrderWriting, WhatIsReadAfterwardsIsThePlan) {
    int written = 0;
    for (unsigned seed = 0; seed < 24; ++seed) {
        Dice dice(seed);
        const SampleGame sample_game = crowded_game(dice);
        const GameOnDisk disk(seed % 2 == 0 ? playable_folder({}, sample_game)
                                            : playable_unpacked_folder(sample_game));
        for (int round = 0; round < 3; ++round) {
            auto [plan, game, refits] = disk.open({});
            for (int edit = 0; edit < 6; ++edit) {
                Ship ship = with_plan(game, plan).ships.at(dice.between(0, 7));
                change_at_random(ship, game, dice);
                Plan next = plan;
                record_ship(next, game, ship);
                if (checklist_of(game, next, World(with_plan(game, next))).obstacles.empty()) {
                    plan = next;
                }
            }
            written += OrderWriting(game, plan).write().written.empty() ? 0 : 1;
            Game planned = with_plan(game, plan);
            Game read = load_game(disk.path());
            for (Game* each : {&planned, &read}) {
                for (Ship& ship : each->ships) {
                    ship = as_entered(ship);
                    ship.orders.mission_in_game.reset();
                }
            }
            ASSERT_EQ(read.ships, planned.ships) << seed;
            ASSERT_EQ(item(read.planets, 1).surface, item(planned.planets, 1).surface) << seed;
            ASSERT_THAT(read.warnings, IsEmpty()) << seed;
            ASSERT_THAT(OrderWriting(load_game(disk.path()), plan).files(), IsEmpty()) << seed;
        }
    }
    EXPECT_GT(written, 60);
}

/// Those for which another client's files are at hand.
ShipEdits sample_orders() {
    const Position at{2686, 1625};
    return {{113, {.numbers = {{"warp", 9}, {"fuel", 105}}, .waypoints = {at + Offset{-36, 60}}}},
            {13, {.numbers = {{"fuel", 45}}}},
            {101, {.numbers = {{"fuel", 268}}}},
            {91,
             {.numbers = {{"warp", 8}},
              .waypoints = {at + Offset{40, -30}},
              .mission = MissionOrder{"tow", 109},
              .friendly_code = "abc"}},
            {230, {.mission = MissionOrder{"intercept", 379}}}};
}

TEST(RealOrders, GiveAnotherClientsUnpackedFiles) {
    SKIP_WITHOUT_SAMPLES();
    const std::filesystem::path orders = sample("games/turn-files/host-1996-orders");
    const FileSet before = with_files(files_in(sample("games/standard-list")), files_in(orders / "before"));
    EXPECT_TRUE(after_writing(before, sample_orders()) == with_files(before, files_in(orders / "after")));
}

TEST(RealOrders, GiveAnotherClientsCommands) {
    SKIP_WITHOUT_SAMPLES();
    const FileSet before =
        with_files(with_files(files_in(sample("games/standard-list")), files_in(sample("games/host-1996"))),
                   files_in(sample("games/turn-files/host-1996-winplan")));
    const std::string theirs = read_file(sample("games/turn-files/host-1996-orders/player11.trn"));
    EXPECT_EQ(read_turn_file({"ours", after_writing(before, sample_orders()).at("player11.trn")}).commands,
              read_turn_file({"theirs", theirs}).commands);
}

} // namespace
} // namespace warpline::testing
