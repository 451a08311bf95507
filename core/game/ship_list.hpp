#pragma once

#include "base/flags.hpp"

#include <warpline/units.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace warpline {

/// A greater ability comes with the lesser: AdvancedCloak is set together with Cloak.
enum class Ability {
    Alchemy,
    Refinery,
    AdvancedRefinery,
    Hyperdrive,
    Gravitonic,
    ChunnelSelf,
    ChunnelOthers,
    ChunnelTarget,
    Ramscoop,
    Cloak,
    AdvancedCloak,
    HardenedCloak,
    Tow, ///< set for two engines or more, unless a game says otherwise
    Level2Tow,
    HardenedEngines,
    IonShield,
    AntiCloak,
    AdvancedAntiCloak,
    AntiCloakImmunity,
    Repairs,
    GloryDevice,
    GentleGloryDevice, ///< does less to its owner's ships

    ChunnelToProbes,
    BlinkCloak,
    Chameleon,
    CommandShip,
    RadiationShield,
    WebShield, ///< for the ships with it too
    WebProof,  ///< is not drained, but can hit a web
    Pod,       ///< hits no mines
    SlowInTow,
    NoEngines,
    Ungiveable,
    Unmodelled, ///< something that changes movement or fuel by rules that are not known
};
using Abilities = Flags<Ability>;

struct Hull {
    int id = 0;
    std::string name;
    Kilotons mass;
    Kilotons tank;
    Kilotons hold;
    int engines = 0;
    int tech = 0;
    Abilities abilities; ///< for the player whose game this is
    int most_beams = 0;  ///< this and the next: 0 where they are not known
    int most_launchers = 0;
    bool is_unarmed = false; ///< it is known to mount no beam, launcher or bay
};

/// What 100,000 kt burn in a full turn at warp 1 to 9.
struct FuelFactors {
    std::array<int, 9> by_warp{};

    int at(Warp warp) const { return warp.value == 0 ? 0 : by_warp[warp.value - 1]; }
    bool operator==(const FuelFactors&) const = default;
};

struct Engine {
    int id = 0;
    std::string name;
    int tech = 0;
    FuelFactors factors;
};

/// A beam or a torpedo launcher.
struct Weapon {
    int id = 0;
    std::string name;
    Kilotons mass;
    int torpedo_cost = 0; ///< megacredits; 0 for a beam
    int tech = 0;         ///< 0 where it is not known
};

/// Each list is sorted by id.
struct ShipList {
    std::vector<Hull> hulls;
    std::vector<Engine> engines;
    std::vector<Weapon> beams;
    std::vector<Weapon> launchers;
};

/// The item with this id in a list sorted by id, or null.
template <typename List>
auto find_id(List& items, int id) -> decltype(&*items.begin()) {
    const auto found =
        std::partition_point(items.begin(), items.end(), [id](const auto& item) { return item.id < id; });
    return found != items.end() && found->id == id ? &*found : nullptr;
}

} // namespace warpline
