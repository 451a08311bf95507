#include "answers/question_reader.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace warpline {
namespace {

std::string field_with_key(std::string_view key) {
    return operator""_field(key.data(), key.size());
}

/// A list or an object goes by its kind alone, as it may be nested too deeply to be written out.
std::string value_in_words(const Json& json) {
    if (json.is_structured()) {
        return json.is_array() ? fmt::format("a list of {}", json.size()) : "an object";
    }
    return json.is_string() ? "the text " + quoted_value(json.get<std::string>()) : json.dump();
}

bool is_number_in(const Json& json, Range allowed) {
    return json.is_number() && allowed.holds(json.get<double>());
}

} // namespace

void GivenValue::expect(bool holds, std::string_view what) const {
    if (!holds) {
        reject("{}: {} is not {}", field_, value_in_words(*json_), what);
    }
}

bool GivenValue::flag() const {
    expect(json_->is_boolean(), "true or false");
    return json_->get<bool>();
}

int GivenValue::number(Range allowed) const {
    expect(is_number_in(*json_, allowed) && json_->get<double>() == std::floor(json_->get<double>()),
           fmt::format("a whole number from {} to {}", allowed.low, allowed.high));
    return json_->get<int>();
}

double GivenValue::decimal(Range allowed) const {
    expect(is_number_in(*json_, allowed), fmt::format("a number from {} to {}", allowed.low, allowed.high));
    return json_->get<double>();
}

std::string GivenValue::text() const {
    expect(json_->is_string(), "text");
    return json_->get<std::string>();
}

IdOrName GivenValue::id_or_name() const {
    expect(json_->is_string() || json_->is_number_integer(), "an id or a name");
    return json_->is_string() ? text() : json_->dump();
}

MassRange GivenValue::mass_range() const {
    if (!is_list()) {
        return {mass(), mass()};
    }
    const std::vector<GivenValue> ends = list({2, 2});
    const MassRange range{ends[0].mass(), ends[1].mass()};
    if (range.low > range.high) {
        reject("{}: {} runs backward; write the lower mass first", field_, json_->dump());
    }
    return range;
}

PointOrName GivenValue::place() const {
    if (json_->is_string()) {
        return text();
    }
    expect(is_list() && json_->size() == 2, "a name, or a point such as [25, 0]");
    const std::vector<GivenValue> point = list({2, 2});
    return Position{point[0].number(bounds::coordinate), point[1].number(bounds::coordinate)};
}

std::vector<PointOrName> GivenValue::places() const {
    if (!is_list() || (!json_->empty() && json_->front().is_number())) {
        return {place()};
    }
    std::vector<PointOrName> found;
    for (const GivenValue& each : list({0, limits::legs})) {
        found.push_back(each.place());
    }
    return found;
}

bool GivenValue::is_list() const {
    return json_->is_array();
}

std::vector<GivenValue> GivenValue::list(Range length) const {
    expect(is_list() && std::ssize(*json_) >= length.low && std::ssize(*json_) <= length.high,
           length.low == length.high ? fmt::format("a list of {}", length.low)
                                     : fmt::format("a list of {} to {}", length.low, length.high));
    std::vector<GivenValue> items;
    for (const Json& item : *json_) {
        items.emplace_back(item, field_);
    }
    return items;
}

QuestionReader::QuestionReader(const Json& question) : question_(question) {
    if (!question.is_object()) {
        reject("a question is an object, not {}", value_in_words(question));
    }
}

std::optional<GivenValue> QuestionReader::find(std::string_view key) {
    const auto found = question_.find(*known_keys_.emplace(key).first);
    if (found == question_.end() || found->is_null()) {
        return std::nullopt;
    }
    return GivenValue(*found, field_with_key(key));
}

GivenValue QuestionReader::require(std::string_view key) {
    const std::optional<GivenValue> value = find(key);
    if (!value) {
        reject("{} is missing", field_with_key(key));
    }
    return *value;
}

bool QuestionReader::flag(std::string_view key) {
    return get(key, &GivenValue::flag).value_or(false);
}

void QuestionReader::refuse_other_keys() const {
    for (const auto& item : question_.items()) {
        if (!known_keys_.contains(item.key())) {
            reject("{} is not one of this question's keys: {}", quoted_value(item.key()),
                   joined({known_keys_.begin(), known_keys_.end()}, ", "));
        }
    }
}

} // namespace warpline
