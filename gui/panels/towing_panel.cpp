#include "panels/towing_panel.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "panels/towing_figures.hpp"
#include "text/order_words.hpp"
#include "text/robbery_words.hpp"
#include "text/towing_words.hpp"
#include "text/words.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"

#include <QGridLayout>
#include <QPushButton>
#include <QTextEdit>

namespace warpline::gui {
namespace {

constexpr int samples_each_way = 150;
/// Beyond this the solvers take longer than a player would wait, for a tow that nobody would fly.
constexpr int most_turns_of_tow = 60;

/// Enough to show the ship's own load and where each outcome begins.
Kilotons largest_plotted_load(const Ship& ship, const ArrivalSets& sets) {
    const Kilotons least_fuelled = sets.fuelled.empty() ? ship.design.tank : sets.fuelled.front().low;
    return std::max(ship.fuel, std::min(ship.design.tank, 3 * std::max(least_fuelled, ship.fuel) / 2 + 4_kt));
}

} // namespace

struct TowingPanel::Answer {
    std::shared_ptr<const World> world;
    Ship ship;
    std::optional<MassRange> victims;
    QString why_no_plots; ///< empty if there are to be some
    bool has_course = false;

    QStringList words;
    Doubts doubts;
    TowGrid grid;
    std::vector<CurvePoint> curve;

    void work_out(const Worker::Cancelled& cancelled) {
        describe_robbery();
        if (!has_course) {
            return;
        }
        const ArrivalSets loads = fuel_loads(*world, ship, victims);
        words << qt(describe_loads(*world, ship, victims, loads));
        doubts.merge(loads.doubts);
        if (why_no_plots.isEmpty()) {
            work_out_tows(loads, cancelled);
        }
        words << qt(own_course_notes(loads.changes, ship));
        words.removeDuplicates();
    }

    void describe_robbery() {
        if (ship.victims.empty()) {
            return;
        }
        const TurnRecord next = predict_trip(*world, Party(*world, ship), {.most_turns = 1}).turns.front();
        words << (next.robbery ? qt(robbery_sentence(*next.robbery)) : "It robs nothing.")
              << qt(draining_sentence(ship));
        doubts = next.doubts;
    }

    void work_out_tows(const ArrivalSets& loads, const Worker::Cancelled& cancelled) {
        const ArrivalSets tows = tow_masses(*world, ship);
        std::string heaviest_tow = describe_tows(*world, ship, tows).front();
        heaviest_tow.replace(0, 1, lower_case(heaviest_tow.substr(0, 1)));
        words << say("With the {} kt aboard, {}", ship.fuel.value, heaviest_tow);
        doubts.merge(tows.doubts);

        constexpr Kilotons large_ship{1'000};
        const Kilotons heaviest =
            std::clamp(2 * (victims ? victims->high : large_ship), 100_kt, Kilotons{limits::mass});
        grid =
            tow_grid(*world, ship, largest_plotted_load(ship, loads), heaviest, samples_each_way, cancelled);
        curve = distance_curve(*world, victims ? towing(ship, victims->high) : ship);
    }
};

TowingPanel::TowingPanel(Document& document)
    : document_(document),
      lightest_(number_box("lightest", 0, limits::mass, " kt", "The least that the victim may weigh")),
      heaviest_(number_box("heaviest", 0, limits::mass, " kt", "The most that the victim may weigh")),
      as_target_(push_button("as target", {}, "Use the mass of the ship to tow",
                             [this] { document_.set_victims({}); })),
      worker_(this, [this](const QString& why) { show_message(why); }) {
    QGridLayout* fields = field_grid();
    victim_->setLayout(fields);
    fields->setContentsMargins({});
    add_field(*fields, 0, 0, "Victim from", lightest_);
    add_field(*fields, 0, 1, "to", heaviest_);
    fields->addWidget(as_target_, 1, 0, 1, 4);

    QVBoxLayout* column = panel_layout(*this);
    for (QWidget* part : std::initializer_list<QWidget*>{victim_, loot_, words_}) {
        column->addWidget(part);
    }
    column->addWidget(grid_, 9);
    column->addWidget(curve_, 7);
    column->addStretch();
    for (Plot* plot : {grid_, curve_}) {
        plot->setMinimumHeight(10 * fontMetrics().height());
    }

    connect(loot_, &LootForm::changed, this, &Panel::invalidate);
    connect(lightest_, &QSpinBox::valueChanged, this, [this](int mass) {
        document_.set_victims(MassRange{{mass}, {std::max(mass, heaviest_->value())}});
    });
    connect(heaviest_, &QSpinBox::valueChanged, this, [this](int mass) {
        document_.set_victims(MassRange{{std::min(mass, lightest_->value())}, {mass}});
    });
    connect(&document, &Document::changed, this, &Panel::invalidate);
}

void TowingPanel::show_message(const QString& message) {
    words_->clear();
    add_paragraph(*words_, message, colour::muted);
    grid_->hide();
    curve_->hide();
}

void TowingPanel::show_victims(const Ship& ship) {
    const MassRange victims = document_.victims().value_or(MassRange{});
    set_quietly(*lightest_, victims.low.value);
    set_quietly(*heaviest_, victims.high.value);
    const std::optional<Kilotons> target = mass_to_tow(document_.world(), ship);
    as_target_->setText(say("Back to the target's {} kt", target.value_or(0_kt).value));
    as_target_->setVisible(target && victims != MassRange{*target, *target});
}

void TowingPanel::refresh() {
    worker_.cancel();
    const Voyage* planned = document_.planned();
    const bool can_tow = planned != nullptr && has_tow_beam(document_.world().settings(), planned->ship);
    const bool robs = planned != nullptr && is_ordered_to_rob(planned->ship);
    victim_->setVisible(can_tow && !robs);
    loot_->setVisible(robs);
    if (!can_tow && !robs) {
        show_message(planned != nullptr ? "This hull cannot tow." : "There is no ship.");
        return;
    }
    show_victims(planned->ship);

    Answer question{document_.shared_world(), planned->ship, robs ? std::nullopt : document_.victims()};
    if (planned->legs.empty() || planned->ship.orders.warp.value == 0) {
        question.why_no_plots = "Set a waypoint and a warp to see which loads get there.";
    } else if (planned->trip.turn_count() > most_turns_of_tow) {
        question.why_no_plots = say("Trips of more than {} turns are not solved here.", most_turns_of_tow);
    } else {
        question.has_course = true;
        question.why_no_plots = robs ? "A ship does not tow in the turn in which it robs." : "";
        set_waypoints(question.ship, planned->legs);
    }
    if (robs) {
        question.ship = with_victim(document_.world(), question.ship, loot_->fuel(), loot_->cargo());
    }
    worker_.run([this, question](const auto& cancelled) {
        Answer answer = question;
        answer.work_out(cancelled);
        return [this, answer] { show_answer(answer); };
    });
}

void TowingPanel::show_answer(const Answer& answer) {
    words_->clear();
    if (!answer.doubts.empty()) {
        add_paragraph(*words_, "An estimate, for the reasons below.", colour::muted);
    }
    for (const QString& line : answer.words) {
        add_paragraph(*words_, line, &line == &answer.words.front() ? colour::own_planet : colour::text);
    }
    for (const QString& line : estimate_lines(answer.doubts)) {
        add_paragraph(*words_, line, colour::muted);
    }
    for (Plot* plot : {grid_, curve_}) {
        plot->setVisible(answer.why_no_plots.isEmpty());
    }
    if (answer.why_no_plots.isEmpty()) {
        show_plots(answer);
    } else {
        add_paragraph(*words_, answer.why_no_plots, colour::muted);
    }
}

void TowingPanel::show_plots(const Answer& answer) {
    const auto whole = [](double amount) { return Kilotons{std::clamp(qRound(amount), 0, limits::mass)}; };
    Figure tows = tow_figure(answer.grid, answer.ship.fuel, answer.victims.value_or(MassRange{}));
    tows.describe = [world = answer.world, ship = answer.ship, whole](QPointF at) {
        return say("With {} kt of fuel and {} kt in tow: {}. Click to load that much.", whole(at.y()).value,
                   whole(at.x()).value,
                   outcome_words(tow_outcome(*world, ship, whole(at.y()), whole(at.x()))));
    };
    tows.pick = [this, whole](QPointF at) {
        document_.edit_ship("change of fuel", [&](Ship& ship) { ship.fuel = whole(at.y()); });
    };
    grid_->show_figure(std::move(tows));
    Figure curve = curve_figure(
        answer.curve, length(answer.world->space().way(answer.ship.position, answer.ship.orders.waypoint)));
    const Kilotons towed = answer.curve.back().towed;
    curve.x.title += towed > 0_kt ? say(", towing {} kt", towed.value) : "";
    curve_->show_figure(std::move(curve));
}

} // namespace warpline::gui
