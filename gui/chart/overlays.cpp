#include "chart/overlays.hpp"

#include "look/theme.hpp"
#include "model/text.hpp"
#include "routing/reach_survey.hpp"
#include "text/words.hpp"

namespace warpline::gui {
namespace {

/// What a ship's reach depends on.
Plan without_course(Plan plan, const Ship& ship) {
    plan.ships[ship.id].waypoints.clear();
    plan.left_alone.clear();
    return plan;
}

Overlay own_overlay(const std::shared_ptr<const World>& world, const Ship& ship,
                    const ReachOptions& options) {
    ReachSurvey survey = survey_reach(*world, ship, {options});
    std::string title = options.victims ? "Drop points" : "Reach";
    title += options.warp ? fmt::format(" at warp {}", options.warp->value) : "";
    title += survey.doubts.empty() ? "" : " (estimate)";
    title += survey.reach.cells().empty() ? ": none" : "";
    if (!options.victims) {
        return {world, std::move(survey), qt(title)};
    }
    return {world, std::move(survey), qt(title),
            KeyEntry{Symbol::Cell, colour::empty, say("empty, towing {}", ranges_text({*options.victims}))}};
}

} // namespace

Overlays::Overlays(QObject* owner, Document& document, std::function<void()> replaced)
    : QObject(owner), document_(document), replaced_(std::move(replaced)),
      own_worker_(this, [this](const QString& why) { Q_EMIT document_.refused(why); }),
      threat_worker_(this, [this](const QString& why) { Q_EMIT document_.refused(why); }) {
    connect(&document, &Document::changed, this, &Overlays::refresh_own);
    connect(&document, &Document::changed, this, [this] {
        if (document_.game().host.kind != threat_host_) {
            refresh_threat();
        }
    });
    connect(&document, &Document::opened, this, &Overlays::refresh_threat);
    connect(&document, &Document::watched_changed, this, &Overlays::refresh_threat);
    connect(&document, &Document::opened, this, [this] { choose(choice_); });
}

void Overlays::choose(Choice choice) {
    choice_ = choice;
    owner_of_own_ = 0;
    refresh_own();
}

std::vector<std::shared_ptr<const Overlay>> Overlays::all() const {
    std::vector shown{threat_, own_};
    std::erase(shown, nullptr);
    return shown;
}

Worker::Reply Overlays::reply_with(std::shared_ptr<const Overlay>& place, Overlay overlay) {
    return [this, &place, fresh = std::make_shared<const Overlay>(std::move(overlay))] {
        place = fresh;
        replaced_();
    };
}

void Overlays::refresh_own() {
    const Voyage* planned = document_.planned();
    // After an edit the old overlay stays until the new one is ready, so that it does not flicker.
    if (planned == nullptr || std::exchange(owner_of_own_, planned->ship.id) != planned->ship.id) {
        own_worker_.cancel();
        own_.reset();
        own_basis_.reset();
        replaced_();
    }
    if (planned == nullptr || !(choice_.reach || choice_.drop_points)) {
        return;
    }
    if (const Plan basis = without_course(document_.plan(), planned->ship);
        std::exchange(own_basis_, basis) == basis) {
        return;
    }
    const ReachOptions options{
        .warp = choice_.own_warp_only ? std::optional(planned->ship.orders.warp) : std::nullopt,
        .victims =
            choice_.drop_points ? std::optional(document_.victims().value_or(MassRange{})) : std::nullopt};
    own_worker_.run([this, world = document_.shared_world(), ship = planned->ship, options](const auto&) {
        return reply_with(own_, own_overlay(world, ship, options));
    });
}

void Overlays::refresh_threat() {
    const Contact* watched = document_.watched();
    threat_host_ = document_.game().host.kind;
    threat_worker_.cancel();
    if (watched == nullptr) {
        threat_.reset();
        replaced_();
        return;
    }
    threat_worker_.run([this, world = document_.shared_world(), contact = *watched](const auto&) {
        return reply_with(threat_, {world,
                                    {worst_case_reach(*world, contact)},
                                    say("Foreign ship {}", contact.id),
                                    KeyEntry{Symbol::Cell, colour::threat, "worst-case reach"}});
    });
}

} // namespace warpline::gui
