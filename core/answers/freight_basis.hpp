#pragma once

#include "plans/runs.hpp"

#include <memory>

namespace warpline {

/// The world in which some ships get new runs: the plan's, without those that they have.
class FreightBasis {
public:
    FreightBasis() = default;
    /// `world` is the game `unplanned` with the changes of `plan`, and must outlive this.
    FreightBasis(const World& world, const Plan& plan, const Game& unplanned, const std::vector<int>& ships,
                 LastUnloading last);

    const World& world() const { return *world_; }
    /// Takes runs that were found in that world into the plan. A ship that gets none keeps the one that it
    /// has.
    void adopt_runs(Plan& plan, const Game& unplanned, const Proposal& proposal) const;

private:
    const World* world_ = nullptr;
    std::shared_ptr<const World> without_runs_;
    LastUnloading last_ = LastUnloading::Stays;
};

/// A place, and what follows it after a colon. The second is empty if there is nothing.
std::pair<Position, std::string_view> place_and_goods(const Game& game, std::string_view text,
                                                      std::string_view field);

} // namespace warpline
