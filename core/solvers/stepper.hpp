#pragma once

#include "base/limits.hpp"
#include "trips/party.hpp"
#include "turn/passage.hpp"

#include <unordered_map>

namespace warpline {

/// A phase that can make a difference to a party's leader.
struct Influence {
    const Phase* phase = nullptr;
    Footprint footprint;
    bool after_move = false;
    bool on_leader = false; ///< and not by way of the ship in tow, or of a ship that it meets
    std::optional<std::vector<Circle>> sites;
};

/// Plays one turn of a party for very many orders of its leader, with the result of Turn::play.
///
/// What comes before the move is played once for each case that the phases' footprints tell apart, and the
/// phases after it are called on a Landing. Where the footprints allow no such shortcut, the whole turn is
/// played.
class Stepper {
public:
    /// All that a party carries into a turn, except for the leader's place and fuel. The first stands at the
    /// leader's starting place.
    enum class State { First };

    /// The party as it stands when movement begins.
    struct Ready {
        Departure departure;
        Events events;
        Kilotons fuel_at_start;
        State state = State::First;
        int turn = 0; ///< from 0; it tells only how far the webs have shrunk
        State next = State::First;
        std::vector<const Phase*> landing;
        std::vector<const Phase*> landing_anywhere; ///< those of them that do not depend on the place
        bool has_sites_ahead = false;               ///< at which a move takes the whole turn
        bool needs_whole_turn = false;
    };

    struct Step {
        Landing landing;
        State next = State::First;
        int ships_played = 0; ///< if it took a whole turn
    };

    /// The caller has no use for the state after a turn in which a phase with one of `last_signs` acts, and
    /// needs no word of that, nor of the fuel that it gives.
    Stepper(const World& world, const Party& party, Events last_signs = {});
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;

    const World& world() const { return world_; }
    const Ship& leader() const { return leader_; }

    /// The minefields as they will be wherever the leader goes: without what it, and its tow, do to them
    /// after the first turn. Made when first needed.
    const FieldForecast& fields() { return fields_ ? *fields_ : forecast(); }

    /// Turns count from 0. These references stay valid.
    const Ready& ready(State state, Position at, Kilotons fuel, Warp warp, int turn = 0) {
        const Analysis& analysis = analysed(state);
        return ready_at_site(analysis.start_sites.empty() ? 0 : site_at(state, at, turn), state, at, fuel,
                             warp, turn);
    }

    /// The same at a place where no phase has a site.
    const Ready& ready_in_the_open(State state, Kilotons fuel, Warp warp) {
        return ready_at_site(0, state, {}, fuel, warp, 0);
    }

    Step step(const Ready& ready, Position at, Warp warp, Offset waypoint) {
        if (!ready.needs_whole_turn) {
            const Landing landing =
                land(ready, ready.landing, at, travel(world_, ready.departure, warp, waypoint));
            if (!ready.has_sites_ahead || !meets_a_site(ready, landing)) {
                return {landing, ready.next};
            }
        }
        return play_whole_turn(ready, at, warp, waypoint);
    }

    /// The fuel that the phases after the move leave, for a bound that makes up its passage and has no place.
    Kilotons fuel_after(const Ready& ready, const Passage& passage) const {
        return ready.landing_anywhere.empty()
                   ? passage.move.fuel_left
                   : land(ready, ready.landing_anywhere, leader_.position, passage).fuel;
    }

    const std::vector<Influence>& influences(State state) { return analysed(state).influences; }

    /// Whether a phase may make other moves of the ship than its travel and the warp wells do, or other moves
    /// of waypoints that these treat alike.
    bool has_unknown_moves(State state);

    /// Whether the ship begins its turn at a site, or no shortcut holds for it anywhere.
    bool is_unusual(State state, Position at) {
        return site_at(state, at, 0) != 0 || analysed(state).needs_whole_turn;
    }

private:
    struct Snapshot {
        std::vector<Ship> ships;
        int in_tow = 0; ///< the own ship that is wherever the leader is
        std::optional<MapState> map;
        bool operator==(const Snapshot&) const = default;
    };

    struct Analysis {
        std::vector<Influence> influences;
        std::vector<Circle> start_sites; ///< of the phases before the move
        std::vector<Circle> end_sites;   ///< of those after it that have no `land`
        std::vector<Circle> path_sites;  ///< the same, where touching one is enough
        std::vector<Circle> idle_sites;  ///< of those with a last sign
        Position open_start;
        Position open_end;
        bool starts_at_planets_only = false; ///< the start sites, which spares a look at each of hundreds
        bool sites_need_whole_turn = false;
        bool warp_matters = false;
        bool needs_whole_turn = false;
    };

    /// What may hold a place in one square of the map, since a search asks about very many.
    struct Surroundings {
        std::vector<int> sites;
        std::vector<const Field*> webs;
    };

    struct Entry {
        Snapshot snapshot;
        std::optional<Analysis> analysis;
    };

    const Snapshot& snapshot(State state) const { return states_[static_cast<std::size_t>(state)]->snapshot; }

    Landing land(const Ready& ready, const Phases& phases, Position at, const Passage& passage) const {
        Landing landing = landing_after(world_, at, passage, ready.events);
        for (const Phase* phase : phases) {
            phase->land(world_, leader_.design, landing);
        }
        return landing;
    }

    const Analysis& analysed(State state) {
        const Entry& entry = *states_[static_cast<std::size_t>(state)];
        return entry.analysis ? *entry.analysis : analyse(state);
    }

    const Ready& ready_at_site(int site, State state, Position at, Kilotons fuel, Warp warp, int turn) {
        if (!analysed(state).warp_matters && warp.value != 0) {
            warp = {limits::warp};
        }
        // A site's number stands for its state too.
        const std::uint64_t where =
            site == 0 ? 2 * static_cast<std::uint64_t>(state) : 2 * static_cast<std::uint64_t>(site) + 1;
        const std::uint64_t key = where << 32 | static_cast<std::uint64_t>(fuel.value) << 4 | warp.value;
        const auto& [recent_key, recent] = recent_[slot_of(key)];
        return recent != nullptr && recent_key == key
                   ? *recent
                   : look_up(key, state, site == 0 ? std::nullopt : std::optional(at), fuel, warp, turn);
    }

    static std::size_t slot_of(std::uint64_t key) {
        return ((key >> 4) + 61 * (key & 15) + 331 * (key >> 32)) % recent_count;
    }

    const Ready& look_up(std::uint64_t key, State state, std::optional<Position> site, Kilotons fuel,
                         Warp warp, int turn);
    const FieldForecast& forecast();
    const Analysis& analyse(State state);
    void add_influence(Analysis& analysis, State state, Turn& turn, const Activity& activity) const;
    void find_open_places(Analysis& analysis) const;
    const Surroundings& surroundings(State state, Position at, int turn);
    int site_at(State state, Position at, int turn);
    Turn begin_turn(State state, int turn, Position at, Kilotons fuel, Steering steering);
    Turn probe(Position at, Position end, Kilotons fuel, Warp warp, std::vector<Activity>& log, Ready& ready);
    State state_after(Turn& turn);
    bool meets_a_site(const Ready& ready, const Landing& landing);
    Step play_whole_turn(const Ready& ready, Position at, Warp warp, Offset waypoint);

    const World& world_;
    Ship leader_;
    Events last_signs_;
    std::vector<std::unique_ptr<Entry>> states_;
    std::unordered_multimap<std::size_t, State> states_by_hash_;
    std::map<std::pair<State, std::vector<int>>, int>
        site_numbers_; ///< by the circles that hold a place, and the webs that drain there
    std::tuple<State, Position, int> last_asked_{State::First, {}, 0}; ///< the last is the turn
    int last_site_ = 0;
    std::map<std::tuple<State, Position, int>, Surroundings> surroundings_; ///< by corner and turn
    std::optional<FieldForecast> fields_;
    std::unordered_map<std::uint64_t, Ready> readies_;
    static constexpr std::size_t recent_count = 1024;
    std::array<std::pair<std::uint64_t, const Ready*>, recent_count> recent_{};
};

} // namespace warpline
