#include "formats/classic/message_orders.hpp"

#include "base/text.hpp"
#include "formats/classic/turn_file.hpp"

#include <algorithm>
#include <array>

namespace warpline {
namespace {

struct VerbSpelling {
    std::string_view whole;
    std::size_t shortest;
};

/// In the order of MessageOrder::Verb.
constexpr std::array<VerbSpelling, 6> verb_spellings{
    {{"refit", 3}, {"beamup", 2}, {"extmission", 1}, {"unload", 3}, {"transfer", 3}, {"give", 1}}};

std::optional<MessageOrder::Verb> verb_spelt(std::string_view word) {
    for (std::size_t i = 0; i < verb_spellings.size(); ++i) {
        if (word.size() >= verb_spellings[i].shortest && verb_spellings[i].whole.starts_with(word)) {
            return static_cast<MessageOrder::Verb>(i);
        }
    }
    return std::nullopt;
}

std::optional<int> number_in_order(std::string_view word) {
    const bool digits =
        !word.empty() && word.size() <= 9 && word.find_first_not_of("0123456789") == word.npos;
    return digits ? std::optional(std::stoi(std::string(word))) : std::nullopt;
}

constexpr std::string_view amount_letters = "ntdmcs$";
constexpr std::array amount_members{&MessageAmounts::fuel,     &MessageAmounts::tritanium,
                                    &MessageAmounts::duranium, &MessageAmounts::molybdenum,
                                    &MessageAmounts::clans,    &MessageAmounts::supplies,
                                    &MessageAmounts::money};

std::optional<MessageAmounts> amounts_in_order(std::span<const std::string_view> words) {
    MessageAmounts amounts;
    for (const std::string_view word : words) {
        const std::size_t which = amount_letters.find(word.front());
        const std::optional<int> amount =
            word.substr(1) == "max" ? MessageAmounts::most : number_in_order(word.substr(1));
        if (which == amount_letters.npos || !amount) {
            return std::nullopt;
        }
        amounts.*amount_members.at(which) = *amount;
    }
    return amounts;
}

std::string_view verb_name(MessageOrder::Verb verb) {
    return verb_spellings.at(static_cast<std::size_t>(verb)).whole;
}

void set_commanded_mission(Orders& orders, const MessageOrder& order, const MissionNumbers& missions,
                           int player) {
    if (order.verb == MessageOrder::Verb::BeamUp && order.amounts && missions.extended_from) {
        const MessageAmounts& most = *order.amounts;
        orders.set_mission(Mission::BeamUpGoods);
        orders.goods_wanted = {{most.fuel},     {most.tritanium}, {most.duranium}, {most.molybdenum},
                               {most.supplies}, {most.clans},     {most.money}};
    } else if (order.verb == MessageOrder::Verb::ExtMission && !order.numbers.empty()) {
        std::vector<int> numbers = order.numbers;
        numbers.resize(3);
        missions.set(orders, numbers[0], {numbers[1], numbers[2]}, player);
    } else {
        orders.set_mission(Mission::Unmodelled);
        orders.mission_in_game = {.name = verb_name(order.verb)};
    }
}

/// A transfer can go to any ship alongside.
void note_moved_cargo(const Ship& sender, MessageOrder::Verb verb, Game& game) {
    for (Ship& ship : game.ships) {
        if (ship.id == sender.id ||
            (verb == MessageOrder::Verb::Transfer && ship.position == sender.position)) {
            ship.unplayed_command = verb_name(verb);
        }
    }
}

} // namespace

void add_message_order(std::string_view line, MessageOrders& orders) {
    std::string plain = lower_case(line);
    std::ranges::replace(plain, '\t', ' ');
    std::vector<std::string_view> words = split(plain, ' ');
    std::erase(words, std::string_view());
    // "give ship 12 to 4" has the ship's id in third place. A planet can be given too.
    if (words.size() > 2 && verb_spelt(words[0]) == MessageOrder::Verb::Give) {
        const std::optional<int> ship =
            std::string_view("ship").starts_with(words[1]) ? number_in_order(words[2]) : std::nullopt;
        if (const std::optional<int> player = words.size() > 3 ? number_in_order(words.back()) : std::nullopt;
            ship && player) {
            orders[*ship].push_back({MessageOrder::Verb::Give, {*player}});
        }
        return;
    }
    if (words.size() < 2) {
        return;
    }
    const std::optional<MessageOrder::Verb> verb = verb_spelt(words[0]);
    const std::optional<int> ship = number_in_order(words[1]);
    if (!verb || !ship || verb == MessageOrder::Verb::Give) {
        return;
    }
    MessageOrder order{*verb};
    const auto rest = std::span(words).subspan(2);
    if (verb == MessageOrder::Verb::BeamUp || verb == MessageOrder::Verb::Unload) {
        order.amounts = amounts_in_order(rest);
    } else if (verb == MessageOrder::Verb::ExtMission) {
        for (const std::string_view word : rest) {
            const std::optional<int> number = number_in_order(word);
            if (!number || order.numbers.size() == 3) {
                break;
            }
            order.numbers.push_back(*number);
        }
    }
    orders[*ship].push_back(std::move(order));
}

void add_orders_in_message(std::string_view obscured, MessageOrders& orders) {
    std::string text(obscured);
    std::ranges::transform(text, text.begin(), [](char byte) { return static_cast<char>(byte - 13); });
    std::ranges::replace(text, '\n', '\r');
    if (!trimmed(text).starts_with('<')) {
        for (const std::string_view line : split(text, '\r')) {
            add_message_order(line, orders);
        }
    }
}

MessageOrders message_orders(const TurnFile& turn) {
    const std::string to_himself = little_endian(turn.player, 2) + little_endian(turn.player, 2);
    MessageOrders orders;
    for (const TurnCommand& command : turn.commands) {
        if (command.code == command_code::message && command.data.starts_with(to_himself)) {
            add_orders_in_message(std::string_view(command.data).substr(to_himself.size()), orders);
        }
    }
    return orders;
}

std::string command_lines(const MessageOrders& orders) {
    std::string text;
    for (const auto& [ship, given] : orders) {
        for (const MessageOrder& order : given) {
            text += fmt::format("{}{} {}", verb_name(order.verb),
                                order.verb == MessageOrder::Verb::Give ? " ship" : "", ship);
            for (const int number : order.numbers) {
                text += fmt::format(" {}", number);
            }
            for (std::size_t i = 0; order.amounts && i < amount_members.size(); ++i) {
                const int amount = (*order.amounts).*amount_members.at(i);
                text += fmt::format(" {}{}", amount_letters[i],
                                    amount == MessageAmounts::most ? "max" : std::to_string(amount));
            }
            text += order.amounts || !order.numbers.empty() ? "\n" : " ?\n";
        }
    }
    return text;
}

const MessageOrder* mission_order(const MessageOrders& orders, int ship_id) {
    const MessageOrder* chosen = nullptr;
    if (const auto found = orders.find(ship_id); found != orders.end()) {
        for (const MessageOrder& order : found->second) {
            if (order.verb <= (chosen != nullptr ? chosen->verb : MessageOrder::Verb::ExtMission)) {
                chosen = &order;
            }
        }
    }
    return chosen;
}

void obey_message_orders(const MessageOrders& orders, Game& game) {
    for (Ship& ship : game.ships) {
        if (const MessageOrder* order = mission_order(orders, ship.id)) {
            set_commanded_mission(ship.orders, *order, game.missions_of(ship.design), game.player);
            game.warnings.push_back(fmt::format(
                "a message gives PHost the command {} for ship {}: the mission set for it has no effect",
                verb_name(order->verb), ship.id));
        } else if (ship.orders.mission == Mission::BeamUpGoods) {
            ship.orders.goods_wanted = Stock{};
        }
    }
    for (const auto& [id, given] : orders) {
        for (const MessageOrder& order : given) {
            Ship* ship = find_id(game.ships, id);
            if (ship != nullptr && order.verb == MessageOrder::Verb::Give) {
                ship->orders.given_to = order.numbers.front();
            } else if (ship != nullptr && order.verb >= MessageOrder::Verb::Unload) {
                note_moved_cargo(*ship, order.verb, game);
            }
        }
    }
}

} // namespace warpline
