#include "panels/warp_list.hpp"

#include "base/limits.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "text/danger_words.hpp"
#include "text/words.hpp"
#include "trips/what_if.hpp"

#include <QHeaderView>
#include <QVBoxLayout>

namespace warpline::gui {
namespace {

QString warp_tip(const WarpTable& table, const WarpOption& option) {
    QStringList lines{say("Ends at {}.", point_text(option.end))};
    if (option.alarm) {
        lines << capitalised(qt(
                     with_alarm(outcome_words(option.how, option.outcome), option.outcome, option.alarm))) +
                     '.';
    }
    if (option.range) {
        lines << say("The fuel aboard lasts {} ly at this warp.", option.range->value);
    }
    if (table.cheapest == option.warp) {
        lines << "The cheapest warp.";
    }
    if (table.fastest == option.warp) {
        lines << "The fastest warp.";
    }
    return plain_tip((lines + estimate_lines(option.doubts)).join('\n'));
}

} // namespace

WarpList::WarpList(Document& document)
    : document_(document), worker_(this, [this](const QString& why) { Q_EMIT document_.refused(why); }) {
    QVBoxLayout* column = panel_layout(*this);
    column->setContentsMargins({});
    column->addWidget(hint_);
    column->addWidget(rows_);
    hint_->setText("The ship has no course. Point at the chart to see what each warp would do.");
    tint(*hint_, colour::muted);
    rows_->hide();
    for (int warp = 1; warp <= limits::warp; ++warp) {
        align_right(*new QTreeWidgetItem(rows_, {QString::number(warp)}), {0, 1, 2, 3});
    }
    // Columns that resized to their contents would jump about as the pointer moves.
    for (int number = 0; number < 4; ++number) {
        rows_->header()->setSectionResizeMode(number, QHeaderView::Fixed);
        rows_->setColumnWidth(number, fontMetrics().horizontalAdvance(number == 3 ? "0000" : "Burns") + 8);
    }
    rows_->headerItem()->setToolTip(4, "A tilde marks an estimate");
    rows_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fit_to_rows(*rows_, limits::warp);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(rows_, signal, this,
                [this](QTreeWidgetItem* row) { document_.set_warp({rows_->indexOfTopLevelItem(row) + 1}); });
    }
    connect(&document, &Document::changed, this, &Panel::invalidate);
    connect(&document, &Document::pointed_changed, this, &Panel::invalidate);
}

void WarpList::refresh() {
    const Voyage* voyage = document_.pointed() != nullptr ? document_.pointed() : document_.planned();
    setEnabled(voyage != nullptr);
    show_fuel_columns(*rows_, document_.world().has_fuel());
    if (voyage == nullptr || (voyage->legs.empty() && !voyage->ship.orders.intercepts())) {
        worker_.cancel();
        show_table({}, voyage != nullptr ? voyage->ship.orders.warp : Warp{});
        return;
    }
    Ship ship = voyage->ship;
    if (voyage->ship.course) {
        set_waypoints(ship, voyage->legs);
    }
    const Warp current = voyage->ship.course ? Warp{} : ship.orders.warp;
    worker_.run([this, world = document_.shared_world(), ship, current](const auto&) {
        return [this, table = warp_table(*world, ship), current] { show_table(table, current); };
    });
}

void WarpList::show_table(const WarpTable& table, Warp current) {
    for (int index = 0; index < limits::warp; ++index) {
        QTreeWidgetItem& row = *rows_->topLevelItem(index);
        QStringList cells(4);
        if (!table.options.empty()) {
            const WarpOption& option = table.options[index];
            cells = {QString::number(option.turns), QString::number(option.fuel_used.value),
                     QString::number(option.fuel_left.value),
                     say(" {}{}",
                         with_alarm(outcome_words(option.how, option.outcome), option.outcome, option.alarm),
                         option.doubts.empty() ? "" : " ~")};
            row.setForeground(4, colour_of(option.outcome, option.alarm));
        }
        row.setToolTip(4, table.options.empty() ? "" : warp_tip(table, table.options[index]));
        for (int cell = 0; cell < cells.size(); ++cell) {
            row.setText(cell + 1, cells[cell]);
        }
    }
    rows_->setCurrentItem(rows_->topLevelItem(current.value - 1));
    rows_->setVisible(!table.options.empty());
    hint_->setVisible(table.options.empty());
}

} // namespace warpline::gui
