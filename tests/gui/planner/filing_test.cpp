#include "planner.hpp"
#include "plans/adopting.hpp"
#include "storage/load_game.hpp"
#include "support/classic_files.hpp"
#include "support/samples.hpp"
#include "text/words.hpp"
#include "trips/order_change.hpp"

#include <QApplication>

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QTreeView>

namespace warpline::gui {
namespace {

namespace fs = std::filesystem;
using warpline::testing::SampleGame;
using warpline::testing::ScratchFolder;
using warpline::testing::small_game;

fs::path write_game(const ScratchFolder& folder, const SampleGame& game = small_game()) {
    for (const auto& [name, bytes] : warpline::testing::classic_folder(game)) {
        folder.write("game/" + name, bytes);
    }
    return folder.path() / "game/player1.rst";
}

void escape(QWidget& dialog) {
    QTest::keyClick(&dialog, Qt::Key_Escape);
}

TEST_F(Planner, OpensAGameAndReopensItsPlan) {
    const fs::path result = write_game(folder);
    const std::string bytes = read_file(result);
    open(result);
    const World world(load_game(result));
    EXPECT_EQ(text_of("headline"), headline(world, predict_trip(world, world.game().ships.front())));

    press(Qt::Key_PageDown);
    press(Qt::Key_4);
    click("new ship button");
    enter("clans", "55");
    const Plan plan = document().plan();
    const std::string words = text_of("headline");
    save_as(folder.path() / "mine");
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_THAT(read_file(folder.path() / "mine.warpline"), ::testing::Not(HasSubstr("Tug")));

    start(open_game_of(demo_plan()));
    open(folder.path() / "mine.warpline");
    EXPECT_EQ(document().plan(), plan);
    EXPECT_EQ(text_of("headline"), words);
    EXPECT_EQ(read_file(result), bytes);
}

TEST_F(Planner, OpensByDropAndFromTheRecentFiles) {
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(from_path(write_game(folder).parent_path()))});
    QDragEnterEvent arrival({400, 300}, Qt::CopyAction, &file, Qt::LeftButton, {});
    QDropEvent drop({400, 300}, Qt::CopyAction, &file, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &arrival);
    QApplication::sendEvent(window.get(), &drop);
    settle();
    EXPECT_EQ(ship().name, "Courier");

    start(open_game_of(demo_plan()));
    auto& recent = part<QMenu>("recent");
    recent.popup({});
    QTest::keyClick(&recent, Qt::Key_Down);
    QTest::keyClick(&recent, Qt::Key_Return);
    EXPECT_EQ(ship().name, "Courier");
}

TEST_F(Planner, StartsWithRecentGamesAndTheDemo) {
    open(write_game(folder));
    start(open_game_of(demo_plan()));
    window->show_start_page();
    EXPECT_FALSE(window->chart().isVisible());
    press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_FALSE(document().is_modified()) << "there is no game for the keys to act on";
    mouse(QTest::MouseClick, part<QWidget>("recent game"));
    EXPECT_TRUE(window->chart().isVisible());
    EXPECT_EQ(ship().name, "Courier");

    start(open_game_of(demo_plan()));
    window->show_start_page();
    click("open demo button");
    EXPECT_TRUE(part<QWidget>("inbox summary").isVisible());
}

TEST_F(Planner, TheStatusBarForgetsTheOldGame) {
    point_at({1902, 2078});
    ASSERT_THAT(text_of("readout"), HasSubstr("Quillon"));
    press(Qt::Key_P);
    open(write_game(folder));
    EXPECT_THAT(text_of("readout"), ::testing::Not(HasSubstr("Quillon")));
    EXPECT_EQ(text_of("turn on show"), "Now");
}

TEST_F(Planner, APlanFindsAGameThatMoved) {
    open(write_game(folder));
    press(Qt::Key_3);
    save_as(folder.path() / "game/mine.warpline");
    fs::rename(folder.path() / "game", folder.path() / "moved");
    start(open_game_of(demo_plan()));
    open(folder.path() / "moved/mine.warpline");
    EXPECT_EQ(ship().orders.warp, Warp{3});

    fs::rename(folder.path() / "moved/mine.warpline", folder.path() / "alone.warpline");
    start(open_game_of(demo_plan()));
    expect_dialog([&](QWidget& dialog) {
        dialog.findChild<QLineEdit*>("game")->setText(from_path(folder.path() / "moved"));
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    open(folder.path() / "alone.warpline");
    EXPECT_EQ(ship().orders.warp, Warp{3});
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Planner, OffersToFindAMissingMap) {
    const fs::path result = write_game(folder);
    fs::create_directory(folder.path() / "map");
    fs::rename(folder.path() / "game/xyplan.dat", folder.path() / "map/xyplan.dat");
    open(result);
    EXPECT_THAT(text_of("notice"), HasSubstr("xyplan.dat"));
    expect_dialog([&](QWidget& dialog) {
        dialog.findChild<QLineEdit*>("ship list")->setText(from_path(folder.path() / "map"));
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    click("choose files");
    enter("course", "Far Shore");
    EXPECT_EQ(ship().orders.waypoint, (Position{2030, 2040}));
}

TEST_F(Planner, ReloadingCarriesTheCoursesIntoTheNextTurn) {
    open(write_game(folder));
    enter("course", "2050,2000; 2050,2050");
    enter("fuel", "150");
    SampleGame next = small_game();
    ++next.turn;
    next.ships[0] = {.position = {2050, 2000}, .fuel = 88};
    write_game(folder, next);
    press(Qt::Key_F5);
    EXPECT_EQ(legs_of(ship()), (std::vector<Position>{{2050, 2050}}));
    EXPECT_EQ(ship().fuel, 88_kt);
    EXPECT_THAT(text_of("notice"), HasSubstr("from turn 10"));
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Planner, ReloadingRefusesAnotherGameAndKeepsTheWork) {
    open(write_game(folder));
    press(Qt::Key_3);
    write_game(folder, {.ships = {{.id = 1, .hull = 17}}});
    expect_dialog(escape);
    press(Qt::Key_F5);
    EXPECT_THAT(said, HasSubstr("another game"));
    EXPECT_EQ(ship().orders.warp, Warp{3});
    EXPECT_TRUE(document().history().canUndo());
}

TEST_F(Planner, SavingKeepsWhatAnotherProgramHasSavedMeanwhile) {
    const fs::path file = folder.path() / "mine.warpline";
    const auto save_elsewhere = [&](int id, Warp warp) {
        change_plan_file(file, [&](const std::optional<Plan>& plan) {
            FittedPlan fitted = load_with_game(plan.value_or(Plan{}));
            record_ship(fitted.plan, fitted.game,
                        changed(*find_id(fitted.game.ships, id), {{.ship = id, .warp = warp}}));
            return fitted.plan;
        });
    };
    open(write_game(folder));
    save_as(file);
    press(Qt::Key_3);
    save_elsewhere(2, {4});
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(plan_at(file).ships.size(), 2);
    EXPECT_EQ(document().plan().ships.size(), 2);
    EXPECT_FALSE(window->isWindowModified());

    press(Qt::Key_5);
    save_elsewhere(1, {6});
    const std::string theirs = read_file(file);
    expect_message();
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_THAT(said, HasSubstr("other orders for ship 1"));
    EXPECT_EQ(read_file(file), theirs);
    EXPECT_EQ(ship().orders.warp, Warp{5});
}

TEST_F(Planner, OpensTheVersionBeforeTheLastSave) {
    press(Qt::Key_3);
    save_as(folder.path() / "mine.warpline");
    press(Qt::Key_5);
    press(Qt::Key_S, Qt::ControlModifier);
    window->filing().open_previous_version();
    EXPECT_EQ(ship().orders.warp, Warp{3});
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Planner, OffersWhatWasNotSavedWhenItEnded) {
    const auto copies = [&] {
        return QDir(from_path(folder.path() / "unsaved")).entryList({"*.json"}).size();
    };
    open(write_game(folder));
    save_as(folder.path() / "mine.warpline");
    press(Qt::Key_3);
    ASSERT_TRUE(QTest::qWaitFor([&] { return copies() == 1; }));
    window->offer_recovery(); // asks nothing about the copy of a planner that is running

    start(open_game_of(demo_plan()));
    expect_message(QMessageBox::Cancel);
    window->offer_recovery();
    expect_message(QMessageBox::Open);
    window->offer_recovery();
    EXPECT_THAT(said, HasSubstr("mine.warpline"));
    EXPECT_EQ(ship().orders.warp, Warp{3});
    EXPECT_EQ(copies(), 1);
    window->filing().save();
    EXPECT_EQ(plan_at(folder.path() / "mine.warpline").ships.size(), 1);
    EXPECT_EQ(copies(), 0);
}

TEST_F(Planner, ALetterInAnOpenMenuRunsItsItem) {
    press(Qt::Key_3);
    save_as(folder.path() / "mine.warpline");
    press(Qt::Key_5);
    window->chart().setFocus();
    press(Qt::Key_F, Qt::AltModifier);
    ASSERT_NE(QApplication::activePopupWidget(), nullptr);
    press(Qt::Key_S);
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Planner, ABadFileLeavesThePlanAlone) {
    press(Qt::Key_3);
    const Plan plan = document().plan();
    const auto try_to_open = [&](const fs::path& path, const std::function<void(QWidget&)>& answer) {
        expect_file_dialog(path);
        expect_message(QMessageBox::Discard);
        expect_dialog(answer);
        press(Qt::Key_O, Qt::ControlModifier);
        EXPECT_EQ(document().plan(), plan);
        EXPECT_TRUE(window->isWindowModified());
    };
    try_to_open(folder.write("new.warpline", R"({"format": "warpline-plan", "version": 4})"), escape);
    EXPECT_THAT(said, HasSubstr("needs a newer Warpline"));
    try_to_open(folder.write("player3.rst", "junk"), escape);
    EXPECT_THAT(said, HasSubstr("player3.rst"));
}

TEST_F(Planner, AsksBeforeWorkIsLost) {
    press(Qt::Key_3);
    expect_message(QMessageBox::Cancel);
    press(Qt::Key_N, Qt::ControlModifier);
    expect_message(QMessageBox::Save);
    expect_dialog(escape);
    press(Qt::Key_Q, Qt::ControlModifier);
    EXPECT_TRUE(window->isVisible());
    EXPECT_EQ(ship().orders.warp, Warp{3});

    expect_message(QMessageBox::Save);
    expect_file_dialog(folder.path() / "kept.warpline");
    press(Qt::Key_Q, Qt::ControlModifier);
    EXPECT_FALSE(window->isVisible());
    EXPECT_THAT(read_file(folder.path() / "kept.warpline"), HasSubstr("\"warp\": 3"));
}

TEST_F(Planner, SavesANumberThatIsStillBeingTyped) {
    save_as(folder.path() / "mine.warpline");
    shown<QWidget>("fuel").setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_7);
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_THAT(read_file(folder.path() / "mine.warpline"), HasSubstr("\"fuel\": 7,"));
}

TEST_F(Planner, AFailedSaveLeavesThePlanUnsaved) {
    fs::create_directory(folder.path() / "gone");
    save_as(folder.path() / "gone/mine.warpline");
    fs::remove_all(folder.path() / "gone");
    press(Qt::Key_3);
    expect_message();
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_THAT(said, HasSubstr("cannot write"));
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Planner, RemembersItsLayout) {
    press(Qt::Key_5, Qt::ControlModifier);
    press(Qt::Key_R);
    press(Qt::Key_Q, Qt::ControlModifier);
    start(open_game_of(demo_plan()));
    EXPECT_TRUE(part<QTreeView>("fleet").isVisible());
    EXPECT_EQ(window->chart().overlays().own(), nullptr);
}

TEST_F(Planner, ExportsTheChart) {
    expect_file_dialog(folder.path() / "chart.png");
    press(Qt::Key_E, Qt::ControlModifier);
    EXPECT_EQ(QImage(from_path(folder.path() / "chart.png")).size(), window->chart().size());
}

TEST_F(Planner, ShowsNamesAsPlainText) {
    SampleGame game = small_game();
    game.planets[1].name = "<b>Far</b> %1 &";
    game.ships.pop_back();
    open(write_game(folder, game));
    EXPECT_THAT(text_of("summary"), HasSubstr("<b>Far</b> %1 &"));
    EXPECT_THAT(text_of("headline"), HasSubstr("<b>Far</b> %1 &"));
    EXPECT_EQ(part<QLabel>("headline").textFormat(), Qt::PlainText);
    EXPECT_EQ(plain_tip("<b>&"), "<qt>&lt;b&gt;&amp;</qt>");
}

TEST_F(Planner, AGameWithoutShipsTakesAWhatIf) {
    open(write_game(folder, {.planets = small_game().planets}));
    for (const Qt::Key panel : {Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_R}) {
        press(panel, Qt::ControlModifier);
    }
    click(Position{2000, 2000});
    press(Qt::Key_PageDown);
    EXPECT_EQ(text_of("outcome"), "No ships");
    click("new ship button");

    EXPECT_EQ(text_of("fleet summary"), "1 ship");
    click("reset ship button");
    EXPECT_EQ(text_of("outcome"), "No ships");
}

TEST_F(Planner, AgreesWithTheLibraryOnTheSampleGames) {
    SKIP_WITHOUT_SAMPLES();
    // A saved plan names the folder itself, not a link to it.
    const fs::path games = fs::canonical(warpline::testing::sample("games"));
    for (const char* name : {"host-1996", "phost-titan", "nu-628580"}) {
        start(open_game_of(plan_for_path(from_path(games / name),
                                         {.spec_dir = name[0] == 'h' ? games / "standard-list" : ""})));
        const World world(document().original());
        select(world.game().ships.front().id);
        for (const Ship& each :
             std::span(world.game().ships).first(std::min<std::size_t>(world.game().ships.size(), 12))) {
            EXPECT_EQ(text_of("headline"), headline(world, predict_trip(world, each))) << name;
            press(Qt::Key_PageDown);
        }
        save_as(folder.path() / (name + std::string(".warpline")));
        const Plan plan = document().plan();
        open(folder.path() / (name + std::string(".warpline")));
        EXPECT_EQ(document().plan(), plan);
    }
}

TEST(PlannerProgram, TakesAScreenshotOrSaysWhyNot) {
    const ScratchFolder folder;
    const QString picture = from_path(folder.path() / "window.png");
    const auto run = [&](const QStringList& arguments) {
        QProcess program;
        program.start(WARPLINE_PLANNER, arguments + QStringList{"--screenshot", picture});
        program.waitForFinished(-1);
        return std::pair(program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1,
                         program.readAllStandardError().toStdString());
    };
    EXPECT_THAT(run({"--host", "deep-thought"}), ::testing::Pair(2, HasSubstr("--host")));
    EXPECT_THAT(run({from_path(folder.path() / "none.rst")}), ::testing::Pair(2, HasSubstr("none.rst")));
    EXPECT_FALSE(QFile::exists(picture));
    EXPECT_EQ(run({from_path(write_game(folder)), "--panel", "fleet", "--host", "nu"}).first, 0);
    EXPECT_EQ(QImage(picture).size(), QSize(1280, 720));
}

} // namespace
} // namespace warpline::gui
