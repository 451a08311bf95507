#pragma once

#include "data/demo_sector.hpp"
#include "model/text.hpp"
#include "support/printing.hpp"
#include "support/scratch_folder.hpp"
#include "window/main_window.hpp"

#include <QMessageBox>
#include <QSettings>
#include <QTest>
#include <QTimer>

#include <deque>

#include <gmock/gmock.h>

namespace warpline::gui {

using ::testing::HasSubstr;

/// A window on the demo, worked by mouse and key events as a player would.
class Planner : public ::testing::Test {
protected:
    Planner();
    ~Planner() override;

    void start(Opened first);
    void settle() { Worker::settle(*window); }
    Document& document() { return window->document(); }
    const Ship& ship() { return document().planned()->ship; }

    template <typename Widget>
    Widget& part(const char* name) {
        auto* found = window->findChild<Widget*>(name);
        return found != nullptr ? *found : throw std::logic_error(std::string("no widget is named ") + name);
    }
    /// The same, after going to its page and unfolding it.
    template <typename Widget>
    Widget& shown(const char* name) {
        reveal(part<Widget>(name));
        return part<Widget>(name);
    }
    /// Of a label or a text pane.
    std::string text_of(const char* name);
    std::vector<std::string> row_of(const char* table, int row);

    void mouse(QTest::MouseAction action, QPointF on_chart, Qt::KeyboardModifiers modifiers = {});
    void mouse(QTest::MouseAction action, const QWidget& over);
    void point_at(Position place, Qt::KeyboardModifiers modifiers = {});
    void click(Position place, Qt::KeyboardModifiers modifiers = {});
    void click(const char* button);
    void click_row(const char* table, int row, Qt::KeyboardModifiers modifiers = {});
    /// Goes to the widget that has the focus, or to a shortcut.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void enter(const char* field, const QString& text);
    void select(int ship_id);
    /// Clicks the entry of the open menu that starts with these words.
    void choose_in_popup(const QString& words);

    /// These answer the next dialogs, in order. What each said is kept in `said`.
    void expect_dialog(std::function<void(QWidget&)> answer) { answers_.push_back(std::move(answer)); }
    void expect_message(QMessageBox::StandardButton button = QMessageBox::Ok);
    void expect_file_dialog(const std::filesystem::path& path);
    /// And chooses the ship that it shows, as a player would before giving orders.
    void open(const std::filesystem::path& path);
    void open_without_choosing(const std::filesystem::path& path);
    void save_as(const std::filesystem::path& path);

    warpline::testing::ScratchFolder folder;
    QSettings settings{from_path(folder.path() / "settings.ini"), QSettings::IniFormat};
    std::unique_ptr<MainWindow> window;
    std::string said;

private:
    void reveal(QWidget& widget);
    void answer_dialog();
    void activate();

    std::deque<std::function<void(QWidget&)>> answers_;
    QTimer watcher_;
};

} // namespace warpline::gui
