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
class GroupPanel;
class NoticeBar;
class NuFetcher;
class RouteWatch;
class SidePanel;
class TimeSlider;

inline constexpr std::array<std::pair<std::string_view, const char*>, 14> panel_keys{{{"ship", "Ctrl+1"},
                                                                                      {"trip", "Ctrl+2"},
                                                                                      {"towing", "Ctrl+3"},
                                                                                      {"route", "Ctrl+4"},
                                                                                      {"fleet", "Ctrl+5"},
                                                                                      {"distances", "Ctrl+6"},
                                                                                      {"last turn", "Ctrl+7"},
                                                                                      {"orders", "Ctrl+8"},
                                                                                      {"threats", "Ctrl+9"},
                                                                                      {"meet", "Ctrl+0"},
                                                                                      {"inbox", "Ctrl+I"},
                                                                                      {"haul", "Ctrl+H"},
                                                                                      {"run", "Ctrl+U"},
                                                                                      {"planets", "Ctrl+L"}}};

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
    void build_tables();
    /// The fleet and the planets share the room under the chart.
    void show_table(const QAction* toggled);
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
    GroupPanel* groups_ = nullptr;
    QStackedWidget* tables_ = nullptr;
    TimeSlider* slider_ = nullptr;
    QStackedWidget* pages_ = nullptr; ///< the work, and the start page
    QSplitter* beside_ = nullptr;     ///< the side panel, and the chart's column
    QSplitter* above_ = nullptr;      ///< the chart, and the tables
    QList<QAction*> needing_a_game_;
    std::optional<GameSource> greeted_;
};

} // namespace warpline::gui
