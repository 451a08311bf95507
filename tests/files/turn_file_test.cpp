#include "formats/classic/turn_file.hpp"
#include "reading.hpp"
#include "support/samples.hpp"
#include "support/turn_files.hpp"
#include "trips/trip.hpp"

namespace warpline::testing {
namespace {

const std::vector<std::string> some_orders{words({2, 1, 4}), words({3, 1, -5, 6}), words({11, 1, 150}),
                                           words({25, 1}) + long_word(450), words({52, 1, 4})};

Game with_turn_file(const std::string& bytes, const LoadOptions& options = {}) {
    return load_small_game({{"PLAYER1.TRN", bytes}}, options);
}

TEST(TurnFile, IsReadInEveryFormOnTopOfTheResult) {
    const std::string dos = turn_file(small_game(), some_orders, {.winplan = false});
    for (const std::string& bytes : {dos, turn_file(small_game(), some_orders), taccom_file(dos)}) {
        const Game game = with_turn_file(bytes);
        EXPECT_THAT(game.warnings, IsEmpty());
        EXPECT_FALSE(game.bare_result);
        EXPECT_EQ(item(game.ships, 1).orders.warp, Warp{4});
        EXPECT_EQ(item(game.ships, 1).orders.waypoint, (Position{1995, 2006}));
        EXPECT_EQ(item(game.ships, 1).fuel, 150_kt);
        EXPECT_EQ(item(game.planets, 1).surface.value_or(Stock{}).fuel, 450_kt);
        EXPECT_TRUE(item(game.planets, 1).base.value_or(Starbase{}).unloads);
        EXPECT_EQ(write_turn_file(read_turn_file({"t", bytes})), bytes);
    }
}

TEST(TurnFile, IsLeftOutOfTheStateAsReceived) {
    const Game game = with_turn_file(turn_file(small_game(), some_orders), {.as_received = true});
    EXPECT_EQ(game.ships, load_small_game({}).ships);
    EXPECT_TRUE(game.bare_result);
}

TEST(TurnFile, AStaleOneIsIgnoredInSilence) {
    for (const std::string& bytes :
         {turn_file({.turn = 9}, some_orders), turn_file({.player = 2}, some_orders),
          turn_file({.turn = 9}, some_orders).substr(0, 50)}) {
        const Game game = with_turn_file(bytes);
        EXPECT_THAT(game.warnings, IsEmpty());
        EXPECT_TRUE(game.bare_result);
        EXPECT_EQ(item(game.ships, 1).fuel, 100_kt);
    }
}

TEST(TurnFile, FollowsThePointersAndLetsTheLaterCommandWin) {
    const std::string bytes = turn_file(small_game(), {words({2, 1, 4}), words({2, 1, 5})});
    EXPECT_EQ(item(with_turn_file(bytes).ships, 1).orders.warp, Warp{5});
    const std::string swapped = patched(bytes, 29, bytes.substr(33, 4) + bytes.substr(29, 4));
    EXPECT_EQ(item(with_turn_file(swapped).ships, 1).orders.warp, Warp{4});
}

TEST(TurnFile, WarnsOfWhatAHostWouldObjectTo) {
    const std::string sound = turn_file(small_game(), {words({2, 1, 4})});
    const std::vector<std::pair<std::string, std::string>> cases{
        {patched(sound, 24, "!"), "checksum is wrong"},
        {turn_file(small_game(), {words({99, 1}) + "odd", words({2, 1, 4})}), "unknown kind"},
        {turn_file(small_game(), {words({2, 1, 4}), words({2, 77, 4})}), "orders for ship 77"},
        {turn_file(small_game(), {words({2, 1, 4}), words({22, 7, 4})}), "orders for planet 7"}};
    for (const auto& [bytes, warning] : cases) {
        const Game game = with_turn_file(bytes);
        EXPECT_THAT(game.warnings, only_warning(warning));
        EXPECT_EQ(item(game.ships, 1).orders.warp, Warp{4});
    }
}

TEST(TurnFile, ADamagedOneIsNamedAndLeftOut) {
    const std::string sound = turn_file(small_game(), some_orders, {.winplan = false});
    std::vector<std::string> damaged{patched(sound, 2, long_word(2'000'000'000)),
                                     patched(sound, 29, long_word(-4)),
                                     patched(sound, 29, sound.substr(33, 4)), patched(sound, 8, "x"),
                                     patched(taccom_file(sound), 38, long_word(230))};
    for (const std::size_t size : {0, 1, 27, 100, 283, 300}) {
        damaged.push_back(sound.substr(0, size));
    }
    for (const std::string& bytes : damaged) {
        const Game game = with_turn_file(bytes);
        EXPECT_THAT(game.warnings,
                    ElementsAre(AllOf(HasSubstr("PLAYER1.TRN"), HasSubstr("orders are ignored"))));
        EXPECT_TRUE(game.bare_result);
    }
}

TEST(TurnFile, GivesWayToUnpackedFiles) {
    SampleGame edited = small_game();
    edited.ships[0].warp = 4;
    const auto beside = [&](int warp) {
        return load_small_game(with_files(unpacked_files(small_game(), edited),
                                          {{"player1.trn", turn_file(edited, {words({2, 1, warp})})}}));
    };
    EXPECT_THAT(beside(4).warnings, IsEmpty());
    EXPECT_THAT(beside(5).warnings, only_warning("differs from the unpacked files"));
    EXPECT_EQ(item(beside(5).ships, 1).orders.warp, Warp{4});
}

TEST(TurnFile, SetsACommandAndKeepsTheRest) {
    const std::string alliance = words({1, 2}) + "ff3";
    const std::string note = message_command(1, 2, "Hello");
    const std::string odd = words({99, 5}) + "odd";
    const std::string base = words({52, 1, 4});
    TurnFile turn = read_turn_file(
        {"t", taccom_file(turn_file(small_game(), {words({2, 1, 4}), words({4, 2, 1}), odd, base, note,
                                                   alliance, words({1, 2}) + "old"}))});
    set_command(turn, {2, 1, words({9})}, words({9}));
    set_command(turn, {4, 2, words({10})}, words({7}));
    set_command(turn, {25, 1, long_word(3)}, long_word(500));
    set_command(turn, {11, 1, words({3})}, words({100}));
    set_command(turn, {1, 2, "m k"}, "m k");
    EXPECT_EQ(write_turn_file(turn),
              taccom_file(turn_file(small_game(),
                                    {words({11, 1, 3}), words({4, 2, 10}), odd, words({25, 1}) + long_word(3),
                                     base, note, alliance, words({1, 2}) + "m k"})));
}

TEST(MessageOrders, AreThoseInMessagesToOneself) {
    using Verb = MessageOrder::Verb;
    const MessageOrders orders = message_orders(read_turn_file(
        {"t",
         turn_file(small_game(),
                   {message_command(1, 1, "E 1 21 20 3\r  BeAm\t1 N40 Tmax\rb 2 N1\renemies add 2\rre 2"),
                    message_command(1, 1, "unl 2 lots\rtransfer 2 N5 to 1\rref 3 9\rbeamup"),
                    message_command(1, 1, " <<< a note\rrefit 1"), message_command(1, 2, "refit 1")})}));
    const MessageOrder beam_up{
        Verb::BeamUp, {}, MessageAmounts{.fuel = 40, .tritanium = MessageAmounts::most}};
    EXPECT_EQ(orders, (MessageOrders{{1, {{Verb::ExtMission, {21, 20, 3}}, beam_up}},
                                     {2, {{Verb::Unload}, {Verb::Transfer}}},
                                     {3, {{Verb::Refit}}}}));
    EXPECT_EQ(*mission_order(orders, 1), beam_up);
    EXPECT_EQ(mission_order(orders, 2), nullptr);
}

Game phost_game_with_message(const std::string& text) {
    return load_small_game({{"player1.trn", turn_file(small_game(), {message_command(1, 1, text)})},
                            {"pconfig.src", plain_pconfig}});
}

TEST(MessageOrders, AreWarnedOfUnderPHostWithoutTheirText) {
    EXPECT_THAT(
        load_small_game({{"player1.trn", turn_file(small_game(), {message_command(1, 1, "beamup 1 N5")})}})
            .warnings,
        IsEmpty());
    const Game game = phost_game_with_message("beamup 1 secret");
    EXPECT_THAT(game.warnings,
                ElementsAre(AllOf(HasSubstr("beamup for ship 1: the mission set for it has no effect"),
                                  Not(HasSubstr("secret")))));
    EXPECT_EQ(game.ships.front().orders.mission, Mission::Unmodelled);
}

TEST(MessageOrders, SetTheMission) {
    const Orders beaming = phost_game_with_message("beamup 1 N40 S7").ships.front().orders;
    EXPECT_EQ(beaming.mission, Mission::BeamUpGoods);
    EXPECT_EQ(beaming.goods_wanted, (Stock{.fuel = 40_kt, .supplies = 7_kt}));
    const Orders laying = phost_game_with_message("e 1 21 20 3").ships.front().orders;
    EXPECT_EQ(laying.mission, Mission::LayMines);
    EXPECT_EQ(laying.terms, (MissionTerms{.most = 20, .player = 3}));
}

TEST(MessageOrders, ThatMoveCargoMakeAnEstimate) {
    const auto is_doubted = [](const std::string& text) {
        const World world(phost_game_with_message(text));
        return predict_trip(world, world.game().ships.front()).doubts().has(Doubt::Unclaimed);
    };
    EXPECT_TRUE(is_doubted("unload 1 N5"));
    EXPECT_FALSE(is_doubted("unload 9 N5"));
}

TEST(RealTurnFiles, AreWrittenAgainByteForByte) {
    SKIP_WITHOUT_SAMPLES();
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sample("games/turn-files"))) {
        if (entry.path().extension() == ".trn") {
            const std::string bytes = read_file(entry);
            const TurnFile turn = read_turn_file({"t", bytes});
            EXPECT_TRUE(turn.sums_hold && !has_unknown_commands(turn)) << entry.path();
            EXPECT_TRUE(write_turn_file(turn) == bytes) << entry.path();
            ++count;
        }
    }
    EXPECT_GE(count, 8);
}

TEST(RealTurnFiles, PutEveryCodeInItsOwnField) {
    SKIP_WITHOUT_SAMPLES();
    const TurnRecords result = read_result_file({"r", read_file(sample("games/host-1996/player11.rst"))});
    const TurnFile turn =
        read_turn_file({"t", read_file(sample("games/turn-files/host-1996-every-code/player11.trn"))});
    const CommandedUnits after = with_commands(result.units(), 11, turn.commands, "t");
    EXPECT_EQ(turn.commands.size(), 56);
    EXPECT_THAT(after.strangers, IsEmpty());
    for (const TurnCommand& command : turn.commands) {
        const UnitField& field = *unit_field(command.code);
        EXPECT_EQ(find_unit(after.units, field.kind(), command.id)->raw(field.offset, field.size),
                  command.data);
    }
    EXPECT_EQ(find_unit(after.units, UnitKind::Ship, 101)->text(45, 20), "Every code");
    EXPECT_EQ(find_unit(after.units, UnitKind::Planet, 324)->i16(83), 1);
}

TEST(RealTurnFiles, GiveWhatAnUnpackerMakesOfThem) {
    SKIP_WITHOUT_SAMPLES();
    const std::filesystem::path orders = sample("games/turn-files/host-1996-orders");
    const LoadOptions options{.spec_dir = sample("games/standard-list")};
    const FileSet packed = with_files(files_in(sample("games/host-1996")), files_in(orders));
    const FileSet unpacked = with_files(files_in(orders / "before"), files_in(orders / "after"));
    EXPECT_EQ(load_files(packed, options).ships, load_files(unpacked, options).ships);
    EXPECT_THAT(load_files(with_files(packed, unpacked), options).warnings, IsEmpty());
}

} // namespace
} // namespace warpline::testing
