#include "plans/taking_fixes.hpp"

#include <algorithm>

#include "fleet/fleet_fixes.hpp"
#include "plans/adopting.hpp"

namespace warpline {

namespace {

using ShipConcerns = std::set<std::pair<int, Concern>>;

/// At most one for each ship, and none that can get at the ship of another, since each was played with the
/// other orders as they are. Several may draw on one giver, as the account has set their fuel aside.
CardFix independent_fixes(const Inbox& inbox, ShipConcerns& open) {
    CardFix fixes;
    std::set<int> changed;
    std::set<int> played;
    for (const ShipForecast* forecast : inbox.by_urgency()) {
        const int id = forecast->ship->id;
        for (const Fix* fix : inbox.fixes_of(id)) {
            const bool is_free = !played.contains(id) && std::ranges::none_of(fix->played, [&](int other) {
                return changed.contains(other);
            });
            if (fix->is_safe && is_free && open.erase({id, fix->concern}) > 0) {
                fixes.push_back(fix);
                changed.insert(id);
                played.insert(fix->played.begin(), fix->played.end());
            }
        }
    }
    return fixes;
}

/// New orders would bring back what the player has left, though it is no worse for them. `accepts` leaves
/// what remains of each fix's own warning too.
void adopt_fixes(Plan& plan, const Game& game, const CardFix& fixes, bool accepts) {
    const Game before = with_plan(game, plan);
    std::vector<const Warning*> to_leave;
    for (const Fix* fix : fixes) {
        for (const Warning& warning : fix->remaining) {
            const bool is_as_left = warning.ship == fix->ship && fix->untouched.has(warning.concern) &&
                                    is_left_alone(plan.left_alone, before, warning);
            if (is_as_left || (accepts && &warning == fix->remainder())) {
                to_leave.push_back(&warning);
            }
        }
    }
    adopt(plan, game, proposal_of(fixes));
    const Game after = with_plan(game, plan);
    for (const Warning* warning : to_leave) {
        leave_alone(plan.left_alone, after, warning->ship, warning->concern);
    }
}

/// Takes them all if that harms no ship, and otherwise tries each half.
int take_unless_harmful(Plan& plan, const Game& game, const Inbox& before, const CardFix& fixes) {
    Plan fixed = plan;
    adopt_fixes(fixed, game, fixes, false);
    const World world(with_plan(game, fixed));
    const auto fares_as_well = [](const ShipForecast& was, const ShipForecast& now) {
        return !is_worse_off(was, now);
    };
    if (std::ranges::equal(before.forecasts, forecast_fleet(Lookout(world)), fares_as_well)) {
        plan = std::move(fixed);
        return static_cast<int>(fixes.size());
    }
    if (fixes.size() == 1) {
        return 0;
    }
    const auto middle = fixes.begin() + std::ssize(fixes) / 2;
    const int taken = take_unless_harmful(plan, game, before, {fixes.begin(), middle});
    return taken + take_unless_harmful(plan, game, before, {middle, fixes.end()});
}

/// A ship's further warnings are looked at again after the fix before them, which may have cured them.
int take_those_for(ShipConcerns open, Plan& plan, const Game& game, const Inbox& inbox) {
    const CardFix fixes = independent_fixes(inbox, open);
    if (fixes.empty()) {
        return 0;
    }
    const int taken = take_unless_harmful(plan, game, inbox, fixes);
    std::set<int> ships;
    for (const auto& [id, concern] : open) {
        if (std::ranges::any_of(inbox.fixes_of(id), &Fix::is_safe)) {
            ships.insert(id);
        }
    }
    if (ships.empty()) {
        return taken;
    }
    const World world(with_plan(game, plan));
    const Lookout lookout(world);
    Inbox next = inbox_of(lookout);
    find_fixes(next, lookout, {ships});
    return taken + take_those_for(std::move(open), plan, game, next);
}

} // namespace

void take_fix(Plan& plan, const Game& game, const CardFix& fix) {
    adopt_fixes(plan, game, fix, true);
}

int take_safe_fixes(Plan& plan, const Game& game, const Inbox& inbox) {
    ShipConcerns open;
    for (const Card& card : inbox.cards) {
        for (const Warning& warning : card.is_left_alone ? std::span<const Warning>() : card.warnings) {
            open.emplace(warning.ship, warning.concern);
        }
    }
    return take_those_for(std::move(open), plan, game, inbox);
}

int take_safe_fixes(Plan& plan, const Game& game) {
    const World world(with_plan(game, plan));
    return take_safe_fixes(plan, game, full_inbox(world, plan.left_alone));
}

} // namespace warpline
