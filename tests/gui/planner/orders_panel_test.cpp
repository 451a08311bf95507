#include "panels/orders_panel.hpp"
#include "planner.hpp"
#include "storage/load_game.hpp"
#include "support/turn_files.hpp"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QTextEdit>

namespace warpline::gui {
namespace {

/// The panel in a window of its own, on a game whose ship 1 is to take on fuel and slow down.
class OrdersPanelTest : public Planner {
protected:
    OrdersPanelTest() {
        testing::SampleGame sample = testing::small_game();
        sample.ships[0].name = "<b>Bold</b>";
        files = testing::playable_folder({}, sample);
        testing::write_files(game, files);
        document().open(open_game_of(plan_for_path(from_path(game))));
        document().apply({{.ship = 1, .warp = Warp{4}, .more_fuel = 50_kt}});
        panel = std::make_unique<OrdersPanel>(document());
        panel->resize(400, 400);
        panel->show();
        EXPECT_TRUE(QTest::qWaitForWindowExposed(panel.get()));
        QTest::qWait(0);
    }

    QListWidget& list() const { return *panel->findChild<QListWidget*>("orders"); }
    void push(const char* name) const {
        QTest::mouseClick(panel->findChild<QPushButton*>(name), Qt::LeftButton);
    }

    void click_box(int row) const {
        const QRect cell = list().visualItemRect(list().item(row));
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, {cell.left() + 10, cell.center().y()});
    }

    std::string copied() const {
        push("copy checklist");
        return QGuiApplication::clipboard()->text().toStdString();
    }

    static void answer(QWidget& dialog, QDialogButtonBox::StandardButton button) {
        EXPECT_THAT(dialog.findChild<QTextEdit*>()->toPlainText().toStdString(),
                    ::testing::AllOf(HasSubstr("<b>Bold</b>"), HasSubstr("Load 50 kt of fuel from Home")));
        QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(button), Qt::LeftButton);
    }

    std::filesystem::path game = folder.path() / "game";
    FileSet files;
    std::unique_ptr<OrdersPanel> panel;
};

TEST_F(OrdersPanelTest, KeepsATickUntilItsStepChanges) {
    click_box(3);
    QTest::keyClick(&list(), Qt::Key_End);
    QTest::keyClick(&list(), Qt::Key_Space);
    EXPECT_EQ(copied(),
              "Orders for 1 ship: player 1, turn 10.\nShip 2 Tug has 85 kt of fuel next turn, and not 87.\n"
              "\nAt Home (2000,2000)\n  Ship 1 <b>Bold</b>\n"
              "    [x] Load 50 kt of fuel from Home, to have 150\n    [x] Warp 4 (was 9)\n");
    document().set_warp({5});
    EXPECT_EQ(list().item(3)->checkState(), Qt::Checked);
    EXPECT_THAT(copied(), HasSubstr("[ ] Warp 5"));
    click_box(3);
    EXPECT_THAT(copied(), HasSubstr("[ ] Load"));
}

TEST_F(OrdersPanelTest, GoesToTheShipOfARow) {
    document().select(2);
    click_box(1);
    QTest::keyClick(&list(), Qt::Key_Return);
    EXPECT_EQ(ship().id, 1);
}

TEST_F(OrdersPanelTest, WritesOnlyAfterShowingTheChanges) {
    expect_dialog([](QWidget& dialog) { answer(dialog, QDialogButtonBox::Cancel); });
    push("write orders");
    EXPECT_THAT(said, HasSubstr("player1.trn"));
    EXPECT_TRUE(testing::files_in(game) == files);

    expect_dialog([](QWidget& dialog) { answer(dialog, QDialogButtonBox::Save); });
    expect_message();
    push("write orders");
    EXPECT_THAT(said, HasSubstr("warpline-backups"));
    EXPECT_EQ(load_game(game).ships.at(0).fuel, 150_kt);
    EXPECT_THAT(copied(), ::testing::StartsWith("No orders to enter"));
    EXPECT_TRUE(document().is_modified());
}

TEST_F(OrdersPanelTest, UndoesAWritingAndOffersItAgain) {
    expect_dialog([](QWidget& dialog) { answer(dialog, QDialogButtonBox::Save); });
    expect_message();
    push("write orders");
    expect_message();
    push("undo writing");
    EXPECT_TRUE(testing::files_in(game) == files);
    EXPECT_THAT(copied(), HasSubstr("Load 50 kt"));
    expect_message();
    push("undo writing");
    EXPECT_THAT(said, HasSubstr("no writing of this turn"));
}

TEST_F(OrdersPanelTest, RefusesWhenTheClientSavesMeanwhile) {
    files["player1.trn"] = testing::turn_file(testing::small_game(), {testing::words({2, 2, 1})});
    expect_dialog([this](QWidget& dialog) {
        testing::write_files(game, files);
        answer(dialog, QDialogButtonBox::Save);
    });
    expect_message();
    push("write orders");
    EXPECT_THAT(said, HasSubstr("changed since they were read"));
    EXPECT_TRUE(testing::files_in(game) == files);
}

TEST_F(OrdersPanelTest, SaysWhatNoOrderCanDo) {
    document().edit_ship("damage", [](Ship& changed_ship) { changed_ship.damage = 9; });
    EXPECT_THAT(copied(), HasSubstr("No order can do this: ship 1 has a what-if change of its damage."));
    expect_message();
    push("write orders");
    EXPECT_THAT(said, HasSubstr("what-if change"));
    EXPECT_TRUE(testing::files_in(game) == files);
}

#ifdef WARPLINE_PRINTING
TEST_F(OrdersPanelTest, PrintsToAFile) {
    const std::filesystem::path file = folder.path() / "orders.pdf";
    expect_dialog([&](QWidget& dialog) {
        // The last printer is the file, whatever else this computer has.
        QTest::keyClick(dialog.findChild<QWidget*>("printers"), Qt::Key_End);
        auto* name = dialog.findChild<QLineEdit*>("filename");
        name->setText(from_path(file));
        QTest::keyClick(name, name->isEnabled() ? Qt::Key_Return : Qt::Key_Escape);
    });
    push("print checklist");
    EXPECT_THAT(read_file(file), ::testing::StartsWith("%PDF"));
}
#endif

} // namespace
} // namespace warpline::gui
