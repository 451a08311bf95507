#pragma once

#include "game/game.hpp"
#include "turn/host_rules.hpp"
#include "turn/space.hpp"

#include <map>
#include <set>

namespace warpline {

/// A game made ready for predictions. It never changes, so threads can share it.
class World {
public:
    explicit World(Game game);
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    const Game& game() const { return game_; }
    const Settings& settings() const { return game_.settings; }
    const HostRules& rules() const { return rules_; }
    const Space& space() const { return space_; }

    /// `ship`, in place of the game's with its id, and every ship whose orders bear on it. By rising id.
    std::vector<Ship> party_of(const Ship& ship) const;

    /// Only `ship` and the own ship that it tows: for plans that leave the others' orders aside.
    std::vector<Ship> party_with_own_tow(const Ship& ship) const;

    bool has_contact_at(Position at) const { return contact_positions_.contains(at); }

    /// The ids of the ships that hand goods to this one.
    std::vector<int> suppliers_of(int ship_id) const;

private:
    Game game_;
    HostRules rules_;
    Space space_;
    std::set<Position> contact_positions_;
    std::multimap<int, int> towers_by_target_;
    std::multimap<int, int> suppliers_by_target_;
    std::multimap<Position, int> gatherers_by_place_;
    std::vector<int> chunnel_openers_;
};

/// The same game under another host's rules.
Game with_host(Game game, Host host, std::string reason);

} // namespace warpline
