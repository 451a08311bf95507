#pragma once

#include "look/widgets.hpp"
#include "model/document.hpp"

#include <QLineEdit>

namespace warpline::gui {

/// The own ships with their hulls and places, to choose several from.
class ShipPicker : public Panel {
public:
    explicit ShipPicker(Document& document);

private:
    void refresh() override;
    void list_ships(const std::vector<int>& first);
    void sift();
    void take_selection();

    Document& document_;
    QLineEdit* filter_ = new QLineEdit;
    QLabel* count_ = text_label("group count");
    QTreeWidget* ships_ = table_widget("group ships", {"Id", "Ship and hull", "At", "Fuel"}, 1);
    std::shared_ptr<const World> listed_;
    std::vector<int> shown_as_chosen_;
    bool is_choosing_ = false;
};

} // namespace warpline::gui
