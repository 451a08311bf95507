#include "formats/nu/nu_fields.hpp"

#include "base/text.hpp"

namespace warpline {

int nu_id(const JsonValue& entry) {
    return entry["id"].number(valid::id);
}

Position nu_position(const JsonValue& entry) {
    return {entry["x"].number(valid::coordinate), entry["y"].number(valid::coordinate)};
}

Kilotons nu_amount(const JsonValue& entry, std::string_view key) {
    return {entry.number_or(key, 0, valid::amount)};
}

std::string nu_text(const JsonValue& entry, std::string_view key) {
    constexpr std::size_t longest = 1000;
    const std::optional<JsonValue> value = entry.find(key);
    return value ? printable(value->text().substr(0, longest)) : std::string();
}

} // namespace warpline
