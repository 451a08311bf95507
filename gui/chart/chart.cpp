#include "chart/chart.hpp"

#include "chart/layers.hpp"
#include "chart/things.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"

#include <QPainter>

namespace warpline::gui {

Chart::Chart(Document& document, const FleetWatch& fleet)
    : document_(document), fleet_(fleet), overlays_(this, document, [this] { compose(); }),
      threats_(this, document),
      painter_(this, [this](const QString& why) { Q_EMIT document_.refused(why); }) {
    setObjectName("chart");
    setAccessibleName("Star chart");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.92);
    setFont(small);
    connect(&document, &Document::changed, this, [this] {
        ringed_.reset();
        compose();
    });
    connect(&document, &Document::candidate_changed, this, &Chart::compose);
    connect(&document, &Document::marked_changed, this, &Chart::compose);
    connect(&fleet, &FleetWatch::replaced, this, [this] {
        if (turns_ahead_ > 0) {
            compose();
        }
    });
    connect(&document, &Document::pointed_changed, this, [this] {
        const std::vector<Voyage>& preview = document_.preview();
        if (!preview.empty() &&
            !view_.shows(view_.to_screen(preview.front().ship.position), -legend_height())) {
            centre_on(preview.front().ship.position);
        }
        update();
    });
    connect(&document, &Document::attention_drawn, this, &Chart::centre_on);
    connect(&document, &Document::view_wanted, this, &Chart::fit);
    connect(&document, &Document::opened, this, &Chart::fit_opening_view);
    threats_.listen(this, [this] { compose(); });
    compose();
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
    view_.fit(fitted_, legend_height());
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
    painter_.cancel();
    backdrop_ = {};
    if (const Voyage* planned = document_.planned(); planned && document_.game().planets.size() > small_map) {
        const Position ship = planned->ship.position;
        fit({ship + Offset{-around, -around}, ship + Offset{around, around}});
    } else {
        fit_map();
    }
}

void Chart::show_legend(bool shown) {
    legend_shown_ = shown;
    compose();
}

void Chart::hide_layers(Flags<Layer> hidden) {
    hidden_ = hidden;
    compose();
}

void Chart::look_ahead(int turns) {
    turns_ahead_ = turns;
    compose();
}

void Chart::set_measurement(std::optional<Measurement> measurement) {
    measurement_ = measurement;
    update();
}

void Chart::compose() {
    std::vector<Voyage> courses = document_.group_candidates();
    if (courses.empty() && document_.planned() != nullptr) {
        courses.push_back(document_.candidate() != nullptr ? *document_.candidate() : *document_.planned());
    }
    scene_ = std::make_shared<const Scene>(
        Scene{document_.shared_world(), document_.plan().selected, document_.marked(), hidden_,
              player_colours(document_.game()), std::move(courses), overlays_.all(), threats_.shaded(),
              fleet_.view(), turns_ahead_});
    legend_ = draw_legend(*scene_, *this, legend_shown_);
    redraw();
}

void Chart::redraw() {
    update();
    if (view_.size.isEmpty()) {
        return;
    }
    painter_.run([this, scene = scene_, view = view_, ratio = devicePixelRatioF(), letters = font(),
                  covered = legend_height()](const auto&) {
        return [this, view, picture = draw_backdrop(*scene, view, ratio, letters, covered)] {
            backdrop_ = picture;
            backdrop_view_ = view;
            update();
        };
    });
}

void Chart::resizeEvent(QResizeEvent* /*event*/) {
    view_.size = size();
    compose();
    if (!fitted_.empty()) {
        fit(fitted_);
    }
}

void Chart::show_backdrop(QPainter& painter) const {
    const QRectF place(view_.to_screen(backdrop_view_.to_map({})),
                       backdrop_view_.size * view_.scale / backdrop_view_.scale);
    if (!backdrop_.isNull() && place.toRect() == rect()) {
        painter.drawImage(0, 0, backdrop_);
        return;
    }
    painter.fillRect(rect(), colour::space);
    painter.drawImage(place, backdrop_);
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
    if (!legend_.isNull() && legend_.devicePixelRatio() != devicePixelRatioF()) {
        compose();
    }
    QPainter painter(this);
    show_backdrop(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Voyage& course : scene_->courses) {
        draw_voyage(painter, view_, *scene_->world, course, Emphasis::Ordered);
    }
    for (const Voyage& fixed : document_.preview()) {
        draw_voyage(painter, view_, document_.world(), fixed, Emphasis::Tentative);
    }
    if (ringed_) {
        painter.setPen(QPen(colour::text, 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(view_.to_screen(*ringed_), 18, 18);
    }
    if (const Voyage* pointed = document_.pointed()) {
        draw_voyage(painter, view_, document_.world(), *pointed, Emphasis::Tentative);
    }
    if (const Contact* enemy = document_.traced()) {
        draw_heading(painter, view_, document_.world(), *enemy);
    }
    if (measurement_) {
        draw_measurement(painter, *measurement_);
    }
    draw_scale(painter, view_);
    painter.drawPixmap(QPointF(0, height() - legend_height()), legend_);
}

} // namespace warpline::gui
