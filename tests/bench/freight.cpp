// Usage: bench-freight
// Times runs and hauls in the real turns, and flies each haul and the greedy rule by their checklists.

#include "freight/idle_freighters.hpp"
#include "freight/run_advice.hpp"
#include "plans/adopting.hpp"
#include "storage/load_game.hpp"
#include "support/greedy_haul.hpp"
#include "support/played_game.hpp"
#include "support/sample_folder.hpp"
#include "text/checklist_words.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstdio>

namespace warpline::testing {
namespace {

template <typename Work>
double seconds_for(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

struct Flown {
    int delivered = 0;
    int burned = 0;
    int lines = 0;
    int cards = 0; ///< ships whose run has had one
};

/// What counts is what the checklists unload where it is wanted. The plan is never saved again.
Flown fly(const Game& game, const HaulWish& wish, const Proposal& proposal) {
    Plan plan{.game = {.turn = game.turn}};
    if (!proposal.ships.empty()) {
        adopt(plan, game, proposal);
    }
    const World first(game);
    const freight::Dispatcher dispatcher(first, {}, wish.levels);
    freight::Market wants(dispatcher, {}, false);
    PlayedGame table(game);
    Flown flown;
    std::set<int> carded;
    for (int turn = 0; turn <= wish.turns; ++turn) {
        const Plan opened = table.opened(plan);
        const Checklist list = table.checklist_for(opened);
        flown.lines += static_cast<int>(std::ranges::count(checklist_lines(list, World(table.game)),
                                                           ChecklistLine::Kind::Step, &ChecklistLine::kind));
        const auto deliver = [&](Position at, Commodity good, Kilotons amount) {
            Kilotons& wanted = wants.depots[wants.depot_at(at)].demand[good];
            const Kilotons counted = std::clamp(amount, 0_kt, wanted);
            wanted -= counted;
            flown.delivered += counted.value;
        };
        for (const ShipEntry& entry : list.ships) {
            for (const Handover& handover : entry.handovers) {
                deliver(entry.before.position, handover.commodity, 0_kt - handover.amount);
            }
        }
        for (const auto& [id, edit] : opened.ships) {
            if (edit.course && edit.course->run && edit.course->run->trouble) {
                carded.insert(id);
            }
        }
        std::ranges::transform(opened.set_aside, std::inserter(carded, carded.end()),
                               [](const auto& entry) { return entry.first; });
        table.enter(list);
        const std::vector<Ship> before = table.game.ships;
        const std::vector<TurnRecord> records = table.run_host();
        for (std::size_t i = 0; i < records.size(); ++i) {
            if (proposal.ships.contains(before[i].id)) {
                flown.burned += records[i].fuel_used().value;
                for (const Commodity good : turn < wish.turns && records[i].events.has(Event::Unloaded)
                                                ? std::span(minerals)
                                                : std::span<const Commodity>()) {
                    deliver(records[i].end, good, carried(before[i], good));
                }
            }
        }
    }
    flown.cards = static_cast<int>(carded.size());
    return flown;
}

/// Side by side, and too far apart to have to do with one another.
Game ten_times(const Game& game) {
    constexpr int apart = 5'000;
    constexpr int ids = 2'000;
    Game large = game;
    large.settings.wrap.reset();
    for (int copy = 1; copy < 10; ++copy) {
        const Offset by{apart * (copy % 4), apart * (copy / 4)};
        for (Planet planet : game.planets) {
            planet.id += copy * ids;
            planet.position = planet.position + by;
            large.planets.push_back(std::move(planet));
        }
        for (const int id : idle_freighters(World(game))) {
            Ship& ship = large.ships.emplace_back(*find_id(game.ships, id));
            ship.id += copy * ids;
            ship.position = ship.position + by;
            ship.orders.waypoint = ship.position;
        }
    }
    return large;
}

/// The slowest of a run for each idle freighter, round the five own planets that are nearest to it.
double slowest_run(const World& world) {
    constexpr std::size_t stops = 5;
    double slowest = 0;
    for (const int id : idle_freighters(world)) {
        const Ship& ship = *find_id(world.game().ships, id);
        RunWish wish;
        for (const Planet& planet : world.game().planets) {
            if (world.game().is_own(&planet)) {
                wish.stops.push_back({planet.position});
            }
        }
        std::ranges::sort(wish.stops, {}, [&](const RunStop& stop) {
            return squared_length(world.space().way(ship.position, stop.at));
        });
        wish.stops.resize(std::min(stops, wish.stops.size()));
        for (std::size_t i = 0; i < wish.stops.size(); ++i) {
            wish.stops[i].orders = {{std::nullopt, i % 2 == 0}};
        }
        slowest = std::max(slowest, seconds_for([&] { advise_run(world, ship, wish, {}, "stop"); }));
    }
    return slowest;
}

void measure(const std::string& name, const Game& game) {
    const World world(game);
    const HaulWish wish{.ships = idle_freighters(world)};
    Haul haul;
    const double seconds = seconds_for([&] { haul = plan_haul(world, wish); });
    const Flown ours = fly(game, wish, haul.proposal());
    const Flown greedy = fly(game, wish, GreedyHaul(world, wish).plan());
    fmt::print("{}: {} idle freighters, haul {:.2f} s, slowest run {:.2f} s\n", name, wish.ships.size(),
               seconds, slowest_run(world));
    fmt::print("  promised {} kt of at most {}, by {} ships\n", haul.delivered().value,
               haul.upper_bound.value, haul.runs.size());
    for (const auto& [who, flown] : {std::pair("haul", ours), std::pair("greedy", greedy)}) {
        fmt::print("  {:<7}{:>6} kt delivered {:>5} kt burned {:>4} lines {:>2} cards\n", who,
                   flown.delivered, flown.burned, flown.lines, flown.cards);
    }
    if (constexpr std::size_t many = 20; wish.ships.size() >= many) {
        const World large(ten_times(game));
        const HaulWish large_wish{.ships = idle_freighters(large)};
        const double longer = seconds_for([&] { haul = plan_haul(large, large_wish); });
        fmt::print("  ten times: {} ships in {:.2f} s, {:.1f} times as long\n", large_wish.ships.size(),
                   longer, longer / seconds);
    }
}

} // namespace
} // namespace warpline::testing

int main() {
    using namespace warpline::testing;
    try {
        measure("host-1996",
                warpline::load_game(sample("games/host-1996"), {.spec_dir = sample("games/standard-list")}));
        for (const std::string name :
             {"phost-titan", "nu-628580", "nu-647941", "nu-older/100282-p6-t102.json.gz",
              "nu-older/21094-p3-t91.json.gz", "nu-older/94061-p11-t167.json.gz"}) {
            measure(name, warpline::load_game(sample("games/" + name)));
        }
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
