#include "plans/merging.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <set>

namespace warpline {
namespace {

template <typename Value>
std::optional<Value> entry_of(const std::map<int, Value>& entries, int id) {
    const auto found = entries.find(id);
    return found != entries.end() ? std::optional(found->second) : std::nullopt;
}

/// Takes over what only `theirs` has changed, and returns the ids that both have changed in different ways.
template <typename Value>
std::set<int> merge_entries(const std::map<int, Value>& base, std::map<int, Value>& ours,
                            const std::map<int, Value>& theirs) {
    std::set<int> clashes;
    std::map<int, Value> either = base;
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
    ours.host = ours.host == base.host ? theirs.host : ours.host;
    ours.victims = ours.victims == base.victims ? theirs.victims : ours.victims;
    return ours;
}

} // namespace warpline
