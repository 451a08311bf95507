#pragma once

#include "chart/viewport.hpp"
#include "look/symbols.hpp"
#include "model/document.hpp"
#include "model/worker.hpp"
#include "solvers/threats.hpp"

#include <QPointer>

namespace warpline::gui {

/// A report with what it points into, made ready for drawing.
struct ThreatMap {
    std::shared_ptr<const World> world;
    bool all = false;
    ThreatReport report;
    std::vector<CellSet> bands; ///< the cells that each turn adds

    QString title() const;
    std::vector<KeyEntry> key() const;
    void draw(QPainter& painter, const Viewport& view) const;
};

/// Keeps the threats to the plan up to date, for as long as the chart shades them or a panel asks.
class ThreatWatch : public QObject {
public:
    struct Choice {
        int turns = 1;
        bool all = false;
    };

    ThreatWatch(QObject* owner, Document& document);

    /// `replaced` is called whenever there is something new to show.
    void listen(QObject* listener, std::function<void()> replaced);

    void choose(Choice choice);
    void shade(bool on);
    /// Starts the work, unless it has been done for this plan and choice.
    void bring_up_to_date();

    /// The latest, or null. After an edit the old one stays until the new one is ready.
    std::shared_ptr<const ThreatMap> map() const { return map_; }
    /// Null while the shading is off.
    std::shared_ptr<const ThreatMap> shaded() const { return is_shading_ ? map_ : nullptr; }

private:
    void replace(std::shared_ptr<const ThreatMap> map);

    Document& document_;
    std::vector<std::pair<QPointer<QObject>, std::function<void()>>> listeners_;
    Choice choice_;
    bool is_shading_ = false;
    std::shared_ptr<const World> basis_; ///< of the work that was started last, unless that is out of date
    std::shared_ptr<const ThreatMap> map_;
    Worker worker_;
};

} // namespace warpline::gui
