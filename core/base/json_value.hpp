#pragma once

#include "base/limits.hpp"
#include "base/range.hpp"

#include <warpline/units.hpp>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace warpline {

enum class JsonDialect {
    /// Warpline's own files. A message gives the way from the root: "ships #1: warp: must be a number".
    Strict,
    /// What Planets.nu sends. Null counts as missing, true and false as 1 and 0, and what is no object has no
    /// members. A message gives the object's id: "'warp' in 'ships' (id 7) is not a number".
    Nu,
    /// What another front end asks. It is strict, but that null counts as missing, and a message names the
    /// field as each front end calls it.
    Question,
};

/// Checked access to a value of a parsed document. A value that is missing, of the wrong kind or out of range
/// is an InputError that names its place. No message quotes a text, which may be private.
class JsonValue {
public:
    /// The root of `document`, which must outlive all values that are taken from it. Messages start with
    /// `source`.
    JsonValue(const nlohmann::json& document, std::string_view source, JsonDialect dialect);
    JsonValue(nlohmann::json&&, std::string_view, JsonDialect) = delete;

    const std::string& source() const;
    std::string place() const;

    int number(Range range) const;
    int number(int low, int high) const { return number({low, high}); }
    double decimal(Range range) const;
    bool flag() const;
    bool is_list() const;
    bool is_number() const;
    bool is_text() const;
    std::string text() const;
    std::filesystem::path path() const;
    std::vector<JsonValue> list(int fewest, int most) const;
    std::pair<int, int> pair(int low, int high) const;
    /// From a pair of coordinates.
    Position point() const;

    std::optional<JsonValue> find(std::string_view key) const;
    bool has(std::string_view key) const { return find(key).has_value(); }
    JsonValue operator[](std::string_view key) const;

    /// What `convert` makes of the member and `arguments`, if there is one.
    template <typename Convert, typename... Arguments>
    auto get(std::string_view key, Convert convert, Arguments... arguments) const {
        const std::optional<JsonValue> value = find(key);
        return value ? std::optional(std::invoke(convert, *value, arguments...)) : std::nullopt;
    }

    // Members that may be missing. Without a fallback they are then false or empty.
    int number_or(std::string_view key, int fallback, Range range = any_int) const;
    bool flag_at(std::string_view key) const;
    JsonValue object_at(std::string_view key) const;
    std::vector<JsonValue> list_at(std::string_view key, int most = limits::json_list) const;

    /// The keys of the members for whose value `is_wanted` holds, in alphabetical order.
    std::vector<std::string_view> keys_where(bool (*is_wanted)(const nlohmann::json&)) const;

    /// Of a strict document: the place and name of each key that nothing has asked for, in the objects that
    /// have been looked into.
    std::vector<std::pair<std::string, std::string>> unknown_keys() const;

    /// Of a strict document: the keys of this object that were asked for, in alphabetical order.
    std::vector<std::string> asked_keys() const;

    /// Otherwise an InputError that says what the value must be, such as "a number".
    void expect(bool holds, std::string_view what) const;
    /// `fault` goes on from the key's name, as "is missing" does.
    [[noreturn]] void refuse(std::string_view key, std::string_view fault) const;

private:
    struct Reading;

    bool is_strict() const;
    JsonValue member(std::string_view key, const nlohmann::json& json) const;
    std::string place_of(std::string_view key) const;
    std::string nu_place_of(std::string_view key) const;

    const nlohmann::json* json_;
    std::shared_ptr<Reading> reading_;
    // The way here. It is put into words only for a message, since a turn has a million values.
    std::shared_ptr<const JsonValue> parent_;
    std::string key_; ///< an entry of a list has the list's key
    int entry_ = 0;   ///< its number in that list, from 1
};

} // namespace warpline
