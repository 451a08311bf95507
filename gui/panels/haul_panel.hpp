#pragma once

#include "answers/haul.hpp"
#include "look/widgets.hpp"
#include "model/document.hpp"

#include <set>
#include <span>

class QCheckBox;
class QProgressBar;

namespace warpline::gui {

/// Work for all idle freighters. It is looked for as soon as the panel is seen, and again when the plan
/// changes.
class HaulPanel : public Panel {
public:
    HaulPanel(Document& document, std::function<void()> show_planets);

private:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void lay_out(std::function<void()> show_planets);
    void follow_the_plan();
    void reset(const QString& message);
    void search();
    void show_reply(std::shared_ptr<const HaulReply> reply);
    void bring_into_view(std::span<const Option> runs);
    void show_what_is_kept();
    void show_details();
    void draw();
    void adopt();

    Document& document_;
    QLabel* summary_ = text_label("haul summary");
    QSpinBox* turns_;
    QCheckBox* unsafe_;
    QProgressBar* progress_;
    QPushButton* search_;
    QPushButton* cancel_;
    QPushButton* adopt_;
    QTreeWidget* runs_;
    QTextEdit* details_ = text_pane("haul details");
    std::shared_ptr<const World> world_; ///< that the reply points into
    std::shared_ptr<const HaulReply> reply_;
    std::set<int> dropped_; ///< ships whose runs the player does not want
    bool is_adopting_ = false;
    Worker worker_;
};

} // namespace warpline::gui
