#pragma once

#include <warpline/units.hpp>

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace warpline {

/// A value of a plan file that knows its place, for messages. Each function throws InputError for a value of
/// the wrong kind.
class PlanValue {
public:
    /// For each object that was looked into: its place, and the keys that were asked for.
    struct Visit {
        std::string place;
        std::set<std::string, std::less<>> keys;
    };
    using Visits = std::map<const nlohmann::json*, Visit>;

    PlanValue(const nlohmann::json& json, std::string place, Visits& visits)
        : json_(&json), place_(std::move(place)), visits_(&visits) {}

    const std::string& place() const { return place_; }

    std::optional<PlanValue> find(std::string_view key) const;
    PlanValue operator[](std::string_view key) const;
    std::vector<PlanValue> list(int fewest, int most) const;
    /// Empty if the key is missing.
    std::vector<PlanValue> list_at(std::string_view key, int most) const;

    int number(int low, int high) const;
    int number_at(std::string_view key, int low, int high, int if_missing = 0) const;
    std::string text() const;
    bool is_text() const;
    bool flag() const;
    std::pair<int, int> pair(int low, int high) const;
    Position point() const;
    std::filesystem::path path() const;

    void expect(bool holds, std::string_view what) const;

private:
    const nlohmann::json* json_;
    std::string place_;
    Visits* visits_;
};

/// "plan: ships #1: 'waypoint' is no key of a plan", for each key that nothing has asked for.
std::vector<std::string> unknown_keys(const PlanValue::Visits& visits);

} // namespace warpline
