#pragma once

#include "formats/nu/json_tree.hpp"
#include "formats/records.hpp"

#include <limits>
#include <optional>
#include <string_view>
#include <vector>

namespace warpline {

inline constexpr Range any_int{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

/// Checked access to an object's members. Null counts as missing. A member of the wrong type or out of range
/// is an InputError that names its place, and never quotes text.
class JsonObject {
public:
    /// The root of `tree`. Both arguments must outlive the object and those taken from it.
    JsonObject(const JsonTree& tree, std::string_view source) : tree_(&tree), source_(source) {}

    std::string_view source() const { return source_; }
    bool has(std::string_view key) const { return find(key) != nullptr; }

    int number(std::string_view key, Range range) const;
    int number_or(std::string_view key, int fallback, Range range = any_int) const;
    Kilotons amount(std::string_view key) const { return {number_or(key, 0, valid::amount)}; }
    Position position() const { return {number("x", valid::coordinate), number("y", valid::coordinate)}; }
    int id() const { return number("id", valid::id); }
    bool flag(std::string_view key) const { return number_or(key, 0) != 0; }

    /// Printable, and empty if missing.
    std::string text(std::string_view key) const;

    /// Without members if missing. `key` must outlive the result.
    JsonObject object(std::string_view key) const;
    std::vector<JsonObject> list(std::string_view key) const;

    /// The keys of the members that are not 0, false, empty or null.
    std::vector<std::string_view> keys_in_use() const;
    /// Those of them whose value is a list of objects with a place.
    std::vector<std::string_view> lists_of_places() const;

    [[noreturn]] void refuse(std::string_view key, std::string_view fault) const;

private:
    static constexpr std::size_t absent = std::numeric_limits<std::size_t>::max();

    std::size_t index_of(std::string_view key) const;
    const JsonNode::Value* find(std::string_view key) const;
    JsonObject at(std::size_t index, std::string_view name) const;

    const JsonTree* tree_;
    std::string_view source_;
    std::string_view name_; ///< the key that led here
    std::size_t index_ = 0;
};

} // namespace warpline
