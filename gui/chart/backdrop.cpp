#include "chart/layers.hpp"
#include "look/theme.hpp"

#include <QPainter>

namespace warpline::gui {

QImage draw_backdrop(const Scene& scene, const Viewport& view, double pixel_ratio, const QFont& font,
                     double legend_height) {
    QImage picture((view.size * pixel_ratio).toSize(), QImage::Format_RGB32);
    picture.setDevicePixelRatio(pixel_ratio);
    picture.fill(colour::space);
    QPainter painter(&picture);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    const World& world = *scene.world;
    draw_terrain(painter, view, scene);
    for (const Viewport& copy : view.copies(world.space().wrap())) {
        if (scene.threats) {
            scene.threats->draw(painter, copy);
        }
        for (const auto& overlay : scene.overlays) {
            overlay->draw(painter, copy);
        }
    }
    LabelRoom room({view.size.width(), std::max(1.0, view.size.height() - legend_height)});
    room.reserve(scale_area(painter.fontMetrics(), view));
    for (const Voyage& course : scene.courses) {
        reserve_voyage(room, view, world, course);
    }
    draw_things(painter, view, scene, room);
    draw_seam(painter, view, world);
    return picture;
}

} // namespace warpline::gui
