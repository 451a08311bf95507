#include "support/samples.hpp"
#include "support/writing.hpp"

namespace warpline::testing {
namespace {

std::vector<std::string> faults_with(const std::vector<std::string>& commands) {
    std::vector<std::string> texts;
    for (const TurnFault& fault : load_files(playable_folder(commands)).faults) {
        texts.push_back(fault.text);
    }
    return texts;
}

std::string planet_gets(int code, int amount) {
    return words({code, 1}) + long_word(amount);
}

TEST(TurnFaults, NameThePlaceWhereGoodsAppearOrFuelAndClansVanish) {
    EXPECT_THAT(
        faults_with({words({11, 1, 101})}),
        ElementsAre("the fuel at Home (2000,2000) does not add up: there is 1 more than the host sent"));
    EXPECT_THAT(faults_with({words({11, 1, 98})}), only_warning("2 less"));
    EXPECT_THAT(faults_with({words({16, 1, 4})}),
                only_warning("the clans at Home (2000,2000) do not add up"));
    EXPECT_THAT(faults_with({planet_gets(27, 3)}), only_warning("duranium"));
    EXPECT_THAT(faults_with({planet_gets(30, 71)}), only_warning("supplies"));
    EXPECT_THAT(faults_with({planet_gets(30, 60), planet_gets(31, 11)}), only_warning("megacredits"));
}

TEST(TurnFaults, AllowWhatAClientCanDo) {
    const std::vector<std::vector<std::string>> legal{
        {words({11, 1, 150}), planet_gets(25, 450)},
        {words({11, 1, 90}), words({11, 2, 110})},
        {words({11, 1, 90}), words({8, 1, 10, 0, 0, 0, 0, 0, 0})},
        {words({16, 1, 0}), words({9, 1, 0, 0, 0, 0, 5, 0, 50})},
        {words({12, 1, 0}), words({18, 1, 0}), planet_gets(30, 0)},
        {planet_gets(30, 60), planet_gets(31, 10)}};
    for (const std::vector<std::string>& commands : legal) {
        EXPECT_THAT(faults_with(commands), IsEmpty());
    }
}

TEST(TurnFaults, NameAChangedValueThatIsOutOfRange) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{words({2, 1, 10})}, "ship 1: its warp is 10"},
        {{words({3, 1, 0, -3001})}, "waypoint in Y"},
        {{words({4, 1, 10'001})}, "mission"},
        {{words({6, 2, 1000})}, "argument"},
        {{words({1, 1}) + "a~c"}, "friendly code"},
        {{words({11, 1, 201}), planet_gets(25, 399)}, "amount of fuel is 201, and must be from 0 to 200"},
        {{words({15, 1, 60}), planet_gets(30, 14)}, "cargo is 71"},
        {{words({15, 2, 71}), planet_gets(30, -1)}, "planet 1: its amount of supplies is -1"}};
    for (const auto& [commands, words] : cases) {
        EXPECT_THAT(faults_with(commands), only_warning(words));
    }
    SampleGame odd = small_game();
    odd.ships[0].warp = -1;
    odd.ships[0].fuel = 250;
    EXPECT_THAT(load_files(playable_folder({words({1, 1}) + "xyz"}, odd)).faults, IsEmpty());
}

TEST(TurnFaults, AreNotGuessedWithoutTheMap) {
    FileSet files = playable_folder({words({11, 1, 150}), planet_gets(25, 450)});
    files.erase("xyplan.dat");
    EXPECT_THAT(load_files(files).faults, IsEmpty());
}

TEST(TurnFaults, StopAWritingWhereverTheyAre) {
    SampleGame game = small_game();
    game.ships.push_back({.id = 3, .position = {1500, 1500}});
    const GameOnDisk disk(playable_folder({words({11, 3, 101})}, game));
    EXPECT_THAT(refusal([&] { disk.prepare(refuelling); }),
                HasSubstr("would reject this turn: the fuel at (1500,1500)"));
}

TEST(TurnFaults, AreNoneInTheTurnsOfRealClients) {
    SKIP_WITHOUT_SAMPLES();
    const FileSet list = files_in(sample("games/standard-list"));
    const FileSet host = with_files(list, files_in(sample("games/host-1996")));
    const std::filesystem::path orders = sample("games/turn-files/host-1996-orders");
    for (const FileSet& files :
         {with_files(host, files_in(orders)),
          with_files(with_files(list, files_in(orders / "before")), files_in(orders / "after")),
          files_in(sample("games/phost-titan-unpacked"))}) {
        const Game game = load_files(files);
        EXPECT_FALSE(game.bare_result);
        EXPECT_THAT(game.faults, IsEmpty());
    }
    const FileSet spoilt{{"player11.trn", read_file(sample("cases/plans/one-kt-too-many.trn"))}};
    EXPECT_EQ(load_files(with_files(host, spoilt)).faults.size(), 1);
}

} // namespace
} // namespace warpline::testing
