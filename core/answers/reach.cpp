#include "answers/reach.hpp"

#include "answers/bounds.hpp"
#include "answers/json_values.hpp"
#include "answers/orders_json.hpp"
#include "base/text.hpp"
#include "text/order_words.hpp"
#include "text/threat_words.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>

#include <fmt/core.h>

namespace warpline {
namespace {

/// "3 planets", and the first few by name.
std::string targets_text(const Targets& targets, std::string_view noun) {
    constexpr std::size_t most_named = 4;
    std::vector<std::string> names;
    for (const Target& each : std::span(targets.found).first(std::min(most_named, targets.found.size()))) {
        names.push_back(each.name.empty() ? std::to_string(each.id) : each.name);
    }
    return names.empty()
               ? fmt::format("no {}", noun)
               : fmt::format("{} ({}{})", counted(std::ssize(targets.found), noun), joined(names, ", "),
                             targets.found.size() > most_named ? " and more" : "");
}

std::string_view empty_tank_words(const ShipReachReply& reply) {
    return reply.ends_empty ? " with an empty tank" : "";
}

std::string wanted_cell_sentence(const ShipReachReply& reply) {
    const Reach& reach = reply.survey.reach;
    const ReachCell* cell = reach.find(*reply.wanted_cell);
    const std::string place = place_name(*reply.world, *reply.wanted_cell);
    if (cell == nullptr) {
        return fmt::format("No: no waypoint takes the ship to {} next turn{}.", place,
                           empty_tank_words(reply));
    }
    if (cell->warp.value == 0 && cell->at != reach.origin()) {
        return fmt::format("Yes: a chunnel or wormhole could take the ship to {}.", place);
    }
    return fmt::format("Yes: warp {} to {} ends at {}{}.", cell->warp.value, point_text(cell->waypoint),
                       place,
                       reply.fuel_is_known && reply.world->has_fuel()
                           ? fmt::format(" with {} kt of fuel left", cell->fuel_left.value)
                           : "");
}

std::string reach_summary(const ShipReachReply& reply) {
    if (reply.wanted_cell) {
        return wanted_cell_sentence(reply);
    }
    if (reply.world->game().planets.empty()) {
        return cells_sentence(reply);
    }
    const ReachSurvey& survey = reply.survey;
    const std::string when = reply.turns == 1 ? "next turn" : fmt::format("within {} turns", reply.turns);
    if (const Contact* foreign = reply.asked.foreign) {
        return fmt::format("At worst, {} can get to {} and {} {}.", foreign_title(*reply.world, *foreign),
                           targets_text(survey.planets, "own planet"), targets_text(survey.ships, "own ship"),
                           when);
    }
    return fmt::format("The ship can reach {} {}{}.", targets_text(survey.planets, "planet"), when,
                       empty_tank_words(reply));
}

Json targets_json(const Targets& targets, bool fuel_known) {
    Json list = Json::array();
    for (const Target& each : targets.found) {
        const std::optional<Steering>& order = each.first_order;
        list.push_back(with_code({{"id", each.id},
                                  {"name", each.name},
                                  {"position", each.at},
                                  {"turns", each.turns},
                                  {"warp", order ? Json(order->warp) : Json()},
                                  {"waypoint", order ? Json(order->waypoint) : Json()},
                                  {"fuel_left", fuel_known ? Json(each.fuel_left) : Json()}},
                                 each.friendly_code));
        if (each.by) {
            list.back()["by"] = approach_key(*each.by);
        }
    }
    return list;
}

} // namespace

void read_fields(const JsonValue& given, ShipReachQuestion& question) {
    read_fields(given, question.ship);
    question.turns = given.get("turns", given_number, bounds::reach_turns);
    question.arrive_empty = given.flag_at("arrive_empty");
}

ShipReachReply answer(const World& world, const ShipReachQuestion& question) {
    const AskedShip asked = asked_ship(
        world, question.ship, {ShipRule::OneLegOnly, ShipRule::TakesTowRange, ShipRule::NeedsNoFuelFigures});
    const ReachQuestion surveyed{.options = {question.ship.warp, question.arrive_empty,
                                             asked.tows_a_range ? asked.towed : std::nullopt},
                                 .foreign = asked.foreign,
                                 .fuel_is_known =
                                     asked.fuelling == Fuelling::Aboard && asked.foreign == nullptr,
                                 .turns = question.turns};
    ShipReachReply reply{.world = &world,
                         .asked = asked,
                         .survey = survey_reach(world, asked.ship, surveyed),
                         .fuel_is_known = surveyed.fuel_is_known,
                         .ends_empty = question.arrive_empty || asked.tows_a_range,
                         .turns = question.turns.value_or(1)};
    if (!question.ship.to.empty()) {
        reply.wanted_cell = world.space().fold(asked.ship.orders.waypoint);
    }
    reply.cells = reply.survey.reach.cells();
    std::ranges::sort(reply.cells, {}, &ReachCell::at);
    reply.summary = reach_summary(reply);
    reply.notes = own_course_notes(reply.survey.changes, asked.ship);
    if (const int cells = reply.survey.cells_beyond_gates; cells > 0) {
        reply.notes.push_back(
            fmt::format("A chunnel or wormhole adds {}, listed with warp 0.", counted(cells, "cell")));
    }
    return reply;
}

void to_json(Json& json, const ShipReachReply& reply) {
    const ReachSurvey& survey = reply.survey;
    json = with_confidence({{"summary", reply.summary},
                            {"host", reply.world->game().host.kind},
                            {"notes", reply.notes},
                            {"changes", survey.changes},
                            {"planets", targets_json(survey.planets, reply.fuel_is_known)},
                            {"ships", targets_json(survey.ships, false)},
                            {"complete", survey.planets.complete && survey.ships.complete}},
                           survey.doubts);
    if (reply.wanted_cell) {
        json["reachable"] = survey.reach.find(*reply.wanted_cell) != nullptr;
    }
    const std::optional<std::string> friendly_code = new_code(survey.changes, reply.asked.ship.id);
    Json cells = Json::array();
    Json orders = Json::array();
    for (const ReachCell& cell : reply.cells) {
        cells.push_back(cell.at);
        orders.push_back(with_code({{"cell", cell.at},
                                    {"warp", cell.warp},
                                    {"waypoint", cell.waypoint},
                                    {"outcome", cell.outcome},
                                    {"fuel_left", reply.fuel_is_known ? Json(cell.fuel_left) : Json()}},
                                   friendly_code));
    }
    json["cells"] = std::move(cells);
    json["orders"] = std::move(orders);
}

std::string cells_sentence(const ShipReachReply& reply) {
    const AskedShip& asked = reply.asked;
    double farthest = 0;
    for (const ReachCell& cell : reply.cells) {
        farthest = std::max(farthest, length(reply.world->space().way(reply.survey.reach.origin(), cell.at)));
    }
    return fmt::format(
        "{} can end next turn{} in {}, up to {:.1f} ly away{}.",
        asked.foreign != nullptr ? "At worst, the ship" : "The ship", empty_tank_words(reply),
        counted(std::ssize(reply.cells), "cell"), farthest,
        asked.tows_a_range ? fmt::format(", towing anything from {}", ranges_text({*asked.towed})) : "");
}

} // namespace warpline
