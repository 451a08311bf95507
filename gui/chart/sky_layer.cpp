#include "chart/layers.hpp"
#include "chart/things.hpp"
#include "look/symbols.hpp"
#include "look/theme.hpp"
#include "turn/weather.hpp"

#include <QPainter>
#include <QPainterPath>

namespace warpline::gui {
namespace {

/// A nebula is many circles, which read as one cloud only without outlines and under one coat of colour.
void draw_clouds(QPainter& painter, const Viewport& view, const Sky& sky) {
    QPainterPath clouds;
    clouds.setFillRule(Qt::WindingFill);
    for (const Region& nebula : sky.nebulas) {
        const QPointF at = view.to_screen(nebula.centre);
        if (const double pixels = nebula.radius.value * view.scale; view.shows(at, pixels)) {
            clouds.addEllipse(at, pixels, pixels);
        }
    }
    painter.fillPath(clouds, faded(colour::nebula, 26));
    for (const Region& disk : sky.debris_disks) {
        draw_circle(painter, view, disk.centre, disk.radius.value, QPen(colour::debris, 0, Qt::DotLine),
                    QBrush(faded(colour::debris, 150), Qt::Dense7Pattern));
    }
}

void draw_stars(QPainter& painter, const Viewport& view, const Sky& sky) {
    for (const Star& star : sky.stars) {
        const QColor ink = star.is_neutron_star() ? colour::neutron_star : colour::star;
        QRadialGradient glow(view.to_screen(star.centre), std::max(1.0, star.halo() * view.scale));
        glow.setStops({{0, faded(ink, 110)}, {1, faded(ink, 10)}});
        draw_circle(painter, view, star.centre, star.halo(), QPen(faded(ink, 70), 0), glow);
        draw_circle(painter, view, star.centre, star.core.value, Qt::NoPen, faded(ink, 215));
        draw_symbol(painter, view.to_screen(star.centre), Symbol::Star, Qt::white);
    }
    for (const BlackHole& hole : sky.black_holes) {
        for (int band = BlackHole::bands; band > 0; --band) {
            draw_circle(painter, view, hole.centre, hole.core.value + band * hole.band.value,
                        QPen(faded(colour::text, 120 - 10 * band), 0), QColor(0, 0, 0, 45));
        }
        draw_circle(painter, view, hole.centre, hole.core.value, QPen(colour::text, 1.5), Qt::black);
    }
}

void draw_wormholes(QPainter& painter, const Viewport& view, const World& world) {
    for (const Wormhole& hole : world.game().sky.wormholes) {
        if (hole.exit && hole.is_entrance) {
            painter.setPen(QPen(faded(colour::wormhole, 70), 0, Qt::DotLine));
            painter.drawLine(view.to_screen(hole.at), view.to_screen(*hole.exit));
        }
        draw_symbol(painter, view.to_screen(hole.at), Symbol::Wormhole, colour::wormhole);
    }
}

void draw_arrow(QPainter& painter, QPointF from, int heading, double pixels) {
    const QLineF shaft = QLineF::fromPolar(std::max(pixels, 14.0), 90 - heading).translated(from);
    painter.drawLine(shaft);
    for (const int side : {-150, 150}) {
        painter.drawLine(QLineF::fromPolar(7, shaft.angle() + side).translated(shaft.p2()));
    }
}

/// Each where the forecast has it in the turn on show, and dashed where it is a turn later.
void draw_storms(QPainter& painter, const Viewport& view, const Scene& scene) {
    const std::vector<Storm> storms = storms_after(*scene.world, scene.turns_ahead);
    const std::vector<Storm> next = storms_after(*scene.world, scene.turns_ahead + 1);
    for (const Storm& storm : storms) {
        const QColor ink = storm_colour(storm);
        draw_circle(painter, view, storm.centre, storm.radius.value,
                    QPen(faded(ink, storm.parent == 0 ? 150 : 50), 0), faded(ink, 16));
    }
    for (const Storm& storm : next) {
        draw_circle(painter, view, storm.centre, storm.radius.value,
                    QPen(faded(storm_colour(storm), storm.parent == 0 ? 110 : 35), 0, Qt::DashLine));
    }
    for (const Storm& storm : storms) {
        if (storm.parent == 0 && storm.warp.value > 0) {
            painter.setPen(QPen(faded(storm_colour(storm), 190), 1.3));
            draw_arrow(painter, view.to_screen(storm.centre), storm.heading,
                       storm.warp.value * storm.warp.value * view.scale);
        }
    }
}

} // namespace

void draw_circle(QPainter& painter, const Viewport& view, Position centre, double radius, const QPen& pen,
                 const QBrush& brush) {
    const QPointF at = view.to_screen(centre);
    if (const double pixels = std::max(radius * view.scale, 2.0); view.shows(at, pixels)) {
        painter.setPen(pen);
        painter.setBrush(brush);
        painter.drawEllipse(at, pixels, pixels);
    }
}

void draw_sky(QPainter& painter, const Viewport& view, const Scene& scene) {
    if (scene.shows(Layer::Clouds)) {
        draw_clouds(painter, view, scene.game().sky);
    }
    if (scene.shows(Layer::Stars)) {
        draw_stars(painter, view, scene.game().sky);
    }
    if (scene.shows(Layer::Wormholes)) {
        draw_wormholes(painter, view, *scene.world);
    }
    if (scene.shows(Layer::Storms)) {
        draw_storms(painter, view, scene);
    }
}

} // namespace warpline::gui
