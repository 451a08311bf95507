#include "window/main_window.hpp"

#include "base/error.hpp"
#include "files/history/kept_turns.hpp"
#include "look/prompts.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "panels/banner.hpp"
#include "panels/distance_panel.hpp"
#include "panels/fleet_panel.hpp"
#include "panels/group_panel.hpp"
#include "panels/last_turn_panel.hpp"
#include "panels/orders_panel.hpp"
#include "panels/route_panel.hpp"
#include "panels/ship_panel.hpp"
#include "panels/threat_panel.hpp"
#include "panels/towing_panel.hpp"
#include "panels/trip_panel.hpp"
#include "text/scorecard_words.hpp"
#include "window/change_bar.hpp"
#include "window/finder.hpp"
#include "window/notice_bar.hpp"
#include "window/nu_fetcher.hpp"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMimeData>
#include <QScrollArea>
#include <QSettings>
#include <QStatusBar>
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
    : settings_(settings), document_(std::move(first)), filing_(*this, document_, settings),
      chart_(new Chart(document_)),
      helm_(new Helm(*chart_, document_, [this](const QString& words) { readout_->setText(words); })),
      finder_(new Finder(document_)), readout_(text_label("readout")), game_label_(text_label("game")) {
    setWindowIcon(program_icon());
    setAcceptDrops(true);
    build_centre();
    build_menus();
    build_tool_bar();
    build_docks();
    resize(1280, 720);
    arrange_docks();
    restoreGeometry(settings_.value("geometry").toByteArray());
    restoreState(settings_.value("layout").toByteArray());
    connect(&document_, &Document::opened, this, &MainWindow::show_title);
    connect(&document_, &Document::saved, this, &MainWindow::show_title);
    connect(&document_.history(), &QUndoStack::cleanChanged, game_label_, [this] { show_title(); });
    show_title();
    chart_->setFocus();
}

/// The views go before the document that they show.
MainWindow::~MainWindow() {
    hide();
    qDeleteAll(findChildren<QDockWidget*>());
    delete centralWidget();
    delete game_label_;
}

void MainWindow::build_centre() {
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    notices_ = new NoticeBar(centre, document_, [this] { filing_.change_game(); });
    fetcher_ = new NuFetcher(centre, document_, filing_, settings_);
    column->addWidget(fetcher_);
    column->addWidget(new ChangeBar(centre, document_, [this] { filing_.reload(); }));
    column->addWidget(notices_);
    column->addWidget(chart_, 1);
    column->addWidget(new Banner(document_));
    setCentralWidget(centre);

    readout_->setText("Click sets the waypoint  ·  Shift-click adds a leg  ·  Ctrl turns snapping off  ·  "
                      "0 to 9 set the warp  ·  Right-click for more");
    readout_->setWordWrap(false);
    readout_->setIndent(6);
    readout_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    tint(*readout_, colour::muted);
    statusBar()->addWidget(readout_, 1);
}

void MainWindow::add_dock(const QString& name, QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* dock = new QDockWidget(capitalised(name), this);
    dock->setObjectName(name);
    dock->setWidget(scroller);
}

void MainWindow::build_docks() {
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    routes_ = new RoutePanel(document_);
    add_dock("ship",
             ship_panel(document_, {action("copy orders"), action("new ship"), action("reset ship")}));
    add_dock("trip", new TripPanel(document_));
    add_dock("towing", new TowingPanel(document_));
    add_dock("route", routes_);
    add_dock("meet", new GroupPanel(document_));
    add_dock("fleet", new FleetPanel(document_));
    add_dock("distances", new DistancePanel(document_));
    add_dock("last turn", new LastTurnPanel(document_, [this] { keep_this_turn(); }));
    add_dock("orders", new OrdersPanel(document_));
    add_dock("threats", new ThreatPanel(document_, chart_->threats(), *action("shade threats")));
}

void MainWindow::arrange_docks() {
    const auto put = [this](const char* name, Qt::DockWidgetArea side) {
        auto* dock = findChild<QDockWidget*>(name);
        dock->setFloating(false);
        addDockWidget(side, dock);
        dock->show();
        return dock;
    };
    QDockWidget* left = put("ship", Qt::LeftDockWidgetArea);
    QDockWidget* right = put(panel_names.front(), Qt::RightDockWidgetArea);
    for (const char* name : std::span(panel_names).subspan(1)) {
        // The right side has no room for a further tab.
        const bool on_left = name == std::string_view("last turn") || name == std::string_view("orders") ||
                             name == std::string_view("threats");
        tabifyDockWidget(on_left ? left : right,
                         put(name, on_left ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea));
    }
    left->raise();
    right->raise();
    const int line = fontMetrics().height();
    const int scroll_bar = style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const int form = left->findChild<QScrollArea*>()->widget()->minimumSizeHint().width() + scroll_bar;
    resizeDocks({left, right}, {form, 25 * line}, Qt::Horizontal);
}

void MainWindow::show_panel(const QString& name) {
    auto* dock = findChild<QDockWidget*>(name);
    dock->show();
    dock->raise();
    for (QWidget* field : dock->widget()->findChildren<QWidget*>()) {
        if ((field->focusPolicy() & Qt::TabFocus) != 0 && field->isEnabled()) {
            field->setFocus();
            return;
        }
    }
}

void MainWindow::search_routes() {
    show_panel("route");
    routes_->search();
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
    game_label_->setText(fontMetrics().elidedText(game, Qt::ElideMiddle, 24 * fontMetrics().height()));
    game_label_->setToolTip(plain_tip(game));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(filing_.may_discard());
    if (event->isAccepted()) {
        settings_.setValue("geometry", saveGeometry());
        settings_.setValue("layout", saveState());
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
