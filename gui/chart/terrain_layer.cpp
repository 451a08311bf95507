#include "chart/layers.hpp"

#include "chart/things.hpp"
#include "look/theme.hpp"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace warpline::gui {
namespace {

constexpr double least_scale_for_well_cells = 3;
constexpr double least_well_pixels = 4.5;
constexpr double least_pixels_between_rims = 2;

void draw_grid(QPainter& painter, const Viewport& view) {
    const double step = round_step(90 / view.scale);
    const QPointF corner = view.to_map({}) / step;
    const QPointF first = view.to_screen(QPointF(std::ceil(corner.x()), std::floor(corner.y())) * step);
    const double spacing = step * view.scale;
    for (int line = 0; line * spacing < std::max(view.size.width(), view.size.height()); ++line) {
        const QPoint at = (first + QPointF(line * spacing, line * spacing)).toPoint();
        painter.fillRect(at.x(), 0, 1, qCeil(view.size.height()), colour::grid);
        painter.fillRect(0, at.y(), qCeil(view.size.width()), 1, colour::grid);
    }
}

QColor ink_of(const Field& field) {
    return !field.hostile ? colour::own_ship : field.web ? colour::web : colour::enemy;
}

/// Each as it is in the turn shown, and dashed as it will be when the ships move next. One that is gone by
/// then is hatched.
void draw_minefields(QPainter& painter, const Viewport& view, const Scene& scene) {
    const FieldForecast& fields = scene.world->fields();
    const Fields& shown = fields.in(scene.turns_ahead).at_the_move;
    for (const Field& field : shown) {
        draw_circle(painter, view, field.centre, field.radius,
                    QPen(faded(ink_of(field), field.hostile ? 110 : 50), 0),
                    field.hostile ? QBrush(faded(ink_of(field), 18)) : QBrush());
    }
    for (const Field& next : fields.in(scene.turns_ahead + 1).at_the_move) {
        // A second line that all but touches the first would only blur it.
        const Field* now = find_field(shown, next);
        if (now == nullptr || std::abs(now->radius - next.radius) * view.scale >= least_pixels_between_rims) {
            draw_circle(painter, view, next.centre, next.radius,
                        QPen(faded(ink_of(next), 200), 0, Qt::DashLine), QBrush());
        }
    }
    for (const Field& field : shown) {
        if (field.hostile && find_field(fields.in(scene.turns_ahead + 1).at_the_move, field) == nullptr) {
            draw_circle(painter, view, field.centre, field.radius, Qt::NoPen,
                        QBrush(faded(ink_of(field), 110), Qt::BDiagPattern));
        }
    }
}

void draw_well_cells(QPainter& painter, const Viewport& view, Position planet, WellShape well) {
    const int range = well.range.value;
    const double seam = view.scale >= 6 ? 0.5 : 0;
    for (int dy = -range; dy <= range; ++dy) {
        for (int dx = -range; dx <= range; ++dx) {
            if (well.contains({dx, dy})) {
                painter.fillRect(view.cell_rect(planet + Offset{dx, dy}).adjusted(seam, seam, -seam, -seam),
                                 faded(colour::muted, 70));
            }
        }
    }
}

void draw_wells(QPainter& painter, const Viewport& view, const World& world) {
    const WellShape well = world.rules().well;
    if (well.range.value * view.scale < least_well_pixels) {
        return;
    }
    const double pixels = (well.range.value + 0.5) * view.scale;
    painter.setPen(QPen(faded(colour::muted, 110), 0));
    painter.setBrush(Qt::NoBrush);
    for (const Planet& planet : world.game().planets) {
        const QPointF at = view.to_screen(planet.position);
        if (!view.shows(at, pixels)) {
            continue;
        }
        if (view.scale >= least_scale_for_well_cells) {
            draw_well_cells(painter, view, planet.position, well);
        } else {
            const double corner = well.round ? pixels : 2;
            painter.drawRoundedRect(QRectF(at, at).adjusted(-pixels, -pixels, pixels, pixels), corner,
                                    corner);
        }
    }
}

} // namespace

void draw_terrain(QPainter& painter, const Viewport& view, const Scene& scene) {
    const World& world = *scene.world;
    draw_grid(painter, view);
    for (const Viewport& copy : view.copies(world.space().wrap())) {
        draw_sky(painter, copy, scene);
        if (scene.shows(Layer::Minefields)) {
            draw_minefields(painter, copy, scene);
        }
        draw_wells(painter, copy, world);
    }
}

void draw_seam(QPainter& painter, const Viewport& view, const World& world) {
    const auto& wrap = world.space().wrap();
    if (!wrap) {
        return;
    }
    const QRectF near_screen = view.screen().adjusted(-9, -9, 9, 9);
    const QRectF map = QRectF(view.cell_rect(wrap->low).bottomLeft(), view.cell_rect(wrap->high).bottomLeft())
                           .normalized()
                           .intersected(near_screen);
    for (const QRect& beyond : QRegion(near_screen.toRect()).subtracted(map.toRect())) {
        painter.fillRect(beyond, faded(colour::space, 130));
    }
    painter.setPen(QPen(colour::muted, 0, Qt::DashDotLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(map);
}

} // namespace warpline::gui
