#pragma once

#include "distance/table.hpp"
#include "game/mission_numbers.hpp"
#include "game/settings.hpp"
#include "game/ship.hpp"
#include "game/sky.hpp"

#include <warpline/movement.hpp>

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <set>

namespace warpline {

/// 3.22.046 is {3, 22, 46}, and PHost 4.1h is {4, 1, 8}.
struct HostVersion {
    int major = 0;
    int minor = 0;
    int patch = 0;
    auto operator<=>(const HostVersion&) const = default;
};

struct DetectedHost {
    Host kind = Host::THost;
    std::optional<HostVersion> version; ///< without one, the latest is assumed
    std::string reason = "the default"; ///< "util7.dat names PHost 4.1h"
    bool is_a_guess = false;            ///< the files have no sign of either HOST or PHost

    /// PHost 3 and 4 were kept up side by side, so a change came with one release letter in each.
    bool is_phost_since(char letter_of_3_4, char letter_of_4_0) const {
        const HostVersion in_three{3, 4, letter_of_3_4 - 'a' + 1};
        const HostVersion in_four{4, 0, letter_of_4_0 - 'a' + 1};
        return !version || *version >= (version->major >= 4 ? in_four : in_three);
    }
};

/// As game files number them.
enum class Race {
    Other,
    Federation,
    Lizard,
    Bird,
    Fascist,
    Privateer,
    Cyborg,
    Crystal,
    Empire,
    Robot,
    Rebel,
    Colonies,
    Horwasp
};

inline Race race_numbered(int number) {
    return number >= 1 && number <= static_cast<int>(Race::Horwasp) ? static_cast<Race>(number) : Race::Other;
}

/// Another player, and what that one grants this one.
struct Neighbour {
    Race race = Race::Other; ///< whose special mission the player has
    bool is_friend = false;
    bool mines_are_safe = false;
    bool webs_are_safe = false;
    bool is_an_ally = false;     ///< both ways, so that the two players' minefields leave each other alone
    bool shares_planets = false; ///< their stock, and their bases' fuel
};

/// How many of each type a starbase has.
struct BaseStore {
    std::map<int, int> engines;
    std::map<int, int> beams;
    std::map<int, int> launchers;
    std::map<int, int> torpedoes;

    bool operator==(const BaseStore&) const = default;
};

struct TechLevels {
    int hulls = 0;
    int engines = 0;
    int beams = 0;
    int torpedoes = 0;
};

struct Starbase {
    int repairs_ship = 0;
    int recycles_ship = 0;
    bool refuels = false;
    bool unloads = false;
    bool loads_torpedoes = false;
    BaseStore store;
    TechLevels tech;

    // Only on Planets.nu.
    bool shields_from_radiation = false;
    bool sweeps = false;
    int defence = 0; ///< with its planet's
    int fighters = 0;
};

struct Planet {
    int id = 0;
    std::string name;
    Position position;
    int owner = 0;                ///< 0 for nobody, or not known
    std::optional<Stock> surface; ///< as of this turn
    std::optional<Starbase> base;
    bool planetoid = false;            ///< lies in a Planets.nu debris disk, and has no warp well
    std::string friendly_code;         ///< empty if it is not known
    std::optional<int> density_digest; ///< of the minerals of an own planet in a HOST or PHost game
};

/// As it was last seen.
struct Minefield {
    int id = 0;
    int owner = 0;
    Position centre;
    LightYears radius;
    bool web = false;
    bool hostile = true; ///< false for the player's own and those known to give safe passage
    int age = 0;         ///< turns since it was last seen
    std::optional<int> units;
    std::string friendly_code; ///< empty if it is not known
    bool is_hidden = false;    ///< from sweepers
};

/// Something that a reader has seen, and that may or may not have a rule.
struct Feature {
    enum class Kind {
        Mission,
        Code,
        HullFunction,
        Advantage,
        Setting,
        MapObject,
        // The members of objects from Planets.nu
        ShipKey,
        BaseKey,
        PlanetKey,
        MinefieldKey,
        // What the files of HOST and PHost hold
        ShipField,
        BaseField,
        PlanetField,
        BaseMission,
        UtilRecord,
        Command,
    };

    Kind kind = Kind::Setting;
    std::string name;
    int hull = 0;               ///< that has the function
    std::optional<Circle> area; ///< of something on the map, if that is known
    int ship = 0;               ///< if only this one has it
};

/// Something in the player's orders for which the host would reject the turn.
struct TurnFault {
    Position at;
    int ship = 0; ///< one that is there, if any is
    std::string text;
};

/// What PHost goes by for the ships of another player that this one controls.
struct TrueOwner {
    Race race = Race::Other;
    Settings settings;
    MissionNumbers missions;
};

/// Ships that are meant to fly as one.
struct Convoy {
    std::string name;       ///< may be empty
    std::vector<int> ships; ///< by rising id

    bool operator==(const Convoy&) const = default;
};

/// One player's view of one turn, whatever files it came from. Each list is sorted by id.
struct Game {
    std::string name;
    int turn = 0;
    int player = 0;
    Race race = Race::Other;
    std::map<int, std::string> player_names; ///< race names, never people's
    DetectedHost host;
    Settings settings;
    ShipList ship_list;
    std::shared_ptr<const DistanceTable> distances; ///< null for the built-in table

    std::vector<Ship> ships; ///< the player's own
    std::vector<Contact> contacts;
    std::vector<Planet> planets;
    std::vector<Minefield> minefields;
    Sky sky;
    std::vector<Feature> features;

    bool map_missing = false;     ///< there are planets, but nothing says where
    bool wrong_ship_list = false; ///< computed masses or digests contradict the host's
    bool wrong_map = false;       ///< the host's digest, or the ships' places, contradict it
    bool bare_result = false;     ///< the orders are those left over from the last turn
    std::vector<std::string> warnings;
    std::map<int, Neighbour> neighbours; ///< by player

    int number = 0; ///< on Planets.nu
    MissionNumbers missions;
    std::map<int, Orders> orders_as_received; ///< by ship, where the files keep them beside the player's
    std::map<int, int> fleet_leaders;         ///< by ship, for the members of PCC2's fleets
    std::vector<Convoy> convoys;              ///< a plan's, and then those fleets
    std::vector<TurnFault> faults;
    std::map<int, TrueOwner> true_owners; ///< by player
    std::set<int> own_hulls;              ///< that the player builds; empty if that is not known

    bool settings_missing = false;  ///< so that the host's defaults are assumed
    bool ship_list_missing = false; ///< and no digest vouches for the standard one
    bool commands_unread = false;   ///< the client keeps some for PHost that cannot be read
    bool has_shareware_key = false;
    bool sends_dos_form = false; ///< of the turn file

    const Settings& settings_of(const Design& design) const {
        return design.true_owner != 0 ? true_owners.at(design.true_owner).settings : settings;
    }
    Race race_of(const Design& design) const {
        return design.true_owner != 0 ? true_owners.at(design.true_owner).race : race;
    }
    const MissionNumbers& missions_of(const Design& design) const {
        return design.true_owner != 0 ? true_owners.at(design.true_owner).missions : missions;
    }

    /// Null if the ship is in none.
    const Convoy* convoy_of(int ship) const {
        const auto found = std::ranges::find_if(
            convoys, [ship](const Convoy& convoy) { return std::ranges::binary_search(convoy.ships, ship); });
        return found != convoys.end() ? &*found : nullptr;
    }
    /// With a stock that is known.
    bool is_own(const Planet* planet) const {
        return planet != nullptr && planet->owner == player && planet->surface;
    }
    bool is_an_enemys(const Planet& planet) const {
        return planet.owner != 0 && planet.owner != player && !neighbour(planet.owner).is_friend;
    }

    bool is_hostile(const Minefield& field) const {
        const Neighbour owner = neighbour(field.owner);
        return field.owner != player && !(field.web ? owner.webs_are_safe : owner.mines_are_safe);
    }

    /// A player of whom nothing is known is hostile, and has the race of that number.
    Neighbour neighbour(int id) const {
        const auto known = neighbours.find(id);
        return known != neighbours.end() ? known->second : Neighbour{race_numbered(id)};
    }
};

} // namespace warpline
