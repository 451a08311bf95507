#include "formats/plans/plan_file.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/plans/plan_migration.hpp"
#include "formats/plans/run_format.hpp"

#include <limits>

#include <nlohmann/json.hpp>

namespace warpline {
namespace {

constexpr int most_planned_ships = 10'000;
constexpr int most_partners = 100;
constexpr int most_named_keys = 10;

/// The parser does not recurse, and nothing here walks or copies a whole value, so depth needs no limit.
nlohmann::json parse_plan_json(std::string_view bytes, std::string_view source) {
    if (bytes.size() > largest_plan_bytes) {
        reject("{}: larger than the limit of {} bytes", source, largest_plan_bytes);
    }
    try {
        return nlohmann::json::parse(bytes);
    } catch (const nlohmann::json::exception& error) {
        const std::string_view cause = error.what();
        reject("{}: not a plan, which is JSON in UTF-8: {}", source,
               printable(cause.substr(cause.find(' ') + 1, 200)));
    }
}

std::map<int, int> read_marks(const JsonValue& identity, std::string_view key) {
    std::map<int, int> marks;
    for (const JsonValue& mark : identity.list_at(key, most_planned_ships)) {
        marks.insert(mark.pair(std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
    }
    return marks;
}

GameIdentity read_identity(const JsonValue& value) {
    const auto name = value.find("name");
    const auto number = value.find("nu");
    return {.is_on_nu = number.has_value(),
            .number = number ? number->number(0, limits::nu_game_id) : 0,
            .name = name ? name->text() : "",
            .planets = read_marks(value, "planets"),
            .hulls = read_marks(value, "hulls")};
}

GameSource read_game_source(const JsonValue& value) {
    const JsonValue kind = value["kind"];
    const auto known = std::find(game_kind_keys.begin(), game_kind_keys.end(), kind.text());
    kind.expect(known != game_kind_keys.end(), "none, demo or files");
    GameSource game{.kind = static_cast<GameSource::Kind>(known - game_kind_keys.begin()),
                    .turn = value["turn"].number(0, largest_ship_id)};
    if (game.kind != GameSource::Kind::Files) {
        return game;
    }
    game.path = value["path"].path();
    if (const auto from_plan = value.find("from_plan")) {
        game.from_plan = from_plan->path();
    }
    if (const auto player = value.find("player")) {
        game.player = player->number(1, 1'000);
    }
    if (const auto spec_dir = value.find("spec_dir")) {
        game.spec_dir = spec_dir->path();
    }
    if (const auto charset = value.find("charset")) {
        game.charset = charset->text();
    }
    if (const auto identity = value.find("identity")) {
        game.identity = read_identity(*identity);
    }
    return game;
}

/// From the keys `mission`, `target` and `parameters` of an object.
std::optional<MissionOrder> read_mission_order(const JsonValue& value) {
    const auto name = value.find("mission");
    const auto target = value.find("target");
    const auto parameters = value.find("parameters");
    MissionOrder order{.target = target ? target->number(0, largest_ship_id) : 0};
    if (name) {
        order.name = mission_key_for(name->text());
        if (order.name.empty()) {
            reject("{}: there is no mission {}", name->place(), quoted_value(name->text()));
        }
    }
    if (parameters) {
        const auto [first, second] = parameters->pair(0, largest_ship_id);
        order.parameters = {first, second};
    }
    return name || target || parameters ? std::optional(order) : std::nullopt;
}

std::optional<std::string> read_friendly_code(const JsonValue& value) {
    const auto code = value.find("friendly_code");
    return code ? std::optional(code->text()) : std::nullopt;
}

std::vector<Position> read_waypoints(const JsonValue& value) {
    std::vector<Position> waypoints;
    for (const JsonValue& waypoint : value.list(1, limits::legs)) {
        waypoints.push_back(waypoint.point());
    }
    return waypoints;
}

int read_partner(const JsonValue& value) {
    value.expect(!value.is_text() || value.text() == "planet", "a ship's id or \"planet\"");
    return value.is_text() ? ShipEdit::own_planet : value.number(1, largest_ship_id);
}

Handover read_handover(const JsonValue& value, int ship_id) {
    const Commodity commodity = read_good(value["cargo"]);
    const int amount = value["amount"].number(1, limits::mass);
    const int giver = read_partner(value["from"]);
    const int taker = read_partner(value["to"]);
    value.expect((giver == ship_id) != (taker == ship_id), "between this ship and another or the planet");
    const bool is_pending = value.flag_at("pending");
    value.expect(!is_pending || (taker == ShipEdit::own_planet && commodity != Commodity::Money),
                 "pending only for cargo or fuel that goes to the planet");
    return {ship_id, commodity, {taker == ship_id ? amount : -amount}, taker == ship_id ? giver : taker,
            0,       is_pending};
}

Step read_step(const JsonValue& value, int ship_id) {
    Step step{.steering = {{value["warp"].number(0, limits::warp)}, value["waypoint"].point()},
              .mission = read_mission_order(value),
              .friendly_code = read_friendly_code(value)};
    for (const JsonValue& handover : value.list_at("handovers", most_partners)) {
        step.handovers.push_back(read_handover(handover, ship_id));
    }
    if (const auto start = value.find("start")) {
        step.start = start->point();
    }
    if (const auto stop = value.find("stop")) {
        step.stop = stop->point();
    }
    if (const auto loads = value.find("loads")) {
        for (const Commodity commodity : commodities) {
            if (const auto load = loads->find(commodity_key(commodity))) {
                step.loads[commodity] = {load->number(0, limits::mass)};
            }
        }
    }
    return step;
}

Course read_course(const JsonValue& value, int ship_id) {
    Course course{.destination = value["destination"].point(),
                  .venture = value.number_or("venture", 0, {0, std::numeric_limits<int>::max()})};
    for (const JsonValue& step : value["orders"].list(1, limits::route_turns)) {
        course.steps.push_back(read_step(step, ship_id));
    }
    course.run = value.get("run", read_run, static_cast<int>(course.steps.size()));
    return course;
}

/// A game may have values that no plan can order.
ShipState read_ship_state(const JsonValue& value) {
    constexpr int any = largest_ship_id;
    ShipState state{.position = value["position"].point(),
                    .waypoints = read_waypoints(value["waypoints"]),
                    .warp = {value["warp"].number(0, limits::warp)},
                    .mission = read_mission_order(value).value_or(MissionOrder{}),
                    .enemy = value.number_or("enemy", 0, {-any, any}),
                    .friendly_code = read_friendly_code(value).value_or("")};
    state.loads = read_goods(value, {0, any});
    return state;
}

void read_what_ifs(ShipEdit& edit, const JsonValue& value) {
    const auto what_if = value.find("what_if");
    edit.what_if = what_if && what_if->flag();
    if (edit.what_if || value.find("hull")) {
        edit.hull = value["hull"].number(1, largest_ship_id);
    }
    if (edit.what_if || value.find("engine")) {
        edit.engine = value["engine"].number(1, largest_ship_id);
    }
    if (const auto name = value.find("name")) {
        edit.name = name->text();
    }
    if (const auto position = value.find("position")) {
        edit.position = position->point();
    }
}

ShipEdit read_ship_edit(const JsonValue& value, int ship_id) {
    ShipEdit edit{.mission = read_mission_order(value), .friendly_code = read_friendly_code(value)};
    read_what_ifs(edit, value);
    for (const ShipNumber& number : ship_numbers()) {
        if (const auto given = value.find(number.key)) {
            edit.numbers.emplace(number.key, given->number(number.low, number.high));
        }
    }
    for (const Commodity commodity : commodities) {
        for (const JsonValue& partner :
             value.list_at(fmt::format("{}_from", commodity_key(commodity)), most_partners)) {
            edit.partners[commodity].push_back(read_partner(partner));
        }
    }
    if (const auto deals = value.find("fuel_deals")) {
        edit.fuel_deals.emplace();
        for (const JsonValue& deal : deals->list(0, most_planned_ships)) {
            (*edit.fuel_deals)[deal["ship"].number(1, largest_ship_id)] = {
                deal["amount"].number(-limits::mass, limits::mass)};
        }
    }
    if (const auto waypoints = value.find("waypoints")) {
        edit.waypoints = read_waypoints(*waypoints);
    }
    if (const auto unload = value.find("unload")) {
        Drop& drop = edit.drop.emplace(Drop{(*unload)["planet"].number(0, limits::id)});
        for (const Commodity commodity : std::span(commodities).first(commodities.size() - 1)) {
            dropped(drop, commodity) = {unload->number_or(commodity_key(commodity), 0, {0, limits::mass})};
        }
    }
    if (const auto route = value.find("route")) {
        edit.course = read_course(*route, ship_id);
    }
    for (const JsonValue& field : value.list_at("overruled", most_named_keys)) {
        edit.overruled.push_back(field.text());
    }
    if (const auto replaces = value.find("replaces")) {
        edit.replaces = read_ship_state(*replaces);
    }
    return edit;
}

SetAside read_set_aside(const JsonValue& value, int ship_id) {
    SetAside aside{.edit = read_ship_edit(value, ship_id),
                   .depends_on = value.number_or("depends_on", 0, {1, largest_ship_id})};
    for (const JsonValue& field : value.list_at("conflicts", most_named_keys)) {
        aside.fields.push_back(field.text());
    }
    if (const auto place = value.find("expected_at")) {
        aside.expected_at = place->point();
    }
    return aside;
}

template <typename Entry>
std::map<int, Entry> read_by_ship(const std::vector<JsonValue>& values,
                                  Entry (*read)(const JsonValue&, int)) {
    std::map<int, Entry> entries;
    for (const JsonValue& value : values) {
        const int id = value["id"].number(1, largest_ship_id);
        value["id"].expect(entries.emplace(id, read(value, id)).second, "different for each ship");
    }
    return entries;
}

int version_of_plan(const nlohmann::json& json, const JsonValue& root) {
    if (!json.contains("format") || !root["format"].is_text() || root["format"].text() != plan_format_name) {
        reject("{}: not a Warpline plan", root.place());
    }
    const int version = root["version"].number(1, largest_ship_id);
    if (version > plan_format_version) {
        reject("{}: this plan has format version {} and needs a newer Warpline; this one reads up to "
               "version {}",
               root.place(), version, plan_format_version);
    }
    return version;
}

} // namespace

Plan read_plan(std::string_view bytes, std::string_view source) {
    const nlohmann::json json = parse_plan_json(bytes, source);
    const JsonValue root(json, source, JsonDialect::Strict);
    const int version = version_of_plan(json, root);
    Plan plan{.game = read_game_source(root["game"]),
              .ships = read_by_ship(root["ships"].list(0, most_planned_ships), read_ship_edit),
              .set_aside = read_by_ship(root.list_at("set_aside", most_planned_ships), read_set_aside),
              .selected = root.number_or("selected", 0, {0, largest_ship_id})};
    if (const auto host = root.find("host")) {
        plan.host = parse_host(host->text(), host->place());
    }
    if (const auto victims = root.find("victims")) {
        const auto [low, high] = victims->pair(0, limits::mass);
        victims->expect(low <= high, "the lighter mass, then the heavier");
        plan.victims = MassRange{{low}, {high}};
    }
    for (const JsonValue& ship : root.list_at("left_alone", most_planned_ships)) {
        plan.left_alone[ship["id"].number(1, largest_ship_id)] = ship["state"].text();
    }
    read_freight(root, plan);
    if (version < plan_format_version) {
        migrate_plan(root, plan);
    }
    // A misspelt key is an order that would be lost. The earlier versions allowed any, so they still open.
    for (const auto& [place, key] : root.unknown_keys()) {
        plan.ignored_keys.push_back(fmt::format("{}: {} is no key of a plan", place, quoted_value(key)));
    }
    if (version == plan_format_version && !plan.ignored_keys.empty()) {
        reject("{}", plan.ignored_keys.front());
    }
    plan.ignored_keys.resize(std::min<std::size_t>(plan.ignored_keys.size(), most_named_keys));
    return plan;
}

bool names_plan_format(std::string_view bytes) {
    const std::size_t name = bytes.find(fmt::format("\"{}\"", plan_format_name));
    const std::string_view before = trimmed(bytes.substr(0, name));
    return name != std::string_view::npos && before.ends_with(':') &&
           trimmed(before.substr(0, before.size() - 1)).ends_with("\"format\"");
}

} // namespace warpline
