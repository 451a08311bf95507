#pragma once

#include "look/widgets.hpp"
#include "look/wrapping.hpp"
#include "model/document.hpp"

namespace warpline::gui {

/// The outcome in words: of the fix or the course under the pointer, else of the route on show or the orders.
class Banner : public QWidget {
public:
    explicit Banner(const Document& document);

private:
    void refresh();

    const Document& document_;
    QLabel* outcome_ = text_label("outcome");
    QLabel* facts_ = new ElidingLabel("facts");
    QLabel* sentence_ = text_label("headline");
};

} // namespace warpline::gui
