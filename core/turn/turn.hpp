#pragma once

#include "turn/field_book.hpp"
#include "turn/record.hpp"
#include "turn/world.hpp"

#include <utility>

namespace warpline {

/// How far the host has got with a ship in this turn.
struct Progress {
    bool has_tow_lock = false; ///< that is still to be decided
    bool is_tower = false;     ///< its tow has been decided, either way
    bool is_locked_on = false; ///< by a tow beam, whether or not that holds
    bool is_given_away = false;
    bool moves_early = false;
    bool has_worked_minefields = false;
    bool has_moved = false;
    Warp warp_limit{9};
    int fuel_percent = 100;
    int boost_permille = 0;
    DoubtSet about_mass; ///< these count only if the ship then flies or is towed
};

/// A ship while the host works on it.
struct ShipTurn {
    // NOLINTNEXTLINE(modernize-pass-by-value): moving a ship takes about as long as copying it
    explicit ShipTurn(const Ship& its_ship) : ship(its_ship) {}

    Ship ship;
    TurnRecord record;
    int start_damage = 0;
    Progress progress;
    Kilotons in_tow;
    Kilotons recorded_fuel; ///< as of the last phase
    Kilotons recorded_mass;

    bool had(Event event) const { return record.events.has(event); }
    void note(Event event) { record.events.add(event); }
    void doubt_if(bool condition, Doubt doubt) { record.doubts.add_if(condition, doubt); }
    void doubt_mass_if(bool condition, Doubt doubt) { progress.about_mass.add_if(condition, doubt); }
    void endanger(const Danger& danger) {
        record.events.add_if(danger.fatal, Event::Destroyed);
        record.dangers.push_back(danger);
    }
    void fail(const Failure& failure) {
        note(failure.order);
        record.failures.push_back(failure);
    }
};

/// A minefield that own ships add to or scoop from.
struct LaidField {
    int id = 0; ///< 0 for a new one
    Position centre;
    int units = 0;
    bool web = false;
    bool is_exact = true; ///< and not judged by the radius, or by an old sighting
    bool operator==(const LaidField&) const = default;
};

/// What the turns played so far have changed on the map. Each list holds only what a phase has asked for.
struct MapState {
    std::map<int, Stock> surfaces;                    ///< by planet
    std::set<int> bases_that_repaired;                ///< by planet
    std::map<int, Kilotons> sent_to_contacts;         ///< by foreign ship
    std::map<int, std::vector<LaidField>> minefields; ///< by owner, and then by rising id
    std::map<int, BaseStore> stores;                  ///< by planet
    bool operator==(const MapState&) const = default;
};

/// A phase that was run for a ship.
struct Activity {
    const Phase* phase = nullptr;
    int ship = 0;
    Footprint footprint;
    bool after_move = false;
};

/// Plays the host's turns for some or all of the player's ships. Each turn follows the orders that the ships
/// then have, which the caller may replace between turns.
class Turn {
public:
    /// `ships` by rising id, as they are after `turns_played`.
    Turn(const World& world, std::span<const Ship> ships, std::optional<MapState> map = {},
         int turns_played = 0);

    /// The same ships in a game that differs from this one only in its rules.
    Turn under(const World& world) const {
        Turn other = *this;
        other.world_ = &world;
        other.fields_.read_anew();
        return other;
    }

    /// One whole turn. Afterwards each ship has its record, and the orders that it keeps for the next.
    void play() {
        prepare();
        finish();
    }

    /// What comes before movement, and then the rest.
    void prepare();
    void finish();

    /// The phases that follow a ship's move at once.
    void end_move(ShipTurn& each);

    /// From now on each phase that is run is added to `log`.
    void log_into(std::vector<Activity>& log) { log_ = &log; }

    const World& world() const { return *world_; }
    const HostRules& rules() const { return world_->rules(); }
    const Settings& settings() const { return world_->settings(); }

    /// How many turns old the player's view of the map and of foreign ships is. Only whether it is 0 may bear
    /// on what a ship does, except through the minefields.
    int age_of_view() const { return turns_begun_ - 1; }

    std::vector<ShipTurn>& ships() { return ships_; }
    const std::vector<ShipTurn>& ships() const { return ships_; }
    const ShipTurn* find(int id) const;
    ShipTurn* find(int id) { return const_cast<ShipTurn*>(std::as_const(*this).find(id)); }

    /// None until a phase has asked for it, which spares most turns the making of one.
    const std::optional<MapState>& map_if_touched() const { return map_; }
    MapState& map() { return map_ ? *map_ : map_.emplace(); }

    /// What lies on a planet now, or null if that is not known.
    Stock* surface_of(const Planet& planet);

    /// What the planet's starbase has now.
    const BaseStore& store_of(const Planet& planet) const;
    BaseStore& changed_store_of(const Planet& planet);

    /// What these ships do to the minefields in this turn.
    FieldWork& field_work() { return fields_.work_in(turns_begun_); }
    FieldBook& field_book() { return fields_; }

    /// The minefields in this turn, with the work of these ships so far and that of the rest of the fleet.
    const FieldTurn& fields() const { return fields_.in(*this, turns_begun_); }
    const FieldTurn& fields_of_last_turn() const { return fields_.in(*this, turns_begun_ - 1); }

    /// Whether the point is open under this host.
    bool is_open(Doubt doubt) const { return rules().open_points.has(doubt); }

    /// For a phase that has come to a point where the rule, or what will happen, is not known. True if this
    /// turn is played to see what comes of the other side.
    bool goes_otherwise(Doubt doubt) {
        open_.add(doubt);
        return other_side_ == doubt;
    }
    /// The same for a point that is open under some hosts only.
    bool goes_otherwise_here(Doubt doubt) { return is_open(doubt) && goes_otherwise(doubt); }
    /// The points that the last turn came to.
    DoubtSet points_met() const { return open_; }

    std::optional<Doubt> other_side() const { return other_side_; }
    void take_other_side(Doubt doubt) { other_side_ = doubt; }

private:
    using Changes = std::vector<Change> TurnRecord::*;

    void run(const Phases& phases, std::span<ShipTurn> ships, Changes changes, bool is_put_off = false);
    void run(const Phase& phase, const Footprint& footprint, ShipTurn& each, bool after_move);

    const World* world_;
    std::vector<ShipTurn> ships_;
    std::optional<MapState> map_;
    FieldBook fields_;
    std::vector<Activity>* log_ = nullptr;
    int turns_begun_ = 0;
    DoubtSet open_;
    std::optional<Doubt> other_side_;
};

} // namespace warpline
