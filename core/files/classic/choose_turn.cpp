#include "base/text.hpp"
#include "files/classic/classic_game.hpp"
#include "files/classic/file_names.hpp"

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
        reject("{}: holds the turns of players {}: choose one with --player", folder.name(),
               joined(numbers, ", "));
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

bool has_ship_orders(const TurnRecords& turn) {
    if (!turn.edited || !turn.received) {
        return turn.edited.has_value();
    }
    const Records& before = turn.received->ships;
    const Records& after = turn.edited->ships;
    return !std::equal(before.begin(), before.end(), after.begin(), after.end(),
                       [](const ByteReader& a, const ByteReader& b) { return a.bytes() == b.bytes(); });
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
    const std::string orders_file = fmt::format("player{}.trn", turn.stamp.player);
    if (options.as_received && turn.received) {
        turn.edited.reset();
    } else if (options.as_received) {
        turn.warnings.emplace_back(
            "without the result or the .dis files, the ships are as the player left them");
    } else if (folder.has(orders_file) && !has_ship_orders(turn)) {
        turn.warnings.push_back(fmt::format(
            "{} may hold newer orders, and is not read: unpack the turn with your client to have them used",
            orders_file));
    }
    return turn;
}

} // namespace warpline
