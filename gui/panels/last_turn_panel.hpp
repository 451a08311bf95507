#pragma once

#include "look/widgets.hpp"
#include "model/document.hpp"
#include "model/worker.hpp"
#include "storage/history/kept_turns.hpp"

namespace warpline::gui {

/// What the host did differently from the prediction for the kept turn before this one, and why.
class LastTurnPanel : public Panel {
public:
    LastTurnPanel(Document& document, std::function<void()> keep_this_turn);

private:
    void refresh() override;
    void show_audit(const std::optional<LastTurn>& last);
    void show_details(const AuditEntry& entry);
    void choose(QTreeWidgetItem* row);

    Document& document_;
    QLabel* summary_ = text_label("last turn summary");
    QTreeWidget* table_ = table_widget("last turn ships", {"Id", "Ship", "What happened"}, 2);
    QTextEdit* details_ = text_pane("last turn details");
    QPushButton* keep_;
    std::vector<AuditEntry> entries_; ///< one for each row
    std::optional<Host> host_;
    Worker worker_;
};

} // namespace warpline::gui
