#include "panels/fleet_panel.hpp"
#include "base/text.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSettings>
#include <algorithm>

namespace warpline::gui {
class FleetPanel::Sieve : public QSortFilterProxyModel {
public:
    explicit Sieve(FleetModel* ships) : QSortFilterProxyModel(ships), ships_(*ships) {
        setSourceModel(ships);
        setSortRole(FleetModel::sort_role);
        setSortCaseSensitivity(Qt::CaseInsensitive);
        setFilterCaseSensitivity(Qt::CaseInsensitive);
        setFilterKeyColumn(-1);
    }

    void sift(const QString& text, bool moving_only, bool idle_only) {
        moving_only_ = moving_only;
        idle_only_ = idle_only;
        setFilterFixedString(text);
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override {
        return (!moving_only_ || ships_.is_moving(row)) && (!idle_only_ || ships_.has_nothing_to_do(row)) &&
               QSortFilterProxyModel::filterAcceptsRow(row, parent);
    }

private:
    const FleetModel& ships_;
    bool moving_only_ = false;
    bool idle_only_ = false;
};

FleetPanel::FleetPanel(Document& document, const FleetWatch& fleet, QSettings& settings,
                       const std::function<void()>& plan_meeting)
    : document_(document), fleet_(fleet), settings_(settings), sieve_(new Sieve(model_)),
      sized_by_hand_(settings.value("fleet/sized_by_hand").toList()) {
    filter_->setObjectName("fleet filter");
    filter_->setPlaceholderText("Filter by name, hull, place or cargo");
    filter_->setClearButtonEnabled(true);
    moving_only_->setObjectName("moving only");
    idle_only_->setObjectName("idle only");
    summary_->setWordWrap(false);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    tint(*summary_, colour::muted);

    auto* controls = new QHBoxLayout;
    controls->addWidget(filter_, 1);
    controls->addWidget(moving_only_);
    controls->addWidget(idle_only_);
    controls->addWidget(summary_, 1);
    controls->addWidget(push_button("meet selected", "Meet…",
                                    "Bring the selected ships to one place. Ctrl and Shift select several.",
                                    [this, plan_meeting] {
                                        document_.mark(selected_ships());
                                        plan_meeting();
                                    }));
    controls->addWidget(
        push_button("reset selected", "Reset", "Take back all changes to the selected ships", [this] {
            document_.mark(selected_ships());
            document_.revert_marked();
        }));
    QVBoxLayout* column = panel_layout(*this);
    column->setContentsMargins(6, 2, 6, 0);
    column->setSpacing(3);
    column->addLayout(controls);
    column->addWidget(table_);
    set_up_table();

    connect(filter_, &QLineEdit::textChanged, this, &FleetPanel::sift);
    for (const auto& [box, opposite] :
         {std::pair(moving_only_, idle_only_), std::pair(idle_only_, moving_only_)}) {
        connect(box, &QCheckBox::toggled, this, [this, other = opposite](bool on) {
            other->setChecked(other->isChecked() && !on);
            sift();
        });
    }
    connect(&fleet, &FleetWatch::replaced, this, &Panel::invalidate);
    connect(&document, &Document::changed, this, &FleetPanel::show_selection);
    connect(&document, &Document::marked_changed, this, &FleetPanel::show_selection);
    connect(&document, &Document::opened, filter_, &QLineEdit::clear);
}

FleetPanel::~FleetPanel() {
    settings_.setValue("fleet/columns", table_->header()->saveState());
    settings_.setValue("fleet/sized_by_hand", sized_by_hand_);
}

void FleetPanel::set_up_table() {
    table_->setObjectName("fleet");
    table_->setAccessibleName("Fleet");
    table_->setModel(sieve_);
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setAlternatingRowColors(true);
    table_->setAllColumnsShowFocus(true);
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);

    QHeaderView& header = *table_->header();
    header.setMinimumSectionSize(fontMetrics().height());
    header.setStretchLastSection(false);
    header.setSortIndicator(FleetModel::NextTurn, Qt::AscendingOrder);
    header.restoreState(settings_.value("fleet/columns").toByteArray());
    header.setContextMenuPolicy(Qt::CustomContextMenu);
    table_->setSortingEnabled(true);

    connect(&header, &QWidget::customContextMenuRequested, this, &FleetPanel::offer_columns);
    connect(&header, &QHeaderView::sectionResized, this, [this](int column, int before, int after) {
        if (!is_syncing_ && before > 0 && after > 0 && !sized_by_hand_.contains(column)) {
            sized_by_hand_ << column;
        }
    });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &FleetPanel::take_selection);
    connect(table_, &QTreeView::clicked, this, &FleetPanel::go_to);
}

void FleetPanel::offer_columns(QPoint at) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int column = FleetModel::Name; column < FleetModel::Count; ++column) {
        QAction* shown =
            menu->addAction(model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        shown->setCheckable(true);
        shown->setChecked(!table_->isColumnHidden(column));
        connect(shown, &QAction::toggled, this, [this, column](bool on) {
            table_->setColumnHidden(column, !on);
            fit_columns();
        });
    }
    menu->addSeparator();
    connect(menu->addAction("Fit the columns to their text"), &QAction::triggered, this, [this] {
        sized_by_hand_.clear();
        fit_columns();
    });
    menu->popup(table_->header()->mapToGlobal(at));
}

/// The table's own way asks the style about each cell, which takes several frames.
void FleetPanel::fit_columns() {
    const QScopedValueRollback syncing(is_syncing_, true);
    const QFontMetrics metrics = table_->fontMetrics();
    for (int column = 0; column < FleetModel::Count; ++column) {
        if (sized_by_hand_.contains(column)) {
            continue;
        }
        QSet<QString> texts{model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString() + "  "};
        for (int row = 0; row < model_->rowCount({}); ++row) {
            texts << model_->index(row, column).data().toString();
        }
        int width = 0;
        for (const QString& text : texts) {
            width = std::max(width, metrics.horizontalAdvance(text));
        }
        table_->setColumnWidth(column, width + 9);
    }
}

void FleetPanel::refresh() {
    {
        const QScopedValueRollback syncing(is_syncing_, true);
        model_->show(fleet_.view());
    }
    fit_columns();
    show_selection();
}

void FleetPanel::sift() {
    {
        const QScopedValueRollback syncing(is_syncing_, true);
        sieve_->sift(filter_->text().trimmed(), moving_only_->isChecked(), idle_only_->isChecked());
    }
    show_selection();
}

int FleetPanel::ship_in(const QModelIndex& row) const {
    return model_->forecast(sieve_->mapToSource(row).row()).ship->id;
}

std::vector<int> FleetPanel::selected_ships() const {
    std::vector<int> ids;
    for (const QModelIndex& row : table_->selectionModel()->selectedRows()) {
        ids.push_back(ship_in(row));
    }
    return ids;
}

void FleetPanel::show_selection() {
    if (is_syncing_) {
        return;
    }
    const QScopedValueRollback syncing(is_syncing_, true);
    const std::vector<int> ids =
        document_.marked().size() > 1 ? document_.marked() : std::vector{document_.plan().selected};
    QItemSelection rows;
    for (int row = 0; row < sieve_->rowCount(); ++row) {
        if (const QModelIndex first = sieve_->index(row, 0);
            std::ranges::binary_search(ids, ship_in(first))) {
            rows.select(first, first);
        }
    }
    table_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (rows.size() == 1) {
        table_->selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
    }

    const int ships = model_->rowCount({});
    summary_->setText(say("{}{}", sieve_->rowCount() < ships ? fmt::format("{} of ", sieve_->rowCount()) : "",
                          counted(ships, "ship")));
}

void FleetPanel::take_selection() {
    if (is_syncing_) {
        return;
    }
    const QScopedValueRollback syncing(is_syncing_, true);
    document_.mark(selected_ships());
    if (const QModelIndexList rows = table_->selectionModel()->selectedRows(); rows.size() == 1) {
        go_to(rows.front());
    }
}

void FleetPanel::go_to(const QModelIndex& row) {
    if (document_.marked().size() <= 1) {
        document_.go_to(ship_in(row));
    }
}

} // namespace warpline::gui
