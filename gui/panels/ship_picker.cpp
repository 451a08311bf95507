#include "panels/ship_picker.hpp"

#include "look/theme.hpp"
#include "model/text.hpp"
#include "text/words.hpp"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QScopedValueRollback>

namespace warpline::gui {
namespace {

int id_in_row(const QTreeWidgetItem& row) {
    return row.data(0, Qt::DisplayRole).toInt();
}

} // namespace

ShipPicker::ShipPicker(Document& document) : document_(document) {
    filter_->setObjectName("group filter");
    filter_->setPlaceholderText("Filter by name, hull or place");
    filter_->setClearButtonEnabled(true);
    count_->setWordWrap(false);
    tint(*count_, colour::muted);
    ships_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    ships_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    ships_->header()->setSectionResizeMode(2, QHeaderView::Fixed);
    ships_->setColumnWidth(2, fontMetrics().horizontalAdvance(" (0000,0000) "));
    auto* above = new QHBoxLayout;
    above->addWidget(filter_, 1);
    above->addWidget(count_);
    QVBoxLayout* column = panel_layout(*this);
    column->setContentsMargins({});
    column->addLayout(above);
    column->addWidget(ships_, 1);
    connect(filter_, &QLineEdit::textChanged, this, &ShipPicker::sift);
    connect(ships_, &QTreeWidget::itemSelectionChanged, this, &ShipPicker::take_selection);
    connect(&document, &Document::changed, this, &Panel::invalidate);
    connect(&document, &Document::marked_changed, this, &Panel::invalidate);
    connect(&document, &Document::opened, this, [this] {
        filter_->clear();
        invalidate();
    });
}

/// Ships that were chosen elsewhere come to the top. Rows that the player is clicking on stay where they are.
void ShipPicker::refresh() {
    show_fuel_columns(*ships_, document_.world().has_fuel());
    const std::vector<int> chosen = document_.chosen_ships();
    count_->setText(say("{} chosen", chosen.size()));
    const bool is_new_world = std::exchange(listed_, document_.shared_world()) != document_.shared_world();
    if ((std::exchange(shown_as_chosen_, chosen) != chosen && !is_choosing_) || is_new_world) {
        list_ships(chosen);
    }
}

void ShipPicker::list_ships(const std::vector<int>& first) {
    QList<QTreeWidgetItem*> rows;
    for (const Ship& ship : listed_->game().ships) {
        const Hull* hull = find_id(listed_->game().ship_list.hulls, ship.design.hull_id);
        const QStringList names{qt(ship.name), hull != nullptr ? qt(hull->name) : ""};
        auto* row =
            new QTreeWidgetItem({"", names.join('\n'), qt(short_place_name(*listed_, ship.position))});
        row->setData(0, Qt::DisplayRole, ship.id);
        row->setData(3, Qt::DisplayRole, ship.fuel.value);
        for (const int column : {1, 2}) {
            row->setToolTip(
                column, plain_tip(names.join(", ") + say(", at {}", place_name(*listed_, ship.position))));
        }
        align_right(*row, {0, 3});
        rows << row;
    }
    const auto others = std::stable_partition(rows.begin(), rows.end(), [&](const QTreeWidgetItem* row) {
        return std::ranges::binary_search(first, id_in_row(*row));
    });
    const QSignalBlocker quiet(ships_);
    ships_->clear();
    ships_->addTopLevelItems(rows);
    std::for_each(rows.begin(), others, [](QTreeWidgetItem* row) { row->setSelected(true); });
    ships_->scrollToTop();
    sift();
}

/// A chosen ship stays in sight.
void ShipPicker::sift() {
    const QString wanted = filter_->text().trimmed();
    for (int index = 0; index < ships_->topLevelItemCount(); ++index) {
        QTreeWidgetItem& row = *ships_->topLevelItem(index);
        const QString words = row.text(0) + ' ' + row.text(1) + ' ' + row.text(2);
        row.setHidden(!row.isSelected() && !words.contains(wanted, Qt::CaseInsensitive));
    }
}

void ShipPicker::take_selection() {
    const QScopedValueRollback choosing(is_choosing_, true);
    std::vector<int> ids;
    for (const QTreeWidgetItem* row : ships_->selectedItems()) {
        ids.push_back(id_in_row(*row));
    }
    if (ids.size() == 1) {
        document_.select(ids.front());
    }
    document_.mark(std::move(ids));
}

} // namespace warpline::gui
