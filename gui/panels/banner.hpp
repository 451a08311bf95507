#pragma once

#include "look/widgets.hpp"
#include "model/document.hpp"

namespace warpline::gui {

/// The outcome in words: of the pointer's course if there is one, else of the route on show or the orders.
class Banner : public QWidget {
public:
    explicit Banner(const Document& document);

private:
    void refresh();

    const Document& document_;
    QLabel* outcome_ = text_label("outcome");
    QLabel* facts_ = text_label("facts");
    QLabel* sentence_ = text_label("headline");
};

} // namespace warpline::gui
