#pragma once

#include "formats/classic/byte_reader.hpp"
#include "formats/classic/message_orders.hpp"

// What the player's client will send to the host besides the orders of its units.

namespace warpline {

struct TurnRecords;

struct ClientState {
    MessageOrders commands;
    Warnings unread; ///< why some commands may be missing, which matters only under PHost
    bool has_shareware_key = false;
    bool sends_dos_form = false;
};

/// Those in the messages of a messN.dat that the player writes to himself.
MessageOrders commands_in_outbox(const ByteReader& outbox, int player);

/// Those in PCC2's cmdN.txt. Nothing if it is of another turn.
std::optional<MessageOrders> commands_in_list(const File& list, std::string_view timestamp);

/// `registration` is the block of fizz.bin or of a turn file.
bool is_shareware_key(const ByteReader& registration);

/// Adds what the client's own files say to what a turn file has. An outbox that is there has the last word.
void read_client_files(const Folder& folder, bool has_turn_file, TurnRecords& turn);

/// A kept turn has none of the client's files, and this one in their place.
inline constexpr std::string_view kept_commands_name = "warpline-commands.txt";

/// Empty if there is nothing to keep.
std::string kept_client_state(const TurnRecords& turn);
void read_kept_client_state(const File& file, TurnRecords& turn);

} // namespace warpline
