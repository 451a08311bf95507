#include "base/error.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/plan_options.hpp"
#include "files/disk.hpp"
#include "files/order_writing.hpp"
#include "text/checklist_words.hpp"
#include "text/plan_words.hpp"

namespace warpline::cli {
namespace {

Json field_value_json(const FieldChange::Value& value) {
    if (const Mission* mission = std::get_if<Mission>(&value)) {
        return mission_key(*mission);
    }
    return std::visit([](const auto& plain) { return Json(plain); }, value);
}

Json checklist_json(const Checklist& list, const Game& game) {
    Json json{{"player", game.player},      {"turn", game.turn},
              {"changes", Json::array()},   {"planets", Json::array()},
              {"transfers", Json::array()}, {"obstacles", snag_texts(list.obstacles)}};
    for (const ShipEntry& entry : list.ships) {
        for (const FieldChange& change : entry.fields) {
            json["changes"].push_back({{"ship", entry.before.id},
                                       {"field", change.field},
                                       {"from", field_value_json(change.from)},
                                       {"to", field_value_json(change.to)}});
        }
        for (const Handover& handover : entry.handovers) {
            const bool with_planet = handover.planet != 0;
            json["transfers"].push_back({{"ship", handover.ship},
                                         {"field", commodity_key(handover.commodity)},
                                         {"amount", handover.amount},
                                         {with_planet ? "planet" : "other_ship",
                                          with_planet ? handover.planet : handover.other_ship}});
        }
    }
    for (const StockChange& change : list.planets) {
        json["planets"].push_back({{"id", change.planet},
                                   {"field", commodity_key(change.commodity)},
                                   {"from", or_null(change.from)},
                                   {"to", change.from ? Json(*change.from + change.gain) : Json()},
                                   {"change", change.gain}});
    }
    return json;
}

std::vector<std::string> shown_paths(const std::vector<std::filesystem::path>& paths) {
    std::vector<std::string> texts(paths.size());
    std::transform(paths.begin(), paths.end(), texts.begin(), shown);
    return texts;
}

void print_checklist(const Console& console, const Checklist& list, const World& world) {
    console.line("{}", checklist_title(list, world.game()));
    console.write(checklist_text(checklist_lines(list, world)));
    console.write(list.obstacles.empty() ? "" : "\nNo order can do this:\n");
    console.lines(snag_texts(list.obstacles), "  ");
}

void print_written(const Console& console, const Replaced& replaced) {
    if (replaced.written.empty()) {
        console.line("Nothing was written: the game has these orders already.");
        return;
    }
    console.line("\nWritten:");
    console.lines(shown_paths(replaced.written), "  ");
    if (!replaced.backups.empty()) {
        console.line("The old files are in {}.", shown(replaced.backups.front().parent_path()));
    }
}

} // namespace

Exit run_orders(const Options& options, const Console& console) {
    const Plan named = named_plan(options.game, options.path);
    std::vector<std::string> warnings;
    const auto warn = [&](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            console.warn(text);
            warnings.push_back(text);
        }
    };
    if (const auto repair = options.write ? repair_orders(named.game) : std::nullopt) {
        warn({*repair});
    }
    const FittedPlan fitted = load_with_game(named);
    const Game& game = fitted.game;
    if (options.write && named.game.turn > game.turn) {
        reject("the plan is for turn {}, but the game's files are of turn {}", named.game.turn, game.turn);
    }
    const World world(with_plan(game, fitted.plan));
    const Checklist list = checklist_of(game, fitted.plan, world);
    warn(game.warnings);
    warn(refit_notes(fitted.refits));
    warn(snag_texts(list.cautions));
    Json json = checklist_json(list, game);
    std::optional<Replaced> replaced;
    if (options.write) {
        const OrderWriting writing(game, fitted.plan);
        replaced = writing.write();
        warn(writing.notes());
        json["written"] = shown_paths(replaced->written);
        json["backups"] = shown_paths(replaced->backups);
    }
    json["warnings"] = warnings;
    if (options.json) {
        print_json(console, json);
        return Exit::Answered;
    }
    print_checklist(console, list, world);
    if (replaced) {
        print_written(console, *replaced);
    }
    return Exit::Answered;
}

} // namespace warpline::cli
