#pragma once

#include "trips/order_change.hpp"
#include "turn/world.hpp"
#include <map>
#include <set>

namespace warpline {

/// New orders for some ships, as every solver answers.
struct Proposal {
    /// By id, as they are to be: each has its orders or its course, and the handovers still to be made.
    std::map<int, Ship> ships;
    std::set<int>
        called_on; ///< those of them that serve another ship unasked, as a helper or a chunnel's end
    std::optional<Convoy> convoy; ///< that some of them form
};

/// A ship, and the others whose orders bear on its turn. Playing these gives it what the whole fleet would.
class Party {
public:
    /// `leader` stands in for the game's ship with its id, if there is one. `changes` apply to all. The ships
    /// in `stopped` have lost their courses, and stay where they are.
    Party(const World& world, const Ship& leader, OrderChanges changes = {}, std::set<int> stopped = {});

    /// The proposal's ships stand in for the game's, and the first of them leads. The courses that it makes
    /// void are lost.
    Party(const World& world, const Proposal& proposal);

    /// By rising id.
    const std::vector<Ship>& ships() const { return ships_; }
    const Ship& leader() const { return *find_id(ships_, leader_id_); }
    Ship& leader() { return *find_id(ships_, leader_id_); }
    const OrderChanges& changes() const { return changes_; }

    /// Adds the game's ships with these ids, and those that bear on them.
    void take_in(const World& world, std::vector<int> wanted);

    /// Adds the ships that those of the party can get at without needing them, and so on from there.
    void take_in_followers(const World& world);
    /// Adds each ship that may open a chunnel within this distance of the leader.
    void take_in_chunnels(const World& world, double distance);

private:
    std::vector<Ship> ships_;
    int leader_id_ = 0;
    OrderChanges changes_;
    std::set<int> stopped_;
};

/// Which of its own orders a ship gives up for a course that a solver chooses.
enum class GivesUp {
    Nothing,
    Intercept,
    InterceptAndJump,
};

/// The party with the changes that let the ship fly by itself: no own ship tows it, and it is in no venture.
/// A ship that gives up nothing and has a course just follows that.
Party own_course(const World& world, const Ship& ship, GivesUp gives_up = GivesUp::Nothing);

/// The ships that a proposal gives another course, or none.
std::set<int> replanned_by(const Game& game, const Proposal& proposal);

} // namespace warpline
