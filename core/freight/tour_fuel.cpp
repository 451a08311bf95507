#include "freight/tour_fuel.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace warpline::freight {
namespace {

/// A ship that burns more of its mass on one leg gets nowhere.
constexpr double highest_rate = 0.9;

/// An amount of fuel for the flight alone, and the same with what is to be delivered.
struct Fuel {
    double flight = 0;
    double all = 0;
};

class TourFuel {
public:
    TourFuel(Tour& tour, const Carrier& carrier, const Market& market)
        : stops_(tour.stops), ship_(*carrier.ship), market_(market), is_stuck_(carrier.is_stuck),
          tank_(std::max(ship_.design.tank, ship_.fuel).value),
          least_(carrier.reserve.value_or(WayOn::least).value), way_on_(least_) {
        if (!carrier.reserve) {
            const double rate = std::min(highest_rate, carrier.hops->usual_rate() *
                                                           market.depots[stops_.back().depot()].way_home);
            const bool may_keep_its_cargo = stops_.size() > 1 && !market.depots[stops_.back().depot()].is_own;
            way_on_ = std::max(least_, to_set_out(1, rate, stops_.size() - (may_keep_its_cargo ? 2 : 1)));
        }
    }

    std::optional<Kilotons> settle() {
        for (std::size_t round = 0; round <= 2 * stops_.size(); ++round) {
            if (!look_back()) {
                return std::nullopt;
            }
            if (excess_ <= 0) {
                return fly();
            }
            Kilotons& moved = stops_[culprit_].moved[Commodity::Fuel];
            moved = std::min(0_kt, moved + Kilotons{static_cast<int>(std::ceil(excess_))});
        }
        return std::nullopt;
    }

private:
    double dry_mass_after(std::size_t stop) const {
        return (ship_.dry_mass() - ship_.cargo.total() + stops_[stop].cargo).value;
    }
    double delivered_at(std::size_t stop) const { return -stops_[stop].moved[Commodity::Fuel].value; }
    double to_set_out(double left, double rate, std::size_t from) const {
        return (left + rate * dry_mass_after(from)) / (1 - rate);
    }

    /// That a planet gives, less what the tour takes there in its other calls.
    Fuel supply_at(std::size_t stop) const {
        const Depot& depot = market_.depots[stops_[stop].depot()];
        double beyond_its_keep = depot.supply[Commodity::Fuel].value;
        for (const TourStop& other : stops_) {
            beyond_its_keep -= other.depot() == stops_[stop].depot() ? other.drawn.value : 0;
        }
        // Where the ship lies it would be stuck without that fuel.
        const double floor = stop == 0 || is_stuck_ ? 0 : StockLevels::fuel_left_by_a_flight.value;
        return depot.is_own && delivered_at(stop) == 0
                   ? Fuel{std::max(0.0, beyond_its_keep + depot.fuel_kept.value - floor),
                          std::max(0.0, beyond_its_keep)}
                   : Fuel{};
    }

    /// Finds what the ship has to leave each stop with. False if its flight alone needs more than there is.
    bool look_back() {
        for (TourStop& stop : stops_) {
            stop.drawn = {};
        }
        excess_ = 0;
        const std::size_t last = stops_.size() - 1;
        culprit_ = last;
        Fuel need{way_on_, way_on_ + delivered_at(last)};
        for (std::size_t stop = last; stop-- > 0;) {
            const double rate = stops_[stop + 1].hop.rate;
            need = {to_set_out(need.flight, rate, stop), to_set_out(need.all, rate, stop)};
            leaving_[stop] = need;
            if (rate > highest_rate || need.flight > tank_) {
                return false;
            }
            if (need.all > tank_) {
                excess_ = (need.all - tank_) * (1 - rate);
                return true;
            }
            const Fuel there = supply_at(stop);
            const double least = stop > 0 ? least_ : 0;
            const double for_the_flight = std::clamp(need.flight - least, 0.0, there.flight);
            const double drawn = std::max(for_the_flight, std::clamp(need.all - least, 0.0, there.all));
            stops_[stop].drawn = {static_cast<int>(drawn)};
            need = {need.flight - for_the_flight, std::max(need.flight - for_the_flight, need.all - drawn)};
            culprit_ = need.all > need.flight ? culprit_ : stop;
            need.all += delivered_at(stop);
        }
        excess_ = need.all > need.flight ? need.all - std::max<double>(need.flight, ship_.fuel.value) : 0;
        return last == 0 || need.flight <= ship_.fuel.value;
    }

    Kilotons fly() {
        for (TourStop& stop : stops_) {
            stop.drawn = {};
        }
        double aboard = ship_.fuel.value;
        double burn = 0;
        for (std::size_t stop = 0; stop < stops_.size(); ++stop) {
            const Depot& depot = market_.depots[stops_[stop].depot()];
            const Fuel there = supply_at(stop);
            const bool is_the_last = stop + 1 == stops_.size();
            double drawn = is_the_last ? 0
                                       : std::max({0.0, std::min(leaving_[stop].all - aboard, there.all),
                                                   std::min(leaving_[stop].flight - aboard, there.flight)});
            if (depot.refuels && stop > 0 && delivered_at(stop) == 0) {
                drawn = std::max(drawn,
                                 std::min<double>(tank_ - aboard,
                                                  (depot.supply[Commodity::Fuel] + depot.fuel_kept).value));
            }
            stops_[stop].drawn = {static_cast<int>(std::ceil(drawn))};
            aboard += drawn - delivered_at(stop);
            const double burned =
                is_the_last ? 0 : stops_[stop + 1].hop.rate * (dry_mass_after(stop) + aboard);
            aboard -= burned;
            burn += burned;
        }
        return {static_cast<int>(std::lround(burn))};
    }

    std::vector<TourStop>& stops_;
    const Ship& ship_;
    const Market& market_;
    bool is_stuck_;
    double tank_;
    double least_; ///< on arriving at a stop
    double way_on_;
    std::array<Fuel, limits::haul_turns + 1> leaving_;
    double excess_ = 0;       ///< that cannot be brought of what is to be delivered
    std::size_t culprit_ = 0; ///< the stop that has to do with less
};

} // namespace

std::optional<Kilotons> fuel_the_tour(Tour& tour, const Carrier& carrier, const Market& market) {
    return carrier.hops->usual_rate() > 0 ? TourFuel(tour, carrier, market).settle() : 0_kt;
}

} // namespace warpline::freight
