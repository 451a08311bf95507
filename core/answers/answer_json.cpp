#include "answers/answer_json.hpp"

#include "answers/distance.hpp"
#include "answers/fleet.hpp"
#include "answers/fuel.hpp"
#include "answers/given_values.hpp"
#include "answers/haul.hpp"
#include "answers/load.hpp"
#include "answers/meet.hpp"
#include "answers/mines.hpp"
#include "answers/naming.hpp"
#include "answers/orders.hpp"
#include "answers/planets.hpp"
#include "answers/reach.hpp"
#include "answers/rescue.hpp"
#include "answers/route.hpp"
#include "answers/run.hpp"
#include "answers/threats.hpp"
#include "answers/tow.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

namespace warpline {
namespace {

/// One question, and all that any command needs besides.
struct Asking {
    const JsonValue& given;
    const World& world;
    const Plan& plan;
    const Game& unplanned;
    const SearchControl& control;

    template <typename Question, typename... Extras>
    Json reply_to(const Extras&... extras) const {
        Question question;
        read_fields(given, question);
        refuse_other_keys(given);
        return answer(world, question, extras...);
    }
};

using Answering = Json (*)(const Asking&);

Answering command_named(std::string_view name) {
    static const std::map<std::string_view, Answering> commands{
        {"distance", [](const Asking& a) { return a.reply_to<DistanceQuestion>(); }},
        {"fleet", [](const Asking& a) { return a.reply_to<FleetQuestion>(a.plan, a.unplanned); }},
        {"fuel", [](const Asking& a) { return a.reply_to<FuelQuestion>(); }},
        {"haul", [](const Asking& a) { return a.reply_to<HaulQuestion>(a.plan, a.unplanned, a.control); }},
        {"load", [](const Asking& a) { return a.reply_to<LoadQuestion>(); }},
        {"meet", [](const Asking& a) { return a.reply_to<MeetQuestion>(a.control); }},
        {"mines", [](const Asking& a) { return a.reply_to<MinesQuestion>(); }},
        {"orders", [](const Asking& a) { return a.reply_to<OrdersQuestion>(a.plan, a.unplanned); }},
        {"planets", [](const Asking& a) { return a.reply_to<PlanetsQuestion>(a.plan); }},
        {"reach", [](const Asking& a) { return a.reply_to<ShipReachQuestion>(); }},
        {"rescue", [](const Asking& a) { return a.reply_to<RescueQuestion>(a.control); }},
        {"route", [](const Asking& a) { return a.reply_to<RouteQuestion>(a.control); }},
        {"run", [](const Asking& a) { return a.reply_to<RunQuestion>(a.plan, a.unplanned, a.control); }},
        {"threats", [](const Asking& a) { return a.reply_to<ThreatsQuestion>(); }},
        {"tow", [](const Asking& a) { return a.reply_to<TowQuestion>(); }}};
    if (const auto found = commands.find(name); found != commands.end()) {
        return found->second;
    }
    std::vector<std::string> names;
    names.reserve(commands.size());
    for (const auto& command : commands) {
        names.emplace_back(command.first);
    }
    reject("{}: {} is not one of {}", "command"_field, quoted_value(name), joined(names, ", "));
}

/// Nothing if the question leaves the game's host and race as they are.
std::optional<Game> game_as_asked(const JsonValue& given, const Game& game) {
    const std::optional<std::string> host = given.get("host", &JsonValue::text);
    const std::optional<IdOrName> race = given.get("race", given_id_or_name);
    if (!host && !race) {
        return std::nullopt;
    }
    Game asked = host ? with_host(game, parse_host(*host, "host"_field), "chosen in the question") : game;
    if (race) {
        asked.race = race_named(*race);
    }
    return asked;
}

} // namespace

Json answer_json(const World& world, const nlohmann::json& question, const SearchControl& control) {
    return answer_json(world, question, Plan{}, world.game(), control);
}

Json answer_json(const World& world, const nlohmann::json& question, const Plan& plan, const Game& unplanned,
                 const SearchControl& control) {
    const JsonValue given(question, "a question", JsonDialect::Question);
    const Answering command = command_named(given["command"].text());
    if (std::optional<Game> other = game_as_asked(given, world.game())) {
        return command({given, World(std::move(*other)), plan, unplanned, control});
    }
    return command({given, world, plan, unplanned, control});
}

} // namespace warpline
