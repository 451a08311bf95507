#pragma once

#include "game/game.hpp"
#include "turn/host_rules.hpp"
#include "turn/space.hpp"

#include <functional>
#include <map>
#include <set>

namespace warpline {

/// A game made ready for predictions. It never changes, so threads can share it.
class World {
public:
    /// `amend` may change the host's rules.
    explicit World(Game game, const std::function<void(HostRules&)>& amend = {});
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    const Game& game() const { return game_; }
    const Settings& settings() const { return game_.settings; }
    const HostRules& rules() const { return rules_; }
    const Space& space() const { return space_; }

    bool has_contact_at(Position at) const { return contact_positions_.contains(at); }

    /// No warp wells move a ship farther in one turn, even where one passes it on to the next.
    double longest_pull() const { return longest_pull_; }

    /// The minefields that can harm the player's ships, and the webs among them.
    const std::vector<Minefield>& hostile_fields() const { return hostile_fields_; }
    const std::vector<Minefield>& hostile_webs() const { return hostile_webs_; }

    /// The foreign ships whose hulls can uncloak others.
    const std::vector<std::pair<const Contact*, Abilities>>& foreign_anti_cloak_ships() const {
        return foreign_anti_cloak_ships_;
    }

    /// The planet whose starbase is ordered to repair this ship, or null.
    const Planet* base_repairing(int ship_id) const;

    /// Adds the ids of the game's ships whose orders bear directly on this one, or that it needs for its own.
    void add_related(const Ship& ship, std::vector<int>& ids) const;

    /// The ships that stand ready to open a chunnel, by each place at which they may do so.
    const std::multimap<Position, int>& chunnel_openers() const { return openers_by_place_; }

private:
    Game game_;
    HostRules rules_;
    Space space_;
    double longest_pull_ = 0;
    std::set<Position> contact_positions_;
    std::vector<Minefield> hostile_fields_;
    std::vector<Minefield> hostile_webs_;
    std::vector<std::pair<const Contact*, Abilities>> foreign_anti_cloak_ships_;
    std::vector<const Ship*> own_anti_cloak_ships_;
    std::vector<int> minefield_workers_;
    std::map<int, const Planet*> bases_by_ship_;
    std::multimap<int, int> actors_by_target_; ///< towers and suppliers
    std::multimap<Position, int> gatherers_by_place_;
    std::multimap<Position, int> openers_by_place_;
};

/// The same game under another host's rules.
Game with_host(Game game, Host host, std::string reason);

} // namespace warpline
