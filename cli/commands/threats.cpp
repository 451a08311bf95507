#include "commands/threats.hpp"

#include "base/text.hpp"
#include "commands/opening.hpp"
#include "commands/situation.hpp"
#include "io/json_output.hpp"
#include "io/table.hpp"
#include "text/threat_words.hpp"

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace warpline::cli {
namespace {

constexpr std::size_t most_attackers_shown = 4;

std::string further_attackers(std::span<const Attacker> rest) {
    Kilotons mass;
    for (const Attacker& each : rest) {
        mass += each.ship->mass;
    }
    return fmt::format("      and {} more, of {} kt in all\n", rest.size(), mass.value);
}

/// All attackers go through one table, so that their columns line up from one place to the next.
void print_hotspots(const Console& console, const World& world, const std::vector<Hotspot>& spots) {
    const auto shown_of = [](const Hotspot& spot) {
        const std::span<const Attacker> all = spot.first().attackers;
        return all.first(all.size() > most_attackers_shown + 1 ? most_attackers_shown : all.size());
    };
    Table table({"  id", "name", "hull", "owner", "kt", "can be there"});
    for (const Hotspot& spot : spots) {
        for (const Attacker& each : shown_of(spot)) {
            const Contact& ship = *each.ship;
            table.add({cell(ship.id), is_named_for_its_hull(world, ship) ? "" : ship.name,
                       hull_text(world, ship), owner_text(world.game(), ship.owner), cell(ship.mass),
                       arrival_text(world, spot.first(), each)});
        }
    }
    const std::string aligned = table.aligned();
    const std::vector<std::string_view> lines = split(aligned, '\n');
    auto line = lines.begin();
    console.line("\n{}", *line++);
    bool is_cut = false;
    for (const Hotspot& spot : spots) {
        const Position at = spot.first().position();
        console.line("{} at {}:", hotspot_title(spot),
                     spot.planet != nullptr ? point_text(at) : place_name(world, at));
        for (std::size_t i = 0; i < shown_of(spot).size(); ++i) {
            console.line("{}", *line++);
        }
        if (const auto rest = std::span(spot.first().attackers).subspan(shown_of(spot).size());
            !rest.empty()) {
            console.write(further_attackers(rest));
            is_cut = true;
        }
    }
    console.write(is_cut ? "\n--json lists every attacker.\n" : "");
}

} // namespace

Exit run_threats(const ThreatsOptions& options, const Console& console) {
    const OpenGame opened(options.game, console);
    const ThreatsReply reply = answer(opened.world, options.question);
    if (options.json) {
        print_json(console, reply);
        return Exit::Answered;
    }
    const Game& game = opened.world.game();
    console.line("{}", reply.summary);
    console.line("Player {}, turn {}; {}", game.player, game.turn, host_text(game));
    console.lines(reply.notes);
    if (const std::vector<Hotspot> spots = hotspots_of(reply.report); !spots.empty()) {
        print_hotspots(console, opened.world, spots);
    }
    return Exit::Answered;
}

} // namespace warpline::cli
