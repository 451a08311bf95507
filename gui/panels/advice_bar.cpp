#include "panels/advice_bar.hpp"

#include "look/theme.hpp"
#include "model/text.hpp"
#include "panels/option_table.hpp"
#include "text/advice_words.hpp"
#include "text/group_words.hpp"
#include "text/route_words.hpp"

#include <QEvent>
#include <QHBoxLayout>

namespace warpline::gui {

AdviceBar::AdviceBar(Document& document, RouteWatch& routes, std::function<void()> show_options,
                     std::function<void()> route_the_convoy)
    : document_(document), routes_(routes),
      adopt_(push_button("adopt advice", "Adopt", "Give the ship this load and these orders",
                         [this] { adopt(); })),
      options_(push_button("show options", "Options…", "Show the other routes, and the terms",
                           std::move(show_options))),
      convoy_(push_button("route convoy", "All of them…", "Route the whole convoy there",
                          std::move(route_the_convoy))) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 0, 10, 2);
    row->addWidget(sentence_, 1);
    for (QPushButton* button : {convoy_, adopt_, options_}) {
        button->setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the chart
        row->addWidget(button);
    }
    // The chart must not change its size as the words change.
    sentence_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFixedHeight(3 * fontMetrics().lineSpacing() + 4);
    adopt_->installEventFilter(this);
    connect(&routes, &RouteWatch::replaced, this, &AdviceBar::refresh);
    refresh();
}

const Option* AdviceBar::offer() const {
    const RouteAdvice* advice = routes_.advice().get();
    return advice != nullptr && !routes_.is_adopted() ? offered_in(advice->answer) : nullptr;
}

void AdviceBar::refresh() {
    const RouteAdvice* advice = routes_.advice().get();
    const Voyage* planned = document_.planned();
    const bool has_a_route = routes_.is_adopted() || (planned != nullptr && planned->ship.course);
    QString words =
        routes_.is_searching() ? "Looking for the route to take…"
        : planned != nullptr && planned->ship.run() != nullptr
            ? "The ship is on a run. The Run panel has its stops, and a click on the chart ends it."
        : has_a_route ? "The route is adopted. The Orders panel lists what to enter."
                      : "For a course to a planet, the route to take shows here.";
    QColor ink = colour::muted;
    if (!routes_.refusal().isEmpty()) {
        words = routes_.refusal();
    } else if (advice != nullptr && !routes_.is_adopted()) {
        const Answer& answer = advice->answer;
        const QString lead = !answer.recommended  ? ""
                             : offer() != nullptr ? "Recommended: "
                                                  : "Your orders are the ones to take. ";
        words = lead + qt(route_sentence(*advice->world, advice->wishes, answer));
        ink = !answer.recommended                   ? colour::stops
              : advised_in(answer)->mine_risk() > 0 ? colour::empty
                                                    : colour::arrives;
    }
    const Convoy* convoy = planned != nullptr ? document_.game().convoy_of(planned->ship.id) : nullptr;
    const bool offers_the_convoy = convoy != nullptr && !has_a_route && routes_.can_search();
    words = (convoy != nullptr ? say("It flies in {}. {}", convoy_text(*convoy, planned->ship.id),
                                     offers_the_convoy && advice != nullptr ? "Alone: " : "")
                               : "") +
            words;
    convoy_->setVisible(offers_the_convoy);
    sentence_->setText(words);
    sentence_->setToolTip(plain_tip(words));
    tint(*sentence_, ink);
    adopt_->setEnabled(offer() != nullptr);
    options_->setEnabled(routes_.can_search());
}

bool AdviceBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Enter && offer() != nullptr) {
        document_.set_preview(voyages_of(*offer()));
    } else if (event->type() == QEvent::Leave) {
        document_.set_preview({});
    }
    return false;
}

void AdviceBar::adopt() {
    const std::shared_ptr<const RouteAdvice> advice = routes_.advice();
    if (const Option* route = offer(); route != nullptr && agrees_to_adopt(*this, *advice->world, *route)) {
        routes_.adopt(*advice, *route);
    }
}

} // namespace warpline::gui
