#pragma once

#include "routing/route.hpp"
#include "turn/assessment.hpp"
#include "turn/minefields.hpp"
#include "turn/phases.hpp"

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
        Fields fields;
        std::vector<FieldWork> field_work; ///< by turn: one way to those fields

        bool operator==(const Fleet& other) const {
            return std::tie(turns_played, fields, ships, map) ==
                   std::tie(other.turns_played, other.fields, other.ships, other.map);
        }
    };

    /// One way for a turn to go.
    struct Outcome {
        int fleet = 0;
        Position end;
        Kilotons fuel;
        bool paid = false;
        bool ran_dry = false;
        bool cloak_failed = false;
        bool is_ruled_out = false; ///< by a tow that fails, a chunnel, a wormhole or a base that holds it
        double risk = 0;
        double uncleared_risk = 0;
        bool is_fatal = false;
        bool is_harmful = false;
        bool unloaded = false;
        bool uncloaked = false;
        bool may_be_broken_up = false;
        Kilotons from_base;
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

    /// `top_up` is taken from the planet below first.
    const std::set<Outcome>& outcomes(int fleet, Kilotons top_up = {}) {
        const auto [known, is_new] = outcomes_.try_emplace({fleet, top_up});
        for (Warp warp{0}; is_new && warp <= top_warp_; ++warp.value) {
            const int side = 2 * warp.value * warp.value + 1;
            for (int dx = -side; dx <= side; ++dx) {
                for (int dy = -side; dy <= side; ++dy) {
                    known->second.insert(play(fleet, warp, {dx, dy}, top_up));
                }
            }
        }
        return known->second;
    }

    /// The least cost of a route of exactly these turns. With fixed fuel the ship loads more only if it has
    /// to.
    std::optional<Kilotons> least_cost(const Terms& terms, int turns) {
        const Ship& ship = *find_id(world_.game().ships, id_);
        must_cloak_ = !play(with_load(ship.design.tank), {1}, {}).cloak_failed;
        if (const std::tuple asked(terms.fixed_fuel, terms.reserve, terms.max_risk, terms.refuel,
                                   terms.arrive_empty, terms.shuns_cleared_mines);
            std::exchange(last_asked_, asked) != asked) {
            least_more_.clear();
        }
        const Kilotons own = terms.start_fuel.value_or(ship.fuel);
        const MassRange loads = terms.fixed_fuel
                                    ? MassRange{own, std::max(own, terms.most_load.value_or(own))}
                                    : MassRange{0_kt, ship.design.tank};
        std::optional<Kilotons> least;
        for (Kilotons load = loads.low; load <= loads.high && (terms.fixed_fuel || !least || load < *least);
             load += 1_kt) {
            if (const auto more = least_more(terms, with_load(load), turns, 0)) {
                least = std::min(load + *more, least.value_or(load + *more));
            }
            if (terms.fixed_fuel && load == own && least && *least <= own - terms.reserve) {
                break;
            }
        }
        return least;
    }

    Outcome play(int fleet, Warp warp, Offset waypoint, Kilotons top_up = {}) {
        Turn turn(world_, fleets_[fleet].ships, fleets_[fleet].map, fleets_[fleet].turns_played);
        std::vector<FieldWork> field_work = fleets_[fleet].field_work;
        for (int past = 1; past <= std::ssize(field_work); ++past) {
            turn.field_book().work_in(past) = field_work[past - 1];
        }
        ShipTurn& each = *turn.find(id_);
        each.ship.orders.warp = warp;
        each.ship.orders.waypoint = each.ship.position + waypoint;
        if (top_up > 0_kt) {
            each.ship.orders.handovers = {{id_, Commodity::Fuel, top_up}};
        }
        turn.play();
        watch(turn);
        each.ship.orders.warp = {};
        each.ship.orders.waypoint = {};
        // Only storms and minefields tell one later turn from another.
        const bool has_fields = !world_.game().minefields.empty();
        if (has_fields) {
            field_work.push_back(turn.field_work());
        }
        Fleet after{.map = turn.map_if_touched(),
                    .turns_played =
                        has_fields || !world_.game().sky.storms.empty() ? fleets_[fleet].turns_played + 1 : 1,
                    .fields = has_fields ? turn.fields().at_the_move : Fields{},
                    .field_work = std::move(field_work)};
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
                record.events.has_any({Event::TowFailed, Event::TowBroke, Event::Chunnelled,
                                       Event::PassedWormhole, Event::Held}),
                record.mine_risk,
                record.uncleared_risk,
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
                each.had(Event::Uncloaked),
                each.ship.is_broken_up ||
                    (!world_.rules().colonizes_after_the_move && colonizes_at(world_, each.ship, record.end)),
                record.fuel_from_base};
    }

private:
    int number_of(Fleet fleet) {
        std::vector<int> key{fleet.turns_played};
        for (const Ship& other : fleet.ships) {
            key.insert(key.end(), {other.position.x, other.position.y, other.fuel.value});
        }
        for (const Field& field : fleet.fields) {
            key.insert(key.end(), {field.centre.x, field.centre.y, field.units});
        }
        std::vector<int>& alike = numbers_[key];
        const auto known =
            std::find_if(alike.begin(), alike.end(), [&](int number) { return fleets_[number] == fleet; });
        if (known != alike.end()) {
            return *known;
        }
        fleets_.push_back(std::move(fleet));
        return alike.emplace_back(static_cast<int>(fleets_.size()) - 1);
    }

    /// The start and the destination are no stops.
    Kilotons most_top_up(const Terms& terms, int fleet) const {
        const Ship& ship = ship_in(fleet);
        const Planet* planet = world_.space().planet_at(ship.position);
        if (!terms.refuel || planet == nullptr || planet->owner != world_.game().player || !planet->surface ||
            ship.position == terms.destination ||
            ship.position == find_id(world_.game().ships, id_)->position) {
            return {};
        }
        const MapState map = fleets_[fleet].map.value_or(MapState{});
        const Stock& stock =
            map.surfaces.contains(planet->id) ? map.surfaces.at(planet->id) : *planet->surface;
        return std::max(0_kt, std::min(stock.fuel, ship.design.tank - ship.fuel));
    }

    /// What the rest of the route adds to its cost: the fuel taken on, less what is left of fixed fuel. None
    /// if the destination cannot be reached as requested.
    std::optional<Kilotons> least_more(const Terms& terms, int fleet, int turns, double risk) {
        const double farthest_turn = top_warp_.value * top_warp_.value + 1.5 + world_.longest_pull() + leeway;
        if (length(world_.space().way(ship_in(fleet).position, terms.destination)) > turns * farthest_turn) {
            return std::nullopt;
        }
        const auto [known, is_new] = least_more_.try_emplace({fleet, turns, risk});
        std::optional<Kilotons>& least = known->second;
        for (Kilotons top_up; is_new && top_up <= most_top_up(terms, fleet); top_up += 1_kt) {
            for (const Outcome& next : outcomes(fleet, top_up)) {
                if (const std::optional<Kilotons> more = least_more_after(terms, next, turns - 1, risk)) {
                    least = std::min(top_up + *more, least.value_or(top_up + *more));
                }
            }
        }
        return least;
    }

    std::optional<Kilotons> least_more_after(const Terms& terms, const Outcome& turn, int turns_left,
                                             double risk_before) {
        const double risk =
            terms.max_risk ? either(risk_before, terms.shuns_cleared_mines ? turn.uncleared_risk : turn.risk)
                           : 0;
        if (turn.is_ruled_out || turn.is_fatal || (turn.is_harmful && !terms.through_hazards) ||
            (must_cloak_ && turn.cloak_failed) || terms.is_too_risky(risk)) {
            return std::nullopt;
        }
        const Kilotons own_fuel = turn.fuel - turn.from_base;
        if (turns_left == 0) {
            const bool arrives =
                turn.end == terms.destination &&
                (terms.arrive_empty ? turn.fuel == 0_kt : turn.paid && own_fuel >= terms.reserve);
            return arrives ? std::optional(terms.fixed_fuel ? 0_kt - own_fuel : 0_kt) : std::nullopt;
        }
        const bool may_go_on = !turn.ran_dry && !turn.unloaded && !turn.may_be_broken_up && own_fuel > 0_kt &&
                               (!terms.orbit || world_.space().planet_at(turn.end) != nullptr);
        const std::optional<Kilotons> more =
            may_go_on ? least_more(terms, turn.fleet, turns_left, risk) : std::nullopt;
        return more ? std::optional(turn.from_base + *more) : std::nullopt;
    }

    /// For storms, neutron stars and a made-up phase that pushes the ship.
    static constexpr double leeway = 4;

    const World& world_;
    int id_;
    Warp top_warp_;
    bool must_cloak_ = false;
    std::tuple<bool, Kilotons, std::optional<double>, bool, bool, bool> last_asked_;
    std::deque<Fleet> fleets_;
    std::map<std::vector<int>, std::vector<int>> numbers_;
    std::map<std::pair<int, Kilotons>, std::set<Outcome>> outcomes_;
    std::map<std::tuple<int, int, double>, std::optional<Kilotons>> least_more_;
};

} // namespace warpline::testing
