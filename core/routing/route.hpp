#pragma once

#include "routing/terms.hpp"
#include "trips/account.hpp"
#include "trips/answer.hpp"

#include <memory>

namespace warpline {

/// A ship, made ready for several searches. Its own waypoints, warp, intercept and hyperjump code are set
/// aside; its other orders stay.
class RouteFinder {
public:
    enum class Gates { All, WithoutPassengers };

    /// The destination, the leaps, the top warp and the hazards of `terms` hold for every search. An
    /// InputError for terms that this game or ship rules out. The ship gets an account of its own, unless it
    /// is to draw on one that is `shared`.
    RouteFinder(const World& world, const Ship& ship, const Terms& terms, Gates gates = Gates::All,
                const FuelAccount* shared = nullptr);
    ~RouteFinder();

    const FuelAccount& account() const { return account_; }

    /// From what the ship has, to the most that it can set out with. None for a ship that is not the game's.
    std::optional<MassRange> fuel() const { return fuel_; }

    /// The cheapest route for each number of turns, as if any load were to be had at the start.
    Answer search(const Terms& terms, const SearchControl& control);

    /// The same, where each load comes from somebody or is `missing`.
    Answer search_and_supply(const Terms& terms, const SearchControl& control);

    /// That the straight way takes at the highest warp.
    int turns_at_full_speed(const Terms& terms) const;

    /// False if the bounds show that it is not fuel which keeps the ship from a route of these turns.
    bool may_lack_fuel(const Terms& terms, int turns);

    /// A faster route than the answer has, by a leap that `asked` does not allow.
    std::optional<Option> shortcut(const Terms& asked, const SearchControl& control,
                                   const Answer& answer) const;

    /// A route pays for each move, but a ramscoop ship can also run short and be refilled on arrival. This is
    /// the fastest warp that does so on less than a route of as many turns, such as warp 9 on 3 kt.
    std::optional<ConstantWarp> cheaper_by_running_short(const Terms& terms,
                                                         const std::vector<Option>& routes) const;

private:
    struct Tables;

    std::optional<Option> quickest_leap(const Terms& terms, const SearchControl& control,
                                        bool has_flight) const;

    const World& world_;
    Ship ship_;
    std::optional<FuelAccount> own_account_;
    const FuelAccount& account_;
    std::optional<MassRange> fuel_;
    std::unique_ptr<Tables> tables_;
};

} // namespace warpline
