#include "commands/fleet.hpp"

#include "answers/fleet.hpp"
#include "base/text.hpp"
#include "commands/opening.hpp"
#include "commands/plan_output.hpp"
#include "commands/saving.hpp"
#include "commands/situation.hpp"
#include "fleet/fleet_fixes.hpp"
#include "io/json_output.hpp"
#include "io/table.hpp"
#include "plans/taking_fixes.hpp"
#include "text/fix_words.hpp"
#include "text/fleet_words.hpp"
#include "text/plan_words.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace warpline::cli {
namespace {

using Forecasts = std::span<const ShipForecast* const>;

std::string fleet_csv(const FleetReply& reply) {
    Table table({"id", "name", "x", "y", "mass", "fuel", "warp", "waypoint_x", "waypoint_y", "end_x", "end_y",
                 "fuel_left", "outcome", "confidence", "reasons", "warnings"});
    for (const ShipForecast* forecast : reply.inbox.by_urgency()) {
        const ShipForecast& each = *forecast;
        const Ship& ship = *each.ship;
        const TurnRecord& next = each.next;
        table.add({cell(ship.id), ship.name, cell(ship.position.x), cell(ship.position.y), cell(ship.mass()),
                   cell(ship.fuel), cell(ship.orders.warp), cell(next.aim.x), cell(next.aim.y),
                   cell(next.end.x), cell(next.end.y), cell(next.fuel_left),
                   std::string(outcome_key(next.outcome)), std::string(confidence_key(next.doubts)),
                   joined(reasons(next.doubts), "; "), joined(warning_texts(reply, each), "; ")});
    }
    return table.csv();
}

/// The reasons for estimates stand once, under the table, and the rows refer to them by number.
void print_ships(const Console& console, const World& world, Forecasts forecasts) {
    Table table({"id", "name", "at", "warp", "fuel", "left", "ends at", "next turn"});
    std::vector<std::string> footnotes;
    for (const ShipForecast* forecast : forecasts) {
        const ShipForecast& each = *forecast;
        const TurnRecord& next = each.next;
        std::vector<std::string> words = event_words(world, *each.ship, next);
        words.insert(words.begin(), fate_words(each));
        std::string remarks = joined(words, ", ");
        std::set<std::ptrdiff_t> numbers;
        std::string others;
        for (const Remark& remark : next.doubts.remarks()) {
            const std::string why = remark_text({remark.doubt, remark.subject});
            const auto index = std::find(footnotes.begin(), footnotes.end(), why) - footnotes.begin();
            if (index == std::ssize(footnotes)) {
                footnotes.push_back(why);
            }
            numbers.insert(index + 1);
            others = others.empty() && remark.otherwise && remark.doubt != Doubt::Mines
                         ? " " + other_outcome(remark)
                         : others;
        }
        for (const std::ptrdiff_t number : numbers) {
            remarks += fmt::format(" [{}]", number);
        }
        const Planet* planet = world.space().planet_at(next.end);
        table.add({cell(each.ship->id), each.ship->name, point_text(next.start), cell(each.ship->orders.warp),
                   cell(next.start_fuel), cell(next.fuel_left),
                   planet != nullptr ? planet->name : point_text(next.end), remarks + others});
    }
    console.write("\n" + table.for_a_game(world.has_fuel()).aligned() + (footnotes.empty() ? "" : "\n"));
    for (std::size_t i = 0; i < footnotes.size(); ++i) {
        console.line("[{}] Estimate: {}.", i + 1, footnotes[i]);
    }
}

void print_card(const Console& console, const FleetReply& reply, const Card& card) {
    const World& world = *reply.world;
    for (const auto& [ships, text] : card_lines(world, card)) {
        const std::string_view remark = card.is_left_alone ? " You have chosen to leave that." : "";
        if (ships.size() == 1) {
            console.line("{:>4} {} {}.{}", ships.front(), find_id(world.game().ships, ships.front())->name,
                         text, remark);
        } else {
            console.line("     Each of the {} {}.{}", ship_ids_text(ships), text, remark);
        }
    }
    if (card.is_left_alone) {
        return;
    }
    for (const CardFix& fix : reply.inbox.fixes_of(card)) {
        std::vector<std::string> names;
        std::ranges::transform(fix, std::back_inserter(names),
                               [&](const Fix* part) { return fix_name(reply.inbox, *part); });
        console.line("       Fix {}{}: {}.", joined(names, ", "), is_safe(fix) ? " (safe)" : "",
                     fix_text(world, card, fix));
    }
    if (const std::string impasse = impasse_text(world, reply.inbox, card); !impasse.empty()) {
        console.line("       {}", impasse);
    }
}

void print_inbox(const Console& console, const FleetReply& reply) {
    const Inbox& inbox = reply.inbox;
    console.write(inbox.cards.empty() ? "" : "\n");
    for (const Card& card : inbox.cards) {
        print_card(console, reply, card);
    }
    console.write(inbox.notes.empty() ? "" : "\nNotes:\n");
    for (const Note& note : inbox.notes) {
        console.line("     {}{}", note_text(*reply.world, inbox, note),
                     note.kind == Note::Kind::IdleFreighters ? " `warpline haul` finds them work." : "");
    }
}

void print_idle(const Console& console, Forecasts idle) {
    const auto estimates =
        std::ranges::count_if(idle, [](const ShipForecast* each) { return !each->next.doubts.empty(); });
    console.line("\n{} where {}{}. --all lists {}.",
                 counted(std::ssize(idle), "idle ship") + (idle.size() > 1 ? " stay" : " stays"),
                 idle.size() > 1 ? "they are" : "it is",
                 estimates > 0 ? fmt::format(" ({})", counted(estimates, "estimate")) : "",
                 idle.size() > 1 ? "them" : "it");
}

void print_fleet(const Console& console, const FleetReply& reply, bool with_idle) {
    const World& world = *reply.world;
    const Game& game = world.game();
    std::vector<const ShipForecast*> forecasts = reply.inbox.by_urgency();
    const int troubled = reply.needing_attention;
    if (!game.faults.empty()) {
        console.line("The turn is not legal as it is.");
    }
    if (forecasts.empty()) {
        console.line("The player has no ships.");
    } else {
        console.line("{} of {} {} attention.", troubled == 0 ? "None" : std::to_string(troubled),
                     counted(std::ssize(forecasts), "ship"), troubled > 1 ? "need" : "needs");
    }
    console.line("{}layer {}, turn {}; {}", game.name.empty() ? "P" : game.name + ", p", game.player,
                 game.turn, host_text(game));
    if (game.bare_result) {
        console.line("This is a bare result: the orders are those left over from last turn.");
    }
    print_objections(console, reply.objections, world);
    print_inbox(console, reply);

    const auto idle = std::stable_partition(forecasts.begin(), forecasts.end(),
                                            [](const ShipForecast* each) { return !is_idle(*each); });
    if (const std::span listed(forecasts.begin(), with_idle ? forecasts.end() : idle); !listed.empty()) {
        print_ships(console, world, listed);
    }
    if (!with_idle && idle != forecasts.end()) {
        print_idle(console, {idle, forecasts.end()});
    }
}

/// Takes the fixes that are named, and then the safe ones.
FittedPlan save_fixes(const FleetOptions& options, const Console& console) {
    return add_to_plan(options.game, console, [&](FittedPlan& fitted) {
        const World world(with_plan(fitted.game, fitted.plan));
        const Inbox inbox = full_inbox(world, fitted.plan.left_alone);
        const CardFix named = fixes_named(world, inbox, options.fixes);
        if (!named.empty()) {
            take_fix(fitted.plan, fitted.game, named);
        }
        const auto fixes =
            std::ssize(named) + (named.empty() ? take_safe_fixes(fitted.plan, fitted.game, inbox)
                                               : take_safe_fixes(fitted.plan, fitted.game));
        return fixes == 1 ? "1 fix" : fmt::format("{} fixes", fixes);
    });
}

} // namespace

Exit run_fleet(const FleetOptions& options, const Console& console) {
    check_plan_to_save(options.game);
    const OpenGame game = options.game.save ? OpenGame(save_fixes(options, console), options.game, console,
                                                       Conflicts::LeftToTheCaller)
                                            : OpenGame(options.game, console, Conflicts::LeftToTheCaller);
    const FleetReply reply = answer(game.world, FleetQuestion{}, game.fitted.plan, game.fitted.game);
    if (options.json) {
        print_json(console, reply);
    } else if (options.csv) {
        for (const TurnFault& fault : reply.objections.faults) {
            console.warn(fault_sentence(fault));
        }
        game.warn_of_conflicts(console);
        console.write(fleet_csv(reply));
    } else {
        print_fleet(console, reply, options.all);
    }
    return Exit::Answered;
}

} // namespace warpline::cli
