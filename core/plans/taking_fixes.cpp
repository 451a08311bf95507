#include "plans/taking_fixes.hpp"

#include "plans/adopting.hpp"
#include "plans/attention.hpp"

#include <set>

namespace warpline {
namespace {

using ShipConcerns = std::set<std::pair<int, Concern>>;

/// PCC2 would put such a ship back on its leader's course.
bool steers_a_fleet_member(const Fix& fix, const Game& game) {
    return std::ranges::any_of(fix.changes, [&](const OrderChange& change) {
        return change.steers() && game.fleet_leaders.contains(change.ship);
    });
}

ShipConcerns concerns_to_fix(const Plan& plan, const std::vector<ShipForecast>& forecasts) {
    ShipConcerns open;
    for (const ShipForecast& forecast : forecasts) {
        if (needs_attention(plan, forecast)) {
            for (const Warning& warning : forecast.warnings) {
                open.emplace(forecast.ship->id, warning.concern);
            }
        }
    }
    return open;
}

/// At most one for each ship, since each fix was checked with the other orders as they are. Several may draw
/// on one giver, as the account has set their fuel aside.
std::vector<const Fix*> independent_fixes(const Game& game, const std::vector<ShipForecast>& forecasts,
                                          ShipConcerns& open, WhichFixes which) {
    std::vector<const Fix*> fixes;
    std::set<int> touched;
    std::set<int> givers;
    const auto only_gives = [](const OrderChange& change) {
        return change.more_fuel < 0_kt &&
               change == OrderChange{.ship = change.ship, .more_fuel = change.more_fuel};
    };
    const auto is_touched = [&](const OrderChange& change) {
        return touched.contains(change.ship) || (givers.contains(change.ship) && !only_gives(change));
    };
    for (const ShipForecast& forecast : forecasts) {
        const int id = forecast.ship->id;
        for (const Warning& warning : forecast.warnings) {
            const Fix* fix = which == WhichFixes::Safe || warning.fixes.empty()
                                 ? safe_fix(*forecast.ship, warning)
                                 : &warning.fixes.front();
            if (fix == nullptr || touched.contains(id) || steers_a_fleet_member(*fix, game)) {
                continue;
            }
            const OrderChanges& changes = fix->changes;
            if (std::none_of(changes.begin(), changes.end(), is_touched) &&
                open.erase({id, warning.concern}) > 0) {
                fixes.push_back(fix);
                touched.insert(id);
                for (const OrderChange& change : changes) {
                    (only_gives(change) ? givers : touched).insert(change.ship);
                }
            }
        }
    }
    return fixes;
}

} // namespace

int adopt_fixes(Plan& plan, const Game& game, WhichFixes which) {
    ShipConcerns open;
    for (int taken = 0;;) {
        const World world(with_plan(game, plan));
        const std::vector<ShipForecast> forecasts = forecast_fleet(world);
        if (taken == 0) {
            open = concerns_to_fix(plan, forecasts);
        }
        Proposal all;
        for (const Fix* fix : independent_fixes(game, forecasts, open, which)) {
            all.ships.insert(fix->proposal.ships.begin(), fix->proposal.ships.end());
            ++taken;
        }
        adopt(plan, game, all);
        if (all.ships.empty() || open.empty()) {
            return taken;
        }
    }
}

} // namespace warpline
