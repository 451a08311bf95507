#pragma once

#include "look/widgets.hpp"
#include "model/document.hpp"
#include "model/worker.hpp"
#include "solvers/warp_table.hpp"

namespace warpline::gui {

/// The course at each warp from 1 to 9. It follows the pointer, and a click on a row sets that warp.
class WarpList : public Panel {
public:
    explicit WarpList(Document& document);

private:
    void refresh() override;
    void show_table(const WarpTable& table, Warp current);

    Document& document_;
    QLabel* hint_ = text_label("no course");
    QTreeWidget* rows_ = table_widget("warps", {"Warp", "Turns", "Burns", "Left", "Outcome"}, 4);
    Worker worker_;
};

} // namespace warpline::gui
