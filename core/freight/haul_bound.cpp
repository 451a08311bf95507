#include "freight/haul_bound.hpp"

#include "groups/flow.hpp"
#include "routing/move_set.hpp"

#include <algorithm>
#include <cmath>
#include <map>

// The bound is the most that flows from the supplies through the wants into the ships. A supply feeds the
// wants that some ship could take it to in time. A ship takes what its hold, and its tank, could deliver if
// it were alone. The flow need not pair the ship with the supply, which is why it can be too high but not too
// low.

namespace warpline::freight {
namespace {

using groups::MinCostFlow;

bool is_of_the_tank(Commodity good) {
    return good == Commodity::Fuel;
}

class HaulBound {
public:
    HaulBound(const World& world, const Market& market, const std::vector<const Ship*>& ships, int turns)
        : world_(world), depots_(market.depots), ships_(ships), turns_(turns) {}

    Kilotons most() {
        const int source = flow_.add_node();
        const int sink = flow_.add_node();
        add_wants();
        add_supplies(source);
        for (const Ship* ship : ships_) {
            for (const bool of_the_tank : {false, true}) {
                const int carried_by_it = flow_.add_node();
                flow_.add_arc(carried_by_it, sink, most_carried(*ship, of_the_tank).value, 0);
                for (const Want& want : wants_) {
                    if (is_of_the_tank(want.good) == of_the_tank &&
                        can_get_to(*ship, *want.depot) <= turns_) {
                        flow_.add_arc(want.served, carried_by_it, want.depot->demand[want.good].value, 0);
                    }
                }
            }
        }
        return {static_cast<int>(flow_.most_between(source, sink))};
    }

private:
    struct Want {
        const Depot* depot;
        Commodity good;
        int fed;
        int served;
    };

    int can_get_to(const Ship& ship, const Depot& depot) const {
        return depot.is_open || depot.at == ship.position
                   ? fewest_turns_between(world_, ship, ship.position, depot.at)
                   : turns_ + 1;
    }

    void add_wants() {
        for (const Depot& depot : depots_) {
            for (const Commodity good : commodities) {
                if (good != Commodity::Money && depot.demand[good] > 0_kt) {
                    const Want& want =
                        wants_.emplace_back(Want{&depot, good, flow_.add_node(), flow_.add_node()});
                    flow_.add_arc(want.fed, want.served, depot.demand[good].value, 0);
                }
            }
        }
    }

    /// `arrival` tells when it could be at a depot.
    template <typename Arrival>
    void add_supply(int source, const Goods& goods, const Arrival& arrival) {
        std::map<Commodity, int> nodes;
        for (const Want& want : wants_) {
            if (goods[want.good] > 0_kt && arrival(*want.depot) <= turns_) {
                const auto [node, is_new] = nodes.try_emplace(want.good);
                if (is_new) {
                    node->second = flow_.add_node();
                    flow_.add_arc(source, node->second, goods[want.good].value, 0);
                }
                flow_.add_arc(node->second, want.fed, goods[want.good].value, 0);
            }
        }
    }

    void add_supplies(int source) {
        for (const Ship* ship : ships_) {
            add_supply(source, goods_in(*ship), [&](const Depot& depot) { return can_get_to(*ship, depot); });
        }
        for (const Depot& from : depots_) {
            std::map<bool, std::pair<int, const Ship*>> first_there; // by whether it is gravitonic
            for (const Ship* ship : ships_) {
                auto& first =
                    first_there.try_emplace(ship->can(Ability::Gravitonic), turns_ + 1, ship).first->second;
                first.first = std::min(first.first, can_get_to(*ship, from));
            }
            add_supply(source, from.supply, [&](const Depot& to) {
                int soonest = turns_ + 1;
                for (const auto& [is_gravitonic, first] : first_there) {
                    soonest = to.is_open ? std::min(soonest,
                                                    first.first + fewest_turns_between(world_, *first.second,
                                                                                       from.at, to.at))
                                         : soonest;
                }
                return soonest;
            });
        }
    }

    /// What the ship could deliver if it were alone, and no planet ran out or had enough.
    Kilotons most_carried(const Ship& ship, bool of_the_tank) const {
        const auto sum_of = [&](const Goods& goods) {
            Kilotons sum;
            for (const Commodity good : commodities) {
                sum += good != Commodity::Money && is_of_the_tank(good) == of_the_tank
                           ? std::max(goods[good], 0_kt)
                           : 0_kt;
            }
            return sum;
        };
        const Kilotons aboard = sum_of(goods_in(ship));
        const Kilotons room = std::max(aboard, of_the_tank ? ship.design.tank : ship.design.hold);
        /// Each is the most of all ways to be somewhere by some turn, so they need not go together.
        struct Most {
            Kilotons delivered{-1};
            Kilotons with_what_is_aboard;
        };
        std::vector<const Depot*> places;
        for (const Depot& depot : depots_) {
            if (depot.at == ship.position ||
                (can_get_to(ship, depot) <= turns_ && sum_of(depot.supply) + sum_of(depot.demand) > 0_kt)) {
                places.push_back(&depot);
            }
        }
        std::vector by_turn(turns_ + 1, std::vector<Most>(places.size()));
        Kilotons most;
        const auto call_at = [&](std::size_t place, int turn, Most before) {
            const Kilotons delivered =
                std::min(before.with_what_is_aboard, before.delivered + sum_of(places[place]->demand));
            Most& after = by_turn[turn][place];
            after = {std::max(after.delivered, delivered),
                     std::max(after.with_what_is_aboard,
                              std::min(delivered + room,
                                       before.with_what_is_aboard + sum_of(places[place]->supply)))};
            most = std::max(most, delivered);
        };
        call_at(std::ranges::find(places, ship.position, &Depot::at) - places.begin(), 0, {0_kt, aboard});
        for (int turn = 0; turn < turns_; ++turn) {
            for (std::size_t from = 0; from < places.size(); ++from) {
                for (std::size_t to = 0; to < places.size() && by_turn[turn][from].delivered >= 0_kt; ++to) {
                    if (const int arrival =
                            turn + fewest_turns_between(world_, ship, places[from]->at, places[to]->at);
                        to != from && arrival <= turns_ && places[to]->is_open) {
                        call_at(to, arrival, by_turn[turn][from]);
                    }
                }
            }
        }
        return most;
    }

    const World& world_;
    const std::vector<Depot>& depots_;
    const std::vector<const Ship*>& ships_;
    int turns_;
    MinCostFlow flow_;
    std::vector<Want> wants_;
};

} // namespace

int fewest_turns_between(const World& world, const Ship& ship, Position from, Position to) {
    const double longest = full_reach({limits::warp}, ship.can(Ability::Gravitonic)).value +
                           routing::step_beyond_permitted + world.longest_pull();
    return static_cast<int>(std::ceil(length(world.space().way(from, to)) / longest));
}

Kilotons most_that_can_be_brought(const World& world, const Market& market,
                                  const std::vector<const Ship*>& ships, int turns) {
    return HaulBound(world, market, ships, turns).most();
}

} // namespace warpline::freight
