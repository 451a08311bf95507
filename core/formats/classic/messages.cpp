#include "formats/classic/messages.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <charconv>

namespace warpline {
namespace {

std::optional<Message> tagged_message(std::string_view encoded) {
    std::string text(encoded);
    for (char& c : text) {
        c = static_cast<char>(c - 13);
    }
    if (text.size() < 3 || text[0] != '(' || (text[1] != '-' && text[1] != 'o')) {
        return std::nullopt;
    }
    Message message{.kind = text[2], .old = text[1] == 'o', .text = lower_case(text)};
    message.number = message.number_after("(").value_or(0);
    // A ship's name could pass for a part of the report.
    if (const std::size_t sender = message.text.find("\rfrom:"); sender != std::string::npos) {
        message.text.erase(sender, message.text.find('\r', sender + 1) - sender);
    }
    return message;
}

} // namespace

std::string_view Message::after(std::string_view label) const {
    const std::size_t start = text.find(label);
    if (start == std::string::npos) {
        return {};
    }
    const std::string_view rest = std::string_view(text).substr(start + label.size());
    return rest.substr(0, rest.find('\r'));
}

std::optional<int> Message::number_after(std::string_view label) const {
    const std::vector<int> numbers = numbers_in(after(label));
    return numbers.empty() ? std::nullopt : std::optional(numbers.front());
}

std::optional<Position> Message::position_after(std::string_view label) const {
    const std::vector<int> numbers = numbers_in(after(label));
    if (numbers.size() < 2 || std::max(numbers[0], numbers[1]) > limits::coordinate) {
        return std::nullopt;
    }
    return Position{numbers[0], numbers[1]};
}

std::vector<Message> read_messages(const ByteReader& directory, const ByteReader& file) {
    std::vector<Message> messages;
    int total = 0;
    for (const ByteReader& entry : directory.counted_records(6, "a message's entry")) {
        const ByteReader encoded = file.part(entry.pointer(0), entry.i16(4), "a message");
        total += encoded.size();
        if (total > file.size()) {
            reject("{}: damaged: the messages overlap", file.source());
        }
        if (std::optional<Message> message = tagged_message(encoded.bytes())) {
            messages.push_back(std::move(*message));
        }
    }
    std::stable_partition(messages.begin(), messages.end(),
                          [](const Message& message) { return message.old; });
    return messages;
}

std::vector<int> numbers_in(std::string_view text) {
    std::vector<int> numbers;
    for (std::size_t start = 0; (start = text.find_first_of("0123456789")) != std::string_view::npos;) {
        int value = 0;
        const auto parsed = std::from_chars(text.data() + start, text.data() + text.size(), value);
        if (parsed.ec != std::errc()) {
            break;
        }
        numbers.push_back(value);
        text.remove_prefix(static_cast<std::size_t>(parsed.ptr - text.data()));
    }
    return numbers;
}

} // namespace warpline
