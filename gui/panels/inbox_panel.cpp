#include "panels/inbox_panel.hpp"
#include "base/text.hpp"
#include "model/text.hpp"
#include "panels/inbox_card.hpp"
#include "plans/attention.hpp"
#include "plans/conflicts.hpp"
#include "plans/taking_fixes.hpp"

#include <algorithm>
#include <set>

namespace warpline::gui {
namespace {

/// More would take longer than a frame to lay out.
constexpr int cards_at_a_time = 8;

bool has_safe_fix(const ShipForecast* forecast) {
    return std::ranges::any_of(forecast->warnings, [&](const Warning& warning) {
        return safe_fix(*forecast->ship, warning) != nullptr;
    });
}

} // namespace

InboxPanel::InboxPanel(Document& document, const FleetWatch& fleet, Links links)
    : document_(document), fleet_(fleet), links_(std::move(links)), most_cards_(cards_at_a_time),
      apply_safe_(push_button(
          "apply safe", {},
          "Those fixes after which a ship gets where it was sent, as soon, on fuel that is to spare",
          [this] { apply_safe_fixes(); })),
      undo_(push_button("undo fix", "Undo", "Take back the last change (Ctrl+Z)",
                        [this] { document_.history().undo(); })),
      more_(push_button("more cards", {}, {},
                        [this] {
                            most_cards_ += cards_at_a_time;
                            show_cards();
                        })),
      recall_(push_button("recall", {}, "Show the warnings that you chose to leave",
                          [this] { document_.recall_what_was_left(); })),
      orders_(push_button("to the orders", "Next: the orders",
                          "What to enter in the game, or to write into it (Ctrl+8)", links_.show_orders)),
      previewer_(this, [this](const QString& why) { Q_EMIT document_.refused(why); }),
      fixer_(this, [this](const QString& why) { Q_EMIT document_.refused(why); }) {
    lay_out();
    connect(&fleet, &FleetWatch::replaced, this, &Panel::invalidate);
    connect(&document, &Document::changed, this, [this] {
        previewer_.cancel();
        show_state();
    });
    connect(&document, &Document::opened, this, [this] { most_cards_ = cards_at_a_time; });
    connect(&document.history(), &QUndoStack::canUndoChanged, undo_, &QWidget::setEnabled);
    undo_->setEnabled(false);
}

/// A card that loses the pointer or the focus reports to this panel.
InboxPanel::~InboxPanel() {
    qDeleteAll(cards_);
}

void InboxPanel::lay_out() {
    embolden(*summary_);
    embolden(*orders_);
    QVBoxLayout* pile = panel_layout(*pile_);
    pile->setContentsMargins({});
    pile->addWidget(more_);
    pile->addWidget(orders_);
    pile->addWidget(recall_);
    pile->addStretch();

    QVBoxLayout* column = panel_layout(*this);
    column->addWidget(summary_);
    for (QPushButton* button : {apply_safe_, undo_, more_, recall_, orders_}) {
        button->setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the chart
    }
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    buttons->addWidget(apply_safe_, 1);
    buttons->addWidget(undo_);
    column->addWidget(scrolling(pile_), 1);
}

void InboxPanel::refresh() {
    qDeleteAll(std::exchange(cards_, {}));
    view_ = fleet_.view();
    list_cards();
    show_cards();
    if (view_ && view_->ships_to_attend() > 0 && document_.awaits_a_choice()) {
        document_.go_to(view_->conflicts.empty() ? view_->inbox.front()->ship->id
                                                 : view_->conflicts.begin()->first);
    }
}

void InboxPanel::list_cards() {
    card_makers_.clear();
    if (!view_) {
        return;
    }
    for (const TurnFault& fault : view_->world->game().faults) {
        card_makers_.emplace_back([this, &fault] { return fault_card(document_, fault); });
    }
    const CardLinks links{{}, links_.search_routes, links_.search_rescues};
    std::set<int> listed;
    // A card is named for the ship that the others depend on.
    for (const bool dependent : {false, true}) {
        for (const auto& [id, aside] : view_->plan.set_aside) {
            if ((aside.depends_on != 0) == dependent && view_->conflicts.contains(id) &&
                !listed.contains(id)) {
                std::vector<int> ships = set_aside_with(view_->plan, id);
                std::erase_if(ships, [this](int each) { return !view_->conflicts.contains(each); });
                listed.insert(ships.begin(), ships.end());
                card_makers_.emplace_back(
                    [this, ships, links] { return conflict_card(document_, *view_, ships, links); });
            }
        }
    }
    for (const ShipForecast* forecast : view_->inbox) {
        CardLinks with_preview = links;
        with_preview.consider = [this, forecast](const Fix* fix) { consider(*forecast->ship, fix); };
        card_makers_.emplace_back([this, forecast, with_preview] {
            return warning_card(document_, *view_, *forecast, with_preview);
        });
    }
}

void InboxPanel::show_cards() {
    while (std::ssize(cards_) < std::min<std::ptrdiff_t>(most_cards_, std::ssize(card_makers_))) {
        QWidget* card = card_makers_[cards_.size()]();
        static_cast<QBoxLayout*>(pile_->layout())->insertWidget(static_cast<int>(cards_.size()), card);
        cards_.push_back(card);
    }
    show_state();
}

void InboxPanel::show_state() {
    const std::span inbox = view_ ? std::span(view_->inbox) : std::span<const ShipForecast* const>();
    const auto open = view_ ? view_->ships_to_attend() : 0;
    const auto left =
        view_ ? std::ranges::count_if(view_->forecasts,
                                      [](const ShipForecast& each) { return !each.warnings.empty(); }) -
                    std::ssize(inbox)
              : 0;
    const auto safe = std::ranges::count_if(inbox, has_safe_fix);
    summary_->setText(!view_                                 ? "Looking at the fleet…"
                      : !view_->world->game().faults.empty() ? "The host would reject this turn."
                      : open == 0 ? say("Nothing {}needs attention.", left > 0 ? "else " : "")
                                  : say("{} need{} attention.", counted(open, "ship"), open == 1 ? "s" : ""));
    apply_safe_->setText(safe > 0 ? say("Apply all that are safe ({})", safe) : "Apply all that are safe");
    more_->setText(say("{} more…", card_makers_.size() - cards_.size()));
    more_->setVisible(card_makers_.size() > cards_.size());
    recall_->setText(say("Show the {} that you left", counted(left, "ship")));
    recall_->setVisible(left > 0);
    orders_->setVisible(view_ && card_makers_.empty());

    // A fix holds only for the orders that it was found for.
    const bool is_current = view_ && view_->world == document_.shared_world();
    apply_safe_->setEnabled(is_current && safe > 0);
    for (QWidget* card : cards_) {
        card->setEnabled(is_current);
    }
}

void InboxPanel::consider(const Ship& ship, const Fix* fix) {
    previewer_.cancel();
    if (fix == nullptr || view_->world != document_.shared_world()) {
        document_.set_preview({});
        return;
    }
    previewer_.run([this, view = view_, &ship, fix](const auto&) {
        return [this, voyages = voyages_after(*view->world, ship, *fix)] { document_.set_preview(voyages); };
    });
}

void InboxPanel::apply_safe_fixes() {
    apply_safe_->setEnabled(false);
    fixer_.run([this, basis = document_.shared_world(), plan = document_.plan(),
                game = document_.original()](const auto&) {
        Plan fixed = plan;
        adopt_fixes(fixed, game, WhichFixes::Safe);
        return [this, basis, fixed]() mutable {
            if (basis == document_.shared_world()) {
                fixed.selected = document_.plan().selected;
                document_.commit("safe fixes", fixed);
            }
            show_state();
        };
    });
}

} // namespace warpline::gui
