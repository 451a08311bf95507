#include "panels/trip_panel.hpp"

#include "look/theme.hpp"
#include "model/text.hpp"
#include "text/danger_words.hpp"
#include "text/explain.hpp"
#include "text/fix_words.hpp"
#include "text/fleet_words.hpp"
#include "text/words.hpp"

#include <QTextEdit>
#include <QVBoxLayout>

namespace warpline::gui {
namespace {

/// Of a longer trip the table has the first turns and the last.
constexpr int most_listed_turns = 300;

constexpr int most_turns_in_view = 8;

void add_warnings(QTextEdit& pane, const World& world, const Inbox& inbox, const ShipForecast& forecast) {
    for (const Warning& warning : forecast.warnings) {
        add_paragraph(pane, "Warning: " + qt(warning_text(world, warning)), colour_of(warning));
        const WaysOut* ways = inbox.ways_out_of(warning);
        for (const Fix& fix : ways != nullptr ? std::span(ways->fixes) : std::span<const Fix>()) {
            add_paragraph(pane, "Fix: " + qt(fix_text(world, fix)), colour::text);
        }
        if (const std::string impasse = impasse_text(world, inbox, {{warning}}); !impasse.empty()) {
            add_paragraph(pane, qt(impasse), colour::muted);
        }
    }
    for (const Warning& note : forecast.notes) {
        add_paragraph(pane, "Note: " + qt(warning_text(world, note)), colour_of(note));
    }
}

} // namespace

TripPanel::TripPanel(Document& document, const FleetWatch& fleet) : document_(document), fleet_(fleet) {
    QVBoxLayout* column = panel_layout(*this);
    for (QWidget* part : std::initializer_list<QWidget*>{summary_, turns_, arithmetic_}) {
        column->addWidget(part);
    }
    column->addStretch();
    connect(turns_, &QTreeWidget::currentItemChanged, this, &TripPanel::show_arithmetic);
    connect(&document, &Document::changed, this, &Panel::invalidate);
    for (const auto signal : {&FleetWatch::replaced, &FleetWatch::fixes_added}) {
        connect(&fleet, signal, this, &TripPanel::show_summary);
    }
}

void TripPanel::refresh() {
    turns_->clear();
    show_summary();
    arithmetic_->clear();
    const Voyage* planned = document_.planned();
    if (planned == nullptr) {
        return;
    }

    show_fuel_columns(*turns_, document_.world().has_fuel());
    show_turns(planned->trip);
}

void TripPanel::show_summary() {
    summary_->clear();
    if (document_.planned() == nullptr) {
        return;
    }
    const World& world = document_.world();
    const Voyage& planned = *document_.planned();
    add_paragraph(*summary_, outcome_sentence(world, planned),
                  colour_of(planned.trip.outcome(), alarm_on(planned.trip)));
    if (fleet_.view() && fleet_.view()->world == document_.shared_world()) {
        add_warnings(*summary_, world, *fleet_.inbox(), fleet_.inbox()->forecast_of(planned.ship.id));
    }
    const QStringList doubts = estimate_lines(planned.trip.doubts());
    for (const QString& line : doubts.isEmpty() ? QStringList{"Exact."} : doubts) {
        add_paragraph(*summary_, line, colour::muted);
    }
}

void TripPanel::show_turns(const Trip& trip) {
    for (int index = 0; index < trip.turn_count(); ++index) {
        if (index == most_listed_turns) {
            index = trip.turn_count() - 1;
        }
        const TurnRecord& turn = trip.turns[index];
        const QString end = qt(place_name(document_.world(), turn.end));
        auto* row = new QTreeWidgetItem(turns_, {say("{}{}", turn.doubts.empty() ? "" : "~ ", index + 1),
                                                 QString::number(turn.flight.warp.value), " " + end,
                                                 QString::number(turn.fuel_used().value),
                                                 QString::number(turn.fuel_left.value)});
        row->setData(0, Qt::UserRole, index);
        row->setToolTip(2, plain_tip((QStringList{end} + qt(event_words(turn))).join(", ")));
        align_right(*row, {0, 1, 3, 4});
    }
    turns_->setCurrentItem(turns_->topLevelItem(0));
    fit_to_rows(*turns_, most_turns_in_view);
}

void TripPanel::show_arithmetic() {
    const QTreeWidgetItem* row = turns_->currentItem();
    const Voyage* planned = document_.planned();
    const int index = row != nullptr ? row->data(0, Qt::UserRole).toInt() : 0;
    arithmetic_->clear();
    if (row == nullptr || planned == nullptr || index >= planned->trip.turn_count()) {
        return;
    }
    const TurnRecord& turn = planned->trip.turns[index];
    const QString heading =
        say("Turn {}, as {} works it out", index + 1, host_title(document_.game().host.kind));
    add_paragraph(
        *arithmetic_,
        (QStringList{heading} + qt(event_words(document_.world(), planned->ship, turn))).join(" · "),
        colour::muted);
    for (const std::string& line : explain(document_.world(), turn)) {
        add_paragraph(*arithmetic_, qt(line), colour::text);
    }
    for (const QString& line : estimate_lines(turn.doubts)) {
        add_paragraph(*arithmetic_, line, colour::muted);
    }
}

} // namespace warpline::gui
