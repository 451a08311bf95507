#include "formats/classic/client_state.hpp"

#include "base/text.hpp"
#include "formats/classic/config_text.hpp"
#include "formats/classic/turn_records.hpp"

namespace warpline {
namespace {

constexpr std::string_view mark_unread = "# some commands could not be read";
constexpr std::string_view mark_shareware = "# shareware key";
constexpr std::string_view mark_dos_form = "# turn file in DOS form";
constexpr std::string_view mark_phost_battle = "# battles by PHost";

void append(MessageOrders& orders, const MessageOrders& more) {
    for (const auto& [ship, given] : more) {
        orders[ship].insert(orders[ship].end(), given.begin(), given.end());
    }
}

/// Its layout is not known, but like the other outbox it is taken to begin with a count.
void refuse_winplan_outbox(const std::optional<File>& outbox) {
    if (outbox && outbox->bytes.substr(0, 2).find_first_not_of('\0') != std::string::npos) {
        reject("{}: Winplan's outbox is not empty, and Warpline cannot read it", outbox->name);
    }
}

} // namespace

MessageOrders commands_in_outbox(const ByteReader& outbox, int player) {
    MessageOrders orders;
    int total = 0;
    for (const ByteReader& entry :
         outbox.size() == 0 ? Records() : outbox.counted_records(10, "a message's entry")) {
        const ByteReader text = outbox.part(entry.pointer(0), entry.i16(4), "a message");
        if ((total += text.size()) > outbox.size()) {
            reject("{}: damaged: the messages overlap", outbox.source());
        }
        if (entry.i16(6) == player && entry.i16(8) == player) {
            add_orders_in_message(text.bytes(), orders);
        }
    }
    return orders;
}

std::optional<MessageOrders> commands_in_list(const File& list, std::string_view timestamp) {
    constexpr std::string_view time_label = "$time";
    MessageOrders orders;
    for (const NumberedLine& line : config_lines(list)) {
        const std::string_view text = trimmed(line.text.substr(0, line.text.find('#')));
        if (!lower_case(text).starts_with(time_label)) {
            add_message_order(text, orders);
        } else if (trimmed(text.substr(time_label.size())) != timestamp) {
            return std::nullopt;
        }
    }
    return orders;
}

/// Each letter of the key's first line is stored times 13 times its place.
bool is_shareware_key(const ByteReader& registration) {
    constexpr std::string_view first_line = "VGA Planets shareware";
    for (int i = 0; i < std::ssize(first_line); ++i) {
        if (registration.i32(4 * i) != first_line[i] * 13 * (i + 1)) {
            return false;
        }
    }
    return true;
}

void read_client_files(const Folder& folder, bool has_turn_file, TurnRecords& turn) {
    constexpr std::string_view consequence = "ships that a command in it could touch are estimates";
    ClientState& client = turn.client;
    const int player = turn.stamp.player;
    std::optional<MessageOrders> unsent;
    if (turn.unpacked) {
        attempt(client.unread, consequence, [&] {
            if (std::optional<File> outbox = folder.read(fmt::format("mess{}.dat", player))) {
                unsent = commands_in_outbox(ByteReader(std::move(*outbox)), player);
            }
        });
        attempt(client.unread, consequence,
                [&] { refuse_winplan_outbox(folder.read(fmt::format("mess35{}.dat", player))); });
    }
    attempt(client.unread, consequence, [&] {
        const std::optional<File> list = folder.read(fmt::format("cmd{}.txt", player));
        if (const auto listed = list ? commands_in_list(*list, turn.stamp.timestamp) : std::nullopt) {
            append(unsent ? *unsent : client.commands, *listed);
        }
    });
    if (unsent && client.unread.empty()) {
        client.commands.clear();
    }
    append(client.commands, unsent.value_or(MessageOrders{}));
    attempt(turn.warnings, "a registered key is assumed", [&] {
        if (std::optional<File> key = has_turn_file ? std::nullopt : folder.read("fizz.bin")) {
            client.has_shareware_key =
                is_shareware_key(ByteReader(std::move(*key)).part(136, 204, "the registration"));
        }
    });
}

std::string kept_client_state(const TurnRecords& turn) {
    const ClientState& client = turn.client;
    std::string text = command_lines(client.commands);
    for (const auto& [holds, mark] :
         {std::pair{!client.unread.empty(), mark_unread}, std::pair{client.has_shareware_key, mark_shareware},
          std::pair{client.sends_dos_form, mark_dos_form},
          std::pair{turn.has_phost_battle, mark_phost_battle}}) {
        text += holds ? fmt::format("{}\n", mark) : "";
    }
    return text;
}

void read_kept_client_state(const File& file, TurnRecords& turn) {
    const auto has = [&](std::string_view mark) { return file.bytes.find(mark) != std::string::npos; };
    turn.client = {.commands = commands_in_list(file, turn.stamp.timestamp).value_or(MessageOrders{}),
                   .has_shareware_key = has(mark_shareware),
                   .sends_dos_form = has(mark_dos_form)};
    if (has(mark_unread)) {
        turn.client.unread.emplace_back("the outbox could not be read when this turn was kept");
    }
    turn.has_phost_battle = turn.has_phost_battle || has(mark_phost_battle);
}

} // namespace warpline
