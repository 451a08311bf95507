// What the client keeps beside the turn, and what the files leave open.
#include "fleet/forecast.hpp"
#include "storage/history/kept_turns.hpp"
#include "support/reading.hpp"
#include "support/turn_files.hpp"

namespace warpline::testing {
namespace {

FileSet unpacked_phost_game(const FileSet& more) {
    return with_files(with_files(playable_unpacked_folder(), {{"pconfig.src", plain_pconfig}}), more);
}

std::string command_list(const std::string& commands, const std::string& time = timestamp_of(small_game())) {
    return "# for PHost\n$time " + time + "\n" + commands;
}

std::optional<Kilotons> fuel_wanted(const Game& game) {
    const std::optional<Stock> wanted = game.ships.at(0).orders.goods_wanted;
    return wanted ? std::optional(wanted->fuel) : std::nullopt;
}

std::string shareware_registration() {
    const std::string first_line = padded("VGA Planets shareware", 25);
    std::string block;
    for (int i = 0; i < 25; ++i) {
        block += long_word(first_line[i] * 13 * (i + 1));
    }
    return padded(block, 204, '\0');
}

TEST(Commands, CountInTheOutboxAndInTheCommandList) {
    for (const FileSet& file : {FileSet{{"mess1.dat", outbox_file(1, {"Hello", "beamup 1 n40\r"})}},
                                FileSet{{"cmd1.txt", command_list("beamup 1 n40 # to go home\n")}}}) {
        const Game game = load_files(unpacked_phost_game(file));
        EXPECT_EQ(game.ships.at(0).orders.mission, Mission::BeamUpGoods);
        EXPECT_EQ(fuel_wanted(game), 40_kt);
        EXPECT_FALSE(game.commands_unread);
    }
    EXPECT_EQ(load_files(unpacked_phost_game({{"cmd1.txt", command_list("give ship 2 to 5")}}))
                  .ships.at(1)
                  .orders.given_to,
              5);
}

TEST(Commands, OfAnotherTurnOrToAnotherPlayerDoNot) {
    EXPECT_FALSE(fuel_wanted(
        load_files(unpacked_phost_game({{"cmd1.txt", command_list("beamup 1 n40", "01-01-199900:00:00")}}))));
    EXPECT_FALSE(
        fuel_wanted(load_files(unpacked_phost_game({{"mess1.dat", outbox_file(2, {"beamup 1 n40"})}}))));
}

TEST(Commands, ThatCannotBeReadMakeEstimates) {
    const std::string outbox = outbox_file(1, {"beamup 1 n40"});
    for (const FileSet& file :
         {FileSet{{"mess1.dat", outbox.substr(0, outbox.size() - 3)}},
          FileSet{{"mess1.dat", word(30'000) + outbox}}, FileSet{{"mess351.dat", word(1) + zeros(40)}}}) {
        const Game game = load_files(unpacked_phost_game(file));
        EXPECT_THAT(game.warnings, only_warning(file.begin()->first));
        EXPECT_TRUE(predict_fleet(World(game)).at(1).doubts.has(Doubt::UnreadCommands));
    }
    EXPECT_THAT(
        load_files(unpacked_phost_game({{"mess351.dat", zeros(19)}, {"mess1.dat", zeros(2)}})).warnings,
        IsEmpty());
}

TEST(SharewareKey, IsInTheTurnFileOrElseInTheKeyFile) {
    EXPECT_FALSE(load_files(playable_unpacked_folder()).has_shareware_key);
    EXPECT_TRUE(load_files(unpacked_phost_game({{"fizz.bin", key_file(shareware_registration())}}))
                    .has_shareware_key);
    EXPECT_TRUE(load_small_game({{"player1.trn",
                                  turn_file(small_game(), {}, {.registration = shareware_registration()})}})
                    .has_shareware_key);
}

TEST(KeptTurns, HoldWhatTheClientKept) {
    const ScratchFolder scratch;
    const auto folder =
        write_files(scratch.path(), unpacked_phost_game({{"fizz.bin", key_file(shareware_registration())},
                                                         {"mess1.dat", outbox_file(1, {"beamup 1 n40"})}}));
    const Game kept = load_game(keep_turn(folder, {}).file);
    EXPECT_TRUE(kept.has_shareware_key);
    EXPECT_EQ(fuel_wanted(kept), 40_kt);
}

TEST(RemoteControl, PlaysAShipAsItsTrueOwners) {
    SampleGame sample = small_game();
    sample.ships = {{.id = 1, .hull = 29, .mission = 9}, {.id = 2, .hull = 29, .mission = 9}};
    const Game game = load_files(with_files(
        classic_folder(sample), {{"util1.dat", util_file(sample) + util_record(37, words({1, 3, 2, -1}))}}));
    EXPECT_EQ(std::pair(game.ships.at(0).orders.mission, game.ships.at(1).orders.mission),
              std::pair(Mission::Cloak, Mission::Refit));
}

TEST(Hosts, AreAGuessOnlyWithoutAnySign) {
    EXPECT_TRUE(load_small_game({}).host.is_a_guess);
    SampleGame last_turn = small_game();
    --last_turn.turn;
    for (const FileSet& sign : {FileSet{{"shiplist.txt", ""}}, FileSet{{"hullfunc.txt", ""}},
                                FileSet{{"util1.dat", util_file(last_turn)}}}) {
        const Game game = load_small_game(sign);
        EXPECT_EQ(std::tuple(game.host.kind, game.host.is_a_guess, game.settings_missing),
                  std::tuple(Host::PHost, false, true));
    }
    const Game by_battle = load_files(
        with_files(playable_unpacked_folder(), {{"vcr1.dat", words({1, 40'000, 8'879}) + zeros(96)}}));
    EXPECT_EQ(by_battle.host.kind, Host::PHost);
}

TEST(ShipLists, ThatAreMissingUnderHostMakeEstimatesOfShipsThatMove) {
    SampleGame sample{.ships = {{.id = 1, .waypoint = {30, 40}}, {.id = 2}},
                      .messages = {host_version_message}};
    const std::vector<TurnRecord> turns = predict_fleet(World(load_files(classic_folder(sample))));
    EXPECT_EQ(std::pair(turns[0].doubts, turns[1].doubts), std::pair(Doubts{Doubt::NoShipList}, Doubts{}));
    EXPECT_EQ(predict_fleet(World(load_files(with_files(classic_folder(sample), spec_files()))))[0].doubts,
              Doubts{});
}

TEST(Maps, AreWrongIfNoIdleShipIsAtAPlanet) {
    SampleGame sample{.planets = {{.owner = 1, .base_mission = 0}}};
    for (const int id : {1, 2, 3}) {
        sample.ships.push_back({.id = id, .position = {2000 + 50 * id, 2000}});
    }
    const Game wrong = load_files(classic_folder(sample));
    EXPECT_TRUE(wrong.wrong_map);
    EXPECT_THAT(wrong.warnings, Contains(HasSubstr("the map seems to be the wrong one")));
    sample.ships[0].position = sample.planets[0].position;
    EXPECT_FALSE(load_files(classic_folder(sample)).wrong_map);
}

TEST(HullFunctions, ThatAreNotUnderstoodMakeEstimatesOfTheirHulls) {
    const Game game = load_small_game(
        {{"pconfig.src", plain_pconfig}, {"hullfunc.txt", "Hull = 46\nFunction = Teleport\nPlayers = *\n"}});
    EXPECT_TRUE(item(game.ships, 2).can(Ability::Unmodelled));
    EXPECT_FALSE(item(game.ships, 1).can(Ability::Unmodelled));
}

} // namespace
} // namespace warpline::testing
