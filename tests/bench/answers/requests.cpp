#include "requests.hpp"

#include "storage/load_game.hpp"
#include "support/dice.hpp"
#include "support/sample_folder.hpp"
#include "turn/world.hpp"

#include <array>
#include <ranges>

#include <fmt/format.h>

namespace warpline::testing {
namespace {

constexpr int routes_per_game = 60;
constexpr int meetings_per_game = 10;
constexpr int rescues_per_game = 6;
constexpr std::string_view bare_optimum = "--least-fuel --reserve 1 --max-risk 100";

class RequestMaker {
public:
    RequestMaker(std::string game, Dice& dice)
        : name_(std::move(game)),
          world_(load_game(sample(name_), {.spec_dir = sample("games/standard-list")})), dice_(dice) {}

    /// Any own ship to any planet 20 to 400 ly away, or twice as far if it may leap.
    Request route() {
        const bool leaps = dice_.one_in(6);
        const Ship& ship = any_of(world_.game().ships);
        const Position to = planet_from(ship.position, 20, leaps ? 800 : 400);
        std::string options = fmt::format("--ship {} --to {},{}", ship.id, to.x, to.y);
        const auto add_one_in = [&](int times, const std::string& option) {
            const bool is_added = dice_.one_in(times);
            options += is_added ? " " + option : "";
            return is_added;
        };
        const int fewest_turns = static_cast<int>(distance(ship.position, to) / 81);
        add_one_in(2, fmt::format("--max-turns {}", fewest_turns + dice_.between(1, 5)));
        const auto add_or = [&](int times, const std::string& option, const std::string& otherwise) {
            options += add_one_in(times, option) ? "" : " " + otherwise;
        };
        add_or(4, fmt::format("--fuel {}", ship.fuel.value), "--least-fuel");
        if (!add_one_in(10, "--arrive-empty")) {
            add_or(4, fmt::format("--reserve {}", dice_.between(0, 50)), "--reserve 1");
        }
        add_or(5, fmt::format("--max-risk {}", any_of(std::array{0, 5, 10, 25})), "--max-risk 100");
        add_one_in(6, "--orbit");
        add_one_in(5, "--refuel");
        return {"route", name_, options + (leaps ? " --jumps --chunnels" : ""), {ship.id}, to};
    }

    /// Up to five ships that are within 300 ly of a planet.
    Request meeting() {
        const Position to = planet_from(any_of(world_.game().ships).position, 20, 300);
        std::vector<int> ids;
        for (const Ship& ship : world_.game().ships) {
            if (distance(ship.position, to) <= 300) {
                ids.push_back(ship.id);
            }
        }
        for (const int most = dice_.between(1, 5); std::ssize(ids) > most;) {
            ids.erase(ids.begin() + dice_.between(0, static_cast<int>(ids.size()) - 1));
        }
        return {"meet", name_,
                fmt::format("--ships {} --to {},{} {}", fmt::join(ids, ","), to.x, to.y, bare_optimum), ids,
                to};
    }

    Request rescue() {
        const Ship& ship = any_of(world_.game().ships);
        const Position to = planet_from(ship.position, 20, 300);
        const bool needs_a_place = world_.space().planet_at(ship.position) != nullptr;
        return {"rescue",
                name_,
                fmt::format("--ship {}{} {}", ship.id,
                            needs_a_place ? fmt::format(" --to {},{}", to.x, to.y) : "", bare_optimum),
                {ship.id},
                needs_a_place ? std::optional(to) : std::nullopt};
    }

private:
    template <typename Items>
    std::ranges::range_reference_t<const Items> any_of(const Items& items) {
        return items[dice_.between(0, static_cast<int>(items.size()) - 1)];
    }

    double distance(Position a, Position b) const { return length(world_.space().way(a, b)); }

    Position planet_from(Position start, double nearest, double farthest) {
        std::vector<Position> places;
        for (const Planet& planet : world_.game().planets) {
            if (distance(start, planet.position) >= nearest && distance(start, planet.position) <= farthest) {
                places.push_back(planet.position);
            }
        }
        return places.empty() ? start + Offset{static_cast<int>(nearest), 0} : any_of(places);
    }

    std::string name_;
    World world_;
    Dice& dice_;
};

} // namespace

std::vector<Request> seeded_requests(unsigned seed) {
    Dice dice(seed);
    std::vector<Request> requests{{"fleet", "cases/all-ships-moving.json.gz"}};
    for (const char* name :
         {"nu-628580", "nu-647941", "nu-older/21094-p3-t91.json.gz", "nu-older/100282-p6-t102.json.gz",
          "nu-older/94061-p11-t167.json.gz", "host-1996", "phost-titan"}) {
        const std::string game = fmt::format("games/{}", name);
        RequestMaker maker(game, dice);
        requests.push_back({"fleet", game});
        std::generate_n(std::back_inserter(requests), routes_per_game, [&] { return maker.route(); });
        std::generate_n(std::back_inserter(requests), meetings_per_game, [&] { return maker.meeting(); });
        std::generate_n(std::back_inserter(requests), rescues_per_game, [&] { return maker.rescue(); });
    }
    return requests;
}

} // namespace warpline::testing
