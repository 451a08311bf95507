#pragma once

#include <optional>
#include <set>
#include <vector>

#include "fleet/warning.hpp"
#include "trips/answer.hpp"

namespace warpline {

/// A way out of a warning, and what came of playing it.
struct Fix {
    enum class Way {
        Fuel,
        Warp,
        Orders, ///< any other single change
        Route,  ///< to where the ship was sent
        Sweep,
        Wait,
        Run, ///< to another place
        Stay,
        Rescue,
    };

    Way way = Way::Orders;
    OrderChanges changes; ///< for this turn, as a player reads them, with the givers of fuel
    Proposal proposal;
    std::optional<Option> plan; ///< that a search has found
    int waits = 0;              ///< turns, before the ship sets out

    int ship = 0;
    Concern concern = Concern::StopsShort;
    Trip trip;
    bool goes_where_sent = false;
    int delay = 0;                     ///< against the turns that the player meant; negative if it is sooner
    std::optional<Kilotons> more_burn; ///< against orders that got there
    Kilotons short_of_way_on;
    std::vector<Warning> remaining; ///< all of the ship's, and those that it brings on others
    Concerns untouched;             ///< those of the ship that are no worse than they were
    std::vector<SideEffect> affects;
    std::set<int> played; ///< the ships that it can get at
    bool is_safe = false;

    /// What is left of the warning, or null.
    const Warning* remainder() const {
        for (const Warning& warning : remaining) {
            if (warning.ship == ship && warning.concern == concern) {
                return &warning;
            }
        }
        return nullptr;
    }
};

/// More fuel would have been a fix, but the place does not have it.
struct FuelWanted {
    Kilotons more;
    Kilotons missing; ///< of that
    int ship = 0;
};

/// Why a warning has no fix.
struct Impasse {
    enum class Kind {
        NothingHelps,
        TooLate, ///< it happens before any ship moves
        PlayersChoice,
        IsLed, ///< by a tower, or by the ship that it intercepts
        InAConvoy,
        OnARun,
        NoRoute,
        NoRefuge,
        NoHelper,
        NeedsRepair,
        EndsBesideIt, ///< the ship that uncloaks it
        WouldBring,
    };

    Kind kind = Kind::NothingHelps;
    int turns = 0;                 ///< within which a route was looked for
    std::optional<Warning> brings; ///< the worst of what the nearest fix would lead to
};

struct WaysOut {
    std::vector<Fix> fixes; ///< the best first
    std::optional<FuelWanted> wanted;
    Impasse impasse; ///< if there are no fixes
};

} // namespace warpline
