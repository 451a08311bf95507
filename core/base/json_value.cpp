#include "base/json_value.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>
#include <set>

#include <nlohmann/json.hpp>

namespace warpline {

/// What all values of one document share.
struct JsonValue::Reading {
    struct Visit {
        std::string place;
        std::set<std::string, std::less<>> keys; ///< those that were asked for
    };

    std::string source;
    JsonDialect dialect;
    std::map<const nlohmann::json*, Visit> visits; ///< to the objects of a strict document
};

JsonValue::JsonValue(const nlohmann::json& document, std::string_view source, JsonDialect dialect)
    : json_(&document), reading_(std::make_shared<Reading>(Reading{std::string(source), dialect})) {}

const std::string& JsonValue::source() const {
    return reading_->source;
}

bool JsonValue::is_strict() const {
    return reading_->dialect != JsonDialect::Nu;
}

std::string JsonValue::place() const {
    if (!parent_) {
        return source();
    }
    if (entry_ != 0) {
        return fmt::format("{} #{}", parent_->place(), entry_);
    }
    return parent_->place_of(key_);
}

std::string JsonValue::place_of(std::string_view key) const {
    if (reading_->dialect == JsonDialect::Question) {
        return operator""_field(key.data(), key.size());
    }
    return is_strict() ? fmt::format("{}: {}", place(), key) : nu_place_of(key);
}

std::string JsonValue::nu_place_of(std::string_view key) const {
    std::string words = fmt::format("{}: '{}'", source(), key);
    if (!key_.empty()) {
        words += fmt::format(" in '{}'", key_);
    }
    if (const auto id = json_->find("id"); key != "id" && id != json_->end() && id->is_number() && *id != 0) {
        words += fmt::format(" (id {})", id->get<double>());
    }
    return words;
}

void JsonValue::expect(bool holds, std::string_view what) const {
    if (!holds) {
        reject("{}{} {}", place(), is_strict() ? ": must be" : " is not", what);
    }
}

void JsonValue::refuse(std::string_view key, std::string_view fault) const {
    reject("{} {}",
           reading_->dialect == JsonDialect::Strict ? fmt::format("{}: '{}'", place(), key) : place_of(key),
           fault);
}

int JsonValue::number(Range range) const {
    const bool is_flag = !is_strict() && json_->is_boolean();
    expect(is_flag || json_->is_number(), "a number");
    if (is_strict()) {
        // A plan can be edited by hand, so its numbers are read like any that a player types.
        return number_between(json_->dump(), range.low, range.high, place());
    }
    const double value = is_flag ? static_cast<double>(json_->get<bool>()) : json_->get<double>();
    if (!range.holds(value) || value != std::floor(value)) {
        reject("{} is {}, not a whole number from {} to {}", place(), value, range.low, range.high);
    }
    return static_cast<int>(value);
}

double JsonValue::decimal(Range range) const {
    expect(is_number() && range.holds(json_->get<double>()),
           fmt::format("a number from {} to {}", range.low, range.high));
    return json_->get<double>();
}

bool JsonValue::is_list() const {
    return json_->is_array();
}

bool JsonValue::is_number() const {
    return json_->is_number();
}

bool JsonValue::flag() const {
    if (!is_strict()) {
        return number(any_int) != 0;
    }
    expect(json_->is_boolean(), "true or false");
    return json_->get<bool>();
}

bool JsonValue::is_text() const {
    return json_->is_string();
}

std::string JsonValue::text() const {
    expect(is_text(), "text");
    return json_->get<std::string>();
}

std::filesystem::path JsonValue::path() const {
    return path_of(text()).make_preferred();
}

std::vector<JsonValue> JsonValue::list(int fewest, int most) const {
    if (!is_strict()) {
        expect(json_->is_array(), "a list");
        if (std::ssize(*json_) > most) {
            reject("{} has more than the limit of {} entries", place(), most);
        }
    }
    expect(json_->is_array() && std::ssize(*json_) >= fewest && std::ssize(*json_) <= most,
           fmt::format("a list of {}{} entries", fewest == most ? "" : fmt::format("{} to ", fewest), most));
    JsonValue entry = member(key_, *json_);
    std::vector<JsonValue> entries;
    entries.reserve(json_->size());
    for (const nlohmann::json& json : *json_) {
        entry.json_ = &json;
        ++entry.entry_;
        entries.push_back(entry);
    }
    return entries;
}

std::pair<int, int> JsonValue::pair(int low, int high) const {
    expect(json_->is_array() && json_->size() == 2, "a pair of numbers");
    const auto both = list(2, 2);
    return {both[0].number(low, high), both[1].number(low, high)};
}

Position JsonValue::point() const {
    const auto [x, y] = pair(-limits::coordinate, limits::coordinate);
    return {x, y};
}

JsonValue JsonValue::member(std::string_view key, const nlohmann::json& json) const {
    JsonValue value = *this;
    value.json_ = &json;
    value.parent_ = std::make_shared<JsonValue>(*this);
    value.key_ = key;
    value.entry_ = 0;
    return value;
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
    if (is_strict()) {
        expect(json_->is_object(), "an object");
        const auto [visit, is_first] = reading_->visits.try_emplace(json_);
        if (is_first) {
            visit->second.place = place();
        }
        visit->second.keys.emplace(key);
    }
    const auto found = json_->find(key);
    if (found == json_->end() || (found->is_null() && reading_->dialect != JsonDialect::Strict)) {
        return std::nullopt;
    }
    return member(key, *found);
}

JsonValue JsonValue::operator[](std::string_view key) const {
    std::optional<JsonValue> value = find(key);
    if (!value) {
        refuse(key, "is missing");
    }
    return std::move(*value);
}

int JsonValue::number_or(std::string_view key, int fallback, Range range) const {
    const std::optional<JsonValue> value = find(key);
    return value ? value->number(range) : fallback;
}

bool JsonValue::flag_at(std::string_view key) const {
    const std::optional<JsonValue> value = find(key);
    return value && value->flag();
}

JsonValue JsonValue::object_at(std::string_view key) const {
    static const nlohmann::json empty = nlohmann::json::object();
    JsonValue value = find(key).value_or(member(key, empty));
    value.expect(value.json_->is_object(), "an object");
    return value;
}

std::vector<JsonValue> JsonValue::list_at(std::string_view key, int most) const {
    const std::optional<JsonValue> value = find(key);
    return value ? value->list(0, most) : std::vector<JsonValue>();
}

std::vector<std::string_view> JsonValue::keys_where(bool (*is_wanted)(const nlohmann::json&)) const {
    expect(json_->is_object(), "an object");
    std::vector<std::string_view> keys;
    for (const auto& [key, value] : json_->get_ref<const nlohmann::json::object_t&>()) {
        if (is_wanted(value)) {
            keys.emplace_back(key);
        }
    }
    return keys;
}

std::vector<std::string> JsonValue::asked_keys() const {
    const auto& keys = reading_->visits[json_].keys;
    return {keys.begin(), keys.end()};
}

std::vector<std::pair<std::string, std::string>> JsonValue::unknown_keys() const {
    assert(is_strict());
    std::vector<std::pair<std::string, std::string>> unknown;
    for (const auto& [object, visit] : reading_->visits) {
        for (const auto& item : object->items()) {
            if (!visit.keys.contains(item.key())) {
                unknown.emplace_back(visit.place, item.key());
            }
        }
    }
    std::ranges::sort(unknown);
    return unknown;
}

} // namespace warpline
