#pragma once

#include "formats/classic/byte_reader.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace warpline {

/// A message with a tag such as "(-m0030)". The host writes the tag, so players cannot forge a kind.
struct Message {
    char kind = 0;
    int number = 0;   ///< from the tag
    bool old = false; ///< repeated from the turn before
    std::string text; ///< in lower case, with lines ending in CR, and without the sender's name

    bool says(std::string_view words) const { return text.find(words) != std::string::npos; }

    /// What follows `label` on its line. Empty if there is no such label.
    std::string_view after(std::string_view label) const;
    std::optional<int> number_after(std::string_view label) const;
    std::optional<Position> position_after(std::string_view label) const;
};

/// The tagged messages of `directory`, the old ones first. Its pointers lead into `file`.
std::vector<Message> read_messages(const ByteReader& directory, const ByteReader& file);

/// The runs of digits in `text`, up to the first that is too long for an int.
std::vector<int> numbers_in(std::string_view text);

} // namespace warpline
