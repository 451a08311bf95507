#pragma once

#include "game/game.hpp"
#include "turn/field_forecast.hpp"
#include "turn/host_rules.hpp"
#include "turn/preview.hpp"
#include "turn/space.hpp"
#include "turn/unclaimed.hpp"
#include "turn/weather.hpp"

#include <functional>
#include <map>
#include <set>

namespace warpline {

/// A Horwasp ship that gives fuel to those at its place.
struct Recharger {
    Position at;
    Kilotons fuel;
};

std::vector<Recharger> rechargers_in(const Game& game);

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

    /// In a game without, nothing is to speak of fuel.
    bool has_fuel() const { return !game_.settings.unlimited_fuel; }

    bool has_contact_at(Position at) const { return contacts_by_place_.contains(at); }
    /// By rising id.
    std::vector<const Contact*> contacts_at(Position at) const;
    /// Null if the hull is not known.
    const Hull* hull_of(const Contact& contact) const {
        return find_id(game_.ship_list.hulls, contact.hull_id.value_or(0));
    }

    /// No warp wells move a ship farther in one turn, even where one passes it on to the next.
    double longest_pull() const { return longest_pull_; }

    /// The minefields as the fleet's orders will leave them.
    const FieldForecast& fields() const { return fields_; }

    /// Each as it was last seen, or as wide as the forecast has it. Outside them no ship comes to harm.
    const Fields& widest_hostile_fields() const { return widest_hostile_fields_; }
    const Fields& widest_webs() const { return widest_webs_; } ///< those of them that drain

    /// The game as it would be by the other side of each point that its files leave open.
    const std::map<Doubt, std::unique_ptr<const World>>& rivals() const { return rivals_; }

    /// The storms as they are expected to act in that turn, counted from 1. None beyond the forecast.
    std::span<const Weather> weather_in(int turn) const;
    const std::vector<Recharger>& rechargers() const { return rechargers_; }
    const std::vector<Unclaimed>& unclaimed() const { return unclaimed_; }
    const Preview& preview() const { return preview_; }

    /// The foreign ships whose hulls can uncloak others.
    const std::vector<std::pair<const Contact*, Abilities>>& foreign_anti_cloak_ships() const {
        return foreign_anti_cloak_ships_;
    }

    /// The orders that any starbase has, of refuelling and unloading.
    const Starbase& base_orders() const { return base_orders_; }

    /// The planet whose starbase is ordered to repair this ship, or null.
    const Planet* base_repairing(int ship_id) const;

    /// Adds the ids of the game's ships whose orders bear directly on this one, or that it needs for its own,
    /// in any turn of their courses.
    void add_related(const Ship& ship, std::vector<int>& ids) const;

    /// Adds those that this ship's orders may bear on without its needing them: its interceptors, and the
    /// ships that its chunnel would take along.
    void add_followers(const Ship& ship, std::vector<int>& ids) const;

    /// The ships that stand ready to open a chunnel, by each place at which they may do so.
    const std::multimap<Position, int>& chunnel_openers() const { return openers_by_place_; }

private:
    void index_map();
    void index_contacts();
    void index_fields();
    void index_ship(const Ship& ship);
    void index_orders(const Ship& ship);
    void add_related_by_orders(const Ship& ship, std::vector<int>& ids) const;
    std::vector<Position> planets_drawn_on(const Ship& ship) const;

    Game game_;
    HostRules rules_;
    Space space_;
    double longest_pull_ = 0;
    std::multimap<Position, const Contact*> contacts_by_place_;
    FieldForecast fields_;
    Fields widest_hostile_fields_;
    Fields widest_webs_;
    std::vector<std::vector<Weather>> weather_;
    std::vector<Recharger> rechargers_;
    std::vector<Unclaimed> unclaimed_;
    std::vector<std::pair<const Contact*, Abilities>> foreign_anti_cloak_ships_;
    std::vector<const Ship*> own_anti_cloak_ships_;
    std::vector<int> minefield_workers_;
    Starbase base_orders_;
    std::map<int, const Planet*> bases_by_ship_;
    std::multimap<int, int> actors_by_target_; ///< towers and suppliers
    std::multimap<int, int> interceptors_by_target_;
    std::multimap<Position, int> ships_by_place_;
    std::multimap<Position, int> gatherers_by_place_;
    std::multimap<Position, int> drawers_by_place_; ///< of the planet's stock, by handovers or from its base
    std::multimap<Position, int> openers_by_place_;
    std::multimap<Position, int> patrons_by_place_; ///< that bear on every ship alongside
    std::multimap<Position, int> robbers_by_place_;
    std::vector<int> fighter_exchangers_;
    Preview preview_;
    std::map<Doubt, std::unique_ptr<const World>> rivals_;
};

/// The same game under another host's rules.
Game with_host(Game game, Host host, std::string reason);

} // namespace warpline
