#pragma once

#include "trips/side_effects.hpp"
#include "trips/way_on.hpp"

// What every search for orders answers: routes, meetings, rescues and fixes.

namespace warpline {

/// Why something is not proven. Empty if it is.
struct Unproven {
    std::vector<std::string_view> phases; ///< that act on the ship, and that the search's bounds do not cover
    bool budget = false;                  ///< or the time limit
    bool refuelling = false;              ///< the choice of stops is not exhaustive
    bool misprediction = false;           ///< the turn did not go as the search's model of it said
    bool leaps = false;                   ///< nor is the mixing of flight with jumps, chunnels and wormholes
    bool stops = false;                   ///< nor the sharing of the turns among the player's own legs
    bool plainness = false;               ///< fewer orders were preferred to the last few kilotons

    void merge(const Unproven& other);
    bool empty() const { return *this == Unproven{}; }
    bool operator==(const Unproven&) const = default;
};

/// The best that one warp for each ship, aimed at the destination, does in no more turns.
struct ConstantWarp {
    Warp warp; ///< for a single ship
    Kilotons cost;
};

enum class Aid { Fuel, Tow };

/// A condition that an option can fail to meet.
enum class Term { Fuel, OtherShips, Mines, Reserve, Deadline, Hazards, Enemies, Orbit, TopWarp };

/// How much there is to enter for some orders. Less comes first.
struct Bother {
    int turns = 0;       ///< after the first, in which a ship gets new orders
    int orders = 0;      ///< each warp, waypoint, mission, code and handover
    int exact_cells = 0; ///< waypoints that are no place of the player's

    auto operator<=>(const Bother&) const = default;
};

/// A proposal, and what came of playing it.
struct Option {
    Proposal proposal;
    int subject = 0;           ///< the ship that was asked about, or the first of a meeting
    std::map<int, Trip> trips; ///< of the ships that get a course
    OrderChanges changes;      ///< to standing orders, which the proposal's ships have had
    std::vector<SideEffect> affects;
    Doubts doubts;

    /// What was minimised. For a route that is all that is gone at the end or, if it loads the least, all the
    /// fuel loaded. For several ships it is their burn.
    Kilotons cost;
    bool cost_is_a_load = false;
    Kilotons lower_bound; ///< nothing of this many turns costs less
    Unproven unproven;
    std::optional<ConstantWarp> constant_warp;

    Kilotons missing;                        ///< of the loads at the start, which their places cannot supply
    std::map<int, Kilotons> missing_by_ship; ///< the same, in a meeting
    /// Where nobody can take the fuel that the subject has beyond its load: the trip with that aboard.
    std::optional<Trip> with_surplus;

    bool has_a_new_tow = false; ///< among several ships
    int helper = 0;             ///< this and the next: in a rescue
    Aid by = Aid::Fuel;

    // What advice adds.
    std::map<int, WayOn> ways_on; ///< of the ships that are to keep theirs
    Bother bother;
    int turns_with_orders = 0; ///< for any of its ships
    bool has_a_busy_helper = false;
    /// By some reading of what the game's files leave open, a ship would not arrive, or arrive dry.
    bool may_fail = false;
    Kilotons burn_in_doubt;    ///< the most that a ship burns more by one of those readings
    bool is_too_risky = false; ///< to be taken without the player's leave
    std::optional<Term> unmet; ///< why it is not to be recommended

    const Ship& ship() const { return proposal.ships.at(subject); }
    const Course& course() const { return ship().course.value(); }
    const Trip& trip() const { return trips.at(subject); }
    int turns() const { return trip().turn_count(); }
    bool is_optimal() const { return lower_bound == cost && unproven.empty(); }

    /// The part of the subject's load that ships alongside give.
    Kilotons from_ships() const;
    /// Of all its ships.
    Kilotons burn() const;
    /// The highest that one of its ships runs.
    double mine_risk() const;

    /// Whether a ship keeps clear of mines only if sweeping or decay has taken them away.
    bool counts_on_clearing() const;
    /// What that ship arrives with less than its way on takes.
    Kilotons short_of_way_on(int id) const;
};

/// What stands in the way of an answer.
struct Obstacle {
    enum class Kind {
        // For a route
        HeldAtWarp0,
        Mines,
        NoChainOfPlanets,
        Ramscoop,
        Death,
        Hazards,
        Enemies,
        Tank,
        // For several ships. Each says more than those before it.
        NoHelper,
        TooFar,
        NoSafeWay,
        Short,
        Doomed, ///< the ship is lost before any help can come
    };

    Kind kind = Kind::NoHelper;
    int ship = 0;
    Kilotons missing;
    int turns = 0; ///< of the attempt that came nearest
    std::optional<Danger> danger;
};

enum class Verdict { Found, NoneExists, GaveUp, NotNeeded };

struct Answer {
    std::vector<Option> options; ///< fastest first
    std::optional<std::size_t> recommended;
    /// Where none is recommended: what comes nearest to the terms, with the one that it fails. It is among
    /// the options only if the player has not ruled it out.
    std::optional<Option> nearest;
    Verdict verdict = Verdict::Found;
    std::optional<Obstacle> obstacle;
    Unproven unproven; ///< why an option is not ruled out for the numbers of turns that have none
    bool faster_is_ruled_out = false; ///< than the first
    int max_turns = 0;                ///< how far the search went
    bool interrupted = false;         ///< by the time limit, or by cancelling

    // Hints for a route
    OrderChanges changes;                 ///< that any route needs besides warp and waypoint
    std::optional<Kilotons> fuel_there;   ///< the most that a game's ship can set out with
    std::optional<int> turns_to_go_round; ///< at the least, where that is more than was allowed
    std::optional<int> enemies_arrive_in; ///< turns, at the destination, where that ended a safe search
    std::optional<Option> shortcut;       ///< a faster route, by a jump or chunnel that was not allowed
    /// One warp with a smaller load that arrives as soon as some route, by running short before its ramscoop
    /// works.
    std::optional<ConstantWarp> by_running_short;

    std::optional<int> turns_unaided; ///< in which a ship that is to be rescued gets there by itself
    int straggler = 0;                ///< the ship of a convoy for which no way was found even alone
};

/// Plays the option's proposal with all ships that bear on it, for its trips and doubts. Each step learns
/// where it starts and with how much fuel.
void play_option(const World& world, Option& option, TripDetail detail = {});

/// Plays each option with the whole fleet, for what it does to the ships that were not `asked` about.
void note_side_effects(const World& world, Answer& answer, const std::set<int>& asked);

/// The game's ships with these changes, except those that the proposal has already.
void add_changed_ships(Proposal& proposal, const Game& game, const OrderChanges& changes);

} // namespace warpline
