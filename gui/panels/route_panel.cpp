#include "panels/route_panel.hpp"

#include "look/theme.hpp"
#include "model/text.hpp"
#include "panels/route_figure.hpp"
#include "text/danger_words.hpp"
#include "text/effect_words.hpp"
#include "text/leap_words.hpp"
#include "text/plan_words.hpp"
#include "text/route_words.hpp"
#include "text/words.hpp"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTextEdit>
#include <QVBoxLayout>

namespace warpline::gui {
namespace {

constexpr int missing_column = 5;

QStringList route_cells(const Option& route) {
    const RouteRow row = route_row(route);
    return {qt(row.turns),
            qt(row.load),
            qt(row.burns),
            qt(row.mine_risk),
            say(" {}{}", row.proof, route.trip().doubts().empty() ? "" : " ~"),
            qt(row.missing)};
}

} // namespace

RoutePanel::RoutePanel(Document& document)
    : document_(document),
      search_(push_button("search", "Search", "Find the cheapest orders for each number of turns",
                          [this] { search(); })),
      cancel_(push_button("cancel", "Cancel", "Stop the search, and keep what it has found",
                          [this] { worker_.cut_short(); })),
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
    table_->headerItem()->setToolTip(missing_column, "The part of the load that is not to be had here");
    table_->header()->moveSection(missing_column, 2);
    table_->hideColumn(missing_column);
    orders_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    connect(table_, &QTreeWidget::currentItemChanged, this, &RoutePanel::show_chosen);
    connect(&document, &Document::changed, this, &RoutePanel::start_over);
    start_over();
}

void RoutePanel::start_over() {
    if (adopting_) {
        return;
    }
    const Voyage* planned = document_.planned();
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
    const Voyage* planned = document_.planned();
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
    const Voyage& planned = *document_.planned();
    worker_.run([this, world = document_.shared_world(), ship = planned.ship,
                 request = form_->request(planned.destination())](const Worker::Cancelled& cancelled) {
        int reported = 0;
        const auto progress = [&](double part) {
            if (const int percent = qRound(100 * part); std::exchange(reported, percent) != percent) {
                worker_.post([this, percent] { progress_->setValue(percent); }, cancelled);
            }
        };
        Answer front = advise_routes(*world, ship, request, {.cancelled = cancelled, .progress = progress});
        return [this, front = std::move(front), request] { show_front(front, request); };
    });
}

void RoutePanel::show_front(Answer front, const Terms& request) {
    notes_ = qt(route_notes(document_.planned()->ship, front));
    if (front.interrupted) {
        if (front.options.empty()) {
            reset("The search was cancelled before it found a route.");
            return;
        }
        notes_.prepend("The search was cancelled. These are the routes that it had found.");
    }
    if (front.options.empty()) {
        reset((QStringList(qt(route_sentence(document_.world(), request, front))) + notes_).join(' '));
        return;
    }
    set_searching(false);
    fixed_fuel_ = request.fixed_fuel;
    searched_ = document_.plan();
    searched_world_ = document_.shared_world();
    routes_ = std::move(front.options);
    for (const Option& route : routes_) {
        auto* row = new QTreeWidgetItem(table_, route_cells(route));
        row->setToolTip(4, plain_tip(row->text(4).trimmed()));
        align_right(*row, {0, 1, 2, 3, missing_column});
        row->setForeground(missing_column, route.missing > 0_kt ? colour::stops : colour::muted);
    }
    table_->setColumnHidden(missing_column,
                            std::ranges::max_element(routes_, {}, &Option::missing)->missing == 0_kt);
    table_->setCurrentItem(table_->topLevelItem(0));
}

void RoutePanel::show_chosen() {
    if (routes_.empty() || chosen() < 0) {
        return;
    }
    const Option& route = routes_[chosen()];
    Voyage voyage = voyages_of(route).front();
    plot_->show_figure(route_figure(routes_, fixed_fuel_, chosen(), [this](int index) {
        table_->setCurrentItem(table_->topLevelItem(index));
    }));
    orders_->clear();
    for (const QString& note : notes_) {
        add_paragraph(*orders_, note, colour::text);
    }
    for (const std::string& line : danger_lines(document_.world(), route.trip().dangers())) {
        add_paragraph(*orders_, qt(line), colour::danger);
    }
    add_paragraph(*orders_, qt(course_lines(document_.world(), route.course())).join(QChar::LineSeparator),
                  colour::text);
    if (route.with_surplus) {
        add_paragraph(*orders_, qt(surplus_note(route)), colour::muted);
    }
    for (const std::string& line : effect_lines(*searched_world_, route.affects)) {
        add_paragraph(*orders_, qt(line), colour::empty);
    }
    for (const std::string& line : chunnel_lines(*searched_world_, route)) {
        add_paragraph(*orders_, qt(line), colour::text);
    }
    for (const QString& line : estimate_lines(route.trip().doubts())) {
        add_paragraph(*orders_, line, colour::muted);
    }
    adopt_->setEnabled(true);
    document_.set_candidate(std::move(voyage));
}

void RoutePanel::adopt() {
    // The other routes still hold, so that the player can change their mind.
    const QScopedValueRollback keep_routes(adopting_, true);
    document_.adopt("adoption of the route", routes_[chosen()].proposal, searched_);
    document_.set_candidate({});
}

} // namespace warpline::gui
