#include "panels/trip_panel.hpp"

#include "look/theme.hpp"
#include "model/text.hpp"
#include "text/danger_words.hpp"
#include "text/explain.hpp"
#include "text/fleet_words.hpp"
#include "text/words.hpp"

#include <QTextEdit>
#include <QVBoxLayout>

namespace warpline::gui {
namespace {

/// Of a longer trip the table has the first turns and the last.
constexpr int most_listed_turns = 300;

constexpr int most_turns_in_view = 8;

void add_warnings(QTextEdit& pane, const World& world, const Ship& ship,
                  const std::vector<Warning>& warnings) {
    for (const Warning& warning : warnings) {
        add_paragraph(
            pane, (is_a_note(warning.concern) ? "Note: " : "Warning: ") + qt(warning_text(world, warning)),
            colour_of(warning));
        for (const std::string& fix : fix_texts(world, ship, warning)) {
            add_paragraph(pane, "Fix: " + qt(fix), colour::text);
        }
        if (const std::string wanted = wanted_text(ship, warning); !wanted.empty()) {
            add_paragraph(pane, qt(wanted), colour::muted);
        }
    }
}

} // namespace

TripPanel::TripPanel(Document& document)
    : document_(document), worker_(this, [this](const QString& why) { Q_EMIT document_.refused(why); }) {
    QVBoxLayout* column = panel_layout(*this);
    for (QWidget* part : std::initializer_list<QWidget*>{summary_, turns_, arithmetic_}) {
        column->addWidget(part);
    }
    column->addStretch();
    connect(turns_, &QTreeWidget::currentItemChanged, this, &TripPanel::show_arithmetic);
    connect(&document, &Document::changed, this, &Panel::invalidate);
}

void TripPanel::refresh() {
    worker_.cancel();
    turns_->clear();
    summary_->clear();
    arithmetic_->clear();
    const Voyage* planned = document_.planned();
    if (planned == nullptr) {
        return;
    }
    show_summary(document_.world(), *planned, {});
    show_fuel_columns(*turns_, document_.world().has_fuel());
    show_turns(planned->trip);
    if (!planned->ship.course) {
        worker_.run([this, world = document_.shared_world(), voyage = *planned](const auto&) {
            // The warnings point into the world.
            return [this, world, voyage, warnings = warnings_for(*world, voyage.ship)] {
                show_summary(*world, voyage, warnings);
            };
        });
    }
}

void TripPanel::show_summary(const World& world, const Voyage& planned,
                             const std::vector<Warning>& warnings) {
    summary_->clear();
    add_paragraph(*summary_, outcome_sentence(world, planned),
                  colour_of(planned.trip.outcome(), alarm_on(planned.trip)));
    add_warnings(*summary_, world, planned.ship, warnings);
    for (const std::string& line :
         planned.ship.course ? danger_lines(world, planned.trip.dangers()) : std::vector<std::string>()) {
        add_paragraph(*summary_, qt(line), colour::danger);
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
