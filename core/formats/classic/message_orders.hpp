#pragma once

#include "game/game.hpp"

#include <map>
#include <optional>
#include <vector>

// PHost's commands for ships, which a player writes in messages to himself. No text is kept.
namespace warpline {

struct TurnFile;

/// As in "N100 Tmax".
struct MessageAmounts {
    static constexpr int most = 1'000'000'000; ///< stands for "max"

    int fuel = 0;
    int tritanium = 0;
    int duranium = 0;
    int molybdenum = 0;
    int clans = 0;
    int supplies = 0;
    int money = 0;

    bool operator==(const MessageAmounts&) const = default;
};

struct MessageOrder {
    /// Of the three that set a mission, PHost obeys the earliest here.
    enum class Verb { Refit, BeamUp, ExtMission, Unload, Transfer, Give };

    Verb verb = Verb::Refit;
    std::vector<int> numbers; ///< ExtMission: the mission, and up to two parameters. Give: the player.
    std::optional<MessageAmounts> amounts; ///< BeamUp and Unload, if every word is understood

    bool operator==(const MessageOrder&) const = default;
};

/// By ship id, and for each ship in the order of writing.
using MessageOrders = std::map<int, std::vector<MessageOrder>>;

MessageOrders message_orders(const TurnFile& turn);

/// A line that is no command for a ship adds nothing.
void add_message_order(std::string_view line, MessageOrders& orders);

/// `obscured` is the text as the files have it.
void add_orders_in_message(std::string_view obscured, MessageOrders& orders);

/// One to a line, without what Warpline does not read of them.
std::string command_lines(const MessageOrders& orders);

/// The order that sets the ship's mission in place of the one in its record, or null.
const MessageOrder* mission_order(const MessageOrders& orders, int ship_id);

/// Gives the ships the missions that the commands set, and marks those whose cargo they move.
void obey_message_orders(const MessageOrders& orders, Game& game);

} // namespace warpline
