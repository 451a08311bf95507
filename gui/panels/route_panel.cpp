#include "panels/route_panel.hpp"

#include "look/fold.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "panels/route_figure.hpp"
#include "text/advice_words.hpp"
#include "text/leap_words.hpp"
#include "text/plan_words.hpp"
#include "text/route_words.hpp"
#include "text/words.hpp"

#include <QHBoxLayout>
#include <QTextEdit>

namespace warpline::gui {

RoutePanel::RoutePanel(Document& document, RouteWatch& routes)
    : document_(document), routes_(routes),
      form_(new TermsForm(TermsForm::For::Route, [this] { routes_.set_wishes(form_->wishes()); })),
      search_(push_button("search", "Search", "Find the route to take, and the other options",
                          [this] { routes_.search(); })),
      cancel_(push_button("cancel", "Cancel", "Stop the search, and keep what it has found",
                          [this] { routes_.cut_short(); })),
      table_(new OptionTable(this, "routes", OptionTable::Columns::WithLoad, [this] { show_chosen(); })),
      adopt_(push_button("adopt", "Adopt this route", "Make its load and orders the ship's",
                         [this] { adopt(); })) {
    lay_out();
    routes.set_wishes(form_->wishes());
    connect(&routes, &RouteWatch::replaced, this, &Panel::invalidate);
    connect(&routes, &RouteWatch::progressed, progress_, &QProgressBar::setValue);
}

void RoutePanel::lay_out() {
    QVBoxLayout* column = panel_layout(*this);
    column->addWidget(goal_);
    column->addWidget(new Fold("route terms", "Terms: deadline, reserve, risk, chunnels", form_));
    auto* controls = new QHBoxLayout;
    column->addLayout(controls);
    controls->addWidget(search_);
    controls->addWidget(progress_, 1);
    controls->addWidget(cancel_);
    column->addWidget(sentence_);
    column->addWidget(table_->widget(), 5);
    column->addWidget(orders_, 4);
    figure_ = new Fold("route figure", "Fuel against turns", plot_);
    column->addWidget(figure_);
    column->addWidget(adopt_);
    embolden(*goal_);
    progress_->setTextVisible(false);
    const int line = fontMetrics().height();
    plot_->setFixedHeight(9 * line);
    table_->widget()->setMinimumHeight(5 * line);
    orders_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    orders_->setMinimumHeight(4 * line);
}

/// The chart shows the chosen route only while the player can see which it is.
void RoutePanel::hideEvent(QHideEvent* /*event*/) {
    if (document_.candidate() != nullptr) {
        document_.set_candidate({});
        invalidate();
    }
}

void RoutePanel::refresh() {
    const bool has_fuel = document_.world().has_fuel();
    form_->show_terms_of_fuel(has_fuel);
    figure_->setVisible(has_fuel);
    const Voyage* planned = document_.planned();
    std::vector<std::string> places;
    if (routes_.can_search()) {
        for (const Position place :
             planned->legs.empty() ? std::vector{planned->destination()} : planned->legs) {
            places.push_back(short_place_name(document_.world(), place));
        }
    }
    constexpr std::size_t most_named = 4;
    goal_->setText(places.empty()               ? "No destination"
                   : places.size() > most_named ? say("To {}, by {} stops", places.back(), places.size() - 1)
                                                : "To " + qt(places).join(", then "));
    search_->setEnabled(routes_.can_search());
    cancel_->setEnabled(routes_.is_searching());
    progress_->setValue(0);
    shown_ = routes_.advice();
    if (!shown_) {
        show_message(!routes_.refusal().isEmpty() ? routes_.refusal()
                     : routes_.is_searching()     ? "Searching…"
                     : routes_.can_search()       ? "Search for the route to take."
                                                  : "Set a waypoint where the route should end.");
        return;
    }
    const Answer& answer = shown_->answer;
    if (answer.options.empty()) {
        show_message(answer.interrupted ? "The search was cancelled before it found a route."
                                        : qt(route_sentence(*shown_->world, shown_->wishes, answer)));
        for (const QString& note : qt(route_notes(shown_->ship, answer)) + qt(unproven_notes(answer))) {
            add_paragraph(*orders_, note, colour::text);
        }
        return;
    }
    table_->show(*shown_->world, answer);
}

void RoutePanel::show_message(const QString& message) {
    sentence_->setText(message);
    table_->clear();
    orders_->clear();
    plot_->show_message({});
    adopt_->setEnabled(false);
    if (document_.candidate() != nullptr) {
        document_.set_candidate({});
    }
}

void RoutePanel::show_chosen() {
    if (!shown_ || table_->chosen() < 0) {
        return;
    }
    const World& world = *shown_->world;
    const Answer& answer = shown_->answer;
    const Option& route = answer.options[table_->chosen()];
    const bool is_the_nearest = answer.nearest && answer.nearest->proposal.ships == route.proposal.ships;
    sentence_->setText(qt(is_the_nearest ? route_sentence(world, shown_->wishes, answer)
                                         : route_text(world, shown_->wishes, route)));
    plot_->show_figure(
        route_figure(answer.options, table_->chosen(), [this](int index) { table_->choose(index); }));
    orders_->clear();
    const auto add = [&](const QStringList& lines, const QColor& ink) {
        for (const QString& line : lines) {
            add_paragraph(*orders_, line, ink);
        }
    };
    if (answer.interrupted) {
        add({"The search was cancelled. These are the routes that it had found."}, colour::text);
    }
    add_warnings(*orders_, world, route);
    add(qt(route_notes(shown_->ship, answer)), colour::text);
    add({qt(course_lines(world, route.course())).join(QChar::LineSeparator)}, colour::text);
    add(qt(chunnel_lines(world, route)), colour::text);
    if (route.with_surplus) {
        add({qt(surplus_note(route))}, colour::muted);
    }
    add(estimate_lines(route.trip().doubts()), colour::muted);
    add(routes_.is_searching() ? QStringList{"The proofs are still being worked out."}
        : !world.has_fuel()    ? QStringList()
                               : QStringList{qt(proof_sentence(route))} + qt(unproven_notes(answer)),
        colour::muted);
    adopt_->setEnabled(route.missing == 0_kt);
    document_.set_candidate(voyages_of(route).front());
}

void RoutePanel::adopt() {
    const std::shared_ptr<const RouteAdvice> advice = shown_;
    if (const Option& route = advice->answer.options[table_->chosen()];
        agrees_to_adopt(*this, *advice->world, route)) {
        routes_.adopt(*advice, route);
    }
}

} // namespace warpline::gui
