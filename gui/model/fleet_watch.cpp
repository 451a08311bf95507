#include "model/fleet_watch.hpp"

#include "plans/attention.hpp"
#include "text/plan_words.hpp"

namespace warpline::gui {

FleetWatch::FleetWatch(QObject* owner, Document& document)
    : QObject(owner), document_(document),
      worker_(this, [this](const QString& why) { Q_EMIT document_.refused(why); }) {
    connect(&document, &Document::changed, this, &FleetWatch::bring_up_to_date);
    connect(&document, &Document::opened, this, [this] {
        view_ = nullptr;
        Q_EMIT replaced();
    });
    bring_up_to_date();
}

void FleetWatch::bring_up_to_date() {
    if (std::exchange(basis_, document_.shared_world()) == document_.shared_world()) {
        return;
    }
    worker_.cancel();
    worker_.run([this, world = basis_, plan = document_.plan(),
                 conflicts = conflicts_of(document_.plan(), document_.original())](const auto&) {
        auto fresh = std::make_shared<FleetView>(
            FleetView{world, plan, forecast_fleet(*world), conflict_texts(*world, conflicts)});
        for (const ShipForecast& forecast : fresh->forecasts) {
            if (needs_attention(plan, forecast)) {
                fresh->inbox.push_back(&forecast);
            }
        }
        fresh->ahead = future_of(*world, world->game().ships, most_turns_ahead);
        fresh->fields = report_fields(*world);
        return [this, fresh] {
            view_ = fresh;
            Q_EMIT replaced();
        };
    });
}

} // namespace warpline::gui
