#include "chart/chart.hpp"

#include "chart/layers.hpp"
#include "chart/things.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"

#include <QPainter>

namespace warpline::gui {

Chart::Chart(Document& document)
    : document_(document), overlays_(this, document, [this] { redraw(); }), threats_(this, document) {
    setObjectName("chart");
    setAccessibleName("Star chart");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.92);
    setFont(small);
    connect(&document, &Document::changed, this, [this] {
        ringed_.reset();
        redraw();
    });
    connect(&document, &Document::candidate_changed, this, &Chart::redraw);
    connect(&document, &Document::pointed_changed, this, qOverload<>(&Chart::update));
    connect(&document, &Document::attention_drawn, this, &Chart::centre_on);
    connect(&document, &Document::opened, this, &Chart::fit_opening_view);
    threats_.listen(this, [this] { redraw(); });
    fit_opening_view();
}

void Chart::pan(QPointF pixels) {
    view_.pan(pixels);
    if (document_.world().space().wrap()) {
        const Position middle = view_.cell_at(view_.screen().center());
        view_.centre += exactly(document_.world().space().fold(middle)) - exactly(middle);
    }
    fitted_.clear();
    redraw();
}

void Chart::zoom(double factor, QPointF fixed) {
    view_.zoom(factor, fixed);
    pan({});
}

void Chart::centre_on(Position place) {
    view_.centre = exactly(place);
    ringed_ = place;
    pan({});
}

void Chart::fit(std::vector<Position> places) {
    fitted_ = std::move(places);
    view_.fit(fitted_, legend_shown_ ? 4 * fontMetrics().height() : 0);
    redraw();
}

void Chart::fit_map() {
    std::vector<Position> places;
    for (const Thing& thing : all_things(document_.game())) {
        places.push_back(thing.at);
    }
    fit(std::move(places));
}

void Chart::fit_course() {
    if (const Voyage* planned = document_.planned()) {
        std::vector places{planned->ship.position};
        for (const Position leg : planned->legs) {
            places.push_back(places.back() + document_.world().space().way(places.back(), leg));
        }
        fit(std::move(places));
    }
}

/// A small map whole, and of a large one the neighbourhood of the selected ship.
void Chart::fit_opening_view() {
    constexpr std::size_t small_map = 50;
    constexpr int around = 220;
    measurement_.reset();
    if (const Voyage* planned = document_.planned(); planned && document_.game().planets.size() > small_map) {
        const Position ship = planned->ship.position;
        fit({ship + Offset{-around, -around}, ship + Offset{around, around}});
    } else {
        fit_map();
    }
}

void Chart::show_legend(bool shown) {
    legend_shown_ = shown;
    redraw();
}

void Chart::set_measurement(std::optional<Measurement> measurement) {
    measurement_ = measurement;
    update();
}

void Chart::redraw() {
    backdrop_ = {};
    update();
}

void Chart::resizeEvent(QResizeEvent* /*event*/) {
    view_.size = size();
    if (!fitted_.empty()) {
        fit(fitted_);
    }
    redraw();
}

void Chart::draw_backdrop() {
    backdrop_ = QPixmap(size() * devicePixelRatioF());
    backdrop_.setDevicePixelRatio(devicePixelRatioF());
    backdrop_.fill(colour::space);
    QPainter painter(&backdrop_);
    painter.setFont(font());
    painter.setRenderHint(QPainter::Antialiasing);
    const World& world = document_.world();
    const auto overlays = overlays_.all();
    const ThreatMap* threats = threats_.shaded();
    draw_terrain(painter, view_, world);
    for (const Viewport& copy : view_.copies(world.space().wrap())) {
        if (threats != nullptr) {
            threats->draw(painter, copy);
        }
        for (const Overlay* overlay : overlays) {
            overlay->draw(painter, copy);
        }
    }

    // The legend and the scale come first, so that all else can keep clear of them.
    const QRectF legend = draw_legend(painter, view_, overlays, threats, legend_shown_);
    open_space_ = view_.screen().adjusted(0, 0, 0, -legend.height());
    const QRectF scale = draw_scale(painter, view_);
    painter.setClipRegion(QRegion(open_space_.toRect()) - scale.toRect());
    LabelRoom room(open_space_.size());
    room.reserve(scale);
    std::vector<const Voyage*> courses;
    for (const Voyage& voyage : document_.group_candidates()) {
        courses.push_back(&voyage);
    }
    if (courses.empty() && document_.planned() != nullptr) {
        courses.push_back(document_.candidate() != nullptr ? document_.candidate() : document_.planned());
    }
    for (const Voyage* course : courses) {
        reserve_voyage(room, view_, world, *course);
    }
    draw_things(painter, view_, document_, room);
    draw_seam(painter, view_, world);
    for (const Voyage* course : courses) {
        draw_voyage(painter, view_, world, *course, Emphasis::Ordered);
    }
}

void Chart::draw_measurement(QPainter& painter, Measurement measurement) const {
    const Offset way = document_.world().space().way(measurement.from, measurement.to);
    for (const Viewport& copy : view_.copies(document_.world().space().wrap())) {
        const QLineF line(copy.to_screen(measurement.from), copy.to_screen(measurement.from + way));
        painter.setPen(QPen(colour::text, 0, Qt::DashLine));
        painter.drawLine(line);
        draw_symbol(painter, line.p1(), Symbol::TurnEnd, colour::text);
        draw_symbol(painter, line.p2(), Symbol::TurnEnd, colour::text);
        draw_tag(painter, line.center() - QPointF(0, 14), way_text(way), colour::text);
    }
}

void Chart::paintEvent(QPaintEvent* /*event*/) {
    if (backdrop_.isNull() || backdrop_.devicePixelRatio() != devicePixelRatioF()) {
        draw_backdrop();
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, backdrop_);
    painter.setClipRect(open_space_);
    painter.setRenderHint(QPainter::Antialiasing);
    if (ringed_) {
        painter.setPen(QPen(colour::text, 1, Qt::DotLine));
        painter.drawEllipse(view_.to_screen(*ringed_), 18, 18);
    }
    if (const Voyage* pointed = document_.pointed()) {
        draw_voyage(painter, view_, document_.world(), *pointed, Emphasis::Tentative);
    }
    if (measurement_) {
        draw_measurement(painter, *measurement_);
    }
}

} // namespace warpline::gui
