#include "commands/plan_output.hpp"

#include "text/checklist_words.hpp"
#include "text/plan_words.hpp"

namespace warpline::cli {
namespace {

Json field_value_json(const FieldValue& value) {
    return std::visit(
        []<typename Value>(const Value& plain) {
            if constexpr (std::is_same_v<Value, std::monostate>) {
                return Json();
            } else {
                return Json(plain);
            }
        },
        value);
}

} // namespace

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

void print_checklist(const Console& console, const Checklist& list, const World& world) {
    console.line("{}", checklist_title(list, world.game()));
    console.write(checklist_text(checklist_lines(list, world)));
    console.write(list.obstacles.empty() ? "" : "\nNo order can do this:\n");
    console.lines(snag_texts(list.obstacles), "  ");
}

void add_objections(Json& json, const FittedPlan& fitted) {
    json["faults"] = Json::array();
    for (const TurnFault& fault : fitted.game.faults) {
        json["faults"].push_back({{"ship", fault.ship != 0 ? Json(fault.ship) : Json()},
                                  {"position", fault.at},
                                  {"text", fault.text}});
    }
    json["conflicts"] = Json::array();
    for (const Conflict& conflict : conflicts_of(fitted.plan, fitted.game)) {
        json["conflicts"].push_back({{"ship", conflict.ship},
                                     {"field", conflict.field},
                                     {"planned", field_value_json(conflict.planned)},
                                     {"found", field_value_json(conflict.found)}});
    }
}

void print_objections(const Console& console, const FittedPlan& fitted, const World& world) {
    console.write(fitted.game.faults.empty() ? "" : "\n");
    for (const TurnFault& fault : fitted.game.faults) {
        console.line("     {}", fault_sentence(fault));
    }
    const std::map<int, std::string> conflicts =
        conflict_texts(world, conflicts_of(fitted.plan, fitted.game));
    console.write(conflicts.empty() ? "" : "\n");
    for (const auto& [id, text] : conflicts) {
        console.line("{:>4} {}: {}.", id, find_id(fitted.game.ships, id)->name, text);
    }
    if (!std::ranges::all_of(fitted.plan.set_aside,
                             [](const auto& entry) { return is_displaced(entry.second); })) {
        console.line("       --prefer-plan takes them up again, and set --drop forgets them.");
    }
}

} // namespace warpline::cli
