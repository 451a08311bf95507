#include "panels/banner.hpp"

#include "look/theme.hpp"
#include "model/text.hpp"
#include "text/danger_words.hpp"
#include "text/words.hpp"

#include <QGridLayout>

namespace warpline::gui {
namespace {

QString length_text(const Space& space, const Voyage& voyage) {
    Position at = voyage.ship.position;
    if (voyage.legs.size() < 2) {
        return way_text(space.way(at, voyage.destination()));
    }
    double sum = 0;
    for (const Position leg : voyage.legs) {
        sum += length(space.way(std::exchange(at, leg), leg));
    }
    return say("{:.1f} ly in {} legs", sum, voyage.legs.size());
}

} // namespace

Banner::Banner(const Document& document) : document_(document) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 10, 2);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(2);
    grid->addWidget(outcome_, 0, 0);
    grid->addWidget(facts_, 0, 1);
    grid->addWidget(sentence_, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    embolden(*outcome_);
    tint(*facts_, colour::muted);
    outcome_->setWordWrap(false);

    facts_->setAlignment(Qt::AlignRight);
    sentence_->setAlignment(Qt::AlignTop);
    // The chart must not change its size as the words change.
    facts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    sentence_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFixedHeight(3 * fontMetrics().lineSpacing() + 14);
    for (const auto signal : {&Document::changed, &Document::pointed_changed, &Document::candidate_changed}) {
        connect(&document, signal, this, &Banner::refresh);
    }
    refresh();
}

void Banner::refresh() {
    const bool previews = !document_.preview().empty();
    const Voyage* pointed = previews ? &document_.preview().front() : document_.pointed();
    const Voyage* candidate = document_.candidate();
    const Voyage* voyage = pointed ? pointed : candidate ? candidate : document_.planned();
    if (voyage == nullptr) {
        outcome_->setText("No ships");
        tint(*outcome_, colour::text);
        facts_->clear();
        sentence_->setText("Right-click the chart to place a what-if ship.");
        return;
    }
    const Trip& trip = voyage->trip;
    const World& world = document_.world();
    const std::optional<Alarm> alarm = alarm_on(trip);
    outcome_->setText(say(
        "{}: {}{}",
        previews
            ? (document_.preview().size() == 1 && voyage->ship.course ? "With this route" : "With this fix")
        : pointed             ? "Pointer"
        : voyage->ship.course ? "Route"
                              : "Orders",
        with_alarm(outcome_words(trip), trip.outcome(), alarm), trip.doubts().empty() ? "" : " (estimate)"));
    tint(*outcome_, colour_of(trip.outcome(), alarm));

    facts_->setText(ship_title(voyage->ship.id, voyage->ship.name) + "  ·  " +
                    length_text(world.space(), *voyage));
    sentence_->setText(outcome_sentence(world, *voyage));
    setToolTip(plain_tip(estimate_lines(trip.doubts()).join('\n')));
}

} // namespace warpline::gui
