#include "text/doubt_words.hpp"

#include <array>
#include <fmt/format.h>

namespace warpline {
namespace {

struct DoubtWords {
    std::string_view reason;
    std::string_view other_side = "the other reading holds"; ///< follows "if"
};

DoubtWords words_for(Doubt doubt) {
    switch (doubt) {
    case Doubt::JustPastReach:
        return {"sources differ on whether HOST lets a ship arrive at a waypoint this far past its reach",
                "it arrives"};
    case Doubt::LightShip:
        return {"sources differ on whether a mass under 10 kt counts as 0 or as 10"};
    case Doubt::Overflow:
        return {"the fuel product passes 32 bits, and what HOST does then is not known"};
    case Doubt::WholeSide:
        return {"a side of the step is exactly whole, where PHost's sine and cosine may add 1 ly"};
    case Doubt::HalfKiloton:
        return {"the fuel needed is a half, and which way PHost rounds it is not known"};
    case Doubt::TowRounding:
        return {"sources differ on whether Planets.nu rounds the towed mass on its own", "it does"};
    case Doubt::WholeBurn:
        return {"the fuel needed is exactly whole, where Planets.nu's floating point may charge 1 kt less",
                "it charges less"};
    case Doubt::PHostShortage:
        return {"sources differ on how far PHost moves a ship that runs short", "the distance is scaled"};
    case Doubt::NuShortage:
        return {"how Planets.nu rounds the distance of a ship that runs short is not known",
                "the distance is truncated"};
    case Doubt::EmptyTankMove:
        return {"how far this host moves a ship with an empty tank is not confirmed"};
    case Doubt::DiscountRounding:
        return {"how Planets.nu rounds a discount on fuel is not known"};
    case Doubt::TwoDiscounts:
        return {"how Planets.nu combines two discounts on fuel is not known", "they multiply"};
    case Doubt::SuperTransport:
        return {"that a Super Transport burns only the share that the game names for it is not confirmed",
                "it burns the usual amount"};
    case Doubt::PartlyInOwnField:
        return {"what a ship saves that is not surely inside its own minefields all the way is not known"};
    case Doubt::OldHostStep:
        return {"HOST before 3.22.026 can end a step up to 1 ly from where later versions do",
                "it falls short"};
    case Doubt::OrdersAfterDry:
        return {"whether the host keeps the orders of a ship that ran dry before it got more fuel is not "
                "known"};
    case Doubt::OrdersAfterPull:
        return {"whether the host keeps the waypoint after a warp well has caught the ship is not known"};
    case Doubt::SeveralWells:
        return {"several warp wells overlap here, and which one wins is disputed", "another one wins"};
    case Doubt::NuSeam:
        return {"whether the lower edge of a wrapped Planets.nu map is on it is not known"};
    case Doubt::LongWayRound:
        return {"whether Planets.nu shortens a waypoint that lies the long way round the map is not known",
                "it flies the long way"};
    case Doubt::LizardDamage:
        return {"sources differ on the warp that HOST allows a damaged Lizard ship"};
    case Doubt::MovingSelfRepair:
        return {"sources differ on whether the mission Self Repair stops a ship"};
    case Doubt::CloakBoundary:
        return {"whether Planets.nu cloaks a ship that has exactly the fuel for it is not known", "it does"};
    case Doubt::CloakAfterRepair:
        return {"sources differ on whether PHost cloaks a ship that is fit for it only later in the turn"};
    case Doubt::AntiCloak:
        return {"whether the anti-cloak ship nearby catches this one, and saves it the cloak's fuel, is "
                "not confirmed"};
    case Doubt::OwnAntiCloak:
        return {"sources differ on whether a Loki uncloaks its owner's ships on Planets.nu", "it does not"};
    case Doubt::WorkWithoutFuel:
        return {"sources differ on whether HOST carries out this order for a ship with an empty tank",
                "it does not"};
    case Doubt::AlchemyLots:
        return {"in what lots Planets.nu makes two minerals is not known"};
    case Doubt::SuppliesForRepair:
        return {"sources differ on whether Planets.nu spends the supplies on repairs first", "it does"};
    case Doubt::FighterLoading:
        return {"how much this host loads from the planet to build fighters is not known"};
    case Doubt::FieldLimit:
        return {"how many torpedoes the minefield takes or gives is not certain"};
    case Doubt::Scooping:
        return {"how many torpedoes this host scoops up is not known"};
    case Doubt::MissionAmount:
        return {"how much this mission loads, uses or repairs is not known"};
    case Doubt::Remainder:
        return {"what becomes of the ammunition that cannot be shared out evenly is not known"};
    case Doubt::FailedRepair:
        return {"whether a repair that fails stops the ships is not known", "it does"};
    case Doubt::TowEscape:
        return {"the conditions under which the target breaks this tow are not confirmed"};
    case Doubt::TowOrder:
        return {"whether a tower that has held its position can then be towed is not known"};
    case Doubt::TowedBreaksFree:
        return {"how far the towed ship flies on by itself once the tower is dry is not confirmed"};
    case Doubt::SlowTow:
        return {"whether a tower slows to warp 3 for this ship, or lets it go, is not known"};
    case Doubt::JumpConditions:
        return {"whether this host lets a damaged ship jump is not known"};
    case Doubt::JumpRounding:
        return {"sources differ on where a jump in this direction lands"};
    case Doubt::ChunnelConditions:
        return {"the conditions for this chunnel are not confirmed"};
    case Doubt::FailedIntercept:
        return {"sources differ on whether a ship whose intercept fails stays or flies to its waypoint",
                "it flies"};
    case Doubt::InterceptOrder:
        return {"the order in which the host moves these interceptors and their targets is not known"};
    case Doubt::InterceptLoop:
        return {"where ships meet that intercept each other in a loop is not known"};
    case Doubt::InterceptOrJump:
        return {"that an interceptor jumps toward its own waypoint, and not its target, is not confirmed"};
    case Doubt::CloakedTarget:
        return {"whether this host lets a ship intercept a cloaked one of its own player is not known",
                "it does not"};
    case Doubt::ScoopRounding:
        return {"sources differ on how PHost rounds the ramscoop's gain"};
    case Doubt::BaseQueue:
        return {"the planet has too little fuel for all the ships there, and whom its base serves first "
                "is not known"};
    case Doubt::UnloadedAmmunition:
        return {"whether a starbase unloads torpedoes and fighters too is not known", "it does"};
    case Doubt::Cloning:
        return {"the base may be unable to make the clone, and whether the ship is held then is not known",
                "that goes otherwise"};
    case Doubt::RefitWithoutFuel:
        return {"sources differ on whether a ship with an empty tank is refitted", "it is"};
    case Doubt::TorpedoLoading:
        return {"whether HOST loads a base's torpedoes before the move or after it is not known"};
    case Doubt::DryUnloading:
        return {"whether this host unloads a ship with an empty tank is not known", "that goes otherwise"};
    case Doubt::DryTowLock:
        return {"whether HOST lets a ship tow that gets its first fuel later in the turn is not known",
                "it does"};
    case Doubt::DosForm:
        return {
            "after a turn file in DOS form PHost resets extended missions and cuts long waypoints, unless "
            "the client is VPA",
            "it does not"};
    case Doubt::Colonized:
        return {"the mission Colonize breaks the ship up, and when in the turn is not known"};
    case Doubt::Overfilled:
        return {"the ship is sent more than it has room for, and what the host drops is not known"};
    case Doubt::GloryDamage:
        return {"how the damage of the glory device is rounded is not known, and it may cap the warp"};
    case Doubt::Chameleon:
        return {"the turn does not show whether the chameleon device is on", "it is"};
    case Doubt::CommandShip:
        return {"how exactly a command ship's company moves ahead of the mines is not known"};
    case Doubt::Recharge:
        return {"when in the turn a Horwasp ship gives fuel to those at its place is not known"};
    case Doubt::NuWormhole:
        return {"when in the turn, and from how near, Planets.nu takes a ship through a wormhole is not "
                "known"};
    case Doubt::NebulaCloak:
        return {"whether a cloak that fails in a nebula is paid for is not known", "it is not"};
    case Doubt::NeutronBoost:
        return {"how the longer way in a neutron star's halo is rounded and billed is not known"};
    case Doubt::NeutronNebula:
        return {"how much damage a neutron star's halo does in a nebula is not known"};
    case Doubt::BlackHole:
        return {"what the bands of a black hole do to a ship is known only in part"};
    case Doubt::RadiationRounding:
        return {"how the radiation under a cloak is rounded is not known"};
    case Doubt::DebrisLimit:
        return {"sources differ on whether debris destroys a hull of exactly 200 kt"};
    case Doubt::TowIsLost:
        return {"sources differ on whether a tow is destroyed there, or stops at the edge"};
    case Doubt::UnmodelledAbility:
        return {"the hull has an ability that is not modelled"};
    case Doubt::Unclaimed:
        return {"is not modelled"};
    case Doubt::SetNotProven:
        return {"the solver does not cover a mechanism that acts on this ship, so the set may be "
                "incomplete"};
    case Doubt::PlanetStock:
        return {"what the planet will have for the ship is not known", "it has plenty"};
    case Doubt::BaseStore:
        return {"what the base will have in store by then is not known", "it has nothing"};
    case Doubt::WebDrain:
        return {"another player may sweep the web first", "the web is swept"};
    case Doubt::MinesCleared:
        return {"sweeping or decay should clear the mines here first, but their owner may lay more",
                "the web stays as it was seen"};
    case Doubt::FieldCode:
        return {"the ship has the minefield's friendly code, which the owner may change"};
    case Doubt::OthersMineWork:
        return {"what other players lay and sweep is not known"};
    case Doubt::Gift:
        return {"the player whom the ship is given to may have a ship or the planet here unseen",
                "it is given away"};
    case Doubt::AlliedBase:
        return {"the ally's planet may have a base that refuels the ship"};
    case Doubt::ForeignChunnel:
        return {"a foreign ship here may open a chunnel, and take this one along"};
    case Doubt::TargetStays:
        return {"the target is taken to fly on at the warp and heading that it shows", "it stays"};
    case Doubt::ForeignTarget:
        return {"the orders of the foreign target are not known", "the order works"};
    case Doubt::ForeignShipHere:
        return {"a hostile ship at the same place could tow or rob this one, or hold its chunnel",
                "the chunnel is held"};
    case Doubt::ForeignAntiCloak:
        return {"the foreign anti-cloak ship nearby is taken to work, but its fuel and damage are not "
                "seen",
                "it does not work"};
    case Doubt::AlliedChunnel:
        return {"whether the ally's ship is ready for the chunnel is not seen"};
    case Doubt::Receivers:
        return {"what the foreign ships here can take is not seen", "they take otherwise"};
    case Doubt::Loot:
        return {"what the victim carries is not known", "it has the most fuel"};
    case Doubt::WormholeExit:
        return {"the ship may go through a wormhole whose other end or size has not been seen"};
    case Doubt::WorstCase:
        return {"a foreign ship's engine and fuel are not known, so this is the most that it could do"};
    case Doubt::UnknownHull:
        return {"the cost depends on the hull's mass, and no hull was given"};
    case Doubt::NoMap:
        return {"without the map, warp wells cannot be predicted"};
    case Doubt::WrongMap:
        return {"the map does not fit this game, so warp wells may be wrong"};
    case Doubt::WrongShipList:
        return {"the ship list does not fit this game, so masses and engines may be wrong"};
    case Doubt::NoShipList:
        return {"the game's ship list is missing, so its engines may not be the standard ones"};
    case Doubt::UnreadCommands:
        return {"the outbox may hold a command for this ship that could not be read"};
    case Doubt::UnknownHost:
        return {"the files do not show whether HOST or PHost runs the game", "it is PHost"};
    case Doubt::UnknownWells:
        return {"the game's settings are missing, so its warp wells are taken to be square",
                "they are round"};
    case Doubt::UnknownFuelModel:
        return {"the game's settings are missing, so the standard fuel model is assumed",
                "it is the accurate one"};
    case Doubt::UnknownCloakCost:
        return {"the game's settings are missing, so a cloak is taken to cost what it usually does",
                "it costs twice that"};
    case Doubt::Mines:
        return {"the path crosses a minefield, and a hit would change it", "it hits one at the edge"};
    case Doubt::CloakChance:
        return {"the cloak can fail by chance in this game", "it fails"};
    case Doubt::RobChance:
        return {"robbing can fail by chance", "it fails"};
    case Doubt::IonStorm:
        return {"whether and how far an ion storm drags the ship depends on its next move and strength",
                "the storm drags it"};
    case Doubt::StormPasses:
        return {"the ion storm may have weakened or moved off by then", "it does not drag the ship"};
    case Doubt::StormVeersLeft:
        return {"the storm's heading changes by chance", "it turns 10 degrees to the left"};
    case Doubt::StormVeersRight:
        return {"the storm's heading changes by chance", "it turns 10 degrees to the right"};
    case Doubt::StormWaypoint:
        return {"whether a storm moves the waypoint with the ship is not known for this host", "it does not"};
    case Doubt::StormDamage:
        return {"the storm's damage is not certain", "it is at its worst"};
    case Doubt::StormCloak:
        return {"an ion storm may drop the cloak before it is paid for", "that goes otherwise"};
    case Doubt::Wormhole:
        return {"a wormhole drifts, and sets a ship down up to 10 ly off its other end",
                "the ship goes through"};
    case Doubt::DebrisHit:
        return {"the path crosses debris, and a hit would change it"};
    }
    return {};
}

} // namespace

std::string_view reason(Doubt doubt) {
    return words_for(doubt).reason;
}

std::string other_outcome(const Remark& remark) {
    if (!remark.otherwise) {
        return {};
    }
    const Ending& ending = *remark.otherwise;
    const std::string end =
        ending.is_lost
            ? "lost"
            : fmt::format("({},{}){}", ending.at.x, ending.at.y,
                          ending.shows_fuel ? fmt::format(" with {} kt", ending.fuel_left.value) : "");
    const std::string_view other_side = words_for(remark.doubt).other_side;
    return fmt::format("or {}{}, if {}", end,
                       ending.turn > 1 ? fmt::format(" after turn {}", ending.turn) : "", other_side);
}

std::string remark_text(const Remark& remark) {
    const std::string subject = remark.subject.empty() ? "" : remark.subject + " ";
    return fmt::format("{}{}{}{}", subject, reason(remark.doubt), remark.otherwise ? ": " : "",
                       other_outcome(remark));
}

std::vector<std::string> reasons(const Doubts& doubts) {
    std::vector<std::string> texts;
    for (const Remark& remark : doubts.remarks()) {
        texts.push_back(remark_text(remark));
    }
    return texts;
}

std::string_view confidence_key(const Doubts& doubts) {
    return doubts.empty() ? "exact" : "estimate";
}

std::string_view kind_key(Doubt doubt) {
    static constexpr std::array<std::string_view, 3> keys{"rule", "unseen", "chance"};
    return keys.at(static_cast<std::size_t>(kind_of(doubt)));
}

} // namespace warpline
