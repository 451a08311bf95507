#pragma once

#include "chart/helm.hpp"
#include "files/online/server.hpp"
#include "window/filing.hpp"

#include <QMainWindow>

class QLabel;

namespace warpline::gui {

class Finder;
class NoticeBar;
class NuFetcher;
class RoutePanel;

/// The object names of the panels other than the ship's.
inline constexpr std::array panel_names{"trip",      "towing", "route",   "fleet", "distances",
                                        "last turn", "orders", "threats", "meet"};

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
    void show_panel(const QString& name);
    void search_routes();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build_centre();
    void build_docks();
    void arrange_docks();
    void add_dock(const QString& name, QWidget* content);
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
    void build_window_menu(QMenu& menu);
    void build_tool_bar();
    void step_through_fleet(int step);
    QAction* action(const QString& name) const { return findChild<QAction*>(name); }

    QSettings& settings_;
    Document document_;
    Filing filing_;
    Chart* chart_;
    Helm* helm_;
    Finder* finder_;
    QLabel* readout_;
    QLabel* game_label_;
    NoticeBar* notices_ = nullptr;
    NuFetcher* fetcher_ = nullptr;
    RoutePanel* routes_ = nullptr;
};

} // namespace warpline::gui
