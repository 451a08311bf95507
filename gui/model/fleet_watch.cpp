#include "model/fleet_watch.hpp"

#include "fleet/fleet_fixes.hpp"
#include "text/plan_words.hpp"

namespace warpline::gui {

FleetWatch::FleetWatch(QObject* owner, Document& document)
    : QObject(owner), document_(document),
      worker_(this, [this](const QString& why) { Q_EMIT document_.refused(why); }) {
    connect(&document, &Document::changed, this, &FleetWatch::bring_up_to_date);
    connect(&document, &Document::opened, this, [this] {
        view_ = nullptr;
        inbox_ = nullptr;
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
                 conflicts = conflicts_of(document_.plan(), document_.original())](
                    const Worker::Cancelled& cancelled) {
        auto fresh = std::make_shared<FleetView>(FleetView{world, plan});
        fresh->conflicts = conflict_texts(*world, conflicts);
        fresh->ahead = future_of(*world, world->game().ships, most_turns_ahead);
        fresh->fields = report_fields(*world);
        fresh->planets = planet_outlooks(*world, plan.stock_levels);
        worker_.post(
            [this, fresh] {
                view_ = fresh;
                inbox_ = {fresh, &fresh->inbox};
                has_all_fixes_ = fresh->inbox.cards.empty();
                Q_EMIT replaced();
            },
            cancelled);

        const auto showing = [this](const Inbox& inbox, bool is_last) -> Worker::Reply {
            return [this, is_last, copy = std::make_shared<const Inbox>(inbox)] {
                inbox_ = copy;
                has_all_fixes_ = is_last;
                Q_EMIT fixes_added();
            };
        };
        Inbox inbox = fresh->inbox;
        find_fixes(inbox, fresh->lookout, {.cancelled = cancelled, .on_progress = [&](const Inbox& so_far) {
                                               worker_.post(showing(so_far, false), cancelled);
                                           }});
        return showing(inbox, true);
    });
}

} // namespace warpline::gui
