#include "panels/haul_panel.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "panels/option_table.hpp"
#include "text/freight_words.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QProgressBar>
#include <QScopedValueRollback>
#include <QTextEdit>

#include <algorithm>
#include <utility>

namespace warpline::gui {

HaulPanel::HaulPanel(Document& document, std::function<void()> show_planets)
    : document_(document), turns_(number_box("haul turns", 1, limits::haul_turns, " turns",
                                             "Within which the goods are to arrive")),
      unsafe_(new QCheckBox("Near enemies too")), progress_(new QProgressBar),
      search_(push_button("haul", "Look again", "Find work for the freighters that are idle now",
                          [this] { search(); })),
      cancel_(push_button("cancel haul", "Cancel", "Stop the search, and keep what it has found",
                          [this] { worker_.cut_short(); })),
      adopt_(push_button("adopt haul", {}, "Give each ticked ship its stops, loads and orders",
                         [this] { adopt(); })),
      runs_(table_widget("haul runs", {"Ship", "Brings", "Burns", "Stops"}, 3)),
      world_(document.shared_world()),
      worker_(this, [this](const QString& why) { reset(capitalised(why) + '.'); }) {
    lay_out(std::move(show_planets));
    connect(turns_, &QSpinBox::valueChanged, this, &Panel::invalidate);
    connect(unsafe_, &QCheckBox::toggled, this, &Panel::invalidate);
    connect(runs_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        show_details();
        if (row != nullptr && reply_) {
            bring_into_view(std::span(reply_->haul.runs).subspan(runs_->indexOfTopLevelItem(row), 1));
        }
    });
    connect(runs_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* row) {
        const int ship = row->text(0).toInt();
        row->checkState(0) == Qt::Checked ? void(dropped_.erase(ship)) : void(dropped_.insert(ship));
        show_what_is_kept();
    });
    connect(&document, &Document::changed, this, &HaulPanel::follow_the_plan);
    connect(&document, &Document::opened, this, [this] { dropped_.clear(); });
    reset({});
}

void HaulPanel::lay_out(std::function<void()> show_planets) {
    turns_->setValue(HaulWish::usual_turns);
    turns_->setAccessibleName("Turns");
    unsafe_->setObjectName("haul unsafe");
    unsafe_->setToolTip("Allow turns to end where a visible armed enemy can get to");
    progress_->setObjectName("haul progress");
    runs_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    details_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    embolden(*adopt_);

    QVBoxLayout* column = panel_layout(*this);
    auto* terms = new QHBoxLayout;
    column->addLayout(terms);
    terms->addWidget(turns_, 1);
    terms->addWidget(unsafe_);
    terms->addWidget(push_button("change wants", "Wants…",
                                 "Show the planets, and change what they want and keep",
                                 std::move(show_planets)));
    column->addWidget(summary_);
    auto* searching = new QHBoxLayout;
    column->addLayout(searching);
    searching->addWidget(progress_, 1);
    searching->addWidget(cancel_);
    column->addWidget(runs_, 1);
    column->addWidget(details_, 1);
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    buttons->addWidget(adopt_, 1);
    buttons->addWidget(search_);
}

void HaulPanel::refresh() {
    search();
}

void HaulPanel::showEvent(QShowEvent* event) {
    Panel::showEvent(event);
    draw();
}

void HaulPanel::hideEvent(QHideEvent* /*event*/) {
    if (reply_) {
        document_.set_group_candidates({});
    }
}

void HaulPanel::follow_the_plan() {
    if (world_ == document_.shared_world()) {
        return;
    }
    reset(is_adopting_ ? "The runs are adopted. The Orders panel lists what to enter this turn." : "");
    world_ = document_.shared_world();
    if (!is_adopting_) {
        invalidate();
    }
}

void HaulPanel::reset(const QString& message) {
    worker_.cancel();
    if (std::exchange(reply_, nullptr) && isVisible()) {
        document_.set_group_candidates({});
    }
    summary_->setText(message);
    runs_->clear();
    details_->clear();
    progress_->hide();
    cancel_->hide();
    adopt_->setText("Adopt");
    adopt_->setEnabled(false);
}

void HaulPanel::search() {
    reset("Looking for work for the idle freighters…");
    progress_->setValue(0);
    progress_->show();
    cancel_->show();
    const HaulQuestion question{.unsafe = unsafe_->isChecked(), .terms = {.max_turns = turns_->value()}};
    worker_.run([this, question, world = world_, plan = document_.plan(),
                 game = document_.original()](const Worker::Cancelled& cancelled) {
        const auto progress =
            worker_.percent_to([this](int percent) { progress_->setValue(percent); }, cancelled);
        auto reply = std::make_shared<const HaulReply>(
            answer(*world, question, plan, game, {.cancelled = cancelled, .progress = progress}));
        return [this, reply] { show_reply(reply); };
    });
}

void HaulPanel::show_reply(std::shared_ptr<const HaulReply> reply) {
    reset(qt(haul_sentence(reply->haul)));
    reply_ = std::move(reply);
    const World& world = reply_->basis.world();
    show_fuel_columns(*runs_, world.has_fuel());
    for (const Option& run : reply_->haul.runs) {
        const Goods& brought = reply_->haul.brought.at(run.subject);
        const QString stops = qt(calls_text(world, *run.ship().run()));
        auto* row = new QTreeWidgetItem({QString::number(run.subject), say("{} kt", brought.mass().value),
                                         say("{} kt", run.burn().value), stops});
        row->setCheckState(0, dropped_.contains(run.subject) ? Qt::Unchecked : Qt::Checked);
        row->setToolTip(0, plain_tip(ship_title(run.subject, run.ship().name)));
        row->setToolTip(1, qt(goods_text(brought)));
        row->setToolTip(3, plain_tip(stops));
        align_right(*row, {1, 2});
        runs_->addTopLevelItem(row);
    }
    show_details();
    show_what_is_kept();
    bring_into_view(reply_->haul.runs);
}

void HaulPanel::bring_into_view(std::span<const Option> runs) {
    std::vector<Position> places;
    for (const Option& run : runs) {
        std::ranges::copy(places_in(world_->space(), run), std::back_inserter(places));
    }
    if (isVisible() && !places.empty()) {
        Q_EMIT document_.view_wanted(places);
    }
}

void HaulPanel::show_what_is_kept() {
    const auto kept = std::ranges::count_if(
        reply_->haul.runs, [&](const Option& run) { return !dropped_.contains(run.subject); });
    adopt_->setText(kept > 0 ? say("Adopt {}", counted(kept, "run")) : "Adopt");
    adopt_->setEnabled(kept > 0);
    draw();
}

void HaulPanel::show_details() {
    details_->clear();
    if (!reply_) {
        return;
    }
    const World& world = reply_->basis.world();
    if (const int row = runs_->indexOfTopLevelItem(runs_->currentItem()); row >= 0) {
        const Option& run = reply_->haul.runs.at(row);
        add_paragraph(*details_, ship_title(run.subject, run.ship().name), colour::arrives);
        add_calls(*details_, world, run);
    } else if (!reply_->haul.runs.empty()) {
        add_paragraph(*details_, "Click a run for its stops, or take its tick away to drop it.",
                      colour::text);
    }
    for (const QString& line : qt(idle_lines(reply_->haul)) + qt(unmet_lines(world, reply_->haul))) {
        add_paragraph(*details_, line, colour::muted);
    }
    draw();
}

/// Only the run that the player has clicked is drawn with all its turns.
void HaulPanel::draw() {
    if (!reply_ || !isVisible()) {
        return;
    }
    std::vector<Voyage> voyages;
    for (int row = 0; row < runs_->topLevelItemCount(); ++row) {
        if (const Option& run = reply_->haul.runs.at(row); !dropped_.contains(run.subject)) {
            Voyage& voyage = voyages.emplace_back(voyages_of(run).front());
            voyage.is_sketched = runs_->topLevelItem(row) != runs_->currentItem();
        }
    }
    document_.set_group_candidates(std::move(voyages));
}

void HaulPanel::adopt() {
    Plan next = document_.plan();
    reply_->adopt_into(next, document_.original(), dropped_);
    const QScopedValueRollback adopting(is_adopting_, true);
    document_.commit("adoption of the haul", std::move(next));
}

} // namespace warpline::gui
