#include "freight/tour_choice.hpp"

#include "freight/load_sharing.hpp"
#include "freight/tour_search.hpp"

#include <algorithm>
#include <utility>

// Two first choices are made, and the better goes on. In one each ship in turn takes the best that is left.
// In the other they all claim what they can bring in one turn, then in two, and so on, which gets goods there
// sooner. Then each ship tries going before the rivals that have what it would like best. A flow shares out
// the loads. For a few ships, many more combinations of tours are tried.

namespace warpline::freight {
namespace {

/// Twice as many brought under 1% more in the sample games.
constexpr std::size_t passes = 6;
constexpr std::size_t most_rivals = 3;
constexpr std::size_t few_ships = 3;
constexpr Breadth wide{250, 250};
/// For a few ships: of the tours of each, and of their combinations.
constexpr std::size_t most_candidates = 250;
constexpr int most_combinations = 1'500;

/// Some tours, and the market with them booked.
struct Booking {
    std::vector<Tour> tours;
    Market market;

    Tour take_out(std::size_t ship) {
        book(market, tours[ship], -1);
        return std::exchange(tours[ship], {});
    }
    void put_in(std::size_t ship, Tour tour) {
        book(market, tour);
        tours[ship] = std::move(tour);
    }
};

class TourChooser {
public:
    TourChooser(std::span<const Carrier> carriers, const Market& market, int most_turns,
                const std::function<bool(double)>& goes_on)
        : carriers_(carriers), market_(market), most_turns_(most_turns), goes_on_(goes_on),
          goods_(cargo_wanted(market)), best_{std::vector<Tour>(carriers.size()), market} {}

    std::vector<Tour> choose() {
        Booking rolling = best_;
        let_each_choose(best_, most_turns_);
        for (int turns = 1; turns <= most_turns_ && carriers_.size() > 1; turns += 1 + turns / 4) {
            let_each_choose(rolling, turns);
        }
        let_each_choose(rolling, most_turns_);
        adopt(rolling.tours);
        std::vector<Tour> favourites;
        for (std::size_t ship = 0; ship < carriers_.size() && has_time(); ++ship) {
            favourites.push_back(best_tour(carriers_[ship], market_, most_turns_));
        }
        for (std::size_t pass = 0; pass < passes && has_time(); ++pass) {
            for (std::size_t ship = 0; ship < carriers_.size() && has_time(); ++ship) {
                go_before_rivals(ship, favourites[ship], pass);
            }
            if ((pass + 1) % most_rivals == 0) {
                adopt(with_loads_shared(best_.tours, carriers_, market_, goods_));
            }
            let_each_choose(best_, most_turns_);
        }
        if (carriers_.size() <= few_ships && has_time()) {
            try_combinations();
        }
        return std::move(best_.tours);
    }

private:
    /// Counts one search for one ship.
    bool has_time() {
        const double searches_for_each = 3.0 + most_turns_ + 2.0 * passes;
        is_over_ = is_over_ ||
                   !goes_on_(std::min(1.0, ++searches_ /
                                               (searches_for_each * static_cast<double>(carriers_.size()))));
        return !is_over_;
    }

    void adopt(std::optional<std::vector<Tour>> tours) {
        if (tours && worth_of(*tours) > worth_of(best_.tours)) {
            best_ = {std::move(*tours), market_};
            for (const Tour& tour : best_.tours) {
                book(best_.market, tour);
            }
        }
    }

    void let_each_choose(Booking& choice, int turns) {
        for (std::size_t ship = 0; ship < carriers_.size() && has_time(); ++ship) {
            Tour known = choice.take_out(ship);
            Tour found = best_tour(carriers_[ship], choice.market, turns);
            choice.put_in(ship, found.worth > known.worth ? std::move(found) : std::move(known));
        }
    }

    /// The ships that take or bring the most of what this tour would, and of which too little is left for it.
    std::vector<std::size_t> rivals_for(const Tour& favourite, std::size_t ship) const {
        std::vector<std::pair<int, std::size_t>> ranked;
        for (std::size_t other = 0; other < carriers_.size(); ++other) {
            int contested = 0;
            for (const TourStop& mine :
                 other != ship ? std::span(favourite.stops) : std::span<const TourStop>()) {
                const Depot& depot = best_.market.depots[mine.depot()];
                for (const TourStop& theirs : best_.tours[other].stops) {
                    for (const Commodity good : theirs.depot() == mine.depot()
                                                    ? std::span(commodities)
                                                    : std::span<const Commodity>()) {
                        contested += std::max(0_kt, std::min(mine.moved[good] - depot.supply[good],
                                                             theirs.moved[good]))
                                         .value;
                        contested += std::max(0_kt, std::min(0_kt - mine.moved[good] - depot.demand[good],
                                                             0_kt - theirs.moved[good]))
                                         .value;
                    }
                }
            }
            if (contested > 0) {
                ranked.emplace_back(-contested, other);
            }
        }
        std::ranges::sort(ranked);
        std::vector<std::size_t> rivals;
        std::ranges::transform(ranked, std::back_inserter(rivals),
                               [](const auto& each) { return each.second; });
        return rivals;
    }

    /// Each pass takes other rivals, or more of them.
    void go_before_rivals(std::size_t ship, const Tour& favourite, std::size_t pass) {
        std::vector<std::size_t> ships = favourite.worth > best_.tours[ship].worth
                                             ? rivals_for(favourite, ship)
                                             : std::vector<std::size_t>();
        if (ships.empty()) {
            return;
        }
        std::rotate(ships.begin(),
                    ships.begin() + static_cast<std::ptrdiff_t>(pass / most_rivals % ships.size()),
                    ships.end());
        ships.resize(std::min(ships.size(), 1 + pass % most_rivals));
        ships.insert(ships.begin(), ship);
        std::vector<Tour> before;
        std::ranges::transform(ships, std::back_inserter(before),
                               [&](std::size_t each) { return best_.take_out(each); });
        Worth after;
        for (const std::size_t each : ships) {
            // A ship that takes all it can in the last turn may leave less to others than one that is done
            // sooner.
            const int turns =
                each == ship ? std::max(1, most_turns_ - static_cast<int>(pass / most_rivals)) : most_turns_;
            best_.put_in(each, best_tour(carriers_[each], best_.market, turns));
            after = after + best_.tours[each].worth;
        }
        for (std::size_t i = 0; i < ships.size() && !(after > worth_of(before)); ++i) {
            best_.take_out(ships[i]);
            best_.put_in(ships[i], before[i]);
        }
    }

    /// Along the same stops, with the loads that the market has left.
    Tour retraced(const Tour& tour, std::size_t ship, const Market& market) const {
        Tour again = first_stop(carriers_[ship], market);
        for (std::size_t i = 1; i < tour.stops.size(); ++i) {
            if (Tour longer = again; extend(longer, tour.stops[i].hop, carriers_[ship], market)) {
                again = std::move(longer);
            } else {
                break;
            }
        }
        return again;
    }

    /// With the cargo shared out from nothing, and each good in turn going first.
    std::optional<std::vector<Tour>> loaded_at_best(std::vector<Tour> tours,
                                                    std::span<const Carrier> carriers) const {
        for (Tour& tour : tours) {
            for (TourStop& stop : tour.stops) {
                for (const Commodity good : goods_) {
                    stop.moved[good] = {};
                }
            }
        }
        std::optional<std::vector<Tour>> best;
        std::vector<Commodity> order = goods_;
        for (std::size_t first = 0; first < std::max<std::size_t>(1, tours.size() > 1 ? goods_.size() : 1);
             ++first) {
            std::optional<std::vector<Tour>> loaded = with_loads_shared(tours, carriers, market_, order);
            if (loaded && (!best || worth_of(*loaded) > worth_of(*best))) {
                best = std::move(loaded);
            }
            std::rotate(order.begin(), order.begin() + (order.empty() ? 0 : 1), order.end());
        }
        return best;
    }

    /// Those that end where something is wanted, each with the most that it brings alone, and the best first.
    std::vector<Tour> candidates_of(std::size_t ship) const {
        std::vector<Tour> all;
        const auto keep_the_best = [&] {
            std::ranges::stable_sort(all, [](const Tour& a, const Tour& b) { return a.worth > b.worth; });
            all.resize(std::min(all.size(), most_candidates));
        };
        each_tour(carriers_[ship], market_, most_turns_, wide, [&](const Tour& tour) {
            if (tour.is_complete ||
                (tour.worth.brought > 0 && !market_.depots[tour.stops.back().depot()].demand.empty())) {
                all.push_back(tour);
            }
            if (all.size() > 4 * most_candidates) {
                keep_the_best();
            }
        });
        keep_the_best();
        for (Tour& tour : all) {
            if (const auto alone = loaded_at_best({tour}, carriers_.subspan(ship, 1));
                alone && alone->front().worth > tour.worth) {
                tour.worth = alone->front().worth;
            }
        }
        keep_the_best();
        all.emplace_back();
        return all;
    }

    /// No ship brings more beside the others than alone, which ends the search where the rest cannot win.
    void combine(const std::vector<std::vector<Tour>>& candidates, std::vector<Tour>& chosen,
                 std::int64_t alone) {
        const std::size_t ship = chosen.size();
        if (ship == carriers_.size()) {
            --combinations_left_;
            Booking together{std::vector<Tour>(ship), market_};
            for (std::size_t i = 0; i < ship; ++i) {
                together.put_in(i,
                                chosen[i].stops.empty() ? Tour{} : retraced(chosen[i], i, together.market));
            }
            adopt(loaded_at_best(together.tours, carriers_));
            return;
        }
        std::int64_t of_the_rest = 0;
        for (std::size_t later = ship + 1; later < carriers_.size(); ++later) {
            of_the_rest += candidates[later].front().worth.brought;
        }
        for (const Tour& tour : candidates[ship]) {
            if (alone + tour.worth.brought + of_the_rest <= worth_of(best_.tours).brought ||
                combinations_left_ <= 0 || !has_time()) {
                break;
            }
            chosen.push_back(tour);
            combine(candidates, chosen, alone + tour.worth.brought);
            chosen.pop_back();
        }
    }

    void try_combinations() {
        std::vector<std::vector<Tour>> candidates;
        candidates.reserve(carriers_.size());
        for (std::size_t ship = 0; ship < carriers_.size(); ++ship) {
            candidates.push_back(candidates_of(ship));
        }
        std::vector<Tour> chosen;
        combine(candidates, chosen, 0);
    }

    std::span<const Carrier> carriers_;
    const Market& market_;
    int most_turns_;
    const std::function<bool(double)>& goes_on_;
    std::vector<Commodity> goods_;
    Booking best_;
    double searches_ = 0;
    int combinations_left_ = most_combinations;
    bool is_over_ = false;
};

} // namespace

std::vector<Tour> choose_tours(std::span<const Carrier> carriers, const Market& market, int most_turns,
                               const std::function<bool(double)>& goes_on) {
    return TourChooser(carriers, market, most_turns, goes_on).choose();
}

} // namespace warpline::freight
