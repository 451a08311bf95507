#pragma once

#include "chart/viewport.hpp"
#include "look/symbols.hpp"
#include "routing/reach_survey.hpp"

#include <QImage>

namespace warpline::gui {

/// A reach made ready for drawing.
class Overlay {
public:
    /// Cells are coloured by outcome unless there is a `plain` entry for the legend.
    Overlay(std::shared_ptr<const World> world, ReachSurvey survey, QString title,
            const std::optional<KeyEntry>& plain = {});

    const Reach& cells() const { return cells_; }
    /// What the cells need besides warp and waypoint.
    const OrderChanges& changes() const { return changes_; }
    const QString& title() const { return title_; }
    const std::vector<KeyEntry>& key() const { return key_; }

    /// The exact cells, or rings where they would be too small to see.
    void draw(QPainter& painter, const Viewport& view) const;

private:
    struct Ring {
        int inner = 0;
        int outer = 0;
        QColor ink;
    };

    void add_cells(const std::vector<Offset>& ways, const KeyEntry& entry, int alpha);
    void add_rings(const std::vector<Offset>& ways, const QColor& ink);

    std::shared_ptr<const World> world_; ///< `cells_` refers to its space
    Reach cells_;
    OrderChanges changes_;
    QString title_;
    std::vector<KeyEntry> key_;
    int radius_ = 0;
    QImage picture_; ///< a pixel for each cell, with the origin in the middle
    std::vector<Ring> rings_;
};

} // namespace warpline::gui
