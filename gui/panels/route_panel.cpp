#include "panels/route_panel.hpp"

#include "base/text.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "panels/route_figure.hpp"
#include "text/words.hpp"

#include <QScopedValueRollback>
#include <QTextEdit>
#include <QVBoxLayout>

namespace warpline::gui {
namespace {

QStringList route_cells(const Route& route) {
    const double risk = route.trip.mine_risk();
    const std::string proof =
        route.proof == Proof::Optimal ? "optimal" : fmt::format("best found, ≥ {}", route.lower_bound.value);
    return {QString::number(route.trip.turn_count()), QString::number(route.load.value),
            QString::number(route.trip.fuel_used().value), risk > 0 ? qt(percent_text(risk)) : "–",
            say(" {}{}", proof, route.trip.doubts().empty() ? "" : " ~")};
}

} // namespace

RoutePanel::RoutePanel(Document& document)
    : document_(document),
      search_(push_button("search", "Search", "Find the cheapest orders for each number of turns",
                          [this] { search(); })),
      cancel_(
          push_button("cancel", "Cancel", "Stop the search", [this] { reset("The search was cancelled."); })),
      adopt_(push_button("adopt", "Adopt this route", "Make its load and orders the ship's",
                         [this] { adopt(); })),
      worker_(this, [this](const QString& why) { reset(why); }) {
    QVBoxLayout* column = panel_layout(*this);
    column->addWidget(goal_);
    column->addWidget(form_);
    auto* controls = new QHBoxLayout;
    column->addLayout(controls);
    controls->addWidget(search_);
    controls->addWidget(progress_, 1);
    controls->addWidget(cancel_);
    column->addWidget(plot_, 6);
    column->addWidget(table_, 5);
    column->addWidget(orders_, 4);
    column->addWidget(adopt_);
    embolden(*goal_);
    progress_->setTextVisible(false);
    table_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    table_->headerItem()->setToolTip(4,
                                     "Whether a cheaper route is ruled out, or else the least that one could "
                                     "cost. A tilde marks an estimate.");
    orders_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    connect(table_, &QTreeWidget::currentItemChanged, this, &RoutePanel::show_chosen);
    connect(&document, &Document::changed, this, &RoutePanel::start_over);
    start_over();
}

void RoutePanel::start_over() {
    if (adopting_) {
        return;
    }
    const Prospect* planned = document_.planned();
    const bool goes = planned != nullptr && planned->destination() != planned->ship.position;
    goal_->setText(goes ? say("To {}", place_name(document_.world(), planned->destination()))
                        : "No destination");
    reset(goes ? "Search for the cheapest orders for each number of turns."
               : "Set a waypoint where the route should end.");
}

void RoutePanel::reset(const QString& message) {
    worker_.cancel();
    routes_.clear();
    table_->clear();
    orders_->clear();
    plot_->show_message(message);
    adopt_->setEnabled(false);
    set_searching(false);
    if (document_.candidate() != nullptr) {
        document_.set_candidate({});
    }
}

void RoutePanel::set_searching(bool searching) {
    const Prospect* planned = document_.planned();
    search_->setEnabled(planned != nullptr && planned->destination() != planned->ship.position);
    cancel_->setEnabled(searching);
    progress_->setValue(0);
}

void RoutePanel::search() {
    if (!search_->isEnabled()) {
        return;
    }
    reset("Searching…");
    set_searching(true);
    const Prospect& planned = *document_.planned();
    worker_.run([this, world = document_.shared_world(), ship = planned.ship,
                 request = form_->request(planned.destination())](const Worker::Cancelled& cancelled) {
        int reported = 0;
        const auto progress = [&](double part) {
            if (const int percent = qRound(100 * part); std::exchange(reported, percent) != percent) {
                worker_.post([this, percent] { progress_->setValue(percent); }, cancelled);
            }
        };
        RouteFront front = find_routes(*world, ship, request, {.cancelled = cancelled, .progress = progress});
        return [this, front = std::move(front), request] { show_front(front, request.fixed_fuel); };
    });
}

void RoutePanel::show_front(RouteFront front, bool fixed_fuel) {
    if (front.routes.empty()) {
        const QString verdict =
            front.verdict == RouteFront::Verdict::NoneExists
                ? say("No route of up to {} meets these conditions.", counted(front.max_turns, "turn"))
                : "The search gave up without a route, though there may be one.";
        reset((QStringList(verdict) + qt(front.notes)).join(' '));
        return;
    }
    set_searching(false);
    fixed_fuel_ = fixed_fuel;
    routes_ = std::move(front.routes);
    notes_ = qt(front.notes);
    for (const Route& route : routes_) {
        align_right(*new QTreeWidgetItem(table_, route_cells(route)), {0, 1, 2, 3});
    }
    table_->setCurrentItem(table_->topLevelItem(0));
}

Prospect RoutePanel::prospect_for(const Route& route) const {
    Schedule schedule{route.trip.last().end, route.orders, route.top_ups};
    schedule.top_ups.resize(route.orders.size());
    return prospect_of(document_.world(), starting_on(document_.planned()->ship, schedule, route.load),
                       schedule);
}

void RoutePanel::show_chosen() {
    if (routes_.empty() || chosen() < 0) {
        return;
    }
    const Route& route = routes_[chosen()];
    Prospect prospect = prospect_for(route);
    plot_->show_figure(route_figure(routes_, fixed_fuel_, chosen(), [this](int index) {
        table_->setCurrentItem(table_->topLevelItem(index));
    }));
    orders_->clear();
    for (const QString& note : notes_) {
        add_paragraph(*orders_, note, colour::text);
    }
    if (prospect.schedule) {
        add_paragraph(*orders_,
                      schedule_lines(document_.world(), *prospect.schedule).join(QChar::LineSeparator),
                      colour::text);
    }
    for (const QString& line : estimate_lines(route.trip.doubts())) {
        add_paragraph(*orders_, line, colour::muted);
    }
    adopt_->setEnabled(true);
    document_.set_candidate(std::move(prospect));
}

void RoutePanel::adopt() {
    // The other routes still hold, so that the player can change their mind.
    const QScopedValueRollback keep_routes(adopting_, true);
    document_.adopt(prospect_for(routes_[chosen()]));
    document_.set_candidate({});
}

} // namespace warpline::gui
