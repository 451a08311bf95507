#pragma once

#include "look/widgets.hpp"
#include "panels/fleet_model.hpp"

#include <QCheckBox>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QTreeView>

class QSettings;

namespace warpline::gui {

/// Next turn for every ship, in a table to sort, filter and choose from.
class FleetPanel : public Panel {
public:
    /// `plan_meeting` is for the marked ships. `settings` keep the columns.
    FleetPanel(Document& document, const FleetWatch& fleet, QSettings& settings,
               const std::function<void()>& plan_meeting);
    ~FleetPanel() override;

private:
    class Sieve;

    void refresh() override;
    void set_up_table();
    void offer_columns(QPoint at);
    void fit_columns();
    void sift();
    void show_selection();
    void take_selection();
    void go_to(const QModelIndex& row);
    int ship_in(const QModelIndex& row) const;
    std::vector<int> selected_ships() const;

    Document& document_;
    const FleetWatch& fleet_;
    QSettings& settings_;
    FleetModel* model_ = new FleetModel(this);
    Sieve* sieve_;
    QTreeView* table_ = new QTreeView;
    QLineEdit* filter_ = new QLineEdit;
    QCheckBox* moving_only_ = new QCheckBox("Moving only");
    QCheckBox* idle_only_ = new QCheckBox("Idle only");
    QLabel* summary_ = text_label("fleet summary");
    QVariantList sized_by_hand_; ///< columns, which are not fitted to their text
    bool is_syncing_ = false;    ///< the table is being changed, and not by the player
};

} // namespace warpline::gui
