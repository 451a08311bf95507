#include "model/route_watch.hpp"

#include "advice/route_advice.hpp"

#include <QScopedValueRollback>

namespace warpline::gui {

RouteWatch::RouteWatch(QObject* owner, Document& document)
    : QObject(owner), document_(document), worker_(this, [this](const QString& why) {
          forget();
          refusal_ = why;
          Q_EMIT replaced();
      }) {
    connect(&document, &Document::changed, this, &RouteWatch::start_over);
    start_over();
}

bool RouteWatch::can_search() const {
    const Voyage* planned = document_.planned();
    return planned != nullptr &&
           (planned->destination() != planned->ship.position || planned->legs.size() > 1);
}

void RouteWatch::forget() {
    worker_.cancel();
    advice_.reset();
    refusal_.clear();
    is_searching_ = is_adopted_ = false;
}

void RouteWatch::start_over() {
    if (is_adopting_) {
        return;
    }
    const Voyage* planned = document_.planned();
    const World& world = document_.world();
    if (can_search() && !planned->ship.course && !planned->legs.empty() &&
        world.space().planet_at(along_the_course({}, world, planned->ship, true).terms.destination) !=
            nullptr) {
        search();
    } else {
        forget();
        Q_EMIT replaced();
    }
}

void RouteWatch::set_wishes(const Wishes& wishes) {
    wishes_ = wishes;
    if (advice_ || is_searching_ || !refusal_.isEmpty()) {
        search();
    }
}

void RouteWatch::search() {
    if (!can_search()) {
        return;
    }
    forget();
    is_searching_ = true;
    Q_EMIT replaced();
    const Voyage& planned = *document_.planned();
    Wishes wishes = along_the_course(wishes_, document_.world(), planned.ship, true);
    if (planned.legs.empty()) { // it intercepts
        wishes.terms.destination = planned.destination();
    }
    worker_.run([this, asked = RouteAdvice{document_.shared_world(), document_.plan(), planned.ship, wishes}](
                    const Worker::Cancelled& cancelled) {
        const auto showing = [&](const Answer& answer, bool is_last) -> Worker::Reply {
            auto advice = std::make_shared<RouteAdvice>(asked);
            advice->answer = answer;
            return [this, advice, is_last] {
                advice_ = advice;
                is_searching_ = !is_last;
                Q_EMIT replaced();
            };
        };
        const auto progress =
            worker_.percent_to([this](int percent) { Q_EMIT progressed(percent); }, cancelled);
        const auto first = [&](const Answer& answer) {
            if (!answer.options.empty()) {
                worker_.post(showing(answer, false), cancelled);
            }
        };
        return showing(advise_routes(*asked.world, asked.ship, asked.wishes,
                                     {.cancelled = cancelled, .progress = progress}, first),
                       true);
    });
}

void RouteWatch::adopt(const RouteAdvice& advice, const Option& route) {
    // What the proofs might bring would no longer be what the player has chosen from.
    worker_.cancel();
    is_searching_ = false;
    is_adopted_ = true;
    {
        const QScopedValueRollback keep_routes(is_adopting_, true);
        document_.adopt("adoption of the route", route.proposal, advice.plan);
    }
    Q_EMIT replaced();
}

} // namespace warpline::gui
