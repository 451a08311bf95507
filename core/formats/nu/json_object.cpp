#include "formats/nu/json_object.hpp"

#include "base/text.hpp"

#include <cmath>

namespace warpline {

std::size_t JsonObject::index_of(std::string_view key) const {
    const JsonTree& tree = *tree_;
    if (index_ == absent || !std::holds_alternative<JsonNode::Object>(tree[index_].value)) {
        return absent;
    }
    for (std::size_t member = index_ + 1; member < tree[index_].end; member = tree[member].end) {
        if (tree[member].key == key) {
            return std::holds_alternative<std::monostate>(tree[member].value) ? absent : member;
        }
    }
    return absent;
}

const JsonNode::Value* JsonObject::find(std::string_view key) const {
    const std::size_t index = index_of(key);
    return index == absent ? nullptr : &(*tree_)[index].value;
}

JsonObject JsonObject::at(std::size_t index, std::string_view name) const {
    JsonObject other = *this;
    other.index_ = index;
    other.name_ = name;
    return other;
}

void JsonObject::refuse(std::string_view key, std::string_view fault) const {
    std::string place = name_.empty() ? "" : fmt::format(" in '{}'", name_);
    if (const double* id = std::get_if<double>(find("id")); id != nullptr && key != "id" && *id != 0) {
        place += fmt::format(" (id {})", *id);
    }
    reject("{}: '{}'{} {}", source_, key, place, fault);
}

int JsonObject::number(std::string_view key, Range range) const {
    if (!has(key)) {
        refuse(key, "is missing");
    }
    return number_or(key, 0, range);
}

int JsonObject::number_or(std::string_view key, int fallback, Range range) const {
    const JsonNode::Value* value = find(key);
    if (value == nullptr) {
        return fallback;
    }
    const double* number = std::get_if<double>(value);
    if (number == nullptr) {
        refuse(key, "is not a number");
    }
    if (!range.holds(*number) || *number != std::floor(*number)) {
        refuse(key, fmt::format("is {}, not a whole number from {} to {}", *number, range.low, range.high));
    }
    return static_cast<int>(*number);
}

std::string JsonObject::text(std::string_view key) const {
    constexpr std::size_t longest = 1000;
    const JsonNode::Value* value = find(key);
    if (value == nullptr) {
        return {};
    }
    const std::string* text = std::get_if<std::string>(value);
    if (text == nullptr) {
        refuse(key, "is not text");
    }
    return printable(std::string_view(*text).substr(0, longest));
}

JsonObject JsonObject::object(std::string_view key) const {
    const JsonNode::Value* value = find(key);
    if (value != nullptr && !std::holds_alternative<JsonNode::Object>(*value)) {
        refuse(key, "is not an object");
    }
    return at(index_of(key), key);
}

std::vector<JsonObject> JsonObject::list(std::string_view key) const {
    const JsonTree& tree = *tree_;
    const std::size_t array = index_of(key);
    std::vector<JsonObject> items;
    if (array == absent) {
        return items;
    }
    if (!std::holds_alternative<JsonNode::Array>(tree[array].value)) {
        refuse(key, "is not a list");
    }
    for (std::size_t item = array + 1; item < tree[array].end; item = tree[item].end) {
        if (items.size() == limits::json_list) {
            refuse(key, fmt::format("has more than the limit of {} entries", limits::json_list));
        }
        items.push_back(at(item, key));
    }
    return items;
}

std::vector<std::string_view> JsonObject::keys_in_use() const {
    const JsonTree& tree = *tree_;
    std::vector<std::string_view> keys;
    for (std::size_t member = index_ + 1; index_ != absent && member < tree[index_].end;
         member = tree[member].end) {
        const JsonNode& node = tree[member];
        const double* number = std::get_if<double>(&node.value);
        const std::string* text = std::get_if<std::string>(&node.value);
        if ((number != nullptr && *number != 0) || (text != nullptr && !text->empty()) ||
            node.end > member + 1) {
            keys.push_back(node.key);
        }
    }
    return keys;
}

std::vector<std::string_view> JsonObject::lists_of_places() const {
    const JsonTree& tree = *tree_;
    std::vector<std::string_view> keys;
    for (std::size_t member = index_ + 1; index_ != absent && member < tree[index_].end;
         member = tree[member].end) {
        if (std::holds_alternative<JsonNode::Array>(tree[member].value) && tree[member].end > member + 1 &&
            at(member + 1, {}).has("x")) {
            keys.push_back(tree[member].key);
        }
    }
    return keys;
}

} // namespace warpline
