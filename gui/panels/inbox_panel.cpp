#include "panels/inbox_panel.hpp"
#include "base/text.hpp"
#include "model/text.hpp"
#include "panels/inbox_card.hpp"
#include "plans/conflicts.hpp"
#include "plans/taking_fixes.hpp"

#include <algorithm>

namespace warpline::gui {
namespace {

/// More would take longer than a frame to lay out.
constexpr int cards_at_a_time = 8;

/// That the button would take, as far as they can be told beforehand.
std::ptrdiff_t safe_fixes_in(const Inbox& inbox) {
    return std::ranges::count_if(inbox.ships_to_attend(), [&](int ship) {
        return std::ranges::any_of(inbox.fixes_of(ship), &Fix::is_safe);
    });
}

/// For telling whether a card has to be made anew.
std::pair<bool, std::size_t> fixes_on(const Inbox& inbox, std::size_t card) {
    std::size_t count = 0;
    for (const CardFix& fix : inbox.fixes_of(inbox.cards[card])) {
        count += fix.size();
    }
    return {inbox.is_searched(inbox.cards[card]), count};
}

} // namespace

InboxPanel::InboxPanel(Document& document, const FleetWatch& fleet, CardLinks links)
    : document_(document), fleet_(fleet), links_(std::move(links)), most_cards_(cards_at_a_time),
      apply_safe_(
          push_button("apply safe", {},
                      "The fixes with which a ship gets where it was sent, as soon, and no ship is worse off",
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
                          "What to enter in the game, or to write into it (Ctrl+8)",
                          [this] { links_.show_panel("orders"); })),
      previewer_(this, [this](const QString& why) { Q_EMIT document_.refused(why); }),
      fixer_(this, [this](const QString& why) { Q_EMIT document_.refused(why); }) {
    links_.consider = [this](const CardFix& fix) { consider(fix); };
    lay_out();
    connect(&fleet, &FleetWatch::replaced, this, &Panel::invalidate);
    connect(&fleet, &FleetWatch::fixes_added, this, &InboxPanel::add_fixes);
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
    delete pile_;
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
    delete std::exchange(notes_, nullptr);
    view_ = fleet_.view();
    inbox_ = fleet_.inbox();
    list_cards();
    if (view_ && !view_->inbox.notes.empty()) {
        static_cast<QBoxLayout*>(pile_->layout())
            ->insertWidget(pile_->layout()->count() - 1, notes_ = notes_card(document_, *view_, links_));
    }
    show_cards();
    if (view_ && view_->ships_to_attend() > 0) {
        document_.show_first(view_->conflicts.empty() ? view_->inbox.cards.front().worst().ship
                                                      : view_->conflicts.begin()->first);
    }
}

/// Only the cards that have gained are made anew, so that the others stay under the pointer.
void InboxPanel::add_fixes() {
    if (view_ != fleet_.view()) {
        return; // the panel is hidden, and is brought up to date when it is shown
    }
    const std::shared_ptr<const Inbox> before = std::exchange(inbox_, fleet_.inbox());
    for (std::size_t i = first_warning_; i < cards_.size(); ++i) {
        if (fixes_on(*before, i - first_warning_) != fixes_on(*inbox_, i - first_warning_)) {
            QWidget* fresh = card_makers_[i]();
            delete pile_->layout()->replaceWidget(cards_[i], fresh);
            delete std::exchange(cards_[i], fresh);
        }
    }
    show_state();
}

void InboxPanel::list_cards() {
    card_makers_.clear();
    if (!view_) {
        return;
    }
    for (const TurnFault& fault : view_->world->game().faults) {
        card_makers_.emplace_back([this, &fault] { return fault_card(document_, fault); });
    }
    for (std::vector<int> ships : groups_set_aside(view_->plan)) {
        std::erase_if(ships, [this](int each) { return !view_->conflicts.contains(each); });
        if (!ships.empty()) {
            card_makers_.emplace_back(
                [this, ships] { return conflict_card(document_, *view_, ships, links_); });
        }
    }
    first_warning_ = card_makers_.size();
    for (std::size_t i = 0; i < inbox_->cards.size() && !inbox_->cards[i].is_left_alone; ++i) {
        card_makers_.emplace_back(
            [this, i] { return warning_card(document_, *view_->world, inbox_, inbox_->cards[i], links_); });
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
    const auto open = view_ ? view_->ships_to_attend() : 0;
    const auto left = view_ ? std::ranges::count_if(view_->inbox.cards, &Card::is_left_alone) : 0;
    const auto safe = view_ ? safe_fixes_in(*inbox_) : 0;
    summary_->setText(!view_                                 ? "Looking at the fleet…"
                      : !view_->world->game().faults.empty() ? "The host would reject this turn."
                      : open == 0 ? say("Nothing {}needs attention.", left > 0 ? "else " : "")
                                  : say("{} need{} attention.", counted(open, "ship"), open == 1 ? "s" : ""));
    apply_safe_->setText(safe > 0 ? say("Apply all that are safe ({})", safe) : "Apply all that are safe");
    more_->setText(say("{} more…", card_makers_.size() - cards_.size()));
    more_->setVisible(card_makers_.size() > cards_.size());
    recall_->setText(say("Show the {} that you left", counted(left, "card")));
    recall_->setVisible(left > 0);
    orders_->setVisible(view_ && card_makers_.empty());

    // A fix holds only for the orders that it was found for.
    const bool is_current = view_ && view_->world == document_.shared_world();
    apply_safe_->setEnabled(is_current && safe > 0 && fleet_.has_all_fixes());
    for (QWidget* card : cards_) {
        card->setEnabled(is_current);
    }
}

void InboxPanel::consider(const CardFix& fix) {
    previewer_.cancel();
    if (fix.empty() || view_->world != document_.shared_world()) {
        document_.set_preview({});
        return;
    }
    // The card's inbox may be gone by the time that the job runs.
    std::vector<Fix> parts;
    std::ranges::transform(fix, std::back_inserter(parts), [](const Fix* part) { return *part; });
    previewer_.run([this, view = view_, parts](const auto&) {
        CardFix copy;
        std::ranges::transform(parts, std::back_inserter(copy), [](const Fix& part) { return &part; });
        return [this, voyages = voyages_after(*view->world, copy)] { document_.set_preview(voyages); };
    });
}

void InboxPanel::apply_safe_fixes() {
    apply_safe_->setEnabled(false);
    fixer_.run([this, basis = document_.shared_world(), plan = document_.plan(), view = view_, inbox = inbox_,
                game = document_.original()](const auto&) {
        Plan fixed = plan;
        take_safe_fixes(fixed, game, *inbox);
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
