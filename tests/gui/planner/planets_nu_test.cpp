#include "planner.hpp"
#include "support/classic_files.hpp"
#include "support/nu_stand_in.hpp"
#include "support/scratch_user.hpp"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTreeWidget>

namespace warpline::gui {
namespace {

using warpline::testing::everything_in;
using warpline::testing::game_in_turn;
using warpline::testing::NuStandIn;
using warpline::testing::WebReply;

class PlannerTurns : public Planner {
protected:
    PlannerTurns() { window->use_server(Server(server.url())); }

    /// Runs `steps` in the dialog, which must close by them.
    void in_nu_dialog(const std::function<void()>& steps) {
        expect_dialog([this, steps](QWidget& dialog) {
            settle();
            steps();
            EXPECT_FALSE(dialog.isVisible()) << text_of("nu message");
            dialog.close();
        });
        press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
    }

    void type(const char* field, const QString& text) {
        auto& widget = part<QWidget>(field);
        QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&widget, text);
    }
    void push(const char* button) {
        QTest::mouseClick(&part<QPushButton>(button), Qt::LeftButton);
        settle();
    }
    void log_in(const char* password = NuStandIn::password) {
        type("nu user", NuStandIn::user);
        type("nu password", password);
        QTest::keyClick(&part<QWidget>("nu password"), Qt::Key_Return);
        settle();
    }
    void open_running_game() {
        in_nu_dialog([this] {
            log_in();
            push("nu go");
        });
    }
    void name_finished_game(const char* number) {
        QTabBar& tabs = *part<QWidget>("nu tabs").findChild<QTabBar*>();
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
        type("nu game", number);
    }

    std::filesystem::path write_classic_turn(int turn) const {
        const auto game = game_in_turn(turn);
        using namespace warpline::testing;
        return write_files(folder.path() / "game",
                           with_files(classic_folder(game), unpacked_files(game, game))) /
               "player1.rst";
    }
    bool offers_reload() {
        return QTest::qWaitFor([this] { return part<QWidget>("files changed").isVisible(); }, 30'000);
    }

    warpline::testing::ScratchUser user;
    NuStandIn server;
};

TEST_F(Planner, HasNoServerUnlessGivenOne) {
    EXPECT_FALSE(part<QAction>("open from nu").isEnabled());
}

TEST_F(PlannerTurns, LogsInListsTheGamesAndOpensOne) {
    in_nu_dialog([this] {
        EXPECT_EQ(part<QLineEdit>("nu password").echoMode(), QLineEdit::Password);
        log_in("guess");
        EXPECT_THAT(text_of("nu message"), HasSubstr("Wrong user name or password"));
        EXPECT_TRUE(part<QLineEdit>("nu password").text().isEmpty());
        log_in();
        EXPECT_THAT(row_of("nu games", 0), ::testing::ElementsAre("1001", "<b>Vega</b>?[2J", ""));
        click_row("nu games", 0);
        push("nu go");
    });
    EXPECT_EQ(document().game().turn, 5);
    EXPECT_EQ(document().game().player, 3);
    save_as(folder.path() / "mine");
    settings.sync();
    EXPECT_THAT(everything_in(folder.path()) + everything_in(user.data()),
                ::testing::Not(::testing::ContainsRegex("0a1b2c3d|PRIVATE|w%rd")));

    in_nu_dialog([this] {
        EXPECT_EQ(row_of("nu games", 0).at(0), "1001");
        push("nu log out");
        EXPECT_TRUE(part<QWidget>("nu password").isVisible());
        QTest::keyClick(&part<QWidget>("nu password"), Qt::Key_Escape);
    });
    EXPECT_THAT(everything_in(user.config()), ::testing::Not(HasSubstr(NuStandIn::key)));
}

TEST_F(PlannerTurns, OpensAFinishedGameWithoutLoggingIn) {
    in_nu_dialog([this] {
        name_finished_game("77");
        push("nu go");
        EXPECT_THAT(text_of("nu message"), HasSubstr("No such game"));
        type("nu game", "2002");
        type("nu player", "8");
        type("nu turn", "3");
        QTest::keyClick(&part<QWidget>("nu turn"), Qt::Key_Return);
        settle();
    });
    EXPECT_EQ(document().game().player, 8);
    press(Qt::Key_F5);
    EXPECT_EQ(document().game().turn, 3);
    EXPECT_EQ(server.requests().size(), 4);
}

TEST_F(PlannerTurns, F5BringsTheNextTurnAndLastTurnExplainsIt) {
    server.current_turn = 4;
    open_running_game();
    enter("course", "2250,2000; 2250,2100");
    server.current_turn = 5;
    press(Qt::Key_F5);
    EXPECT_EQ(document().game().turn, 5);
    EXPECT_EQ(document().plan().ships.size() + document().plan().set_aside.size(), 1)
        << "the course is carried over";
    EXPECT_EQ(server.requests().back()["turn"], "4") << "its orders are final only now";

    press(Qt::Key_7, Qt::ControlModifier);
    EXPECT_EQ(text_of("last turn summary"),
              "Turn 4 to 5. Ships whose position and fuel are as predicted: 1 of 2.");
    EXPECT_THAT(row_of("last turn ships", 0),
                ::testing::ElementsAre("2", "Laggard", HasSubstr("did not move")));
    click_row("last turn ships", 0);
    EXPECT_EQ(ship().id, 2);
    EXPECT_THAT(text_of("last turn details"), HasSubstr("was to end at (1000,1040)"));
}

TEST_F(PlannerTurns, AFetchThatFailsOrIsCancelledChangesNothing) {
    open_running_game();
    press(Qt::Key_3);
    const Plan plan = document().plan();
    const std::string kept = everything_in(user.data());
    server.always({"<html>"});
    expect_message();
    press(Qt::Key_F5);
    EXPECT_THAT(said, HasSubstr("web page"));

    document().select(ship().id);
    server.always({.ending = WebReply::Ending::Silent});
    const std::size_t asked = server.requests().size();
    QTest::keyClick(window->windowHandle(), Qt::Key_F5);
    ASSERT_TRUE(QTest::qWaitFor([&] { return server.requests().size() > asked; }, 30'000));
    EXPECT_TRUE(part<QWidget>("cancel download").isVisible());
    QTest::keyClick(window->windowHandle(), Qt::Key_4);
    EXPECT_EQ(ship().orders.warp, Warp{4}) << "the window works on meanwhile";
    click("cancel download");
    EXPECT_FALSE(part<QWidget>("cancel download").isVisible());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document().plan(), plan);
    EXPECT_EQ(everything_in(user.data()), kept);
}

TEST_F(PlannerTurns, KeepsAClassicTurnAndOffersTheNext) {
    open(write_classic_turn(2));
    press(Qt::Key_7, Qt::ControlModifier);
    EXPECT_THAT(text_of("last turn summary"), HasSubstr("was not kept"));
    click("keep turn");
    EXPECT_FALSE(part<QWidget>("files changed").isVisible());

    write_classic_turn(3);
    ASSERT_TRUE(offers_reload());
    click("ignore change");
    EXPECT_FALSE(part<QWidget>("files changed").isVisible());
    EXPECT_EQ(document().game().turn, 2);
    folder.write("game/race.nm", "");
    ASSERT_TRUE(offers_reload());
    click("reload files");
    EXPECT_FALSE(part<QWidget>("files changed").isVisible());
    EXPECT_THAT(text_of("last turn summary"),
                HasSubstr("Turn 2 to 3. Ships whose position and fuel are as predicted: 1 of 2."));
    EXPECT_TRUE(server.requests().empty());
}

TEST_F(PlannerTurns, SaysThatAZipIsReadOnly) {
    open(folder.write("mail.zip", zipped(warpline::testing::classic_folder(game_in_turn(2)))));
    EXPECT_THAT(window->windowTitle().toStdString(), HasSubstr("ZIP, read-only"));
}

} // namespace
} // namespace warpline::gui
