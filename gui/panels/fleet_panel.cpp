#include "panels/fleet_panel.hpp"

#include "base/text.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "panels/trip_panel.hpp"
#include "text/fleet_words.hpp"
#include "text/words.hpp"

#include <QHeaderView>
#include <QScrollBar>
#include <QTextEdit>
#include <QVBoxLayout>

namespace warpline::gui {
namespace {

constexpr int trouble_column = 4;

class FleetRow : public QTreeWidgetItem {
public:
    FleetRow(const ShipForecast& forecast, int urgency) : urgency_(urgency) {
        const TurnRecord& next = forecast.next;
        const bool troubled = !forecast.warnings.empty();

        setData(0, Qt::DisplayRole, forecast.ship->id);
        setText(1, " " + qt(forecast.ship->name));
        setToolTip(1, plain_tip(qt(forecast.ship->name)));
        setData(2, Qt::DisplayRole, forecast.ship->fuel.value);
        setData(3, Qt::DisplayRole, next.fuel_left.value);
        setText(trouble_column, say(" {}{}",
                                    troubled ? std::string(concern_words(forecast.warnings.front().concern))
                                             : fate_words(forecast),
                                    next.doubts.empty() ? "" : " ~"));
        setForeground(trouble_column, troubled       ? colour::stops
                                      : next.stays() ? colour::muted
                                                     : colour_of(next.outcome));
        align_right(*this, {0, 2, 3});
    }

    bool operator<(const QTreeWidgetItem& other) const override {
        return treeWidget()->sortColumn() == trouble_column
                   ? urgency_ < static_cast<const FleetRow&>(other).urgency_
                   : QTreeWidgetItem::operator<(other);
    }

private:
    int urgency_;
};

int ship_in_row(const QTreeWidgetItem& row) {
    return row.data(0, Qt::DisplayRole).toInt();
}

} // namespace

FleetPanel::FleetPanel(Document& document)
    : document_(document), worker_(this, [this](const QString& why) { summary_->setText(why); }) {
    QVBoxLayout* column = panel_layout(*this);
    column->addWidget(summary_);
    column->addWidget(table_, 3);
    column->addWidget(details_, 1);
    details_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    table_->setSortingEnabled(true);
    table_->sortByColumn(trouble_column, Qt::AscendingOrder);
    for (const int number : {0, 2, 3}) {
        table_->header()->setSectionResizeMode(number, QHeaderView::Fixed);
        table_->setColumnWidth(number, fontMetrics().horizontalAdvance("0000") + 7);
    }
    table_->headerItem()->setToolTip(3, "Fuel left after next turn, in kt");
    table_->headerItem()->setToolTip(trouble_column, "Sorts by urgency. A tilde marks an estimate.");
    connect(table_, &QTreeWidget::currentItemChanged, this, &FleetPanel::choose);
    connect(table_, &QTreeWidget::itemClicked, this, &FleetPanel::choose);
    connect(&document, &Document::changed, this, &Panel::invalidate);
}

void FleetPanel::refresh() {
    worker_.cancel();
    if (world_ == document_.shared_world()) {
        show_selection();
        return;
    }
    worker_.run([this, world = document_.shared_world()](const auto&) {
        return [this, world, forecasts = forecast_fleet(*world)] {
            world_ = world;
            forecasts_ = forecasts;
            show_forecasts();
        };
    });
}

void FleetPanel::show_forecasts() {
    const QSignalBlocker quiet(table_);
    const int scrolled = table_->verticalScrollBar()->value();
    QList<QTreeWidgetItem*> rows;
    int troubled = 0;
    for (const ShipForecast& forecast : forecasts_) {
        rows << new FleetRow(forecast, static_cast<int>(rows.size()));
        troubled += forecast.warnings.empty() ? 0 : 1;
    }
    table_->clear();
    table_->addTopLevelItems(rows);
    table_->doItemsLayout();
    table_->verticalScrollBar()->setValue(scrolled);
    summary_->setText(say("{}, {} in trouble", counted(rows.size(), "ship"), troubled));
    show_selection();
}

void FleetPanel::show_selection() {
    const int selected = document_.plan().selected;
    const QSignalBlocker quiet(table_);
    // The ships in trouble stay in view.
    table_->setAutoScroll(false);
    for (int row = 0; row < table_->topLevelItemCount(); ++row) {
        if (ship_in_row(*table_->topLevelItem(row)) == selected) {
            table_->setCurrentItem(table_->topLevelItem(row));
        }
    }
    table_->setAutoScroll(true);
    details_->clear();
    for (const ShipForecast& forecast : forecasts_) {
        if (forecast.ship->id != selected) {
            continue;
        }
        add_paragraph(*details_,
                      ship_title(selected, forecast.ship->name) +
                          say(" ends next turn at {} with {} kt of fuel.",
                              place_name(*world_, forecast.next.end), forecast.next.fuel_left.value),
                      colour::text);
        add_warnings(*details_, *world_, *forecast.ship, forecast.warnings);
        add_warnings(*details_, *world_, *forecast.ship, forecast.notes);
        for (const QString& line : estimate_lines(forecast.next.doubts)) {
            add_paragraph(*details_, line, colour::muted);
        }
    }
}

void FleetPanel::choose(const QTreeWidgetItem* row) {
    if (const Ship* ship = row != nullptr ? find_id(document_.game().ships, ship_in_row(*row)) : nullptr) {
        document_.select(ship->id);
        Q_EMIT document_.attention_drawn(ship->position);
    }
}

} // namespace warpline::gui
