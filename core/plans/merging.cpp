#include "plans/merging.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "plans/convoys.hpp"

#include <set>

namespace warpline {
namespace {

template <typename Key, typename Value>
std::optional<Value> entry_of(const std::map<Key, Value>& entries, const Key& id) {
    const auto found = entries.find(id);
    return found != entries.end() ? std::optional(found->second) : std::nullopt;
}

/// Takes over what only `theirs` has changed, and returns the ids that both have changed in different ways.
template <typename Key, typename Value>
std::set<Key> merge_entries(const std::map<Key, Value>& base, std::map<Key, Value>& ours,
                            const std::map<Key, Value>& theirs) {
    std::set<Key> clashes;
    std::map<Key, Value> either = base;
    either.insert(theirs.begin(), theirs.end());
    for (const auto& [id, unused] : either) {
        const std::optional<Value> old = entry_of(base, id);
        const std::optional<Value> own = entry_of(ours, id);
        const std::optional<Value> other = entry_of(theirs, id);
        if (other == old || other == own) {
            continue;
        }
        if (own != old) {
            clashes.insert(id);
        } else if (other) {
            ours[id] = *other;
        } else {
            ours.erase(id);
        }
    }
    return clashes;
}

/// Both have given their first new what-if ship the same id.
void make_room_for_what_ifs(const Plan& base, Plan& ours, const Plan& theirs, const Game& game) {
    for (const auto& [id, edit] : theirs.ships) {
        if (edit.what_if && !base.ships.contains(id) && entry_of(ours.ships, id).value_or(edit) != edit) {
            Plan both = ours;
            both.ships.insert(theirs.ships.begin(), theirs.ships.end());
            renumber_what_if(ours, id, unused_ship_id(game, both));
        }
    }
}

} // namespace

Plan merged(const Plan& base, Plan ours, const Plan& theirs, const Game& game) {
    make_room_for_what_ifs(base, ours, theirs, game);
    std::set<int> clashes = merge_entries(base.ships, ours.ships, theirs.ships);
    clashes.merge(merge_entries(base.set_aside, ours.set_aside, theirs.set_aside));
    if (!clashes.empty()) {
        std::vector<std::string> ids;
        std::ranges::transform(clashes, std::back_inserter(ids), [](int id) { return std::to_string(id); });
        reject("it has other orders for ship{} {} than this plan: save under another name",
               ids.size() > 1 ? "s" : "", joined(ids, ", "));
    }
    merge_entries(base.left_alone, ours.left_alone, theirs.left_alone);
    merge_entries(base.stock_levels.wants, ours.stock_levels.wants, theirs.stock_levels.wants);
    merge_entries(base.stock_levels.keeps, ours.stock_levels.keeps, theirs.stock_levels.keeps);
    std::erase_if(ours.convoys, [&](const Convoy& convoy) {
        return std::ranges::count(base.convoys, convoy) > std::ranges::count(theirs.convoys, convoy);
    });
    for (const Convoy& convoy : theirs.convoys) {
        if (std::ranges::count(base.convoys, convoy) == 0) {
            form_convoy(ours, convoy);
        }
    }
    ours.host = ours.host == base.host ? theirs.host : ours.host;
    ours.victims = ours.victims == base.victims ? theirs.victims : ours.victims;
    return ours;
}

} // namespace warpline
