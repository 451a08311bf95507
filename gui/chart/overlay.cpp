#include "chart/overlay.hpp"

#include "look/theme.hpp"

#include <QPainter>
#include <QPainterPath>

namespace warpline::gui {
namespace {

constexpr double least_scale_for_cells = 0.8;
/// A warp well leaves a hole, but does not end a ring.
constexpr int widest_gap_in_ring = 8;

} // namespace

Overlay::Overlay(std::shared_ptr<const World> world, ReachSurvey survey, QString title,
                 const std::optional<KeyEntry>& plain)
    : world_(std::move(world)), cells_(std::move(survey.reach)), changes_(std::move(survey.changes)),
      title_(std::move(title)) {
    std::map<Outcome, std::vector<Offset>> ways;
    for (const ReachCell& cell : cells_.cells()) {
        const Offset way = world_->space().way(cells_.origin(), cell.at);
        radius_ = std::max({radius_, std::abs(way.dx), std::abs(way.dy)});
        ways[plain ? Outcome::Arrives : cell.outcome].push_back(way);
    }
    picture_ = QImage(2 * radius_ + 1, 2 * radius_ + 1, QImage::Format_ARGB32_Premultiplied);
    picture_.fill(Qt::transparent);
    for (const auto& [outcome, some] : ways) {
        const KeyEntry entry = plain.value_or(outcome_cell(outcome));
        add_cells(some, entry, outcome == Outcome::Arrives ? 44 : 76);
        // These cells are a sprinkling on the rim of each warp's reach, and as rings would outshine the rest.
        if (outcome != Outcome::Travelling) {
            add_rings(some, entry.ink);
        }
    }
}

void Overlay::add_cells(const std::vector<Offset>& ways, const KeyEntry& entry, int alpha) {
    key_.push_back({entry.symbol, faded(entry.ink, 150), entry.words});
    const QRgb pixel = qPremultiply(faded(entry.ink, alpha).rgba());
    for (const Offset way : ways) {
        picture_.setPixel(radius_ + way.dx, radius_ - way.dy, pixel);
    }
}

void Overlay::add_rings(const std::vector<Offset>& ways, const QColor& ink) {
    std::vector<bool> at_distance(2 * radius_ + 1);
    for (const Offset way : ways) {
        at_distance[exact_distance(way).value] = true;
    }
    const std::size_t first = rings_.size();
    for (int distance = 0; distance < std::ssize(at_distance); ++distance) {
        if (!at_distance[distance]) {
            continue;
        }
        if (rings_.size() == first || distance - rings_.back().outer > widest_gap_in_ring) {
            rings_.push_back({distance < widest_gap_in_ring ? 0 : distance, distance, ink});
        }
        rings_.back().outer = distance;
    }
}

void Overlay::draw(QPainter& painter, const Viewport& view) const {
    const Position origin = cells_.origin();
    if (view.scale >= least_scale_for_cells) {
        const QRectF corner = view.cell_rect(origin + Offset{-radius_, radius_});
        painter.drawImage(QRectF(corner.topLeft(), QSizeF(picture_.size()) * view.scale), picture_);
        return;
    }
    const QPointF centre = view.to_screen(origin);
    for (const Ring& ring : rings_) {
        QPainterPath band;
        for (const int radius : {ring.inner, ring.outer}) {
            band.addEllipse(centre, radius * view.scale, radius * view.scale);
        }
        painter.setPen(QPen(faded(ring.ink, 170), 0));
        painter.setBrush(faded(ring.ink, 36));
        painter.drawPath(band);
    }
}

} // namespace warpline::gui
