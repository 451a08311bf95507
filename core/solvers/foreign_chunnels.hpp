#pragma once

#include "solvers/cell_set.hpp"
#include "turn/world.hpp"

#include <functional>

namespace warpline {

/// The chunnels that visible foreign ships could open between them, whoever's friends they are.
class ForeignChunnels {
public:
    explicit ForeignChunnels(const World& world);

    /// Whether the ship could be at either end of one.
    bool is_end(const Contact& contact) const { return ends_.contains(contact.id); }

    /// Both ends stand still, so `places(end)` is where each can be as the turn begins. Those sets must last
    /// until the next call.
    void begin_turn(const std::function<const CellSet&(const Contact&)>& places);

    /// Where the ship with this id can be put by a chunnel of its own or, if its move can end at `moved`, by
    /// another's: it may have any friendly code.
    CellSet exits_for(int id, const CellSet& moved) const;

private:
    struct Opener {
        const Contact* contact = nullptr;
        Abilities abilities;
        bool is_mate = false;
        const CellSet* places = nullptr;
    };

    /// Openers that can choose from the same mates.
    struct Net {
        std::vector<Opener> openers;
        std::vector<const Contact*> mates;
        CellSet exits;
        CellSet shared_exits; ///< where more than one of the mates can be
    };

    CellSet barred_exits(const Net& net, const Opener& opener, const CellSet& mouths) const;

    const World& world_;
    CellSet too_near_; ///< to (0,0), for a chunnel
    std::vector<Net> nets_;
    std::set<int> ends_;
};

} // namespace warpline
