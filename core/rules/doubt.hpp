#pragma once

#include "base/flags.hpp"
#include "warpline/units.hpp"

#include <optional>
#include <string>
#include <vector>

namespace warpline {

/// Why a result is only an estimate. A doubt is raised only where it could change that result.
enum class Doubt {
    // The move itself
    JustPastReach,
    LightShip,
    Overflow,
    WholeSide,
    HalfKiloton,
    TowRounding,
    WholeBurn,
    PHostShortage,
    NuShortage,
    EmptyTankMove,
    DiscountRounding,
    TwoDiscounts,
    SuperTransport,
    PartlyInOwnField,
    OldHostStep,
    // The rest of the turn
    OrdersAfterDry,
    OrdersAfterPull,
    SeveralWells,
    NuSeam,
    LongWayRound,
    LizardDamage,
    MovingSelfRepair,
    CloakBoundary,
    CloakAfterRepair,
    AntiCloak,
    OwnAntiCloak,
    WorkWithoutFuel,
    AlchemyLots,
    SuppliesForRepair,
    FighterLoading,
    FieldLimit,
    Scooping,
    MissionAmount,
    Remainder,
    FailedRepair,
    TowEscape,
    TowOrder,
    TowedBreaksFree,
    SlowTow,
    JumpConditions,
    JumpRounding,
    ChunnelConditions,
    FailedIntercept,
    InterceptOrder,
    InterceptLoop,
    InterceptOrJump,
    CloakedTarget,
    ScoopRounding,
    BaseQueue,
    UnloadedAmmunition,
    Cloning,
    RefitWithoutFuel,
    TorpedoLoading,
    DryUnloading,
    DryTowLock,
    DosForm,
    Colonized,
    Overfilled,
    GloryDamage,
    Chameleon,
    CommandShip,
    Recharge,
    // The map
    NuWormhole,
    NebulaCloak,
    NeutronBoost,
    NeutronNebula,
    BlackHole,
    RadiationRounding,
    DebrisLimit,
    TowIsLost,
    // What has no rule here
    UnmodelledAbility,
    Unclaimed,
    SetNotProven,
    // What the player cannot see
    PlanetStock,
    BaseStore,
    WebDrain,
    MinesCleared,
    FieldCode,
    OthersMineWork,
    Gift,
    AlliedBase,
    ForeignChunnel,
    TargetStays,
    ForeignTarget,
    ForeignShipHere,
    ForeignAntiCloak,
    AlliedChunnel,
    Receivers,
    Loot,
    WormholeExit,
    WorstCase,
    UnknownHull,
    NoMap,
    WrongMap,
    WrongShipList,
    NoShipList,
    UnreadCommands,
    UnknownHost,
    UnknownWells,
    UnknownFuelModel,
    UnknownCloakCost,
    // The host's dice
    Mines,
    CloakChance,
    RobChance,
    IonStorm,
    StormPasses,
    StormVeersLeft,
    StormVeersRight,
    StormWaypoint,
    StormDamage,
    StormCloak,
    Wormhole,
    DebrisHit,
};

enum class DoubtKind { Rule, Unseen, Chance };

constexpr DoubtKind kind_of(Doubt doubt) {
    if (doubt >= Doubt::Mines) {
        return DoubtKind::Chance;
    }
    return doubt >= Doubt::PlanetStock ? DoubtKind::Unseen : DoubtKind::Rule;
}

using DoubtSet = Flags<Doubt, 128>;

/// How a ship ends a turn.
struct Ending {
    Position at;
    Kilotons fuel_left;
    bool is_lost = false;
    int turn = 1;
    bool shows_fuel = true; ///< false in a game without

    bool operator==(const Ending&) const = default;
};

/// A doubt, with what more is known of it.
struct Remark {
    Doubt doubt = Doubt::Unclaimed;
    std::string subject;             ///< what has no rule
    std::optional<Ending> otherwise; ///< if the other side is right
};

class Doubts {
public:
    Doubts() = default;
    Doubts(std::initializer_list<Doubt> doubts) : set_(doubts) {}

    bool has(Doubt doubt) const { return set_.has(doubt); }
    bool empty() const { return set_.empty(); }
    std::vector<Doubt> list() const { return set_.list(); }
    /// One for each doubt, or for each of its subjects.
    std::vector<Remark> remarks() const;

    void add(Doubt doubt) { set_.add(doubt); }
    void add_if(bool condition, Doubt doubt) { set_.add_if(condition, doubt); }
    /// Of two remarks on one subject the first stays.
    void add(Remark remark);
    void merge(const Doubts& other);

    Doubts without(const Doubts& other) const;
    /// For another ship, or for a set of trips.
    Doubts without_endings() const;

    bool operator==(const Doubts& other) const { return set_ == other.set_; }

private:
    DoubtSet set_;
    std::vector<Remark> remarks_;
};

} // namespace warpline
