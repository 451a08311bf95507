#include "base/text.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/plan_options.hpp"
#include "commands/scenario.hpp"
#include "io/table.hpp"
#include "text/threat_words.hpp"

namespace warpline::cli {
namespace {

constexpr std::size_t most_attackers_shown = 4;

Json threatened_json(const World& world, const std::vector<Threatened>& targets) {
    Json list = Json::array();
    for (const Threatened& target : targets) {
        Json attackers = Json::array();
        for (const Attacker& each : target.attackers) {
            const Contact& ship = *each.ship;
            const Hull* hull = world.hull_of(ship);
            attackers.push_back({{"id", ship.id},
                                 {"name", ship.name},
                                 {"owner", ship.owner},
                                 {"owner_name", owner_text(world.game(), ship.owner)},
                                 {"hull", or_null(ship.hull_id)},
                                 {"hull_name", hull != nullptr ? Json(hull->name) : Json()},
                                 {"mass", ship.mass},
                                 {"turns", each.turns},
                                 {"by", approach_key(each.by)},
                                 {"from", ship.position},
                                 {"at", each.at}});
        }
        list.push_back({{"id", target.id},
                        {"name", target.name},
                        {"position", target.position()},
                        {"attackers", std::move(attackers)}});
    }
    return list;
}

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
            table.add({cell(ship.id), ship.name, hull_text(world, ship), owner_text(world.game(), ship.owner),
                       cell(ship.mass), arrival_text(world, spot.first(), each)});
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

Exit run_threats(const Options& options, const Console& console) {
    const int turns = number_between(options.search.turns.value_or("1"), 1, most_threat_turns, "--turns");
    const World world(open_game(options.game, options.path, console));
    const Game& game = world.game();
    const ThreatReport report =
        find_threats(world, {.turns = turns,
                             .attackers = hostile_contacts(world, options.all),
                             .planned = orders_in_plan(world, options.game, options.path)});
    const std::string sentence = threat_sentence(report, options.all);
    if (options.json) {
        print_json(console, with_confidence({{"summary", sentence},
                                             {"host", game.host.kind},
                                             {"player", game.player},
                                             {"turn", game.turn},
                                             {"turns", turns},
                                             {"notes", threat_notes(world, report)},
                                             {"planets", threatened_json(world, report.planets)},
                                             {"ships", threatened_json(world, report.ships)}},
                                            report.doubts));
        return Exit::Answered;
    }
    console.line("{}", sentence);
    console.line("Player {}, turn {}; {}", game.player, game.turn, host_text(game));
    console.lines(threat_notes(world, report));
    if (const std::vector<Hotspot> spots = hotspots_of(report); !spots.empty()) {
        print_hotspots(console, world, spots);
    }
    return Exit::Answered;
}

} // namespace warpline::cli
