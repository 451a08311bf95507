#pragma once

#include "answers/group_reply.hpp"
#include "look/widgets.hpp"
#include "model/document.hpp"
#include "panels/option_table.hpp"
#include "panels/terms_form.hpp"

#include <QLineEdit>

namespace warpline::gui {

/// Brings several ships to one place in the same turn, or there as a convoy, or help to a stranded one.
class GroupPanel : public QWidget {
public:
    explicit GroupPanel(Document& document);

    void rescue(int ship_id);
    /// That of the selected ship, by its waypoints.
    void route_the_convoy();

private:
    enum class Task { Meet, Convoy, Rescue };

    void lay_out();
    void start_over();
    void reset(const QString& message);
    void take_target(std::optional<Position> place);
    void search(Task task);
    void show_reply(GroupReply reply, bool is_last);
    void show_chosen();
    void adopt();

    Document& document_;
    QLineEdit* target_ = new QLineEdit;
    QLineEdit* convoy_name_ = new QLineEdit;
    TermsForm* form_;
    QPushButton* pick_;
    QPushButton* meet_;
    QPushButton* convoy_;
    QPushButton* rescue_;
    QPushButton* cancel_;
    QPushButton* adopt_;
    OptionTable* table_;
    QTextEdit* orders_ = text_pane("group orders");
    std::shared_ptr<const World> world_; ///< this and the next: that the plans are for
    std::vector<int> ships_;
    std::optional<Task> task_; ///< of the last search
    GroupReply reply_;
    Worker worker_;
};

} // namespace warpline::gui
