#include "freight/haul_bound.hpp"

#include "groups/flow.hpp"
#include "routing/move_set.hpp"

#include <algorithm>
#include <cmath>
#include <map>

// The bound is the most that flows from the supplies through the wants into the ships. A supply feeds the wants that
// some ship could take it to in time. A ship takes its hold, and its tank, once for each time that it could go from a
// source to a sink. The flow need not pair the ship with the supply, which is why it can be too high but not too low.

namespace warpline::freight {
namespace {

using groups::MinCostFlow;

bool is_of_the_tank(Commodity good) {
    return good == Commodity::Fuel;
}

class HaulBound {
public:
    HaulBound(const World& world, const Market& market, const std::vector<const Ship*>& ships, int turns) : world_(world), depots_(market.depots), ships_(ships), turns_(turns) {}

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
                    if (is_of_the_tank(want.good) == of_the_tank && can_get_to(*ship, *want.depot) <= turns_) {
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
        return depot.is_open || depot.at == ship.position ? fewest_turns_between(world_, ship, ship.position, depot.at) : turns_ + 1;
    }

    void add_wants() {
        for (const Depot& depot : depots_) {
            for (const Commodity good : commodities) {
                if (good != Commodity::Money && depot.demand[good] > 0_kt) {
                    const Want& want = wants_.emplace_back(Want{&depot, good, flow_.add_node(), flow_.add_node()});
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
                auto& first = first_there.try_emplace(ship->can(Ability::Gravitonic), turns_ + 1, ship).first->second;
                first.first = std::min(first.first, can_get_to(*ship, from));
            }
            add_supply(source, from.supply, [&](const Depot& to) {
                int soonest = turns_ + 1;
                for (const auto& [is_gravitonic, first] : first_there) {
                    soonest = to.is_open ? std::min(soonest, first.first + fewest_turns_between(world_, *first.second, from.at, to.at)) : soonest;
                }
                return soonest;
            });
        }
    }

    /// What it has aboard, and a full load for each time that it can come to a sink from a source.
    Kilotons most_carried(const Ship& ship, bool of_the_tank) const {
        const auto has_any = [&](const Goods& goods) {
            return std::ranges::any_of(commodities, [&](Commodity good) { return good != Commodity::Money && is_of_the_tank(good) == of_the_tank && goods[good] > 0_kt; });
        };
        // For each turn, the most loads with which it can be at each source, and at each sink.
        std::vector<std::pair<Position, std::vector<int>>> sources;
        std::vector<std::pair<Position, std::vector<int>>> sinks;
        for (const Depot& depot : depots_) {
            if (const int arrival = can_get_to(ship, depot); arrival <= turns_ && has_any(depot.supply)) {
                std::vector<int>& loads = sources.emplace_back(depot.at, std::vector(turns_ + 1, -1)).second;
                std::fill(loads.begin() + arrival, loads.end(), 0);
            }
            if (depot.is_open && can_get_to(ship, depot) <= turns_ && has_any(depot.demand)) {
                sinks.emplace_back(depot.at, std::vector(turns_ + 1, -1));
            }
        }
        int most = 0;
        for (int turn = 1; turn <= turns_; ++turn) {
            for (auto& [to, brought] : sinks) {
                for (const auto& [from, loads] : sources) {
                    const int leaves = turn - fewest_turns_between(world_, ship, from, to);
                    brought[turn] = from != to && leaves >= 0 && loads[leaves] >= 0 ? std::max(brought[turn], loads[leaves] + 1) : brought[turn];
                }
                most = std::max(most, brought[turn]);
            }
            for (auto& [to, loads] : sources) {
                for (const auto& [from, brought] : sinks) {
                    const int leaves = turn - fewest_turns_between(world_, ship, from, to);
                    loads[turn] = leaves >= 0 ? std::max(loads[turn], brought[leaves]) : loads[turn];
                }
            }
        }
        return of_the_tank ? ship.fuel + most * ship.design.tank : ship.cargo.total() + most * ship.design.hold;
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
    const double longest = full_reach({limits::warp}, ship.can(Ability::Gravitonic)).value + routing::step_beyond_permitted + world.longest_pull();
    return static_cast<int>(std::ceil(length(world.space().way(from, to)) / longest));
}

Kilotons most_that_can_be_brought(const World& world, const Market& market, const std::vector<const Ship*>& ships, int turns) {
    return HaulBound(world, market, ships, turns).most();
}

} // namespace warpline::freight
