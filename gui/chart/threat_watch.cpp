#include "chart/threat_watch.hpp"

#include "base/text.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"

#include <QPainter>

namespace warpline::gui {
namespace {

/// Faint enough for minefields and the own reach to show on top.
constexpr std::array<int, most_threat_turns> threat_alphas{62, 36, 17};

} // namespace

QString ThreatMap::title() const {
    return say("{} can be here{}", all ? "Foreign ships" : "Armed enemies",
               report.foreign_ships == 0 ? ": none in sight" : "");
}

std::vector<KeyEntry> ThreatMap::key() const {
    std::vector<KeyEntry> entries;
    for (int turn = 0; turn < std::ssize(bands) && report.foreign_ships > 0; ++turn) {
        entries.push_back({Symbol::Cell, faded(colour::threat, 3 * threat_alphas.at(turn)),
                           say("in {}", counted(turn + 1, "turn"))});
    }
    return entries;
}

/// Line by line of the screen, so that the cost does not grow with the map.
void ThreatMap::draw(QPainter& painter, const Viewport& view) const {
    const auto edge = [&](double x) {
        return qRound(std::clamp(view.to_screen(QPointF(x, 0)).x(), 0.0, view.size.width()));
    };
    for (std::size_t turn = 0; turn < bands.size(); ++turn) {
        const QColor ink = faded(colour::threat, threat_alphas.at(turn));
        for (int line = 0; line < view.size.height(); ++line) {
            for (const CellRun run : bands[turn].row(view.cell_at({0, line + 0.5}).y).runs()) {
                const int left = edge(run.low - 0.5);
                painter.fillRect(left, line, edge(run.high + 0.5) - left, 1, ink);
            }
        }
    }
}

ThreatWatch::ThreatWatch(QObject* owner, Document& document)
    : QObject(owner), document_(document),
      worker_(this, [this](const QString& why) { Q_EMIT document_.refused(why); }) {
    connect(&document, &Document::changed, this, [this] {
        if (is_shading_) {
            bring_up_to_date();
        }
    });
    connect(&document, &Document::opened, this, [this] {
        worker_.cancel();
        basis_ = nullptr;
        map_ = nullptr;
        shade(is_shading_);
    });
}

void ThreatWatch::listen(QObject* listener, std::function<void()> replaced) {
    listeners_.emplace_back(listener, std::move(replaced));
}

void ThreatWatch::choose(Choice choice) {
    choice_ = choice;
    basis_ = nullptr;
    bring_up_to_date();
}

void ThreatWatch::shade(bool on) {
    is_shading_ = on;
    if (on) {
        bring_up_to_date();
    }
    replace(map_);
}

void ThreatWatch::bring_up_to_date() {
    if (std::exchange(basis_, document_.shared_world()) == document_.shared_world()) {
        return;
    }
    worker_.cancel();
    worker_.run([this, world = basis_, choice = choice_](const auto&) {
        const ThreatQuestion question = threat_question(*world, choice.turns, choice.all);
        auto fresh =
            std::make_shared<ThreatMap>(ThreatMap{world, choice.all, find_threats(*world, question)});
        const std::vector<CellSet>& cells = fresh->report.cells;
        for (std::size_t turn = 0; turn < cells.size(); ++turn) {
            fresh->bands.push_back(turn == 0 ? cells[turn] : cells[turn].without(cells[turn - 1]));
        }
        return [this, fresh] { replace(fresh); };
    });
}

void ThreatWatch::replace(std::shared_ptr<const ThreatMap> map) {
    map_ = std::move(map);
    for (const auto& [listener, replaced] : listeners_) {
        if (listener != nullptr) {
            replaced();
        }
    }
}

} // namespace warpline::gui
