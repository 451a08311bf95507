#include "formats/classic/host_config.hpp"

#include "base/text.hpp"

namespace warpline {
namespace {

std::optional<std::int64_t> config_value(std::string_view text) {
    static const std::map<std::string_view, int> words = {
        {"no", 0}, {"false", 0}, {"yes", 1}, {"true", 1}, {"allies", 2}};
    for (const auto& [word, value] : words) {
        if (abbreviates(text, word)) {
            return value;
        }
    }
    return whole_number(text.substr(0, text.size() - (text.ends_with('%') ? 1 : 0)));
}

std::optional<FighterCost> cost_in(std::string_view text) {
    constexpr int most = 1000;
    FighterCost cost{0_kt, 0_kt, 0_kt, 0_kt};
    const std::map<char, int*> items{{'t', &cost.tritanium.value},
                                     {'d', &cost.duranium.value},
                                     {'m', &cost.molybdenum.value},
                                     {'s', &cost.supplies.value},
                                     {'$', &cost.money}};
    std::string words = lower_case(text);
    std::replace(words.begin(), words.end(), '\t', ' ');
    for (const std::string_view word : split(words, ' ')) {
        if (word.empty()) {
            continue;
        }
        const std::optional<std::int64_t> amount = whole_number(word.substr(1));
        if (!items.contains(word.front()) || !amount || *amount < 0 || *amount > most) {
            return std::nullopt;
        }
        *items.at(word.front()) = static_cast<int>(*amount);
    }
    return cost;
}

} // namespace

void HostConfig::assign(const std::vector<ConfigAssignment>& assignments) {
    for (const ConfigAssignment& assignment : assignments) {
        values_[assignment.name] = assignment;
    }
}

std::vector<int> HostConfig::list(std::string_view name, Range range, std::size_t least_count) const {
    const auto found = values_.find(lower_case(name));
    if (found == values_.end()) {
        return {};
    }
    std::string_view items = found->second.plain_value();
    items.remove_suffix(items.ends_with(',') ? 1 : 0);
    std::vector<int> numbers;
    for (const std::string_view item : split(items, ',')) {
        const std::optional<std::int64_t> value = config_value(trimmed(item));
        if (!value || *value < range.low || *value > range.high) {
            warn(name, fmt::format("has {}, which is not Yes, No or a whole number from {} to {}",
                                   quoted_value(trimmed(item)), range.low, range.high));
            return {};
        }
        numbers.push_back(static_cast<int>(*value));
    }
    if (numbers.size() < least_count) {
        warn(name, fmt::format("needs {} numbers", least_count));
        return {};
    }
    return numbers;
}

std::vector<int> HostConfig::sound_list(std::string_view name, Range range) const {
    Game unheard;
    HostConfig quiet(unheard);
    quiet.values_ = values_;
    return quiet.list(name, range);
}

int HostConfig::number(std::string_view name, int fallback, Range range) const {
    const std::vector<int> numbers = list(name, range);
    return numbers.empty() ? fallback : numbers[std::min<std::size_t>(player_, numbers.size()) - 1];
}

bool HostConfig::flag(std::string_view name, bool fallback) const {
    return number(name, fallback ? 1 : 0, {-1, 32767}) != 0;
}

std::string_view HostConfig::text(std::string_view name) const {
    const auto found = values_.find(lower_case(name));
    return found != values_.end() ? std::string_view(found->second.value) : std::string_view();
}

FighterCost HostConfig::cost(std::string_view name, FighterCost fallback) const {
    const auto found = values_.find(lower_case(name));
    if (found == values_.end()) {
        return fallback;
    }
    std::string_view list = found->second.plain_value();
    list.remove_suffix(list.ends_with(',') ? 1 : 0);
    const std::vector<std::string_view> entries = split(list, ',');
    const std::string_view own = trimmed(entries[std::min<std::size_t>(player_, entries.size()) - 1]);
    const std::optional<FighterCost> given = own.empty() ? std::nullopt : cost_in(own);
    if (!given) {
        warn(name, fmt::format("has {}, which is not a cost such as T3 M2 S5", quoted_value(own)));
    }
    return given.value_or(fallback);
}

void HostConfig::warn(std::string_view name, std::string_view fault) const {
    note_absurd_setting(game_, name);
    game_.warnings.push_back(
        fmt::format("{}: {} {}; the default is used", values_.at(lower_case(name)).place, name, fault));
}

} // namespace warpline
