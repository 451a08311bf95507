#include "panels/run_panel.hpp"

#include "look/theme.hpp"
#include "model/text.hpp"
#include "text/freight_words.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QTextEdit>

#include <algorithm>
#include <utility>

namespace warpline::gui {
namespace {

constexpr const char* run_hint = "Click the first stop on the chart, and Shift-click the others. Then say "
                                 "what to load and unload at each.";

} // namespace

RunPanel::RunPanel(Document& document)
    : document_(document), repeat_(new QCheckBox("Repeat")), any_order_(new QCheckBox("Any order")),
      table_(new OptionTable(this, "runs", OptionTable::Columns::WithoutLoad, [this] { show_chosen(); })),
      adopt_(push_button("adopt run", "Adopt this run",
                         "Give the ship its loads and its orders for each turn", [this] { adopt(); })),
      worker_(this, [this](const QString& why) { reset(why, colour::stops); }) {
    repeat_->setObjectName("repeat run");
    repeat_->setToolTip("Go round for good, with what the planets have in each turn");
    any_order_->setObjectName("any order");
    any_order_->setToolTip("Let Warpline choose the order of the stops");
    panel_layout(*row_list_)->setContentsMargins({});
    details_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    details_->setMinimumHeight(7 * fontMetrics().lineSpacing());
    table_->widget()->setFixedHeight(6 * fontMetrics().lineSpacing());

    QVBoxLayout* column = panel_layout(*this);
    column->addWidget(row_list_);
    auto* terms = new QHBoxLayout;
    column->addLayout(terms);
    terms->addWidget(repeat_);
    terms->addWidget(any_order_);
    terms->addWidget(adopt_, 1);
    column->addWidget(table_->widget());
    column->addWidget(details_, 1);
    for (const QCheckBox* term : {repeat_, any_order_}) {
        connect(term, &QCheckBox::clicked, this, &RunPanel::take_what_is_typed);
    }
    connect(&document, &Document::changed, this, &RunPanel::follow_the_ship);
    connect(&document, &Document::opened, this, [this] {
        ship_ = 0;
        follow_the_ship();
    });
    follow_the_ship();
}

/// What was typed for a place stays with it when the waypoints change.
RunPanel::Stops RunPanel::stops_of(const Voyage& voyage) const {
    const Ship& ship = voyage.ship;
    Stops stops;
    if (document_.world().space().planet_at(ship.position) != nullptr) {
        stops.emplace_back(ship.position, "");
    }
    if (const Run* run = ship.run()) {
        stops.resize(run->stops.front().at == ship.position ? 0 : stops.size());
        for (const RunStop& stop : run->stops) {
            stops.emplace_back(stop.at, qt(cargo_orders_text(stop.orders)));
        }
        return stops;
    }
    for (const Position leg : voyage.legs) {
        stops.emplace_back(leg, "");
    }
    Stops typed = stops_;
    for (auto& [at, orders] : stops) {
        if (const auto same = std::ranges::find(typed, at, &Stops::value_type::first); same != typed.end()) {
            orders = same->second;
            typed.erase(same);
        }
    }
    return stops;
}

void RunPanel::follow_the_ship() {
    const Voyage* planned = document_.planned();
    const Run* run = planned != nullptr ? planned->ship.run() : nullptr;
    if (std::exchange(ship_, document_.plan().selected) != document_.plan().selected) {
        stops_.clear();
        repeat_->setChecked(false);
    }
    stops_ = planned != nullptr ? stops_of(*planned) : Stops();
    is_edited_ = false;
    if (run != nullptr) {
        repeat_->setChecked(run->repeats);
        any_order_->setChecked(false);
    }
    reset({}, colour::text);
    world_ = document_.shared_world();
    invalidate();
}

void RunPanel::refresh() {
    show_stops();
    search();
}

void RunPanel::hideEvent(QHideEvent* /*event*/) {
    if (reply_) {
        document_.set_candidate({});
    }
    invalidate();
}

void RunPanel::show_stops() {
    while (rows_.size() < stops_.size()) {
        row_list_->layout()->addWidget(rows_.emplace_back(
            new StopRow(static_cast<int>(rows_.size()), [this] { take_what_is_typed(); })));
    }
    const bool starts_here = !stops_.empty() && stops_.front().first == document_.planned()->ship.position;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        rows_[i]->setVisible(i < stops_.size());
        if (i < stops_.size()) {
            rows_[i]->show_stop(starts_here && i == 0 ? "Here, " : say("{}. ", i + (starts_here ? 0 : 1)),
                                *world_, stops_[i].first, stops_[i].second);
        }
    }
}

void RunPanel::take_what_is_typed() {
    for (std::size_t i = 0; i < stops_.size(); ++i) {
        stops_[i].second = rows_[i]->orders();
    }
    is_edited_ = true;
    search();
}

void RunPanel::reset(const QString& message, const QColor& ink) {
    worker_.cancel();
    if (std::exchange(reply_, nullptr) && isVisible()) {
        document_.set_candidate({});
    }
    table_->clear();
    table_->widget()->hide();
    details_->clear();
    add_paragraph(*details_, message, ink);
    adopt_->setEnabled(false);
}

void RunPanel::search() {
    const Voyage* planned = document_.planned();
    if (const Run* run = planned != nullptr ? planned->ship.run() : nullptr; run != nullptr && !is_edited_) {
        reset("The ship is on this run. The Orders panel lists what to enter.", colour::arrives);
        add_calls(
            *details_, *world_,
            {.proposal = {{{ship_, planned->ship}}}, .subject = ship_, .trips = {{ship_, planned->trip}}});
        return;
    }
    Stops stops = stops_;
    // Where the ship lies is a stop only if there is something to do, or nowhere else to come back to.
    if (!stops.empty() && stops.front().first == planned->ship.position &&
        stops.front().second.trimmed().isEmpty() && !(repeat_->isChecked() && stops.size() == 2)) {
        stops.erase(stops.begin());
    }
    if (stops.empty() || document_.is_what_if(ship_)) {
        reset(stops.empty() ? run_hint : "Only a ship of the game can be sent on a run.", colour::text);
        return;
    }
    reset("Searching…", colour::muted);
    worker_.run([this, stops, ship = ship_, world = world_, plan = document_.plan(),
                 game = document_.original(),
                 asked = RunWish{.repeats = repeat_->isChecked(),
                                 .any_order = any_order_->isChecked(),
                                 .wishes = SearchTerms{}.as_wishes()}](const Worker::Cancelled& cancelled) {
        RunWish wish = asked;
        for (const auto& [at, orders] : stops) {
            wish.stops.push_back({at, parse_cargo_orders(orders.toStdString(), "Cargo")});
        }
        auto reply = std::make_shared<const RunReply>(
            answer(*world, ship, wish, plan, game, {.cancelled = cancelled}));
        return [this, reply] { show_reply(reply); };
    });
}

void RunPanel::show_reply(std::shared_ptr<const RunReply> reply) {
    reset(qt(reply->summary()), colour::stops);
    reply_ = std::move(reply);
    const Answer& found = reply_->advice.answer;
    table_->widget()->setVisible(found.options.size() > 1);
    table_->show(reply_->basis.world(), found);
}

void RunPanel::show_chosen() {
    if (!reply_ || table_->chosen() < 0) {
        return;
    }
    const World& world = reply_->basis.world();
    const Option& run = reply_->advice.answer.options[table_->chosen()];
    const bool is_the_first_row = table_->widget()->currentItem() == table_->widget()->topLevelItem(0);
    details_->clear();
    add_paragraph(*details_, qt(is_the_first_row ? reply_->summary() : run_text(world, reply_->wishes, run)),
                  colour::text);
    add_calls(*details_, world, run);
    adopt_->setEnabled(true);
    if (isVisible()) {
        document_.set_candidate(voyages_of(run).front());
    }
}

void RunPanel::adopt() {
    const std::shared_ptr<const World> world = world_;
    const std::shared_ptr<const RunReply> reply = reply_;
    const Option& run = reply->advice.answer.options[table_->chosen()];
    if (agrees_to_adopt(*this, reply->basis.world(), run) && world == document_.shared_world()) {
        Plan next = document_.plan();
        reply->basis.adopt_runs(next, document_.original(), run.proposal);
        document_.commit("adoption of the run", std::move(next));
    }
}

} // namespace warpline::gui
