#include "formats/nu/nu_fields.hpp"

#include "base/text.hpp"

#include <nlohmann/json.hpp>

namespace warpline {

namespace {

bool is_in_use(const nlohmann::json& value) {
    if (value.is_boolean()) {
        return value.get<bool>();
    }
    if (value.is_number()) {
        return value.get<double>() != 0;
    }
    return value.is_string() ? !value.get_ref<const std::string&>().empty() : !value.empty();
}

} // namespace

std::vector<std::string_view> keys_in_use(const JsonValue& entry) {
    return entry.keys_where(is_in_use);
}

void note_unplayed_keys(const JsonValue& entry, Feature bearer, Game& game) {
    for (const std::string_view key : keys_in_use(entry)) {
        bearer.name = key;
        note_if_unplayed(game, bearer);
    }
}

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
