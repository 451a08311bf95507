#pragma once

#include "routing/route.hpp"
#include "turn/assessment.hpp"
#include "turn/minefields.hpp"

#include <deque>
#include <map>
#include <set>

namespace warpline::testing {

/// Knows nothing but Turn::play. It plays the whole fleet for every warp and every waypoint in a wide square,
/// and carries all that the turn leaves into the next.
class Oracle {
public:
    struct Fleet {
        std::vector<Ship> ships;
        std::optional<MapState> map;
        int turns_played = 0;
        bool operator==(const Fleet&) const = default;
    };

    /// One way for a turn to go.
    struct Outcome {
        int fleet = 0;
        Position end;
        Kilotons fuel;
        bool paid = false;
        bool ran_dry = false;
        bool cloak_failed = false;
        bool is_ruled_out = false; ///< by a tow that fails, a chunnel or a wormhole
        double risk = 0;
        bool is_fatal = false;
        bool is_harmful = false;
        bool unloaded = false;
        bool uncloaked = false;
        auto operator<=>(const Outcome&) const = default;
    };

    Oracle(const World& world, int ship_id, Warp top_warp)
        : world_(world), id_(ship_id), top_warp_(top_warp) {}

    int with_load(Kilotons load) {
        Fleet fleet{world_.game().ships};
        find_id(fleet.ships, id_)->fuel = load;
        return number_of(std::move(fleet));
    }

    const Ship& ship_in(int fleet) const { return *find_id(fleets_[fleet].ships, id_); }

    const std::set<Outcome>& outcomes(int fleet) {
        const auto [known, is_new] = outcomes_.try_emplace(fleet);
        for (Warp warp{0}; is_new && warp <= top_warp_; ++warp.value) {
            const int side = 2 * warp.value * warp.value + 1;
            for (int dx = -side; dx <= side; ++dx) {
                for (int dy = -side; dy <= side; ++dy) {
                    known->second.insert(play(fleet, warp, {dx, dy}));
                }
            }
        }
        return known->second;
    }

    /// The least cost of a route of exactly these turns.
    std::optional<Kilotons> least_cost(const RouteRequest& request, int turns) {
        const Ship& ship = *find_id(world_.game().ships, id_);
        must_cloak_ = !play(with_load(ship.design.tank), {1}, {}).cloak_failed;
        if (request.fixed_fuel) {
            const int left = most_left(request, with_load(ship.fuel), turns, 0);
            return left < 0 ? std::nullopt : std::optional(ship.fuel - Kilotons{left});
        }
        for (Kilotons load; load <= ship.design.tank; load += 1_kt) {
            if (most_left(request, with_load(load), turns, 0) >= 0) {
                return load;
            }
        }
        return std::nullopt;
    }

    Outcome play(int fleet, Warp warp, Offset waypoint) {
        Turn turn(world_, fleets_[fleet].ships, fleets_[fleet].map, fleets_[fleet].turns_played);
        ShipTurn& each = *turn.find(id_);
        each.ship.orders.warp = warp;
        each.ship.orders.waypoint = each.ship.position + waypoint;
        turn.play();
        watch(turn);
        each.ship.orders.warp = {};
        each.ship.orders.waypoint = {};
        // Only storms tell one later turn from another.
        Fleet after{.map = turn.map_if_touched(),
                    .turns_played = world_.game().sky.storms.empty() ? 1 : fleets_[fleet].turns_played + 1};
        for (const ShipTurn& member : turn.ships()) {
            after.ships.push_back(member.ship);
        }
        const TurnRecord& record = each.record;
        const auto any_danger = [&](const auto& is_such) {
            return std::any_of(record.dangers.begin(), record.dangers.end(), is_such);
        };
        return {number_of(std::move(after)),
                record.end,
                record.fuel_left,
                record.move.needed <= record.flight.fuel,
                each.had(Event::RanDry),
                each.had(Event::CloakFailed),
                record.events.has_any(
                    {Event::TowFailed, Event::TowBroke, Event::Chunnelled, Event::PassedWormhole}),
                record.mine_risk,
                any_danger([](const Danger& danger) { return danger.fatal; }),
                any_danger([&](const Danger& danger) {
                    return danger.kind == Danger::Kind::Radiation ||
                           (danger.kind == Danger::Kind::Storm && danger.turn > 1);
                }),
                std::any_of(turn.ships().begin(), turn.ships().end(),
                            [&](const ShipTurn& member) {
                                return member.had(Event::Unloaded) &&
                                       (&member == &each || member.record.partner == id_);
                            }),
                each.had(Event::Uncloaked)};
    }

private:
    int number_of(Fleet fleet) {
        const Ship& ship = *find_id(fleet.ships, id_);
        std::vector<int>& alike = numbers_[{ship.position, ship.fuel}];
        const auto known =
            std::find_if(alike.begin(), alike.end(), [&](int number) { return fleets_[number] == fleet; });
        if (known != alike.end()) {
            return *known;
        }
        fleets_.push_back(std::move(fleet));
        return alike.emplace_back(static_cast<int>(fleets_.size()) - 1);
    }

    /// Negative if the destination cannot be reached as requested.
    int most_left(const RouteRequest& request, int fleet, int turns, double risk) {
        const Position at = find_id(fleets_[fleet].ships, id_)->position;
        const double farthest_turn = top_warp_.value * top_warp_.value + 1.5 + world_.longest_pull() + leeway;
        if (length(world_.space().way(at, request.destination)) > turns * farthest_turn) {
            return -1;
        }
        const auto [known, is_new] = most_left_.try_emplace({fleet, turns, risk}, -1);
        if (!is_new) {
            return known->second;
        }
        for (const Outcome& next : outcomes(fleet)) {
            const double in_all = request.max_risk ? either(risk, next.risk) : 0;
            if (next.is_ruled_out || next.is_fatal || (next.is_harmful && !request.through_hazards) ||
                (must_cloak_ && next.cloak_failed) || request.is_too_risky(in_all)) {
                continue;
            }
            if (turns > 1 && !next.ran_dry && !next.unloaded && next.fuel > 0_kt &&
                (!request.orbit || world_.space().planet_at(next.end) != nullptr)) {
                known->second = std::max(known->second, most_left(request, next.fleet, turns - 1, in_all));
            }
            if (turns == 1 && next.end == request.destination &&
                (request.arrive_empty ? next.fuel == 0_kt : next.paid && next.fuel >= request.reserve)) {
                known->second = std::max(known->second, next.fuel.value);
            }
        }
        return known->second;
    }

    /// For storms, neutron stars and a made-up phase that pushes the ship.
    static constexpr double leeway = 4;

    const World& world_;
    int id_;
    Warp top_warp_;
    bool must_cloak_ = false;
    std::deque<Fleet> fleets_;
    std::map<std::pair<Position, Kilotons>, std::vector<int>> numbers_;
    std::map<int, std::set<Outcome>> outcomes_;
    std::map<std::tuple<int, int, double>, int> most_left_;
};

} // namespace warpline::testing
