#include "files/plan_file.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "files/platform.hpp"
#include "trips/what_if.hpp"

#include <nlohmann/json.hpp>

namespace warpline {
namespace {

using PlanJson = nlohmann::json;

constexpr int most_planned_ships = 10'000;
constexpr int most_fuel_partners = 100;

/// A value of a plan file that knows its place, for messages.
class PlanValue {
public:
    PlanValue(const PlanJson& json, std::string place) : json_(&json), place_(std::move(place)) {}

    const std::string& place() const { return place_; }

    std::optional<PlanValue> find(std::string_view key) const {
        expect(json_->is_object(), "an object");
        const auto found = json_->find(key);
        if (found == json_->end()) {
            return std::nullopt;
        }
        return PlanValue(*found, fmt::format("{}: {}", place_, key));
    }

    PlanValue operator[](std::string_view key) const {
        if (const auto found = find(key)) {
            return *found;
        }
        reject("{}: '{}' is missing", place_, key);
    }

    std::vector<PlanValue> list(int fewest, int most) const {
        expect(json_->is_array() && std::ssize(*json_) >= fewest && std::ssize(*json_) <= most,
               fmt::format("a list of {} to {} entries", fewest, most));
        std::vector<PlanValue> entries;
        for (const PlanJson& entry : *json_) {
            entries.emplace_back(entry, fmt::format("{} #{}", place_, entries.size() + 1));
        }
        return entries;
    }

    int number(int low, int high) const {
        expect(json_->is_number(), "a number");
        return number_between(json_->dump(), low, high, place_);
    }

    std::string text() const {
        expect(json_->is_string(), "text");
        return json_->get<std::string>();
    }

    bool is_text() const { return json_->is_string(); }

    bool flag() const {
        expect(json_->is_boolean(), "true or false");
        return json_->get<bool>();
    }

    std::pair<int, int> pair(int low, int high) const {
        expect(json_->is_array() && json_->size() == 2, "a pair of numbers");
        const auto both = list(2, 2);
        return {both[0].number(low, high), both[1].number(low, high)};
    }

    Position point() const {
        const auto [x, y] = pair(-limits::coordinate, limits::coordinate);
        return {x, y};
    }

    std::filesystem::path path() const { return path_of(text()).make_preferred(); }

    void expect(bool holds, std::string_view what) const {
        if (!holds) {
            reject("{}: must be {}", place_, what);
        }
    }

private:
    const PlanJson* json_;
    std::string place_;
};

/// The parser does not recurse, and nothing here walks or copies a whole value, so depth needs no limit.
PlanJson parse_plan_json(std::string_view bytes, std::string_view source) {
    if (bytes.size() > largest_plan_bytes) {
        reject("{}: larger than the limit of {} bytes", source, largest_plan_bytes);
    }
    try {
        return PlanJson::parse(bytes);
    } catch (const PlanJson::exception& error) {
        const std::string_view cause = error.what();
        reject("{}: not a plan, which is JSON in UTF-8: {}", source,
               printable(cause.substr(cause.find(' ') + 1, 200)));
    }
}

GameSource read_game_source(const PlanValue& value) {
    const PlanValue kind = value["kind"];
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
    return game;
}

Mission read_planned_mission(const PlanValue& value) {
    for (const MissionName& name : mission_names()) {
        if (name.key == value.text()) {
            return name.id;
        }
    }
    reject("{}: there is no mission {}", value.place(), quoted_value(value.text()));
}

Errand read_errand(const PlanValue& order) {
    Errand errand;
    if (const auto mission = order.find("mission")) {
        errand.mission = read_planned_mission(*mission);
    }
    if (const auto target = order.find("target")) {
        errand.target = target->number(0, largest_ship_id);
    }
    if (const auto code = order.find("friendly_code")) {
        errand.friendly_code = code->text();
    }
    if (const auto partner = order.find("partner")) {
        errand.partner = partner->number(1, largest_ship_id);
    }
    return errand;
}

Schedule read_schedule(const PlanValue& value) {
    Schedule schedule{.destination = value["destination"].point()};
    for (const PlanValue& order : value["orders"].list(1, limits::route_turns)) {
        if (const Errand errand = read_errand(order); errand != Errand{}) {
            schedule.errands[static_cast<int>(schedule.orders.size())] = errand;
        }
        schedule.orders.push_back({{order["warp"].number(0, limits::warp)}, order["waypoint"].point()});
        const auto top_up = order.find("top_up");
        schedule.top_ups.push_back({top_up ? top_up->number(-limits::mass, limits::mass) : 0});
        if (const auto load = order.find("load")) {
            schedule.loads.push_back({load->number(0, limits::mass)});
        }
    }
    if (const auto company = value.find("company")) {
        for (const PlanValue& id : company->list(0, most_fuel_partners)) {
            schedule.company.push_back(id.number(1, largest_ship_id));
        }
    }
    value.expect(schedule.loads.empty() || schedule.loads.size() == schedule.orders.size(),
                 "a route with a load in every order or in none");
    return schedule;
}

void read_planned_orders(ShipEdit& edit, const PlanValue& value) {
    if (const auto waypoints = value.find("waypoints")) {
        for (const PlanValue& waypoint : waypoints->list(1, limits::legs)) {
            edit.waypoints.push_back(waypoint.point());
        }
    }
    if (const auto mission = value.find("mission")) {
        edit.mission = read_planned_mission(*mission);
    }
    if (const auto code = value.find("friendly_code")) {
        edit.friendly_code = code->text();
    }
    if (const auto route = value.find("route")) {
        edit.schedule = read_schedule(*route);
    }
}

std::vector<int> read_fuel_partners(const PlanValue& value) {
    std::vector<int> partners;
    for (const PlanValue& partner : value.list(1, most_fuel_partners)) {
        partner.expect(!partner.is_text() || partner.text() == "planet", "a ship's id or \"planet\"");
        partners.push_back(partner.is_text() ? ShipEdit::own_planet : partner.number(1, largest_ship_id));
    }
    return partners;
}

ShipEdit read_ship_edit(const PlanValue& value) {
    const auto what_if = value.find("what_if");
    ShipEdit edit{.what_if = what_if && what_if->flag()};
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
    for (const ShipNumber& number : ship_numbers()) {
        if (const auto given = value.find(number.key)) {
            edit.numbers.emplace(number.key, given->number(number.low, number.high));
        }
    }
    if (const auto partners = value.find("fuel_from")) {
        edit.fuel_from = read_fuel_partners(*partners);
    }
    read_planned_orders(edit, value);
    return edit;
}

void check_plan_format(const PlanJson& json, const PlanValue& root) {
    if (!json.contains("format") || json["format"] != plan_format_name) {
        reject("{}: not a Warpline plan", root.place());
    }
    if (const int version = root["version"].number(1, largest_ship_id); version > plan_format_version) {
        reject("{}: this plan has format version {} and needs a newer Warpline; this one reads up to "
               "version {}",
               root.place(), version, plan_format_version);
    }
}

} // namespace

Plan read_plan(std::string_view bytes, std::string_view source) {
    const PlanJson json = parse_plan_json(bytes, source);
    const PlanValue root(json, std::string(source));
    check_plan_format(json, root);
    Plan plan{.game = read_game_source(root["game"])};
    if (const auto host = root.find("host")) {
        plan.host = parse_host(host->text(), host->place());
    }
    if (const auto victims = root.find("victims")) {
        const auto [low, high] = victims->pair(0, limits::mass);
        victims->expect(low <= high, "the lighter mass, then the heavier");
        plan.victims = MassRange{{low}, {high}};
    }
    if (const auto left = root.find("left_alone")) {
        for (const PlanValue& ship : left->list(0, most_planned_ships)) {
            plan.left_alone[ship["id"].number(1, largest_ship_id)] = ship["state"].text();
        }
    }
    if (const auto selected = root.find("selected")) {
        plan.selected = selected->number(0, largest_ship_id);
    }
    for (const PlanValue& ship : root["ships"].list(0, most_planned_ships)) {
        const PlanValue id = ship["id"];
        id.expect(plan.ships.emplace(id.number(1, largest_ship_id), read_ship_edit(ship)).second,
                  "different for each ship");
    }
    return plan;
}

} // namespace warpline
