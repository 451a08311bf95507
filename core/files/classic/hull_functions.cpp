#include "files/classic/hull_functions.hpp"

#include "base/text.hpp"
#include "files/classic/hull_function_table.hpp"
#include "files/classic/messages.hpp"

#include <algorithm>

namespace warpline {
namespace {

bool starts_with_digit(std::string_view text) {
    return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

/// "a", "a-" or "a-b", perhaps followed by a remark.
std::optional<Range> leading_range(std::string_view text) {
    const std::vector<int> numbers = numbers_in(text.substr(0, text.find_first_not_of("0123456789- \t")));
    if (!starts_with_digit(text) || numbers.empty()) {
        return std::nullopt;
    }
    const bool dash =
        trimmed(text.substr(std::min(text.size(), text.find_first_not_of("0123456789")))).starts_with('-');
    return Range{numbers[0], dash && numbers.size() > 1 ? numbers[1] : -1};
}

/// The items of a comma list. A comma in parentheses is part of a remark.
std::vector<std::string_view> hull_items(std::string_view text) {
    std::vector<std::string_view> items;
    std::size_t start = 0;
    bool remark = false;
    for (std::size_t i = 0; i <= text.size(); ++i) {
        if (i == text.size() || (text[i] == ',' && !remark)) {
            items.push_back(trimmed(text.substr(start, i - start)));
            start = i + 1;
        } else if (text[i] == '(' || text[i] == ')') {
            remark = text[i] == '(';
        }
    }
    std::erase(items, "");
    return items;
}

/// Indices into `hulls`, whose names in lower case are `names`.
std::vector<std::size_t> selected_hulls(const Assignment& command, const std::vector<Hull>& hulls,
                                        const std::vector<std::string>& names) {
    std::vector<char> chosen(hulls.size());
    const auto index_from = [&](std::int64_t id) {
        return std::partition_point(hulls.begin(), hulls.end(),
                                    [id](const Hull& hull) { return hull.id < id; }) -
               hulls.begin();
    };
    for (const std::string_view item : hull_items(command.plain_value())) {
        if (const std::optional<Range> ids = item == "*" ? valid::id : leading_range(item)) {
            std::fill(chosen.begin() + index_from(ids->low),
                      chosen.begin() + index_from(std::int64_t{std::max(ids->low, ids->high)} + 1), 1);
            continue;
        }
        const std::string prefix = lower_case(item);
        const auto named = std::find_if(names.begin(), names.end(),
                                        [&](const std::string& name) { return name.starts_with(prefix); });
        if (named == names.end()) {
            reject("{}: no hull is called {}", command.place, quoted_value(item));
        }
        chosen[named - names.begin()] = 1;
    }
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        if (chosen[i] != 0) {
            indices.push_back(i);
        }
    }
    return indices;
}

int selected_function(const Assignment& command) {
    const std::string name = lower_case(command.plain_value());
    if (const std::optional<Range> number = leading_range(name)) {
        return number->low;
    }
    const std::vector<HullFunction>& table = hull_function_table();
    auto found =
        std::find_if(table.begin(), table.end(), [&](const HullFunction& f) { return f.name == name; });
    if (found == table.end()) {
        found = std::find_if(table.begin(), table.end(),
                             [&](const HullFunction& f) { return abbreviates(name, f.name); });
    }
    if (found == table.end()) {
        reject("{}: no hull function is called {}", command.place, quoted_value(command.plain_value()));
    }
    return static_cast<int>(found - table.begin());
}

LevelMask selected_levels(const Assignment& command) {
    const std::optional<Range> levels = leading_range(command.plain_value());
    if (!levels || levels->low > highest_level) {
        reject("{}: {} is not a range of levels", command.place, quoted_value(command.plain_value()));
    }
    const int last = levels->high < 0 ? highest_level : std::min(levels->high, highest_level);
    return static_cast<LevelMask>((all_levels << levels->low) & (all_levels >> (highest_level - last)));
}

/// True for `yes` and false for `no`.
bool chosen_word(const Assignment& command, std::string_view yes, std::string_view no) {
    if (!abbreviates(command.plain_value(), yes) && !abbreviates(command.plain_value(), no)) {
        reject("{}: {} is neither {} nor {}", command.place, quoted_value(command.plain_value()), yes, no);
    }
    return abbreviates(command.plain_value(), yes);
}

/// What a list such as "+* -3" does for `who`: grant, withdraw or nothing.
std::optional<bool> grant_in(std::string_view list, int who) {
    std::optional<bool> granted;
    while (!list.empty()) {
        const char sign = list.front();
        const bool is_sign = sign == '+' || sign == '-';
        list.remove_prefix(is_sign ? 1 : 0);
        const std::string_view digits = list.substr(0, list.find_first_not_of("0123456789"));
        const bool everyone = digits.empty() && (is_sign || sign == '*');
        if (everyone || whole_number(digits) == who) {
            granted = sign != '-';
        }
        const bool one_character = digits.empty() && (!is_sign || list.starts_with('*'));
        list.remove_prefix(one_character ? 1 : digits.size());
    }
    return granted;
}

} // namespace

/// What the next assignment applies to.
struct HullFunctions::Selection {
    std::vector<std::string> hull_names;
    std::vector<std::size_t> hulls;
    int function = count;
    LevelMask levels = all_levels;
    bool whole_hull = true;
};

Abilities abilities_of_function(int function) {
    return function >= 0 && function < HullFunctions::count ? hull_function_table()[function].abilities
                                                            : Abilities{};
}

HullFunctions::HullFunctions(const std::vector<Hull>& hulls) : hulls_(hulls), levels_(hulls.size()) {
    reset(true);
}

/// Towing goes by the engines even after a Clear: lists written before it became a function never grant it.
void HullFunctions::reset(bool defaults) {
    for (std::size_t i = 0; i < hulls_.size(); ++i) {
        levels_[i] = {};
        levels_[i][tow_function] = hulls_[i].engines >= 2 ? all_levels : 0;
    }
    for (int function = 0; defaults && function < count; ++function) {
        for (const int id : hull_function_table()[function].default_hulls) {
            if (const Hull* hull = find_id(hulls_, id)) {
                levels_[hull - hulls_.data()][function] = all_levels;
            }
        }
    }
}

void HullFunctions::assign(const Selection& selection, std::optional<bool> granted) {
    if (!granted || abilities_of_function(selection.function).empty()) {
        return;
    }
    need_ship_reports_ |= *granted && (!selection.whole_hull || selection.levels != all_levels);
    if (!selection.whole_hull) {
        return;
    }
    for (const std::size_t hull : selection.hulls) {
        LevelMask& levels = levels_[hull][selection.function];
        levels = static_cast<LevelMask>(*granted ? levels | selection.levels : levels & ~selection.levels);
    }
}

void HullFunctions::run(const Assignment& command, const FunctionHolder& holder, Selection& selection) {
    const auto is = [&](std::string_view keyword) { return abbreviates(command.name, keyword); };
    // A selection that fails must not leave the one before it in force.
    if (is("hull")) {
        selection.hulls.clear();
        selection.hulls = selected_hulls(command, hulls_, selection.hull_names);
    } else if (is("function")) {
        selection.function = count;
        selection.function = selected_function(command);
    } else if (is("level")) {
        selection.levels = 0;
        selection.levels = selected_levels(command);
    } else if (is("initialize")) {
        reset(chosen_word(command, "default", "clear"));
    } else if (is("assignto")) {
        selection.whole_hull = chosen_word(command, "hull", "ship");
    } else if (is("playersallowed") || is("racesallowed")) {
        const std::optional<bool> granted =
            grant_in(command.plain_value(), is("racesallowed") ? holder.race : holder.player);
        assign(selection, holder.assignments_replace ? granted.value_or(false) : granted);
        selection.levels = all_levels;
    } else {
        reject("{}: {} is not a hull function command", command.place, quoted_value(command.name));
    }
}

void HullFunctions::apply(const std::vector<Assignment>& commands, const FunctionHolder& holder,
                          Warnings& warnings) {
    Selection selection;
    for (const Hull& hull : hulls_) {
        selection.hull_names.push_back(lower_case(hull.name));
    }
    each_record(commands, warnings, [&](const Assignment& command) { run(command, holder, selection); });
}

Abilities HullFunctions::abilities(int hull_id, int level) const {
    Abilities found;
    const Hull* hull = find_id(hulls_, hull_id);
    for (int function = 0; hull != nullptr && function < count; ++function) {
        if ((levels_[hull - hulls_.data()][function] >> level & 1) != 0) {
            found.merge(abilities_of_function(function));
        }
    }
    return found;
}

} // namespace warpline
