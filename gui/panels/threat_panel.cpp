#include "panels/threat_panel.hpp"

#include "base/text.hpp"
#include "chart/enemy_menu.hpp"
#include "fleet/fleet_fixes.hpp"
#include "look/theme.hpp"
#include "look/wrapping.hpp"
#include "model/text.hpp"
#include "panels/inbox_card.hpp"
#include "text/fix_words.hpp"
#include "text/threat_words.hpp"
#include "text/words.hpp"

#include <QAction>
#include <QCheckBox>
#include <QGridLayout>
#include <QMenu>
#include <QPushButton>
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

ThreatPanel::ThreatPanel(Document& document, const FleetWatch& fleet, ThreatWatch& watch, QAction& shading)
    : document_(document), fleet_(fleet), watch_(watch), shading_(shading), all_(new QCheckBox("All ships")),
      runner_(this, [this](const QString& why) { Q_EMIT document_.refused(why); }) {
    all_->setObjectName("threat all");
    all_->setToolTip("Count friends too, and ships that can do no harm");
    QGridLayout* fields = field_grid();
    add_field(*fields, 0, 0, "Turns", turns_);
    fields->addWidget(all_, 0, 2, 1, 2);
    QVBoxLayout* column = panel_layout(*this);
    column->addLayout(fields);
    column->addWidget(summary_);
    column->addWidget(table_, 1);
    column->addWidget(actions_);
    column->addWidget(details_, 1);
    panel_layout(*actions_)->setContentsMargins({});
    details_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    table_->headerItem()->setToolTip(1, "The first turn in which an attacker can be there");
    table_->headerItem()->setToolTip(2, "The mass of all that can be there in that turn");

    const auto choose = [this] { watch_.choose({turns_->value(), all_->isChecked()}); };
    connect(turns_, &QSpinBox::valueChanged, this, choose);
    connect(all_, &QCheckBox::toggled, this, choose);
    connect(table_, &QTreeWidget::currentItemChanged, this, &ThreatPanel::go_to);
    connect(table_, &QTreeWidget::itemClicked, this, &ThreatPanel::go_to);
    connect(&document, &Document::changed, this, &Panel::invalidate);
    watch.listen(this, [this] { invalidate(); });
    connect(&fleet, &FleetWatch::replaced, this, &ThreatPanel::offer_actions);
    connect(&document, &Document::changed, actions_, [this] {
        actions_->setEnabled(fleet_.view() && fleet_.view()->world == document_.shared_world());
    });
}

/// A button that loses the pointer or the focus reports to this panel.
ThreatPanel::~ThreatPanel() {
    delete actions_;
}

void ThreatPanel::refresh() {
    if (!std::exchange(was_seen_, true)) {
        shading_.setChecked(true);
    }
    watch_.bring_up_to_date();
    if (map_ == nullptr || map_ != watch_.map()) {
        show_report();
    } else if (actions_->findChild<QWidget*>("intercept") == nullptr) {
        offer_actions();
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
    summary_->setText(map_ ? qt(threat_sentence(map_->report, map_->all)) : "Looking…");
    show_details();
}

void ThreatPanel::offer_actions() {
    runner_.cancel();
    for (QWidget* old : actions_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        old->setObjectName({});
        old->deleteLater(); // its click may be what has led here
    }
    const Hotspot* spot = spot_in(table_->currentItem());
    const std::shared_ptr<const FleetView> view = fleet_.view();
    if (spot == nullptr || !view || view->world != map_->world || !isVisible()) {
        return;
    }
    actions_->setEnabled(true);
    const int enemy = spot->first().attackers.front().ship->id;
    QPushButton* intercept =
        push_button("intercept", say("Intercept ship {}…", enemy),
                    "Where it is heading, and which of your ships can be there", [this, enemy] {
                        auto* menu = new QMenu(this);
                        menu->setAttribute(Qt::WA_DeleteOnClose);
                        offer_interceptions(*menu, document_, enemy);
                        menu->popup(actions_->mapToGlobal(QPoint()));
                    });
    actions_->layout()->addWidget(intercept);

    // The rest of a large stack get their turn as these leave.
    constexpr std::size_t most_ships = 3;
    std::vector<int> ships;
    for (const Threatened* ship : spot->ships) {
        if (ship->turns() == 1 && ships.size() < most_ships) {
            ships.push_back(ship->id);
        }
    }
    runner_.run([this, view, ships](const Worker::Cancelled& cancelled) {
        for (const int id : ships) {
            runner_.post([this, view, id,
                          run = run_for_safety(view->lookout, view->inbox, id)] { offer_run(view, id, run); },
                         cancelled);
        }
        return [] {};
    });
}

void ThreatPanel::offer_run(const std::shared_ptr<const FleetView>& view, int ship,
                            const std::optional<Fix>& run) {
    if (!run) {
        QLabel* excuse = text_label("no refuge");
        excuse->setText(say("For ship {} no safe place was found that it can get to in time.", ship));
        tint(*excuse, colour::muted);
        actions_->layout()->addWidget(excuse);
        return;
    }
    auto* button = new WrappingButton(
        say("Ship {}: {}", ship, fix_text(*view->world, *run)), [this, view, fix = *run](bool pointed_at) {
            document_.set_preview(pointed_at && view->world == document_.shared_world()
                                      ? voyages_after(*view->world, {&fix})
                                      : std::vector<Voyage>());
        });
    button->setObjectName("run");
    connect(button, &QPushButton::clicked, this, [this, view, fix = *run] {
        document_.show_ship(fix.ship);
        take_if_agreed(*window(), document_, view->inbox, {&fix});
    });
    actions_->layout()->addWidget(button);
}

void ThreatPanel::show_details() {
    offer_actions();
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
                          capitalised(say("{}, {} kt, {}", enemy_text(world, ship), ship.mass.value,
                                          arrival_text(world, target, each))),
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
