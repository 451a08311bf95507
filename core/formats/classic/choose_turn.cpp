#include "base/text.hpp"
#include "formats/classic/classic_game.hpp"
#include "formats/classic/file_names.hpp"
#include "formats/classic/turn_file.hpp"

#include <algorithm>

namespace warpline {
namespace {

int chosen_player(const Folder& folder, std::optional<int> named, std::optional<int> wanted) {
    if (named && wanted && *named != *wanted) {
        reject("{}: the file named belongs to player {}, not to player {}", folder.name(), *named, *wanted);
    }
    if (named) {
        return *named;
    }
    const std::vector<int> players = players_in(folder);
    std::vector<std::string> numbers(players.size());
    std::transform(players.begin(), players.end(), numbers.begin(), [](int n) { return std::to_string(n); });
    if (wanted && std::find(players.begin(), players.end(), *wanted) == players.end()) {
        reject("{}: has no turn of player {}, only of {}", folder.name(), *wanted, joined(numbers, ", "));
    }
    if (!wanted && players.size() != 1) {
        reject("{}: holds the turns of players {}: choose one with {}", folder.name(), joined(numbers, ", "),
               "player"_field);
    }
    return wanted ? *wanted : players.front();
}

TurnRecords result_in_folder(const Folder& folder, int player) {
    std::optional<File> file = folder.read(result_name(player));
    if (!file) {
        reject("{0}: has neither player{1}.rst nor gen{1}.dat with ship{1}.dat", folder.name(), player);
    }
    const std::string name = file->name;
    TurnRecords result = read_result_file(std::move(*file));
    if (result.stamp.player != player) {
        reject("{}: belongs to player {}, not to player {}", name, result.stamp.player, player);
    }
    return result;
}

/// The result has all the host's reports, some of which unpackers drop.
TurnRecords with_orders(TurnRecords result, const TurnRecords& unpacked) {
    result.edited = unpacked.edited;
    result.unpacked = true;
    result.as_unpacked = unpacked.as_unpacked;
    result.sums_hold = result.sums_hold && unpacked.sums_hold;
    result.warnings.insert(result.warnings.end(), unpacked.warnings.begin(), unpacked.warnings.end());
    return result;
}

TurnRecords result_with_current_orders(TurnRecords result, const Folder& folder) {
    TurnRecords unpacked;
    const auto read = [&] { unpacked = read_unpacked_files(folder, result.stamp.player); };
    if (has_unpacked_files(folder, result.stamp.player) &&
        attempt(result.warnings, "the orders in the unpacked files are ignored", read) &&
        unpacked.stamp == result.stamp) {
        return with_orders(std::move(result), unpacked);
    }
    return result;
}

/// Of two different turns: the one named, or else the later. The result wins a tie, as after a second run.
TurnRecords preferred_turn(TurnRecords result, TurnRecords unpacked, bool unpacked_named) {
    if (unpacked.stamp.turn > result.stamp.turn) {
        return unpacked;
    }
    TurnRecords& chosen = unpacked_named ? unpacked : result;
    chosen.warnings.push_back(
        fmt::format("the unpacked files (turn {}) are from an earlier host run than {} (turn {}); {}",
                    unpacked.stamp.turn, result_name(result.stamp.player), result.stamp.turn,
                    unpacked_named ? "the result is ignored" : "they are ignored"));
    return std::move(chosen);
}

TurnRecords turn_in_folder(const Folder& folder, int player, bool unpacked_named) {
    if (!unpacked_named && !has_unpacked_files(folder, player)) {
        return result_in_folder(folder, player);
    }
    if (!folder.has(result_name(player))) {
        return read_unpacked_files(folder, player);
    }
    TurnRecords result;
    if (Warnings damage;
        !attempt(damage, "the result is ignored", [&] { result = result_in_folder(folder, player); })) {
        TurnRecords unpacked = read_unpacked_files(folder, player);
        unpacked.warnings.push_back(damage.front());
        return unpacked;
    }
    TurnRecords unpacked;
    const auto read = [&] { unpacked = read_unpacked_files(folder, player); };
    if (unpacked_named) {
        read();
    } else if (!attempt(result.warnings, "the orders in the unpacked files are ignored", read)) {
        return result;
    }
    return unpacked.stamp == result.stamp
               ? with_orders(std::move(result), unpacked)
               : preferred_turn(std::move(result), std::move(unpacked), unpacked_named);
}

/// Unpacked files win over a turn file, which is only made from them.
void add_turn_file(const File& file, TurnRecords& turn) {
    const TurnFile orders = read_turn_file(file);
    const auto warn = [&](std::string_view what) {
        turn.warnings.push_back(fmt::format("{}: {}", file.name, what));
    };

    if (!orders.sums_hold) {
        warn("its checksum is wrong; the file may be damaged, and the host will refuse it");
    }
    if (has_unknown_commands(orders)) {
        warn("has commands of an unknown kind, for which PHost refuses the whole turn");
    }
    const std::optional<Units>& start = turn.as_unpacked ? turn.as_unpacked : turn.received;
    CommandedUnits after =
        with_commands(start ? *start : turn.units(), turn.stamp.player, orders.commands, file.name);
    if (!after.strangers.empty()) {
        warn(fmt::format("has orders for {}, which the player does not have; such orders are ignored",
                         after.strangers.front()));
    }
    const bool is_current = !turn.unpacked || same_orders(after.units, turn.units());
    turn.client = {.commands = is_current ? message_orders(orders) : MessageOrders{},
                   .has_shareware_key = is_shareware_key(ByteReader({file.name, orders.registration})),
                   .sends_dos_form = orders.winplan_trailer.empty()};
    if (!turn.unpacked) {
        turn.sums_hold = turn.sums_hold && orders.sums_hold;
        turn.edited = std::move(after.units);
    } else if (!is_current) {
        warn(
            "differs from the unpacked files, whose orders are used: make the turn again before you send it");
    }
}

void add_what_the_client_sends(const Folder& folder, TurnRecords& turn) {
    bool has_turn_file = false;
    attempt(turn.warnings, "its orders are ignored", [&] {
        const std::optional<File> file = folder.read(turn_file_name(turn.stamp.player));
        if (file && belongs_to(*file, turn.stamp)) {
            add_turn_file(*file, turn);
            has_turn_file = true;
        } else if (const std::optional<File> kept = folder.read(std::string(kept_commands_name))) {
            read_kept_client_state(*kept, turn);
        }
    });
    read_client_files(folder, has_turn_file, turn);
}

} // namespace

TurnRecords choose_turn(const ClassicSource& source, const LoadOptions& options) {
    const Folder& folder = source.folders.front();
    TurnRecords turn;
    if (source.named_result) {
        turn = result_with_current_orders(read_result_file(*source.named_result), folder);
        chosen_player(folder, turn.stamp.player, options.player);
    } else {
        turn = turn_in_folder(folder, chosen_player(folder, source.named_player, options.player),
                              source.unpacked_named);
    }
    if (!options.as_received) {
        add_what_the_client_sends(folder, turn);
    } else if (turn.received) {
        turn.edited.reset();
    } else {
        turn.warnings.emplace_back(
            "without the result or the .dis files, the ships are as the player left them");
    }
    if (folder.has(std::string(journal_name))) {
        turn.warnings.push_back(
            fmt::format("{}: the writing of orders was cut off, so the files may not fit together: "
                        "write the orders again, which repairs them, before you start the client",
                        folder.name()));
    }
    return turn;
}

} // namespace warpline
