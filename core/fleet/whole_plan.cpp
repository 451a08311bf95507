#include "fleet/whole_plan.hpp"

#include <algorithm>
#include <ranges>

#include "base/parallel.hpp"
#include "fleet/inbox.hpp"
#include "turn/field_rules.hpp"
#include "turn/phases.hpp"

namespace warpline {

namespace {

/// Such a fix is played alone, since another ship's fix could hide what it does to that ship.
bool acts_from_afar(const World& world, const Fix& fix) {
    return std::ranges::any_of(fix.proposal.ships, [&](const auto& entry) {
        const Ship& ship = entry.second;
        const bool works_hostile_fields = !world.widest_hostile_fields().empty() &&
                                          (is_ordered_to_sweep(ship) || works_minefields(world, ship));
        return works_hostile_fields || is_ordered_to_explode(world, ship) ||
               ship.design.abilities.has_any({Ability::AntiCloak, Ability::WebShield, Ability::CommandShip});
    });
}

} // namespace

WholePlan::WholePlan(const World& world) : world_(world), turns_(turns_to_watch(world.game().ships)) {
    std::ranges::transform(world.game().ships, std::back_inserter(everyone_), &Ship::id);
}

/// Mostly no fix has any such effect, so they are played at once, and halved only where one has.
void WholePlan::check_together(std::span<const Entry> entries) const {
    CardFix fixes;
    std::set<int> known;
    for (const Entry& entry : entries) {
        fixes.push_back(entry.fix);
        known.insert(entry.fix->played.begin(), entry.fix->played.end());
    }
    Party party(world_, proposal_of(fixes));
    party.take_in(world_, everyone_);
    std::vector<int> others;
    for (const auto& [id, standings] : future_of(world_, party.ships(), turns_)) {
        if (!known.contains(id) && standings != as_planned_->at(id)) {
            others.push_back(id);
        }
    }
    if (!others.empty() && entries.size() == 1) {
        entries.front().patient->play(*entries.front().fix, others);
    } else if (!others.empty()) {
        check_together(entries.first(entries.size() / 2));
        check_together(entries.subspan(entries.size() / 2));
    }
}

void WholePlan::check(std::span<const Entry> entries) {
    struct Group {
        std::vector<Entry> entries;
        std::set<int> ships;
        bool is_closed = false;
    };
    std::vector<Group> groups;
    for (const Entry& entry : entries) {
        std::set<int> ships{entry.fix->ship};
        std::ranges::copy(entry.fix->proposal.ships | std::views::keys, std::inserter(ships, ships.end()));
        const bool is_alone = acts_from_afar(world_, *entry.fix);
        const auto open = std::ranges::find_if(groups, [&](const Group& group) {
            return !is_alone && !group.is_closed &&
                   std::ranges::none_of(ships, [&](int id) { return group.ships.contains(id); });
        });
        Group& group = open != groups.end() ? *open : groups.emplace_back(Group{.is_closed = is_alone});
        group.entries.push_back(entry);
        group.ships.merge(ships);
    }
    if (!groups.empty() && !as_planned_) {
        as_planned_ = future_of(world_, world_.game().ships, turns_);
    }
    in_parallel(groups.size(),
                [&](std::size_t i, unsigned /*worker*/) { check_together(groups[i].entries); });
}

} // namespace warpline
