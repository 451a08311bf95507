#include "panels/planet_panel.hpp"

#include "base/limits.hpp"
#include "look/theme.hpp"
#include "look/wrapping.hpp"
#include "model/text.hpp"
#include "text/freight_words.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>

#include <algorithm>

namespace warpline::gui {
namespace {

enum PlanetColumn {
    PlanetId,
    PlanetName,
    FirstGood,
    ShipsThere = FirstGood + commodities.size(),
    FuelDrawn,
    Outlook
};

int planet_in(const QTreeWidgetItem* row) {
    return row->data(PlanetId, Qt::DisplayRole).toInt();
}

void fill_row(QTreeWidgetItem& row, const PlanetOutlook& outlook) {
    const auto set_number = [&](int column, int number) {
        row.setData(column, Qt::DisplayRole, number);
        align_right(row, {column});
    };
    set_number(PlanetId, outlook.planet->id);
    row.setText(PlanetName, qt(outlook.planet->name) + (outlook.planet->base ? " (base)" : ""));
    int column = FirstGood;
    for (const Commodity good : commodities) {
        set_number(column, outlook.stock[good].value);
        row.setForeground(column, outlook.lacking()[good] > 0_kt ? colour::empty : colour::text);
        row.setToolTip(column++, say("Wants {}, keeps {}, and has {} once the plan is flown",
                                     outlook.wanted[good].value, outlook.kept[good].value,
                                     outlook.in_the_end[good].value));
    }
    set_number(ShipsThere, static_cast<int>(outlook.ships.size()));
    set_number(FuelDrawn, outlook.fuel_drawn.value);
    row.setText(Outlook, qt(outlook_text(outlook)));
    row.setToolTip(Outlook, row.text(Outlook));
    row.setForeground(Outlook, outlook.runs_short_in ? colour::stops : colour::empty);
}

} // namespace

PlanetPanel::PlanetPanel(Document& document, const FleetWatch& fleet, QAction& stock_layer)
    : document_(document), fleet_(fleet),
      table_(table_widget(
          "planets",
          {"Id", "Planet", "Fuel", "Tri", "Dur", "Moly", "Sup", "Clans", "MC", "Ships", "Drawn", "Outlook"},
          Outlook)),
      summary_(new ElidingLabel("planet summary")),
      good_(choice_box("level good", "The good that the selected planets want or keep")),
      want_(number_box("want", 0, limits::mass, "", "The stock that a haul is to bring it to")),
      keep_(number_box("keep", 0, limits::mass, "", "The stock that a haul leaves there")),
      defaults_(push_button("default levels", "Default",
                            "Back to what such a planet usually wants and keeps of this good", [this] {
                                change_levels([](StockLevels& levels, std::pair<int, Commodity> key) {
                                    levels.wants.erase(key);
                                    levels.keeps.erase(key);
                                });
                            })) {
    for (const Commodity each : commodities) {
        good_->addItem(capitalised(qt(commodity_key(each))));
    }
    good_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    good_->setAccessibleName("Good");
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->headerItem()->setToolTip(FuelDrawn, "Fuel that the plan's ships take there, in kt");
    table_->header()->setResizeContentsPrecision(0);
    for (int number = FirstGood; number < Outlook; ++number) {
        align_right(*table_->headerItem(), {number});
    }
    table_->setSortingEnabled(true);
    table_->sortByColumn(PlanetId, Qt::AscendingOrder);
    tint(*summary_, colour::muted);
    auto* on_the_chart = new QCheckBox("On the chart");
    on_the_chart->setObjectName("stocks on the chart");
    on_the_chart->setChecked(stock_layer.isChecked());

    auto* controls = new QHBoxLayout;
    controls->addWidget(good_);
    for (const auto& [caption, box] : {std::pair("Wants", want_), std::pair("Keeps", keep_)}) {
        controls->addWidget(new QLabel(caption));
        box->setAccessibleName(caption);
        box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        controls->addWidget(box);
    }
    controls->addWidget(defaults_);
    controls->addWidget(summary_, 1);
    controls->addWidget(on_the_chart);
    QVBoxLayout* column = panel_layout(*this);
    column->setContentsMargins(6, 2, 6, 0);
    column->setSpacing(3);
    column->addLayout(controls);
    column->addWidget(table_);

    connect(on_the_chart, &QCheckBox::toggled, &stock_layer, &QAction::setChecked);
    connect(&stock_layer, &QAction::toggled, on_the_chart, &QCheckBox::setChecked);
    connect(&fleet, &FleetWatch::replaced, this, &Panel::invalidate);
    connect(&document, &Document::opened, table_, &QTreeWidget::clear);
    connect(good_, &QComboBox::currentIndexChanged, this, &PlanetPanel::show_levels);
    connect(table_, &QTreeWidget::itemSelectionChanged, this, &PlanetPanel::show_levels);
    connect(table_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* row, int clicked) {
        if (clicked >= FirstGood && clicked < ShipsThere) {
            good_->setCurrentIndex(clicked - FirstGood);
        }
        Q_EMIT document_.attention_drawn(find_id(document_.game().planets, planet_in(row))->position);
    });
    connect(want_, &QSpinBox::valueChanged, this, [this](int amount) {
        change_levels(
            [amount](StockLevels& levels, std::pair<int, Commodity> key) { levels.wants[key] = {amount}; });
    });
    connect(keep_, &QSpinBox::valueChanged, this, [this](int amount) {
        change_levels(
            [amount](StockLevels& levels, std::pair<int, Commodity> key) { levels.keeps[key] = {amount}; });
    });
}

/// The rows stay, so that the table keeps its selection and its place.
void PlanetPanel::refresh() {
    if (const FleetView* view = fleet_.view().get()) {
        std::map<int, QTreeWidgetItem*> rows;
        for (int row = 0; row < table_->topLevelItemCount(); ++row) {
            rows[planet_in(table_->topLevelItem(row))] = table_->topLevelItem(row);
        }
        table_->setSortingEnabled(false);
        for (const PlanetOutlook& outlook : view->planets) {
            const auto known = rows.find(outlook.planet->id);
            fill_row(known != rows.end() ? *known->second : *new QTreeWidgetItem(table_), outlook);
        }
        table_->setSortingEnabled(true);
        if (table_->currentItem() == nullptr) {
            table_->setCurrentItem(table_->topLevelItem(0));
        }
        summary_->setText(qt(planets_sentence(view->planets)));
    }
    show_levels();
}

std::vector<int> PlanetPanel::selected_planets() const {
    std::vector<int> ids;
    std::ranges::transform(table_->selectedItems(), std::back_inserter(ids), planet_in);
    return ids;
}

Commodity PlanetPanel::good() const {
    return commodities.at(good_->currentIndex());
}

void PlanetPanel::show_levels() {
    const std::vector<int> ids = selected_planets();
    const Game& game = document_.game();
    const Planet* planet = ids.empty() ? nullptr : find_id(game.planets, ids.front());
    const StockLevels& levels = document_.plan().stock_levels;
    set_quietly(*want_, planet != nullptr ? levels.wanted(game, *planet, good()).value : 0);
    set_quietly(*keep_, planet != nullptr ? levels.kept(game, *planet, good()).value : 0);
    for (QWidget* field : std::initializer_list<QWidget*>{good_, want_, keep_, defaults_}) {
        field->setEnabled(planet != nullptr);
    }
}

void PlanetPanel::change_levels(const std::function<void(StockLevels&, std::pair<int, Commodity>)>& change) {
    Plan next = document_.plan();
    for (const int planet : selected_planets()) {
        change(next.stock_levels, {planet, good()});
    }
    document_.commit("change of the planet's stock level", std::move(next));
    show_levels();
}

} // namespace warpline::gui
