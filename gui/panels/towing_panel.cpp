#include "panels/towing_panel.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "panels/towing_figures.hpp"
#include "text/order_words.hpp"
#include "text/towing_words.hpp"
#include "text/words.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"

#include <QGridLayout>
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
    MassRange victims;
    QStringList words;
    Doubts doubts;
    TowGrid grid;
    std::vector<CurvePoint> curve;

    void work_out(const Worker::Cancelled& cancelled) {
        const ArrivalSets loads = fuel_loads(*world, ship, victims);
        const ArrivalSets tows = tow_masses(*world, ship);
        words = qt(describe_loads(*world, ship, victims, loads));
        std::string heaviest_tow = describe_tows(*world, ship, tows).front();
        heaviest_tow.replace(0, 1, lower_case(heaviest_tow.substr(0, 1)));
        words << say("With the {} kt aboard, {}", ship.fuel.value, heaviest_tow);
        words << qt(own_course_notes(loads.changes, ship));
        doubts = loads.doubts;
        doubts.merge(tows.doubts);
        const Kilotons heaviest = std::clamp(2 * victims.high, 100_kt, Kilotons{limits::mass});
        grid =
            tow_grid(*world, ship, largest_plotted_load(ship, loads), heaviest, samples_each_way, cancelled);
        curve = distance_curve(*world, towing(ship, victims.high));
    }
};

TowingPanel::TowingPanel(Document& document)
    : document_(document),
      lightest_(number_box("lightest", 0, limits::mass, " kt", "The least that the victim may weigh")),
      heaviest_(number_box("heaviest", 0, limits::mass, " kt", "The most that the victim may weigh")),
      worker_(this, [this](const QString& why) { show_message(why); }) {
    QVBoxLayout* column = panel_layout(*this);
    QGridLayout* fields = field_grid();
    column->addLayout(fields);
    add_field(*fields, 0, 0, "Victim from", lightest_);
    add_field(*fields, 0, 1, "to", heaviest_);
    column->addWidget(loot_);
    loot_->hide();
    connect(loot_, &LootForm::changed, this, &Panel::invalidate);
    words_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    column->addWidget(words_, 8);
    column->addWidget(grid_, 9);
    column->addWidget(curve_, 7);
    connect(lightest_, &QSpinBox::valueChanged, this, [this](int mass) {
        document_.set_victims({{mass}, std::max(Kilotons{mass}, document_.plan().victims.high)});
    });
    connect(heaviest_, &QSpinBox::valueChanged, this, [this](int mass) {
        document_.set_victims({std::min(Kilotons{mass}, document_.plan().victims.low), {mass}});
    });
    connect(&document, &Document::changed, this, &Panel::invalidate);
}

void TowingPanel::show_message(const QString& message) {
    words_->clear();
    grid_->show_message(message);
    curve_->show_message({});
}

void TowingPanel::refresh() {
    const MassRange victims = document_.plan().victims;
    set_quietly(*lightest_, victims.low.value);
    set_quietly(*heaviest_, victims.high.value);
    worker_.cancel();
    const Voyage* planned = document_.planned();
    const bool robs = planned != nullptr && is_ordered_to_rob(planned->ship);
    loot_->setVisible(robs);
    if (planned == nullptr || planned->legs.empty() || planned->ship.orders.warp.value == 0) {
        show_message("Set a waypoint and a warp for the tow.");
        return;
    }
    if (planned->trip.turn_count() > most_turns_of_tow) {
        show_message(say("Tows of more than {} turns are not plotted.", most_turns_of_tow));
        return;
    }
    Ship ship = planned->ship;
    set_course(ship, planned->legs);
    if (robs) {
        ship = with_victim(document_.world(), ship, loot_->fuel(), loot_->cargo());
    }
    worker_.run([this, question = Answer{document_.shared_world(), ship, victims}](const auto& cancelled) {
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
    const auto whole = [](double amount) { return Kilotons{std::clamp(qRound(amount), 0, limits::mass)}; };
    Figure tows = tow_figure(answer.grid, answer.ship.fuel, answer.victims);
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
