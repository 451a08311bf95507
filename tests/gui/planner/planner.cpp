#include "planner.hpp"
#include "look/fold.hpp"
#include "model/route_watch.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTextEdit>
#include <QTreeWidget>

namespace warpline::gui {

Planner::Planner() {
    QObject::connect(&watcher_, &QTimer::timeout, [this] { answer_dialog(); });
    watcher_.start(5);
    Plan demo = demo_plan();
    demo.selected = demo::freighter;
    window = std::make_unique<MainWindow>(open_game_of(demo), settings);
    window->show();
    document().select(demo::freighter);
    // Proving the route for its course would be half of the time of most tests. Any change brings a new
    // search.
    window->findChild<RouteWatch*>()->cut_short();
    activate();
    settle();
}

Planner::~Planner() {
    EXPECT_TRUE(answers_.empty()) << "a dialog did not come";
}

void Planner::start(Opened first) {
    window.reset();
    window = std::make_unique<MainWindow>(std::move(first), settings);
    window->show();
    activate();
    settle();
}

void Planner::activate() {
    window->activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(window.get()));
}

void Planner::answer_dialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog == nullptr) {
        return;
    }
    said.clear();
    for (const QLabel* label : dialog->findChildren<QLabel*>()) {
        said += label->text().toStdString();
    }
    if (answers_.empty()) {
        ADD_FAILURE() << "unexpected dialog: " << said;
        QTest::keyClick(dialog, Qt::Key_Escape);
        return;
    }
    const auto answer = answers_.front();
    answers_.pop_front();
    answer(*dialog);
}

void Planner::reveal(QWidget& widget) {
    if (widget.isVisible()) {
        return;
    }
    for (QWidget* outer = &widget; outer != nullptr; outer = outer->parentWidget()) {
        if (auto* fold = dynamic_cast<Fold*>(outer)) {
            fold->set_open(true);
        }
        if (const QString name = outer->objectName(); name.endsWith(" page")) {
            QTest::mouseClick(window->findChild<QWidget*>(name.chopped(4) + "tab"), Qt::LeftButton);
        }
    }
    settle();
}

std::string Planner::text_of(const char* name) {
    return (window->findChild<QTextEdit*>(name) != nullptr ? shown<QTextEdit>(name).toPlainText()
                                                           : shown<QLabel>(name).text())
        .toStdString();
}

std::vector<std::string> Planner::row_of(const char* table, int row) {
    std::vector<std::string> cells;
    const QAbstractItemModel& rows = *shown<QTreeView>(table).model();
    for (int column = 0; rows.hasIndex(row, column); ++column) {
        cells.push_back(rows.index(row, column).data().toString().trimmed().toStdString());
    }
    return cells;
}

void Planner::mouse(QTest::MouseAction action, QPointF on_chart, Qt::KeyboardModifiers modifiers) {
    QTest::mouseEvent(action, window->windowHandle(),
                      action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, modifiers,
                      window->chart().mapTo(window.get(), on_chart.toPoint()));
    settle();
}

void Planner::mouse(QTest::MouseAction action, const QWidget& over) {
    ASSERT_FALSE(over.visibleRegion().isEmpty()) << over.objectName().toStdString();
    mouse(action,
          window->chart().mapFromGlobal(over.mapToGlobal(over.visibleRegion().boundingRect().center())));
}

void Planner::point_at(Position place, Qt::KeyboardModifiers modifiers) {
    mouse(QTest::MouseMove, window->chart().view().to_screen(place), modifiers);
}

void Planner::click(Position place, Qt::KeyboardModifiers modifiers) {
    point_at(place, modifiers);
    mouse(QTest::MouseClick, window->chart().view().to_screen(place), modifiers);
}

void Planner::click(const char* button) {
    QTest::mouseClick(&shown<QAbstractButton>(button), Qt::LeftButton, {}, {8, 8});
    activate();
    settle();
}

void Planner::click_row(const char* table, int row, Qt::KeyboardModifiers modifiers) {
    auto& rows = shown<QTreeView>(table);
    const QModelIndex cell = rows.model()->index(row, 0);
    rows.scrollTo(cell);
    QTest::mouseClick(rows.viewport(), Qt::LeftButton, modifiers, rows.visualRect(cell).center());
    settle();
}

void Planner::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window->windowHandle(), key, modifiers);
    // A worker's answer can bring up a dialog, which takes the focus.
    settle();
    if (window->isVisible()) {
        activate();
    }
    settle();
}

void Planner::enter(const char* field, const QString& text) {
    auto& widget = shown<QWidget>(field);
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&widget, text);
    QTest::keyClick(&widget, Qt::Key_Return);
    if (QWidget* suggestions = QApplication::activePopupWidget()) {
        suggestions->close();
    }
    activate();
    window->chart().setFocus();
    settle();
}

void Planner::select(int ship_id) {
    document().select(ship_id);
    settle();
}

void Planner::choose_in_popup(const QString& words) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_NE(menu, nullptr);
    const QList<QAction*> entries = menu->actions();
    const auto entry = std::find_if(entries.begin(), entries.end(),
                                    [&](const QAction* each) { return each->text().startsWith(words); });
    ASSERT_NE(entry, entries.end()) << words.toStdString();
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*entry).center());
    activate();
    settle();
}

void Planner::expect_message(QMessageBox::StandardButton button) {
    expect_dialog([button](QWidget& dialog) {
        QTest::mouseClick(dynamic_cast<QMessageBox&>(dialog).button(button), Qt::LeftButton);
    });
}

void Planner::expect_file_dialog(const std::filesystem::path& path) {
    expect_dialog([path](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(from_path(path));
        // Queued, so that a question from the file dialog itself can be answered.
        QTimer::singleShot(0, name, [name] { QTest::keyClick(name, Qt::Key_Return); });
    });
}

void Planner::open(const std::filesystem::path& path) {
    open_without_choosing(path);
    document().select(document().plan().selected);
    settle();
}

void Planner::open_without_choosing(const std::filesystem::path& path) {
    expect_file_dialog(path);
    std::rotate(answers_.begin(), answers_.end() - 1, answers_.end());
    press(Qt::Key_O, Qt::ControlModifier);
}

void Planner::save_as(const std::filesystem::path& path) {
    expect_file_dialog(path);
    std::rotate(answers_.begin(), answers_.end() - 1, answers_.end());
    press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
}

} // namespace warpline::gui
