#pragma once

#include "model/fleet_watch.hpp"

#include <QFrame>
#include <functional>

namespace warpline::gui {

/// One ship's warnings, with a button for each fix.
class InboxCard : public QFrame {
public:
    struct Links {
        std::function<void(const Fix*)> consider; ///< null when the pointer leaves a fix
        std::function<void()> search_routes;
        std::function<void()> search_rescues;
    };

    /// `forecast` must outlive the card.
    InboxCard(Document& document, const World& world, const ShipForecast& forecast, Links links);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void add_warning(const World& world, const Warning& warning);
    void add_ways_out();
    void go_to_ship();

    Document& document_;
    const ShipForecast& forecast_;
    Links links_;
};

} // namespace warpline::gui
