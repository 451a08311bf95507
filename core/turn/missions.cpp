#include "turn/missions.hpp"

#include "base/text.hpp"

#include "turn/phases.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

constexpr std::string_view numbered_prefix = "mission-";

std::string key_of_title(std::string_view title) {
    std::string key = lower_case(title);
    std::ranges::replace(key, ' ', '-');
    return key;
}

std::optional<int> number_in_key(std::string_view key) {
    const auto number =
        key.starts_with(numbered_prefix) ? whole_number(key.substr(numbered_prefix.size())) : std::nullopt;
    return number && *number >= 0 && *number <= limits::id ? std::optional(static_cast<int>(*number))
                                                           : std::nullopt;
}

std::optional<Mission> effect_named(std::string_view key) {
    for (int effect = 0; effect <= static_cast<int>(Mission::Unmodelled); ++effect) {
        if (mission_key(static_cast<Mission>(effect)) == key) {
            return static_cast<Mission>(effect);
        }
    }
    return std::nullopt;
}

bool has_gear(MissionType::Gear gear, const Ship& ship, const Game& game) {
    using enum MissionType::Gear;
    switch (gear) {
    case Beams:
        return ship.design.beams > 0;
    case Launchers:
        return ship.design.launchers > 0;
    case Bays:
        return ship.design.bays > 0;
    case Cloak:
        return ship.can(Ability::Cloak);
    case TowBeam:
        return has_tow_beam(game.settings, ship);
    case Repairs:
        return ship.can(Ability::Repairs);
    case None:
    case Command:
    case NotKnown:
        break;
    }
    return true;
}

bool has_advantage(const Game& game, int id) {
    return std::ranges::any_of(game.features, [&](const Feature& feature) {
        return feature.kind == Feature::Kind::Advantage && feature.name == std::to_string(id);
    });
}

/// With the target in the parameter that is a ship.
std::array<int, 2> arguments_for(const MissionType& type, const MissionOrder& order, int present_target) {
    std::array<int, 2> arguments = order.parameters;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        int& argument = arguments.at(i);
        if (type.parameters.at(i) == MissionType::Parameter::Ship && (order.target != 0 || argument == 0)) {
            argument = order.target != 0 ? order.target : present_target;
        }
    }
    return arguments;
}

} // namespace

std::string mission_key(const MissionType& type) {
    return key_of_title(type.title);
}

std::string_view mission_key(Mission effect) {
    static constexpr auto keys = std::to_array<std::string_view>({"none",
                                                                  "tow",
                                                                  "intercept",
                                                                  "cloak",
                                                                  "cloak-and-intercept",
                                                                  "lay-mines",
                                                                  "lay-webs",
                                                                  "build-fighters",
                                                                  "build-torpedoes",
                                                                  "self-repair",
                                                                  "beam-up-fuel",
                                                                  "beam-up-duranium",
                                                                  "beam-up-tritanium",
                                                                  "beam-up-molybdenum",
                                                                  "beam-up-supplies",
                                                                  "beam-up-clans",
                                                                  "beam-up-goods",
                                                                  "rob",
                                                                  "mine-sweep",
                                                                  "colonize",
                                                                  "training",
                                                                  "anchored",
                                                                  "call-to-hive",
                                                                  "enter-wormhole",
                                                                  "lay-hidden-mines",
                                                                  "scoop",
                                                                  "gather-torpedoes",
                                                                  "gather-fighters",
                                                                  "give-torpedoes",
                                                                  "give-fighters",
                                                                  "repair-ship",
                                                                  "send-fighters",
                                                                  "receive-fighters",
                                                                  "build-robots",
                                                                  "swarm",
                                                                  "refit",
                                                                  "unmodelled"});
    static_assert(static_cast<std::size_t>(Mission::Unmodelled) + 1 == keys.size());
    return keys.at(static_cast<std::size_t>(effect));
}

std::vector<std::string> mission_keys() {
    std::vector<std::string> keys;
    for (const MissionType& type : mission_types()) {
        if (std::ranges::find(keys, mission_key(type)) == keys.end()) {
            keys.push_back(mission_key(type));
        }
    }
    return keys;
}

std::string mission_key_for(std::string_view text) {
    if (number_in_key(text) || effect_named(text)) {
        return std::string(text);
    }
    const auto type = std::ranges::find(mission_types(), folded(text),
                                        [](const MissionType& each) { return folded(each.title); });
    return type != mission_types().end() ? mission_key(*type) : "";
}

const MissionType* find_mission(std::string_view key, const Ship& ship, const Game& game) {
    if (const std::optional<int> number = number_in_key(key)) {
        return game.missions_of(ship.design).type_of(*number);
    }
    // A ship on Planets.nu always has a mission, and this is the one that does nothing.
    const std::string_view wanted =
        key == "none" && game.missions_of(ship.design).are_of_nu ? "explore" : key;
    const auto rank = [&](const MissionType* type) {
        return std::pair(!lack_for(*type, ship, game),
                         game.missions_of(ship.design).number_of(*type).has_value());
    };
    const MissionType* best = nullptr;
    for (const MissionType& type : mission_types()) {
        if (mission_key(type) == wanted && (best == nullptr || rank(&type) > rank(best))) {
            best = &type;
        }
    }
    return best;
}

MissionOrder mission_of(const Orders& orders) {
    const int target = acts_on_a_ship(orders.mission) ? orders.target : 0;
    if (!orders.mission_in_game) {
        return {std::string(mission_key(orders.mission)), target};
    }
    const NumberedMission& mission = *orders.mission_in_game;
    if (!mission.number && mission_key_for(mission.name).empty()) {
        return {std::string(mission_key(orders.mission))}; // set by a command in a message
    }
    return {mission.name.empty() ? fmt::format("{}{}", numbered_prefix, mission.number.value_or(0))
                                 : key_of_title(mission.name),
            target, mission.parameters};
}

void give_mission(Ship& ship, const Game& game, MissionOrder order) {
    Orders& orders = ship.orders;
    const MissionOrder present = mission_of(orders);
    if (order.name.empty()) {
        order = {present.name, order.target,
                 order.parameters == std::array{0, 0} ? present.parameters : order.parameters};
    }
    if (order == present) {
        return;
    }
    const MissionType* type = find_mission(order.name, ship, game);
    const std::array arguments =
        type != nullptr ? arguments_for(*type, order, present.target) : order.parameters;
    if (const auto number =
            type != nullptr ? game.missions_of(ship.design).number_of(*type) : number_in_key(order.name)) {
        game.missions_of(ship.design)
            .set(orders, *number, arguments,
                 ship.design.true_owner != 0 ? ship.design.true_owner : game.player);
    } else if (type != nullptr) {
        orders.set_mission(type->effect);
        orders.mission_in_game = {.name = type->title};
        apply_arguments(orders, *type, arguments, game.player);
    } else {
        orders.set_mission(effect_named(order.name).value_or(Mission::Unmodelled), order.target);
    }
}

std::optional<MissionLack> lack_for(const MissionType& type, const Ship& ship, const Game& game) {
    if (!game.missions_of(ship.design).number_of(type) ||
        (type.advantage != 0 && !has_advantage(game, type.advantage))) {
        return MissionLack::NotInGame;
    }
    if (!has_gear(type.needs, ship, game) || (type.hull != 0 && type.hull != ship.design.hull_id)) {
        return MissionLack::Hull;
    }
    return type.needs == MissionType::Gear::Command ? std::optional(MissionLack::Command) : std::nullopt;
}

std::vector<const MissionType*> missions_for(const Ship& ship, const Game& game) {
    std::vector<const MissionType*> offered;
    for (const MissionType& type : mission_types()) {
        const bool is_of_use = type.needs != MissionType::Gear::NotKnown &&
                               (type.effect != Mission::EnterWormhole || !game.sky.wormholes.empty());
        const auto has_its_name = [&](const MissionType* other) { return other->title == type.title; };
        if (is_of_use && !lack_for(type, ship, game) && std::ranges::none_of(offered, has_its_name)) {
            offered.push_back(&type);
        }
    }
    return offered;
}

std::vector<std::string_view> parameter_names(const MissionType& type) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"", "ship", "torpedoes", "fighters", "clans", "supplies", "player", "minefield", "number"});
    std::vector<std::string_view> given;
    for (const MissionType::Parameter parameter : type.parameters) {
        if (type.family == MissionType::Family::Extended && parameter != MissionType::Parameter::None) {
            given.push_back(names.at(static_cast<std::size_t>(parameter)));
        }
    }
    return given;
}

} // namespace warpline
