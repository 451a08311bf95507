#pragma once

#include "base/flags.hpp"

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
    // The rest of the turn
    OrdersAfterDry,
    OrdersAfterPull,
    SeveralWells,
    NuSeam,
    LizardDamage,
    MovingSelfRepair,
    CloakBoundary,
    CloakChance,
    CloakAfterRepair,
    AntiCloak,
    OwnAntiCloak,
    WorkWithoutFuel,
    AlchemyLots,
    SuppliesForRepair,
    FighterLoading,
    FieldLimit,
    PlanetStock,
    WebDrain,
    TowEscape,
    TowOrder,
    TowedBreaksFree,
    JumpConditions,
    JumpRounding,
    ChunnelConditions,
    FailedIntercept,
    InterceptOrder,
    InterceptLoop,
    InterceptOrJump,
    CloakedTarget,
    ScoopRounding,
    // What Warpline does not model, or cannot know
    ForeignTarget,
    WorstCase,
    ForeignShipHere,
    ForeignAntiCloak,
    Mines,
    IonStorm,
    Wormhole,
    Cartography,
    BaseOrders,
    UnmodelledOrders,
    UnmodelledAbility,
    FuelAdvantage,
    UnknownHull,
    NoMap,
    WrongMap,
    WrongShipList,
    // A solver
    SetNotProven,
};
using Doubts = Flags<Doubt, 128>;

} // namespace warpline
