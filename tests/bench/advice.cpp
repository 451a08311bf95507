// Usage: bench-advice SEED [LISTING]
// Asks for the ships and places of the seeded requests under the default terms. Prints how soon the
// recommendation is there, and what it is worth. LISTING gets a line for each request.

#include "advice/group_advice.hpp"
#include "advice/route_advice.hpp"
#include "answers/requests.hpp"
#include "base/error.hpp"
#include "storage/load_game.hpp"
#include "support/sample_folder.hpp"
#include "trips/what_if.hpp"

#include <chrono>
#include <fstream>

#include <fmt/format.h>

namespace warpline::testing {
namespace {

struct Timed {
    Answer answer;
    double first_seconds = 0;
    double all_seconds = 0;
    bool has_changed = false; ///< the recommendation, by the proofs
};

std::optional<std::map<int, Ship>> orders_advised(const Answer& answer) {
    return answer.recommended ? std::optional(answer.options[*answer.recommended].proposal.ships)
                              : std::nullopt;
}

/// A refusal is an answer too, and one without a recommendation.
Timed ask(const World& world, const Request& request) try {
    const auto start = std::chrono::steady_clock::now();
    const auto seconds = [&] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    Timed timed;
    std::optional<std::map<int, Ship>> at_first;
    const FirstAdvice first = [&](const Answer& answer) {
        timed.first_seconds = seconds();
        at_first = orders_advised(answer);
    };
    const std::optional<Goal> goal = request.to ? std::optional(Goal{*request.to}) : std::nullopt;
    if (request.command == "route") {
        Wishes wishes;
        wishes.terms.destination = *request.to;
        timed.answer =
            advise_routes(world, *find_id(world.game().ships, request.ships.front()), wishes, {}, first);
    } else if (request.command == "meet") {
        timed.answer = advise_meeting(world, request.ships, *goal, {}, {}, first);
    } else {
        timed.answer = advise_rescue(world, request.ships.front(), goal, {}, {}, first);
    }
    timed.all_seconds = seconds();
    timed.has_changed = at_first != orders_advised(timed.answer);
    return timed;
} catch (const InputError&) {
    return {};
}

/// What the recommended routes are worth against what a player does by hand: the warp of the engine's number,
/// aimed at the destination, on the fuel aboard.
struct Worth {
    int routes = 0;
    int entered_once = 0;
    int by_hand_fails = 0; ///< it stops short, or runs a risk that the route does not
    int sooner = 0;
    Kilotons by_hand; ///< this and the next two: where that arrives in the same turn
    Kilotons advised;
    Kilotons cheapest;

    void add(const World& world, const Request& request, const Answer& answer) {
        const Option& route = answer.options[*answer.recommended];
        Ship ship = *find_id(world.game().ships, route.subject);
        set_waypoints(ship, {{*request.to}});
        ship.orders.warp = {std::min(ship.design.engine_id, limits::warp)};
        const Trip trip =
            predict_trip(world, own_course(world, ship, GivesUp::InterceptAndJump), {0, limits::route_turns});
        const bool fails = trip.outcome() != Outcome::Arrives || trip.mine_risk() > route.mine_risk() + 0.01;
        ++routes;
        entered_once += route.turns_with_orders == 1 ? 1 : 0;
        by_hand_fails += fails ? 1 : 0;
        sooner += !fails && route.turns() < trip.turn_count() ? 1 : 0;
        if (!fails && route.turns() == trip.turn_count()) {
            Kilotons least = route.burn();
            for (const Option& other : answer.options) {
                least = other.turns() == route.turns() ? std::min(least, other.burn()) : least;
            }
            by_hand += trip.fuel_used();
            advised += route.burn();
            cheapest += least;
        }
    }
};

void print_times(std::string_view kind, const std::vector<Timed>& all) {
    const auto spread_of = [&](double Timed::*member) {
        std::vector<double> seconds;
        std::ranges::transform(all, std::back_inserter(seconds), member);
        std::ranges::sort(seconds);
        const auto within = [&](std::size_t percent) {
            return seconds[(seconds.size() - 1) * percent / 100];
        };
        return fmt::format("{:.2f}, {:.2f}, {:.2f} and {:.2f} s", within(50), within(90), within(99),
                           within(100));
    };
    fmt::print(
        "{}: {} requests, {} with a recommendation, which the proofs changed in {}. For 50, 90, 99 and 100%, "
        "it takes {}, and the whole answer {}.\n",
        kind, all.size(),
        std::ranges::count_if(all, [](const Timed& each) { return each.answer.recommended.has_value(); }),
        std::ranges::count_if(all, &Timed::has_changed), spread_of(&Timed::first_seconds),
        spread_of(&Timed::all_seconds));
}

void run(unsigned seed, std::ostream& listing) {
    std::map<std::string, std::vector<Timed>> by_command;
    std::optional<World> world;
    std::string loaded;
    Worth worth;
    for (const Request& request : seeded_requests(seed)) {
        if (request.ships.empty()) {
            continue;
        }
        if (std::exchange(loaded, request.game) != request.game) {
            world.emplace(load_game(sample(request.game), {.spec_dir = sample("games/standard-list")}));
        }
        Timed timed = ask(*world, request);
        if (request.command == "route" && timed.answer.recommended) {
            worth.add(*world, request, timed.answer);
        }
        listing << fmt::format("{:.3f} {:.3f} {} {} {} {} {}\n", timed.first_seconds, timed.all_seconds,
                               timed.has_changed ? "changed" : "kept", request.command, request.game,
                               fmt::join(request.ships, ","),
                               request.to ? fmt::format("{},{}", request.to->x, request.to->y) : "");
        timed.answer = {.recommended = timed.answer.recommended};
        by_command[request.command].push_back(timed);
        by_command["all"].push_back(timed);
    }
    for (const auto& [command, all] : by_command) {
        print_times(command, all);
    }
    fmt::print("Of {} recommended routes, {} are entered once. By hand {} stop short or run more risk, and "
               "{} arrive later. "
               "Where both take as long, they burn {} kt by hand, {} as recommended and {} at the least.\n",
               worth.routes, worth.entered_once, worth.by_hand_fails, worth.sooner, worth.by_hand.value,
               worth.advised.value, worth.cheapest.value);
}

} // namespace
} // namespace warpline::testing

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.empty()) {
        fmt::print(stderr, "Usage: bench-advice SEED [LISTING]\n");
        return 2;
    }
    std::ofstream listing;
    if (arguments.size() > 1) {
        listing.open(arguments[1]);
    }
    warpline::testing::run(static_cast<unsigned>(std::stoul(arguments[0])), listing);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
