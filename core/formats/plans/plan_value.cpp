#include "formats/plans/plan_value.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace warpline {

std::optional<PlanValue> PlanValue::find(std::string_view key) const {
    expect(json_->is_object(), "an object");
    Visit& visit = (*visits_)[json_];
    visit.place = place_;
    const auto found = json_->find(key);
    if (found == json_->end()) {
        return std::nullopt;
    }
    visit.keys.emplace(key);
    return PlanValue(*found, fmt::format("{}: {}", place_, key), *visits_);
}

PlanValue PlanValue::operator[](std::string_view key) const {
    if (const auto found = find(key)) {
        return *found;
    }
    reject("{}: '{}' is missing", place_, key);
}

std::vector<PlanValue> PlanValue::list(int fewest, int most) const {
    expect(json_->is_array() && std::ssize(*json_) >= fewest && std::ssize(*json_) <= most,
           fmt::format("a list of {} to {} entries", fewest, most));
    std::vector<PlanValue> entries;
    for (const nlohmann::json& entry : *json_) {
        entries.emplace_back(entry, fmt::format("{} #{}", place_, entries.size() + 1), *visits_);
    }
    return entries;
}

std::vector<PlanValue> PlanValue::list_at(std::string_view key, int most) const {
    const std::optional<PlanValue> value = find(key);
    return value ? value->list(0, most) : std::vector<PlanValue>();
}

int PlanValue::number(int low, int high) const {
    expect(json_->is_number(), "a number");
    return number_between(json_->dump(), low, high, place_);
}

int PlanValue::number_at(std::string_view key, int low, int high, int if_missing) const {
    const std::optional<PlanValue> value = find(key);
    return value ? value->number(low, high) : if_missing;
}

std::string PlanValue::text() const {
    expect(json_->is_string(), "text");
    return json_->get<std::string>();
}

bool PlanValue::is_text() const {
    return json_->is_string();
}

bool PlanValue::flag() const {
    expect(json_->is_boolean(), "true or false");
    return json_->get<bool>();
}

std::pair<int, int> PlanValue::pair(int low, int high) const {
    expect(json_->is_array() && json_->size() == 2, "a pair of numbers");
    const auto both = list(2, 2);
    return {both[0].number(low, high), both[1].number(low, high)};
}

Position PlanValue::point() const {
    const auto [x, y] = pair(-limits::coordinate, limits::coordinate);
    return {x, y};
}

std::filesystem::path PlanValue::path() const {
    return path_of(text()).make_preferred();
}

void PlanValue::expect(bool holds, std::string_view what) const {
    if (!holds) {
        reject("{}: must be {}", place_, what);
    }
}

std::vector<std::string> unknown_keys(const PlanValue::Visits& visits) {
    std::vector<std::string> faults;
    for (const auto& [object, visit] : visits) {
        for (const auto& member : object->items()) {
            if (!visit.keys.contains(member.key())) {
                faults.push_back(
                    fmt::format("{}: {} is no key of a plan", visit.place, quoted_value(member.key())));
            }
        }
    }
    std::ranges::sort(faults);
    return faults;
}

} // namespace warpline
