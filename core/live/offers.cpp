#include "live/offers.hpp"

#include "formats/nu/nu_assignments.hpp"
#include "formats/plans/plan_file.hpp"
#include "text/checklist_words.hpp"
#include "text/words.hpp"

#include <nlohmann/json.hpp>

namespace warpline {
namespace {

void add_line(Json& lines, const ChecklistLine& line) {
    constexpr std::array kinds{"place", "ship", "step", "remark", "warning", "note"};
    lines.push_back({{"kind", kinds.at(static_cast<std::size_t>(line.kind))}, {"text", line.text}});
}

Json lines_json(const Checklist& list, const World& world) {
    Json lines = Json::array();
    for (const auto* snags : {&list.obstacles, &list.cautions}) {
        for (const std::string& text : snag_texts(*snags)) {
            add_line(lines, {.kind = ChecklistLine::Kind::Warning, .text = as_a_start(text) + '.'});
        }
    }
    for (const ChecklistLine& line : checklist_lines(list, world)) {
        add_line(lines, line);
    }
    return lines;
}

Json entry_json(const Checklist& list, const Space& space) {
    Json entry = Json::array();
    for (const ShipEntry& each : list.ships) {
        entry.push_back({{"list", "ships"},
                         {"id", each.before.id},
                         {"values", nu_assignments(each.before, each.after, space)}});
    }
    std::map<int, Json> planets;
    for (const StockChange& change : list.planets) {
        planets[change.planet][nu_key(change.commodity)] = (change.from.value() + change.gain).value;
    }
    for (const auto& [id, values] : planets) {
        entry.push_back({{"list", "planets"}, {"id", id}, {"values", values}});
    }
    return entry;
}

std::string held_back_text(const HeldBack& why) {
    switch (why.cause) {
    case HeldBack::Cause::LaterWaypoints:
        return "has later waypoints, so Warpline does not change it";
    case HeldBack::Cause::Enemy:
        return "gets another primary enemy, which Warpline does not set";
    case HeldBack::Cause::Obstacle:
        return "is to do what no order can";
    case HeldBack::Cause::Partner:
        break;
    }
    return fmt::format("goes together with ship {}", why.partner);
}

} // namespace

LiveView::LiveView(const LiveTurn& opened)
    : turn(opened), world(with_plan(turn.game, turn.plan)),
      waiting(divide_for_entering(checklist_of(turn.game, turn.plan, world), turn.game, turn.plan,
                                  world.space())) {}

bool LiveView::is_waiting(int ship_id) const {
    return waiting.held_back.contains(ship_id) ||
           std::ranges::any_of(waiting.by_click.ships,
                               [&](const ShipEntry& entry) { return entry.before.id == ship_id; });
}

Json entering_json(const LiveView& view, const Entering& entering) {
    Json by_hand = Json::array();
    for (const auto& [id, why] : entering.held_back) {
        add_line(by_hand, {.kind = ChecklistLine::Kind::Note,
                           .text = fmt::format("{} {}.", as_a_start(named_ship(view.turn.game, id)),
                                               held_back_text(why))});
    }
    const Json steps_by_hand = lines_json(entering.by_hand, view.world);
    by_hand.insert(by_hand.end(), steps_by_hand.begin(), steps_by_hand.end());
    return {{"title", checklist_title(entering.by_click, view.turn.game)},
            {"steps", lines_json(entering.by_click, view.world)},
            {"entry", entry_json(entering.by_click, view.world.space())},
            {"by_hand", std::move(by_hand)}};
}

Json offer_json(const LiveView& view, const Offer& offer) {
    Json json{{"text", as_a_start(offer.text)},
              {"notes", offer.notes},
              {"risks", offer.risks},
              {"orders", nullptr},
              {"plan", write_plan(offer.plan)}};
    if (!offer.risks.empty() || !view.waiting.by_click.ships.empty()) {
        return json;
    }
    const Game& game = view.turn.game;
    const Space& space = view.world.space();
    Entering entering = divide_for_entering(
        bare_checklist(game, offer.plan, with_plan(game, offer.plan), space), game, offer.plan, space);
    const auto was_held = [&](const auto& held) {
        return view.waiting.held_back.contains(held.first) &&
               edit_in(offer.plan, held.first) == edit_in(view.turn.plan, held.first);
    };
    if (!entering.by_click.ships.empty() && std::ranges::all_of(entering.held_back, was_held)) {
        json["orders"] = entering_json(view, {std::move(entering.by_click)});
    }
    return json;
}

} // namespace warpline
