#pragma once

#include "chart/helm.hpp"
#include "online/server.hpp"
#include "window/filing.hpp"
#include "window/recovery.hpp"

#include <QMainWindow>

class QLabel;
class QSplitter;
class QStackedWidget;

namespace warpline::gui {

class Finder;
class NoticeBar;
class NuFetcher;
class RouteWatch;
class SidePanel;
class TimeSlider;

/// The first ten are on the keys Ctrl+1 to Ctrl+0.
inline constexpr std::array panel_names{"ship",      "trip",   "towing",  "route", "fleet", "distances",
                                        "last turn", "orders", "threats", "meet",  "inbox"};

class MainWindow : public QMainWindow {
public:
    /// `settings` must outlive the window.
    MainWindow(Opened first, QSettings& settings);
    ~MainWindow() override;

    Document& document() { return document_; }
    Chart& chart() { return *chart_; }
    Filing& filing() { return filing_; }
    /// Until this is called, the window contacts no server.
    void use_server(const Server& server);
    /// In place of the chart and the panels, until something is opened.
    void show_start_page();
    /// Of the unsaved work that a planner has left which did not end in order.
    void offer_recovery();
    void show_panel(const QString& name);
    void search_routes();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* build_chart_column();
    void build_side_panel();
    void build_status_bar();
    void restore_default_layout();
    void show_start(bool shown);
    void greet_game();
    void show_title();
    void reload();
    void keep_this_turn();

    // In menus.cpp
    void build_menus();
    void build_file_menu(QMenu& menu);
    void build_edit_menu(QMenu& menu);
    void build_ship_menu(QMenu& menu);
    void build_chart_menu(QMenu& menu);
    void build_overlay_actions(QMenu& menu);
    void build_layer_menu(QMenu& menu);
    void build_window_menu(QMenu& menu);
    void build_tool_bar();
    void step_through_fleet(int step);
    QAction* action(const QString& name) const { return findChild<QAction*>(name); }

    QSettings& settings_;
    Document document_;
    FleetWatch* fleet_;
    RouteWatch* routes_;
    Filing filing_;
    Recovery recovery_;
    Chart* chart_;
    Helm* helm_;
    Finder* finder_;
    QLabel* readout_;
    QLabel* game_label_;
    NoticeBar* notices_ = nullptr;
    NuFetcher* fetcher_ = nullptr;
    SidePanel* side_ = nullptr;
    TimeSlider* slider_ = nullptr;
    QStackedWidget* pages_ = nullptr; ///< the work, and the start page
    QSplitter* beside_ = nullptr;     ///< the side panel, and the chart's column
    QSplitter* above_ = nullptr;      ///< the chart, and the fleet table
    QList<QAction*> needing_a_game_;
    std::optional<GameSource> greeted_;
};

} // namespace warpline::gui
