#pragma once

#include "look/widgets.hpp"
#include "model/fleet_watch.hpp"
#include "panels/inbox_card.hpp"

#include <QPushButton>
#include <QVBoxLayout>

namespace warpline::gui {

/// What makes the turn illegal, the plan's conflicts, and then the ships that need attention, the worst
/// first.
class InboxPanel : public Panel {
public:
    InboxPanel(Document& document, const FleetWatch& fleet, CardLinks links);
    ~InboxPanel() override;

private:
    void refresh() override;
    void lay_out();
    void list_cards();
    void show_cards();
    void show_state();
    void add_fixes();
    void consider(const CardFix& fix);
    void apply_safe_fixes();

    Document& document_;
    const FleetWatch& fleet_;
    CardLinks links_;
    std::shared_ptr<const FleetView> view_;              ///< the cards point into it
    std::vector<std::function<QWidget*()>> card_makers_; ///< for all cards, of which the first few are made
    std::vector<QWidget*> cards_;
    std::shared_ptr<const Inbox> inbox_; ///< with the fixes that the cards show
    std::size_t first_warning_ = 0;      ///< among the cards, after the faults and the conflicts
    QWidget* notes_ = nullptr;
    int most_cards_;
    QLabel* summary_ = text_label("inbox summary");
    QWidget* pile_ = new QWidget;
    QPushButton* apply_safe_;
    QPushButton* undo_;
    QPushButton* more_;
    QPushButton* recall_;
    QPushButton* orders_;
    Worker previewer_;
    Worker fixer_;
};

} // namespace warpline::gui
