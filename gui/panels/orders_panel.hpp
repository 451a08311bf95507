#pragma once

#include "look/widgets.hpp"
#include "model/document.hpp"
#include "text/checklist_words.hpp"

#include <QListWidget>

#include <set>

namespace warpline::gui {

/// What to enter in the client, to be ticked off, copied, printed or written into the game.
class OrdersPanel : public Panel {
public:
    explicit OrdersPanel(Document& document);

private:
    using Step = std::pair<int, std::string>;

    void refresh() override;
    void show_whether_it_can_write();
    void show_lines();
    void note_tick(QListWidgetItem* row);
    void choose(QListWidgetItem* row);
    QString as_text() const;

    Document& document_;
    QLabel* title_ = text_label("orders title");
    QListWidget* list_ = new QListWidget;
    QTextEdit* snags_ = text_pane("orders snags");
    QPushButton* write_ = nullptr;
    QPushButton* undo_writing_ = nullptr;
    QLabel* no_writing_ = text_label("no writing");
    std::vector<ChecklistLine> lines_;
    std::set<Step> ticked_; ///< by ship and words, so a step that changes has to be ticked again
    GameSource ticked_in_;
};

} // namespace warpline::gui
