#include "window/main_window.hpp"

#include "base/error.hpp"
#include "look/prompts.hpp"
#include "look/theme.hpp"
#include "look/wrapping.hpp"
#include "model/text.hpp"
#include "panels/advice_bar.hpp"
#include "panels/banner.hpp"
#include "panels/distance_panel.hpp"
#include "panels/fleet_panel.hpp"
#include "panels/group_panel.hpp"
#include "panels/haul_panel.hpp"
#include "panels/inbox_panel.hpp"
#include "panels/last_turn_panel.hpp"
#include "panels/orders_panel.hpp"
#include "panels/planet_panel.hpp"
#include "panels/route_panel.hpp"
#include "panels/run_panel.hpp"
#include "panels/ship_panel.hpp"
#include "panels/threat_panel.hpp"
#include "panels/towing_panel.hpp"
#include "panels/trip_panel.hpp"
#include "storage/history/kept_turns.hpp"
#include "text/scorecard_words.hpp"
#include "window/change_bar.hpp"
#include "window/finder.hpp"
#include "window/notice_bar.hpp"
#include "window/nu_fetcher.hpp"
#include "window/side_panel.hpp"
#include "window/start_page.hpp"
#include "window/time_slider.hpp"

#include <QCloseEvent>

#include <QFileInfo>
#include <QMimeData>

#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace warpline::gui {
namespace {

QString dropped_path(const QMimeData& dropped) {
    return dropped.urls().size() == 1 ? dropped.urls().front().toLocalFile() : QString();
}

QString game_title(const Game& game) {
    const auto race = game.player_names.find(game.player);
    QStringList parts{qt(game.name), game.turn > 0 ? say("turn {}", game.turn) : "",
                      race != game.player_names.end() ? qt(race->second) : ""};
    parts.removeAll("");
    return capitalised(parts.join(", "));
}

} // namespace

MainWindow::MainWindow(Opened first, QSettings& settings)
    : settings_(settings), document_(std::move(first)), fleet_(new FleetWatch(this, document_)),
      routes_(new RouteWatch(this, document_)), filing_(*this, document_, settings),
      recovery_(document_, settings), chart_(new Chart(document_, *fleet_)),
      helm_(new Helm(*chart_, document_, [this](const QString& words) { readout_->setText(words); })),
      finder_(new Finder(document_)), readout_(new ElidingLabel("readout")),
      game_label_(new ElidingLabel("game")) {
    document_.setParent(this);
    setWindowIcon(program_icon());
    setAcceptDrops(true);
    beside_ = new QSplitter;
    beside_->setChildrenCollapsible(false);
    beside_->addWidget(build_chart_column());
    pages_ = new QStackedWidget;
    pages_->addWidget(beside_);
    setCentralWidget(pages_);
    build_status_bar();
    build_menus();
    build_tool_bar();
    build_tables();
    build_side_panel();

    settings_.remove("nu_user"); // earlier releases kept it after a logout
    resize(1280, 720);
    restoreGeometry(settings_.value("geometry").toByteArray());
    restore_default_layout();
    beside_->restoreState(settings_.value("beside").toByteArray());
    above_->restoreState(settings_.value("above").toByteArray());
    show_table(action("show fleet"));

    connect(&document_, &Document::opened, this, &MainWindow::greet_game);
    connect(&document_, &Document::saved, this, &MainWindow::show_title);
    connect(&document_.history(), &QUndoStack::cleanChanged, game_label_, [this] { show_title(); });
    greet_game();
}

/// The views go before the document that they show.
MainWindow::~MainWindow() {
    hide();
    delete slider_;
    delete centralWidget();
    delete game_label_;
    delete routes_;
    delete fleet_;
}

QWidget* MainWindow::build_chart_column() {
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    notices_ = new NoticeBar(centre, document_, [this] { filing_.change_game(); });
    fetcher_ = new NuFetcher(centre, document_, filing_);
    column->addWidget(fetcher_);
    column->addWidget(new ChangeBar(centre, document_, [this] { filing_.reload(); }));
    column->addWidget(notices_);
    column->addWidget(chart_, 1);
    column->addWidget(new Banner(document_));
    column->addWidget(new AdviceBar(
        document_, *routes_, [this] { search_routes(); },
        [this] {
            show_panel("meet");
            groups_->route_the_convoy();
        }));

    above_ = new QSplitter(Qt::Vertical);
    above_->setChildrenCollapsible(false);
    above_->addWidget(centre);
    above_->addWidget(tables_ = new QStackedWidget);
    above_->setStretchFactor(0, 1);
    return above_;
}

void MainWindow::build_tables() {
    tables_->addWidget(new FleetPanel(document_, *fleet_, settings_, [this] { show_panel("meet"); }));
    tables_->addWidget(new PlanetPanel(document_, *fleet_, *action("layer stocks")));
}

void MainWindow::show_table(const QAction* toggled) {
    QAction* fleet = action("show fleet");
    QAction* planets = action("show planets");
    if (toggled->isChecked()) {
        (toggled == fleet ? planets : fleet)->setChecked(false);
    }
    tables_->setCurrentIndex(planets->isChecked() ? 1 : 0);
    tables_->setVisible(fleet->isChecked() || planets->isChecked());
}

void MainWindow::build_status_bar() {
    readout_->setContentsMargins(6, 0, 6, 0);
    tint(*readout_, colour::muted);
    statusBar()->addWidget(readout_, 1);
    slider_ = new TimeSlider(document_, *chart_);
    statusBar()->addPermanentWidget(slider_);
}

void MainWindow::build_side_panel() {
    using Scope = SidePanel::Scope;
    side_ = new SidePanel(ship_chooser(document_));
    groups_ = new GroupPanel(document_);
    const CardLinks links{.search_routes = [this] { search_routes(); },
                          .search_rescues =
                              [this] {
                                  show_panel("meet");
                                  groups_->rescue(document_.plan().selected);
                              },
                          .show_panel = [this](const QString& name) { show_panel(name); }};
    side_->add_page("inbox", new InboxPanel(document_, *fleet_, links), Scope::Fleet);
    side_->add_page("threats",
                    new ThreatPanel(document_, *fleet_, chart_->threats(), *action("shade threats")),
                    Scope::Fleet);
    side_->add_page("haul", new HaulPanel(document_, [this] { show_panel("planets"); }), Scope::Fleet);
    side_->add_page("meet", groups_, Scope::Fleet);
    side_->add_page("orders", new OrdersPanel(document_), Scope::Fleet);
    side_->add_page("last turn", new LastTurnPanel(document_, [this] { keep_this_turn(); }), Scope::Fleet);
    side_->add_page("ship",
                    ship_panel(document_, {action("copy orders"), action("new ship"), action("reset ship")}),
                    Scope::Ship);
    side_->add_page("trip", new TripPanel(document_, *fleet_), Scope::Ship);
    side_->add_page("route", new RoutePanel(document_, *routes_), Scope::Ship);
    side_->add_page("run", new RunPanel(document_), Scope::Ship);
    side_->add_page("towing", new TowingPanel(document_), Scope::Ship);
    side_->add_page("distances", new DistancePanel(document_), {});
    beside_->insertWidget(0, side_);
    connect(&document_, &Document::meeting_wanted, side_, [this] { side_->show_page("meet"); });
    beside_->setStretchFactor(1, 1);
    connect(fleet_, &FleetWatch::replaced, side_, [this] {
        const FleetView* view = fleet_->view().get();
        side_->show_count("inbox", view != nullptr ? static_cast<int>(view->ships_to_attend() +
                                                                      std::ssize(view->world->game().faults))
                                                   : 0);
    });
}

void MainWindow::restore_default_layout() {
    const int line = fontMetrics().height();
    beside_->setSizes({24 * line, width() - 24 * line});
    above_->setSizes({height() - 20 * line, 13 * line});
}

void MainWindow::show_start_page() {
    pages_->addWidget(new StartPage(
        filing_, {action("open file"), action("open folder"), action("open from nu"), action("open demo")}));
    show_start(true);
    setWindowTitle("Warpline");
}

void MainWindow::offer_recovery() {
    recovery_.offer(
        *this, [this](Plan plan, const PlanFile& file) { return filing_.recover(std::move(plan), file); });
}

void MainWindow::show_start(bool shown) {
    pages_->setCurrentIndex(shown ? pages_->count() - 1 : 0);
    findChild<QToolBar*>()->setVisible(!shown);
    statusBar()->setVisible(!shown);
    for (QAction* command : needing_a_game_) {
        command->setEnabled(!shown);
    }
}

void MainWindow::greet_game() {
    show_start(false);
    show_title();
    statusBar()->clearMessage();
    readout_->setText("Click one of your ships, and then where it is to go  ·  Shift-click adds a leg  ·  0 "
                      "to 9 set the warp  ·  Right-click for more");
    // The same turn, read again, leaves the player where they were.
    if (const GameSource& source = document_.plan().game; std::exchange(greeted_, source) != source) {
        side_->show_page(source.kind == GameSource::Kind::None ? "ship" : "inbox");
        chart_->setFocus();
    }
}

void MainWindow::show_panel(const QString& name) {
    if (name == "fleet" || name == "planets") {
        action("show " + name)->setChecked(true);
        tables_->findChild<QWidget*>(name)->setFocus();
        return;
    }
    side_->show_page(name);
    for (QWidget* field : side_->page(name).findChildren<QWidget*>()) {
        if ((field->focusPolicy() & Qt::TabFocus) != 0 && field->isEnabled() && field->isVisible()) {
            field->setFocus();
            return;
        }
    }
}

void MainWindow::search_routes() {
    show_panel("route");
    if (!routes_->advice() && !routes_->is_searching()) {
        routes_->search();
    }
}

void MainWindow::use_server(const Server& server) {
    fetcher_->use_server(server);
    action("open from nu")->setEnabled(true);
}

void MainWindow::reload() {
    if (!fetcher_->fetch_again()) {
        filing_.reload();
    }
}

void MainWindow::keep_this_turn() {
    attempt(*this, "The turn was not kept.", [this] {
        const GameSource& source = document_.plan().game;
        if (source.kind != GameSource::Kind::Files) {
            reject("only a game that was opened from files has turns to keep");
        }
        const KeptTurn kept = keep_turn(source.path, load_options_of(source));
        statusBar()->showMessage(say("Turn {} is kept. {}", kept.game.turn, kept_turn_caveat(kept.game)),
                                 8'000);
    });
}

void MainWindow::show_title() {
    const GameSource& source = document_.plan().game;
    const bool is_zipped = source.kind == GameSource::Kind::Files && zip_behind(source.path);
    const QString game = game_title(document_.game()) + (is_zipped ? " (ZIP, read-only)" : "");
    QString name = document_.file().isEmpty() ? game : QFileInfo(document_.file()).fileName();
    // Qt reads a doubled placeholder as plain text.
    setWindowTitle(name.replace("[*]", "[*][*]") + " [*]– Warpline");
    setWindowModified(document_.is_modified());
    game_label_->setText(game);
    game_label_->setToolTip(plain_tip(game));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(filing_.may_discard());
    if (event->isAccepted()) {
        recovery_.forget();
        settings_.setValue("geometry", saveGeometry());
        settings_.setValue("beside", beside_->saveState());
        settings_.setValue("above", above_->saveState());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!dropped_path(*event->mimeData()).isEmpty()) {
        // Never a move, after which the source would delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a question does not hold up the program that the file came from.
    QMetaObject::invokeMethod(
        this, [this, path = dropped_path(*event->mimeData())] { filing_.open(path); }, Qt::QueuedConnection);
}

} // namespace warpline::gui
