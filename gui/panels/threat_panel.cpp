#include "panels/threat_panel.hpp"

#include "base/text.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "text/threat_words.hpp"
#include "text/words.hpp"

#include <QAction>
#include <QCheckBox>
#include <QGridLayout>
#include <QScrollBar>
#include <QTextEdit>
#include <QVBoxLayout>

namespace warpline::gui {
namespace {

/// Stays the same from one report to the next.
std::pair<bool, int> identity_of(const Hotspot& spot) {
    return {spot.planet != nullptr, spot.first().id};
}

QTreeWidgetItem* hotspot_row(const Hotspot& spot) {
    const Threatened& first = spot.first();
    const auto others = std::ssize(spot.ships) - (spot.planet != nullptr ? 0 : 1);
    // A long name would push the count out of the column.
    const QString ship = others > 0 ? say("Ship {}", first.id) : ship_title(first.id, first.name);
    const QString name = spot.planet != nullptr ? qt(first.name) : ship;
    auto* row =
        new QTreeWidgetItem({name + (others > 0 ? say(" + {}", counted(others, "ship")) : ""),
                             QString::number(first.turns()), QString::number(first.first_mass().value)});
    row->setToolTip(0, plain_tip(qt(hotspot_title(spot))));
    row->setForeground(0, spot.planet != nullptr ? colour::own_planet : colour::own_ship);
    align_right(*row, {1, 2});
    return row;
}

} // namespace

ThreatPanel::ThreatPanel(Document& document, ThreatWatch& watch, QAction& shading)
    : document_(document), watch_(watch), shading_(shading), friends_(new QCheckBox("Friends too")) {
    friends_->setObjectName("threat friends");
    friends_->setToolTip("Count the ships of allies, and of those who give safe passage");
    QGridLayout* fields = field_grid();
    add_field(*fields, 0, 0, "Turns", turns_);
    fields->addWidget(friends_, 0, 2, 1, 2);
    QVBoxLayout* column = panel_layout(*this);
    column->addLayout(fields);
    column->addWidget(summary_);
    column->addWidget(table_, 1);
    column->addWidget(details_, 1);
    details_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    table_->headerItem()->setToolTip(1, "The first turn in which an attacker can be there");
    table_->headerItem()->setToolTip(2, "The mass of all that can be there in that turn");

    const auto choose = [this] { watch_.choose({turns_->value(), friends_->isChecked()}); };
    connect(turns_, &QSpinBox::valueChanged, this, choose);
    connect(friends_, &QCheckBox::toggled, this, choose);
    connect(table_, &QTreeWidget::currentItemChanged, this, &ThreatPanel::go_to);
    connect(table_, &QTreeWidget::itemClicked, this, &ThreatPanel::go_to);
    connect(&document, &Document::changed, this, &Panel::invalidate);
    watch.listen(this, [this] { invalidate(); });
}

void ThreatPanel::refresh() {
    if (!std::exchange(was_seen_, true)) {
        shading_.setChecked(true);
    }
    watch_.bring_up_to_date();
    if (map_ == nullptr || map_ != watch_.map()) {
        show_report();
    }
}

void ThreatPanel::show_report() {
    const QSignalBlocker quiet(table_);
    const Hotspot* current = spot_in(table_->currentItem());
    const auto chosen = current != nullptr ? identity_of(*current) : std::pair(false, -1);
    const int scrolled = table_->verticalScrollBar()->value();
    map_ = watch_.map();
    spots_ = map_ ? hotspots_of(map_->report) : std::vector<Hotspot>();
    table_->clear();
    for (const Hotspot& spot : spots_) {
        QTreeWidgetItem* row = hotspot_row(spot);
        table_->addTopLevelItem(row);
        if (&spot == &spots_.front() || identity_of(spot) == chosen) {
            table_->setCurrentItem(row);
        }
    }
    table_->doItemsLayout();
    table_->verticalScrollBar()->setValue(scrolled);
    summary_->setText(map_ ? qt(threat_sentence(map_->report, map_->with_friends)) : "Looking…");
    show_details();
}

void ThreatPanel::show_details() {
    details_->clear();
    if (!map_) {
        return;
    }
    const World& world = *map_->world;
    if (const Hotspot* spot = spot_in(table_->currentItem())) {
        const Threatened& target = spot->first();
        add_paragraph(*details_, say("{} at {}:", hotspot_title(*spot), point_text(target.position())),
                      colour::text);
        for (const Attacker& each : target.attackers) {
            const Contact& ship = *each.ship;
            add_paragraph(*details_,
                          say("{} {} ({}, {}, {} kt) {}", ship.id, ship.name, hull_text(world, ship),
                              owner_text(world.game(), ship.owner), ship.mass.value,
                              arrival_text(world, target, each)),
                          colour::threat);
        }
    }
    for (const std::string& note : threat_notes(world, map_->report)) {
        add_paragraph(*details_, qt(note), colour::muted);
    }
}

const Hotspot* ThreatPanel::spot_in(const QTreeWidgetItem* row) const {
    for (int i = 0; row != nullptr && i < table_->topLevelItemCount(); ++i) {
        if (table_->topLevelItem(i) == row) {
            return &spots_[i];
        }
    }
    return nullptr;
}

void ThreatPanel::go_to(const QTreeWidgetItem* row) {
    show_details();
    if (const Hotspot* spot = spot_in(row)) {
        Q_EMIT document_.attention_drawn(spot->first().position());
    }
}

} // namespace warpline::gui
