// Each leg between two of the player's stops starts with the fewest turns that its length allows. One more
// turn at a time then goes to the leg that cannot do without it or, if all can, to the one that saves the
// most.

#include "routing/own_stops.hpp"

#include "routing/budget.hpp"
#include "routing/joining.hpp"

#include <deque>

namespace warpline::routing {
namespace {

class OwnStopsSearch {
public:
    OwnStopsSearch(Leg& whole, const FuelAccount& account)
        : whole_(whole), problem_(whole.problem()), terms_(problem_.terms()), account_(account) {
        std::vector<Position> places = terms_.stops;
        places.push_back(terms_.destination);
        Position from = problem_.start();
        for (const Position to : places) {
            Problem& alone = alone_.emplace_back(problem_.model(), Origin{from},
                                                 terms_of_leg(problem_, to, limits::route_turns, 1_kt),
                                                 problem_.effort(), problem_.leaps());
            parts_.push_back({.from = std::exchange(from, to),
                              .to = to,
                              .turns = alone.leaps().empty() ? alone.fewest_turns() : 1,
                              .is_from_the_players_stop = true});
        }
    }

    Front run(const StopSearch::Judge& judge) {
        constexpr int patience = 20;
        Front front{.max_turns = terms_.max_turns.value_or(
                        std::min(limits::route_turns, problem_.fewest_turns() + patience))};
        Kilotons most{limits::mass};
        for (int turns = lay_out(); turns <= front.max_turns; turns = lay_out()) {
            if (problem_.effort().must_stop(budget::overdraft * problem_.effort().assured())) {
                front.gaps[turns].budget = true;
                front.max_turns = turns - 1;
                break;
            }
            std::optional<Schedule> schedule = join();
            const std::optional<Kilotons> cost = schedule ? judge(*schedule) : std::nullopt;
            if (cost && *cost <= most) {
                if (front.by_turns.empty()) {
                    front.max_turns = std::min(limits::route_turns,
                                               terms_.fastest_only ? turns : terms_.last_turn_after(turns));
                }
                schedule->cost = *cost;
                most = *cost - 1_kt;
                front.by_turns[turns] = {std::move(schedule), cost};
                front.by_turns[turns].merge(by_bounds(turns, most));
            } else {
                front.gaps[turns].merge(by_bounds(turns, most).unproven);
            }
            ++parts_[leg_to_slow_down()].turns;
        }
        return front;
    }

private:
    /// Puts the legs in a row, and returns all their turns.
    int lay_out() {
        int turn = 0;
        for (Part& part : parts_) {
            part.turn = std::exchange(turn, turn + part.turns);
            part.stock = terms_.refuel ? account_.on_planet(part.from, part.turn) : 0_kt;
        }
        return turn;
    }

    /// A route by these stops is one from the start to the destination too, unless it gets fuel on the way.
    Finding by_bounds(int turns, Kilotons most) {
        const bool may_get_fuel = terms_.refuel || problem_.world().base_orders().refuels;
        Finding finding =
            may_get_fuel ? Finding{.lower_bound = std::min(problem_.bound_of_first_turn(turns), most + 1_kt)}
                         : whole_.by_bounds(turns, std::min(most, problem_.costs().high));
        finding.unproven = {.phases = finding.unproven.phases, .stops = finding.lower_bound.has_value()};
        return finding;
    }

    std::optional<Schedule> join() {
        failed_.reset();
        std::optional<Schedule> schedule =
            joined_legs(problem_, parts_, [&](std::size_t i, const Terms& terms) {
                std::optional<Schedule> leg = solve(parts_[i], terms);
                failed_ = leg ? failed_ : i;
                return leg;
            });
        return schedule && schedule->load <= problem_.loads().high ? schedule : std::nullopt;
    }

    const std::optional<Schedule>& solve(const Part& part, const Terms& terms) {
        const auto [known, is_new] =
            solved_.try_emplace({part.from, part.to, part.turn, part.turns, terms.reserve, terms.fixed_fuel});
        if (!is_new) {
            return known->second;
        }
        const std::int64_t nodes = problem_.effort().assured() / budget::legs_sharing;
        Effort effort = problem_.effort().beside(nodes);
        Origin origin = part.origin_in(problem_);
        origin.flight_turns.reset();
        Leg leg(problem_.model(), origin, terms, effort, problem_.leaps());
        const Kilotons most_load = part.turn == 0 ? problem_.loads().high : leg.problem().loads().high;
        known->second =
            leg.solve(part.turns, leg.problem().costs().high, Care::Brief, [&] { return nodes; }).best;
        problem_.effort().spend(budget::new_leg + effort.spent());
        if (terms.refuel && part.turns > 1 && (!known->second || known->second->load > most_load)) {
            StopSearch stops(leg.problem(), account_, Care::Quick,
                             problem_.effort().assured() / budget::least_share);
            known->second = stops.find(part.turns, {limits::mass}, most_load,
                                       [](const Schedule& found) { return found.load; });
            problem_.effort().spend(stops.spent());
        }
        return known->second;
    }

    std::size_t leg_to_slow_down() {
        if (failed_) {
            const Part& part = parts_[*failed_];
            Terms unladen = terms_of_leg(problem_, part.to, part.turns, 1_kt);
            if (!solve(part, unladen)) {
                return *failed_;
            }
        }
        // A leg that fails for its fuel has to carry that of the legs after it.
        std::size_t best = failed_.value_or(0);
        for (std::size_t i = best + 1; i < parts_.size(); ++i) {
            best = saving_by_a_turn(i) > saving_by_a_turn(best) ? i : best;
        }
        return best;
    }

    /// By the bounds, and for each turn if it takes two to get to the next warp.
    double saving_by_a_turn(std::size_t i) {
        const auto load = [&](int more) {
            const Kilotons tank = alone_[i].costs().high;
            return alone_[i].lower_bound(parts_[i].turns + more, tank).value_or(2 * tank).value;
        };
        return std::max<double>(load(0) - load(1), (load(0) - load(2)) / 2.0);
    }

    Leg& whole_;
    Problem& problem_;
    const Terms& terms_;
    const FuelAccount& account_;
    std::vector<Part> parts_;
    std::deque<Problem> alone_;         ///< each leg as if there were no other
    std::optional<std::size_t> failed_; ///< the leg that the last try has come to grief on
    /// By places, turn, turns, reserve, and whether the fuel is fixed.
    std::map<std::tuple<Position, Position, int, int, Kilotons, bool>, std::optional<Schedule>> solved_;
};

} // namespace

Front front_by_own_stops(Leg& whole, const FuelAccount& account, const StopSearch::Judge& judge) {
    return OwnStopsSearch(whole, account).run(judge);
}

} // namespace warpline::routing
