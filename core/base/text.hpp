#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace warpline {

inline constexpr std::string_view utf8_byte_order_mark = "\xEF\xBB\xBF";
inline constexpr std::string_view replacement_character = "\xEF\xBF\xBD";

/// ASCII letters only; other bytes pass through.
std::string lower_case(std::string_view text);

/// Without the blanks, no-break spaces and line ends around it.
std::string_view trimmed(std::string_view text);

/// Letters and digits only, in lower case: "Tow Mass" and "tow_mass" compare equal.
std::string folded(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// "9", "+9", "9.0", "9,00" and "9e0". Not "9.000", which may be nine thousand.
std::optional<std::int64_t> whole_number(std::string_view text);

/// The number in `text`, or an InputError naming `place`, the value and what is allowed.
int number_between(std::string_view text, int low, int high, std::string_view place);

/// Safe for a terminal: control characters, direction overrides and invalid UTF-8 become '?'.
/// Safe for XML too: Unicode's noncharacters become the replacement character.
std::string printable(std::string_view text);

/// Printable, in single quotes, and cut if long: how messages show a user's value.
std::string quoted_value(std::string_view text);

/// "1 turn", "2 turns".
std::string counted(std::int64_t count, std::string_view noun);

} // namespace warpline
