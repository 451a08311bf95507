#include "turn/unclaimed.hpp"

#include "base/text.hpp"
#include "turn/phases.hpp"

#include <fmt/format.h>

namespace warpline {
namespace {

/// A tantrum reaches this far.
constexpr LightYears alongside{3};

std::string subject_of(Feature::Kind kind, std::string_view name) {
    static constexpr auto kinds = std::to_array<std::string_view>(
        {"mission", "friendly code", "hull function", "advantage", "setting", "map object", "ship's entry",
         "starbase's entry", "planet's entry", "minefield's entry", "ship's field", "starbase's field",
         "planet's field", "starbase mission", "host's report", "command"});
    static_assert(static_cast<std::size_t>(Feature::Kind::Command) + 1 == kinds.size());
    return fmt::format("the {} {}", kinds.at(static_cast<std::size_t>(kind)), quoted_value(name));
}

bool is_within_reach(const Turn& turn, const ShipTurn& each, const Unclaimed& unclaimed) {
    const Feature& feature = *unclaimed.feature;
    const Space& space = turn.world().space();
    if (feature.ship != 0) {
        return feature.ship == each.ship.id;
    }
    if (feature.kind != Feature::Kind::HullFunction) {
        return !feature.area ||
               touches(space, landing_of(each).path(), feature.area->centre, feature.area->radius.value);
    }
    const Touches reach = unclaimed.row.touches;
    return each.ship.design.hull_id == feature.hull ||
           std::any_of(unclaimed.bearers.begin(), unclaimed.bearers.end(), [&](Position at) {
               return reach == Touches::All ||
                      (reach == Touches::Alongside && holds(space, {at, alongside}, each.record.start));
           });
}

void doubt_by_row(const Turn& turn, ShipTurn& each, const FeatureRow& row, std::string_view name) {
    if (row.touches != Touches::None && (row.only_if == nullptr || row.only_if(turn, each))) {
        each.record.doubts.add(Remark{Doubt::Unclaimed, subject_of(row.kind, name)});
    }
}

} // namespace

std::vector<Unclaimed> unclaimed_in(const Game& game) {
    std::vector<Unclaimed> found;
    for (const Feature& feature : game.features) {
        Unclaimed unclaimed{&feature, row_for(feature.kind, feature.name)};
        if (unclaimed.row.touches == Touches::None) {
            continue;
        }
        if (unclaimed.row.touches != Touches::Bearer) {
            for (const Ship& ship : game.ships) {
                unclaimed.bearers.insert(unclaimed.bearers.end(), ship.design.hull_id == feature.hull ? 1 : 0,
                                         ship.position);
            }
            for (const Contact& contact : game.contacts) {
                unclaimed.bearers.insert(unclaimed.bearers.end(), contact.hull_id == feature.hull ? 1 : 0,
                                         contact.position);
            }
        }
        found.push_back(std::move(unclaimed));
    }
    return found;
}

void doubt_unclaimed(const Turn& turn, ShipTurn& each) {
    for (const Unclaimed& unclaimed : turn.world().unclaimed()) {
        if (is_within_reach(turn, each, unclaimed)) {
            doubt_by_row(turn, each, unclaimed.row, unclaimed.feature->name);
        }
    }
    if (const std::string_view command = each.ship.unplayed_command; !command.empty()) {
        doubt_by_row(turn, each, row_for(Feature::Kind::Command, command), command);
    }
    // Most missions and codes have a phase or mean nothing, so here a row has to be there to count.
    const Orders& orders = each.ship.orders;
    const NumberedMission mission = orders.mission_in_game.value_or(NumberedMission{});
    const bool may_lack_rules = orders.mission == Mission::Anchored ||
                                (orders.mission == Mission::RepairShip && !turn.rules().ship_repair_is_known);
    if (const FeatureRow row = row_for(Feature::Kind::Mission, mission.name);
        orders.mission == Mission::Unmodelled || (may_lack_rules && !row.names.empty())) {
        doubt_by_row(turn, each, row,
                     mission.name.empty() ? std::to_string(mission.number.value_or(0))
                                          : std::string(mission.name));
    }
    if (const FeatureRow row = row_for(Feature::Kind::Code, orders.friendly_code.substr(0, 2));
        !row.names.empty()) {
        doubt_by_row(turn, each, row, orders.friendly_code);
    }
}

} // namespace warpline
