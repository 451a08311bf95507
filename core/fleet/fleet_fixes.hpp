#pragma once

#include <functional>

#include "fleet/inbox.hpp"
#include "routing/terms.hpp"

namespace warpline {

struct FixRequest {
    std::optional<std::set<int>> ships; ///< by default all that have a card
    std::function<bool()> cancelled;
    /// Is called whenever further ships have their fixes.
    std::function<void(const Inbox&)> on_progress;
};

/// Looks for the ways out, the most urgent card first. They draw on one account, so that any one fix of each
/// ship works together with all the others.
void find_fixes(Inbox& inbox, const Lookout& lookout, const FixRequest& request = {});

/// With its fixes.
Inbox full_inbox(const World& world, const LeftAlone& left = {});

/// For a ship that enemies can get to, even if it is armed and so has no card. None if no place is found that
/// they cannot.
std::optional<Fix> run_for_safety(const Lookout& lookout, const Inbox& inbox, int ship);

} // namespace warpline
