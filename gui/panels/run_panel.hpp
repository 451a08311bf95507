#pragma once

#include "answers/run.hpp"
#include "look/widgets.hpp"
#include "model/document.hpp"
#include "panels/option_table.hpp"
#include "panels/stop_row.hpp"

class QCheckBox;

namespace warpline::gui {

/// Makes the selected ship's waypoints the stops of a run.
class RunPanel : public Panel {
public:
    explicit RunPanel(Document& document);

private:
    using Stops = std::vector<std::pair<Position, QString>>; ///< each with its cargo orders

    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    void follow_the_ship();
    Stops stops_of(const Voyage& voyage) const;
    void show_stops();
    void take_what_is_typed();
    void reset(const QString& message, const QColor& ink);
    void search();
    void show_reply(std::shared_ptr<const RunReply> reply);
    void show_chosen();
    void adopt();

    Document& document_;
    QWidget* row_list_ = new QWidget;
    std::vector<StopRow*> rows_; ///< those beyond the stops are hidden
    QCheckBox* repeat_;
    QCheckBox* any_order_;
    OptionTable* table_;
    QTextEdit* details_ = text_pane("run details");
    QPushButton* adopt_;
    int ship_ = 0;
    Stops stops_;                        ///< the first is where the ship lies, if that is a planet
    bool is_edited_ = false;             ///< since the stops were taken from the ship's run
    std::shared_ptr<const World> world_; ///< that the reply points into
    std::shared_ptr<const RunReply> reply_;
    Worker worker_;
};

} // namespace warpline::gui
