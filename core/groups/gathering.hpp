#pragma once

#include "groups/group.hpp"

#include <deque>
#include <optional>
#include <vector>

namespace warpline::groups {

/// The group of the ships that a player has named, with the members and the account that it refers to.
class Gathering {
public:
    /// An InputError for ships that this game rules out.
    Gathering(const World& world, std::vector<int> ship_ids, const Goal& goal, const Terms& terms);
    Gathering(const Gathering&) = delete;
    Gathering& operator=(const Gathering&) = delete;

    const Group& group() const { return group_.value(); }

private:
    std::optional<FuelAccount> account_;
    std::deque<Member> members_;
    std::optional<Group> group_;
};

} // namespace warpline::groups
