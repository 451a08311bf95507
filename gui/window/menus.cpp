#include "window/main_window.hpp"

#include "look/prompts.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "panels/ship_panel.hpp"
#include "window/finder.hpp"
#include "window/notice_bar.hpp"
#include "window/nu_fetcher.hpp"
#include "window/side_panel.hpp"
#include "window/time_slider.hpp"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace warpline::gui {
namespace {

constexpr const char* chart_help = "Click on an own ship: select it\n"
                                   "Click elsewhere: set its waypoint\n"
                                   "Shift-click: add a leg\n"
                                   "Hold Ctrl: do not snap to planets and ships\n"
                                   "Drag a waypoint: move it\n"
                                   "Drag elsewhere, or Ctrl and arrows: pan\n"
                                   "Wheel, + and -: zoom\n"
                                   "Right-click: the ships and orders for that place\n\n"
                                   "Arrows: move the last waypoint 1 ly, or 10 with Shift\n"
                                   "Insert, Backspace: add or remove a leg\n"
                                   "0 to 9: set the warp\n"
                                   "Esc: back to the chart and to setting courses";

QAction* add_command(QMenu& menu, const QString& text, const QKeySequence& keys, std::function<void()> run) {
    QAction* command = menu.addAction(text);
    command->setShortcut(keys);
    QObject::connect(command, &QAction::triggered, command, std::move(run));
    return command;
}

/// For an action that also has a button.
QAction* for_button(QAction* command, const QString& name, const QString& label, const QString& tip) {
    command->setObjectName(name);
    command->setIconText(label);
    command->setToolTip(tip + " (" + command->shortcut().toString(QKeySequence::NativeText) + ')');
    return command;
}

/// A switch that keeps its state from one run to the next.
QAction* add_switch(QMenu& menu, const QString& text, const QKeySequence& keys, QSettings& settings,
                    const QString& key, bool at_first) {
    QAction* toggle = menu.addAction(text);
    toggle->setShortcut(keys);
    toggle->setCheckable(true);
    toggle->setChecked(settings.value(key, at_first).toBool());
    QObject::connect(toggle, &QAction::toggled, toggle,
                     [&settings, key](bool on) { settings.setValue(key, on); });
    return toggle;
}

/// The chart keeps the focus while a menu is open, and would take the letters that are meant for its items.
class MenuLetters : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*menu*/, QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride &&
            static_cast<QKeyEvent*>(event)->modifiers() == Qt::NoModifier) {
            event->accept();
            return true;
        }
        return false;
    }
};

/// Lists, tables and menus have their own use for letters and for Home, End and the page keys.
void confine_plain_keys(QMenuBar& menus, Chart& chart) {
    auto* letters = new MenuLetters(&menus);
    for (QMenu* menu : menus.findChildren<QMenu*>()) {
        menu->installEventFilter(letters);
    }
    for (QAction* command : menus.findChildren<QAction*>()) {
        const QKeySequence keys = command->shortcut();
        if (!keys.isEmpty() && keys[0].keyboardModifiers() == Qt::NoModifier && keys[0].key() < Qt::Key_F1) {
            command->setShortcutContext(Qt::WidgetShortcut);
            chart.addAction(command);
        }
    }
}

} // namespace

void MainWindow::build_menus() {
    build_file_menu(*menuBar()->addMenu("&File"));
    build_edit_menu(*menuBar()->addMenu("&Edit"));
    build_ship_menu(*menuBar()->addMenu("&Ship"));
    build_chart_menu(*menuBar()->addMenu("&Chart"));
    build_window_menu(*menuBar()->addMenu("&View"));
    needing_a_game_ << menuBar()->actions().mid(1);
    QMenu& help = *menuBar()->addMenu("&Help");
    add_command(help, "&Mouse and keys", Qt::Key_F1,
                [this] { tell(*this, QMessageBox::NoIcon, chart_help); });
    add_command(help, "&About", {}, [this] {
        tell(*this, QMessageBox::NoIcon,
             "Warpline " WARPLINE_VERSION "\nA movement and fuel calculator for VGA Planets.");
    });
    confine_plain_keys(*menuBar(), *chart_);
}

void MainWindow::build_file_menu(QMenu& menu) {
    add_command(menu, "&New plan without a game", QKeySequence::New,
                [this] { filing_.open_built_in(blank_plan()); });
    for_button(
        add_command(menu, "&Open game or plan…", QKeySequence::Open, [this] { filing_.choose_file(); }),
        "open file", "A file…", "A result file, a Planets.nu turn, a ZIP or a plan");
    for_button(add_command(menu, "Open game &folder…", {"Ctrl+Shift+O"}, [this] { filing_.choose_folder(); }),
               "open folder", "A folder…", "The folder of your game");
    QAction* online =
        add_command(menu, "Open from &Planets.nu…", {"Ctrl+Shift+D"}, [this] { fetcher_->choose_game(); });
    for_button(online, "open from nu", "Planets.nu…", "Log in, or open a finished game")->setEnabled(false);
    QMenu* recent = menu.addMenu("Open &recent");
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { filing_.list_recent(*recent); });
    for_button(
        add_command(menu, "Open the &demo", {"Ctrl+Shift+M"}, [this] { filing_.open_built_in(demo_plan()); }),
        "open demo", "The demo", "A made-up sector to try things in");
    menu.addSeparator();
    const auto openers = menu.actions().size();
    add_command(menu, "Re&load the game", Qt::Key_F5, [this] { reload(); });
    add_command(menu, "&Keep this turn", {"Ctrl+K"}, [this] { keep_this_turn(); });
    add_command(menu, "&Game files, player and ship list…", {"Ctrl+G"}, [this] { filing_.change_game(); });
    menu.addSeparator();
    add_command(menu, "&Save plan", QKeySequence::Save, [this] { filing_.save(); });
    add_command(menu, "Save plan &as…", {"Ctrl+Shift+S"}, [this] { filing_.save_as(); });
    add_command(menu, "Open the &version before the last save", {},
                [this] { filing_.open_previous_version(); });
    add_command(menu, "&Export the chart as PNG…", {"Ctrl+E"}, [this] { filing_.export_picture(*chart_); });
    needing_a_game_ << menu.actions().mid(openers);
    menu.addSeparator();
    add_command(menu, "&Quit", {"Ctrl+Q"}, [this] { close(); });
}

void MainWindow::build_edit_menu(QMenu& menu) {
    QAction* undo = document_.history().createUndoAction(&menu, "&Undo");
    QAction* redo = document_.history().createRedoAction(&menu, "&Redo");
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
    menu.addActions({undo, redo});
    menu.addSeparator();
    add_command(menu, "&Find", QKeySequence::Find, [this] {
        finder_->setFocus();
        finder_->selectAll();
    });
}

void MainWindow::step_through_fleet(int step) {
    const std::vector<Ship>& ships = document_.game().ships;
    const auto index = find_id(ships, document_.plan().selected) - ships.data();
    document_.go_to(ships[(index + step + std::ssize(ships)) % std::ssize(ships)].id);
}

void MainWindow::build_ship_menu(QMenu& menu) {
    const auto copy_orders = [this] {
        const Voyage& planned = *document_.planned();
        QGuiApplication::clipboard()->setText(orders_text(document_.world(), planned.ship));
        statusBar()->showMessage("The orders are on the clipboard.", 3'000);
    };
    add_command(menu, "&Next ship", Qt::Key_PageDown, [this] { step_through_fleet(1); });
    add_command(menu, "&Previous ship", Qt::Key_PageUp, [this] { step_through_fleet(-1); });
    menu.addSeparator();
    for_button(add_command(menu, "&Copy orders", {"Ctrl+Shift+C"}, copy_orders), "copy orders", "Copy orders",
               "Copy what to enter in the game");
    add_command(menu, "Search for &routes", {"Ctrl+R"}, [this] { search_routes(); });
    add_command(menu, "C&lear the course", {"Ctrl+Backspace"}, [this] { document_.set_legs({}); });
    for_button(add_command(menu, "Re&set, or remove a what-if", {"Ctrl+Shift+R"},
                           [this] { document_.revert_ship(); }),
               "reset ship", "Reset", "Take back all changes to this ship. A what-if ship is removed.");
    const auto enable = [this, commands = menu.actions()] {
        for (QAction* command : commands) {
            command->setEnabled(document_.planned() != nullptr);
        }
    };
    connect(&document_, &Document::changed, this, enable);
    enable();
    menu.addSeparator();
    const auto add_ship = [this] {
        document_.add_what_if(chart_->view().cell_at(chart_->view().screen().center()));
        side_->show_page("ship");
    };
    for_button(add_command(menu, "New &what-if ship", {"Ctrl+Shift+N"}, add_ship), "new ship", "What-if",
               "Make up a ship in the middle of the chart");
}

void MainWindow::build_chart_menu(QMenu& menu) {
    auto* tools = new QActionGroup(this);
    const auto add_tool = [&](Tool tool, const QString& text, Qt::Key key, const QString& label,
                              const QString& tip) {
        QAction* choice = add_command(menu, text, key, [this, tool] {
            helm_->set_tool(tool);
            chart_->setFocus();
        });
        tools->addAction(for_button(choice, label.toLower(), label, tip))->setCheckable(true);
        return choice;
    };
    QAction* course = add_tool(Tool::Course, "Set the &course", Qt::Key_C, "Course",
                               "A click selects an own ship, or sets its waypoint");
    addAction({}, Qt::Key_Escape, course, &QAction::trigger);
    course->setChecked(true);
    add_tool(Tool::Select, "&Select ships", Qt::Key_S, "Select",
             "A click selects an own ship, or shows a foreign ship's worst-case reach");
    add_tool(Tool::Measure, "&Measure", Qt::Key_M, "Measure", "Two clicks measure a distance");
    menu.addSeparator();
    build_overlay_actions(menu);
    build_layer_menu(*menu.addMenu("La&yers"));
    add_command(menu, "&Play the next turns", Qt::Key_P, [this] { slider_->play(); });
    menu.addSeparator();
    add_command(menu, "Zoom &in", {}, [this] {
        chart_->zoom(1.5);
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn});
    add_command(menu, "Zoom &out", {}, [this] {
        chart_->zoom(1 / 1.5);
    })->setShortcuts({Qt::Key_Minus, QKeySequence::ZoomOut});
    for_button(add_command(menu, "Fit the s&hip's course", Qt::Key_Home, [this] { chart_->fit_course(); }),
               "fit course", "Fit course", "Zoom to the selected ship's course");
    for_button(add_command(menu, "Fit the &whole map", Qt::Key_End, [this] { chart_->fit_map(); }), "fit map",
               "Whole map", "Zoom to the whole map");
}

void MainWindow::build_overlay_actions(QMenu& menu) {
    QAction* reach = for_button(add_switch(menu, "&Reach", Qt::Key_R, settings_, "reach", true), "reach",
                                "Reach", "Show where the ship can end next turn");
    QAction* drops = for_button(
        add_switch(menu, "&Drop points", Qt::Key_D, settings_, "drop_points", false), "drop points",
        "Drop points", "Show where every victim of the Towing panel ends up, with the tower's tank empty");
    auto* either = new QActionGroup(this);
    either->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    either->addAction(reach);
    either->addAction(drops);
    QAction* own_warp = add_switch(menu, "Only &at the ship's warp", Qt::Key_W, settings_, "own_warp", false);
    add_command(menu, "Hide the &foreign ship's reach", Qt::Key_H, [this] { document_.watch(0); });
    QAction* threats =
        for_button(add_switch(menu, "&Threats", Qt::Key_T, settings_, "threats", false), "shade threats",
                   "Threats", "Shade where visible enemies can be; the Threats panel sets the turns");
    connect(threats, &QAction::toggled, this, [this](bool on) { chart_->threats().shade(on); });
    chart_->threats().shade(threats->isChecked());
    QAction* legend = add_switch(menu, "&Legend", Qt::Key_L, settings_, "legend", true);
    const auto apply = [this, reach, drops, own_warp, legend] {
        chart_->overlays().choose({reach->isChecked(), drops->isChecked(), own_warp->isChecked()});
        chart_->show_legend(legend->isChecked());
    };
    for (const QAction* toggle : {reach, drops, own_warp, legend}) {
        connect(toggle, &QAction::toggled, this, apply);
    }
    apply();
}

void MainWindow::build_layer_menu(QMenu& menu) {
    static constexpr std::array<std::tuple<Layer, const char*, const char*>, 10> layers{{
        {Layer::Minefields, "minefields", "&Minefields"},
        {Layer::Storms, "storms", "&Ion storms"},
        {Layer::Stars, "stars", "&Stars and black holes"},
        {Layer::Clouds, "clouds", "&Nebulas and debris"},
        {Layer::Wormholes, "wormholes", "&Wormholes"},
        {Layer::Friends, "friends", "&Friends' ships"},
        {Layer::Enemies, "enemies", "&Enemy ships"},
        {Layer::Courses, "courses", "&Courses"},
        {Layer::Names, "names", "N&ames"},
        {Layer::Stocks, "stocks", "&Planets' stocks and wants"},
    }};
    menu.menuAction()->setObjectName("layers");
    const auto apply = [this, &menu] {
        Flags<Layer> hidden;
        for (const QAction* toggle : menu.actions()) {
            hidden.add_if(!toggle->isChecked(), static_cast<Layer>(toggle->data().toInt()));
        }
        chart_->hide_layers(hidden);
    };
    for (const auto& [layer, key, text] : layers) {
        QAction* toggle =
            add_switch(menu, text, {}, settings_, say("layers/{}", key), layer != Layer::Stocks);
        toggle->setObjectName(say("layer {}", key));
        toggle->setData(static_cast<int>(layer));
        connect(toggle, &QAction::toggled, this, apply);
    }
    apply();
}

void MainWindow::build_window_menu(QMenu& menu) {
    for (const auto& [name, key_names] : panel_keys) {
        const QKeySequence keys(QString{key_names});
        if (name != "fleet" && name != "planets") {
            add_command(menu, name == "distances" ? "Distance table" : capitalised(qt(name)), keys,
                        [this, name = qt(name)] { show_panel(name); });
            continue;
        }
        const QString title = capitalised(qt(name));
        QAction* table = for_button(
            add_switch(menu, title, keys, settings_, say("{}/shown", name), false), say("show {}", name),
            title, name == "fleet" ? "Show the table of all ships" : "Show the table of your planets");
        connect(table, &QAction::toggled, this, [this, table] { show_table(table); });
    }
    menu.addSeparator();
    add_command(menu, "&Notes on the game", {}, [this] {
        const QStringList& notes = document_.notes();
        notices_->show_notes(notes.isEmpty() ? QStringList{"There are no notes on this game."} : notes);
    });
    add_command(menu, "&Restore the layout", {}, [this] { restore_default_layout(); });
}

void MainWindow::build_tool_bar() {
    QToolBar& bar = *addToolBar("Tools");
    bar.setObjectName("tools");
    bar.setMovable(false);
    // It holds the host, which is always to be seen.
    bar.toggleViewAction()->setVisible(false);
    auto* caption = new QLabel(" Host ");
    tint(*caption, colour::muted);
    bar.addWidget(caption);
    QWidget* host = host_chooser(document_);
    host->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    bar.addWidget(host);
    bar.addSeparator();
    bar.addActions({action("course"), action("select"), action("measure")});
    bar.addSeparator();
    bar.addActions({action("reach"), action("drop points"), action("shade threats"), action("layers")});
    static_cast<QToolButton*>(bar.widgetForAction(action("layers")))->setPopupMode(QToolButton::InstantPopup);
    bar.addSeparator();
    bar.addActions({action("fit course"), action("fit map"), action("show fleet"), action("show planets")});
    bar.addSeparator();
    bar.addWidget(finder_);

    game_label_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    game_label_->setContentsMargins(8, 0, 6, 0);

    game_label_->setMinimumWidth(1);
    game_label_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    tint(*game_label_, colour::muted);
    bar.addWidget(game_label_);
}

} // namespace warpline::gui
