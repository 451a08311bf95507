#include "text/doubt_words.hpp"

namespace warpline {

std::string_view reason(Doubt doubt) {
    switch (doubt) {
    case Doubt::JustPastReach:
        return "sources differ on whether HOST lets a ship arrive at a waypoint this far past its reach";
    case Doubt::LightShip:
        return "sources differ on whether a mass under 10 kt counts as 0 or as 10";
    case Doubt::Overflow:
        return "the fuel product passes 32 bits, and what HOST does then is not known";
    case Doubt::WholeSide:
        return "a side of the step is exactly whole, where PHost's sine and cosine may add 1 ly";
    case Doubt::HalfKiloton:
        return "the fuel needed is a half, and which way PHost rounds it is not known";
    case Doubt::TowRounding:
        return "sources differ on whether Planets.nu rounds the towed mass on its own";
    case Doubt::WholeBurn:
        return "the fuel needed is exactly whole, where Planets.nu's floating point may charge 1 kt less";
    case Doubt::PHostShortage:
        return "sources differ on how far PHost moves a ship that runs short";
    case Doubt::NuShortage:
        return "how Planets.nu rounds the distance of a ship that runs short is not known";
    case Doubt::EmptyTankMove:
        return "how far this host moves a ship with an empty tank is not confirmed";
    case Doubt::OrdersAfterDry:
        return "whether the host keeps the orders of a ship that ran dry before its ramscoop worked is not "
               "known";
    case Doubt::OrdersAfterPull:
        return "whether the host keeps the waypoint after a warp well has caught the ship is not known";
    case Doubt::SeveralWells:
        return "several warp wells overlap here, and which one wins is disputed";
    case Doubt::NuSeam:
        return "the exact edge of a wrapped Planets.nu map is not known";
    case Doubt::LizardDamage:
        return "sources differ on the warp that HOST allows a damaged Lizard ship";
    case Doubt::MovingSelfRepair:
        return "sources differ on whether the mission Self Repair stops a ship";
    case Doubt::CloakBoundary:
        return "whether Planets.nu cloaks a ship that has exactly the fuel for it is not known";
    case Doubt::CloakChance:
        return "the cloak can fail by chance in this game";
    case Doubt::CloakAfterRepair:
        return "sources differ on whether PHost cloaks a ship that is fit for it only later in the turn";
    case Doubt::AntiCloak:
        return "whether the anti-cloak ship nearby catches this one, and saves it the cloak's fuel, is not "
               "confirmed";
    case Doubt::OwnAntiCloak:
        return "sources differ on whether a Loki uncloaks its owner's ships on Planets.nu";
    case Doubt::WorkWithoutFuel:
        return "sources differ on whether HOST carries out this order for a ship with an empty tank";
    case Doubt::AlchemyLots:
        return "in what lots Planets.nu makes two minerals is not known";
    case Doubt::SuppliesForRepair:
        return "sources differ on whether Planets.nu spends the supplies on repairs first";
    case Doubt::FighterLoading:
        return "how much this host loads from the planet to build fighters is not known";
    case Doubt::FieldLimit:
        return "how many torpedoes the minefield takes or gives is not certain";
    case Doubt::PlanetStock:
        return "what the ship will beam up from this planet is not known";
    case Doubt::WebDrain:
        return "the ship starts in a web, which drains fuel unless it is swept first";
    case Doubt::TowEscape:
        return "the conditions under which the target breaks this tow are not confirmed";
    case Doubt::TowOrder:
        return "whether a tower that has held its position can then be towed is not known";
    case Doubt::TowedBreaksFree:
        return "the towed ship flies on by itself once the tower is dry, which is not modelled";
    case Doubt::JumpConditions:
        return "whether this host lets a damaged ship jump is not known";
    case Doubt::JumpRounding:
        return "sources differ on where a jump in this direction lands";
    case Doubt::ChunnelConditions:
        return "the conditions for this chunnel are not confirmed";
    case Doubt::FailedIntercept:
        return "sources differ on whether a ship whose intercept fails stays or flies to its waypoint";
    case Doubt::InterceptOrder:
        return "the order in which the host moves these interceptors and their targets is not known";
    case Doubt::InterceptLoop:
        return "where ships meet that intercept each other in a loop is not known";
    case Doubt::InterceptOrJump:
        return "that an interceptor jumps toward its own waypoint, and not its target, is not confirmed";
    case Doubt::CloakedTarget:
        return "whether this host lets a ship intercept a cloaked one of its own player is not known";
    case Doubt::ScoopRounding:
        return "sources differ on how PHost rounds the ramscoop's gain";
    case Doubt::ForeignTarget:
        return "the orders of the foreign target are not known";
    case Doubt::WorstCase:
        return "a foreign ship's engine and fuel are not known, so this is the most that it could do";
    case Doubt::ForeignShipHere:
        return "a foreign ship at the same place could tow, rob or supply this one";
    case Doubt::ForeignAntiCloak:
        return "the foreign anti-cloak ship nearby is taken to work, but its fuel and damage are not seen";
    case Doubt::Mines:
        return "the path crosses a minefield, and a hit would change it";
    case Doubt::IonStorm:
        return "the ship is in reach of an ion storm, whose drag is not modelled";
    case Doubt::Wormhole:
        return "the ship is near a wormhole, which is not modelled";
    case Doubt::Cartography:
        return "the path touches a nebula, star or debris disk, which are not modelled";
    case Doubt::BaseOrders:
        return "a starbase may refuel, unload or recycle the ship, which is not modelled";
    case Doubt::UnmodelledOrders:
        return "this mission or friendly code may change the ship's mass or fuel, which is not modelled";
    case Doubt::UnmodelledAbility:
        return "the hull has an ability that is not modelled";
    case Doubt::FuelAdvantage:
        return "a Planets.nu fuel advantage or game option applies, which is not modelled";
    case Doubt::UnknownHull:
        return "the cost depends on the hull's mass, and no hull was given";
    case Doubt::NoMap:
        return "without the map, warp wells cannot be predicted";
    case Doubt::WrongMap:
        return "the map does not fit this game, so warp wells may be wrong";
    case Doubt::SetNotProven:
        return "the solver does not cover a mechanism that acts on this ship, so the set may be incomplete";
    case Doubt::WrongShipList:
        return "the ship list does not fit this game, so masses and engines may be wrong";
    }
    return {};
}

std::vector<std::string> reasons(Doubts doubts) {
    std::vector<std::string> texts;
    for (const Doubt doubt : doubts.list()) {
        texts.emplace_back(reason(doubt));
    }
    return texts;
}

std::string_view confidence_key(Doubts doubts) {
    return doubts.empty() ? "exact" : "estimate";
}

} // namespace warpline
