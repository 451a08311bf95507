#include "formats/classic/hull_functions.hpp"

#include "base/text.hpp"
#include "formats/classic/hull_function_table.hpp"
#include "formats/classic/messages.hpp"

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

/// What a "Hull" command names.
struct NamedHulls {
    std::vector<std::size_t> indices;
    std::string_view unknown; ///< an item that is no hull
};

/// `names` are those of `hulls`, in lower case. As in PHost, a comma ends a remark even inside parentheses.
NamedHulls named_hulls(std::string_view list, const std::vector<Hull>& hulls,
                       const std::vector<std::string>& names) {
    NamedHulls found;
    std::vector<char> chosen(hulls.size());
    const auto index_from = [&](std::int64_t id) {
        return std::partition_point(hulls.begin(), hulls.end(),
                                    [id](const Hull& hull) { return hull.id < id; }) -
               hulls.begin();
    };
    for (const std::string_view padded : split(list, ',')) {
        const std::string_view item = trimmed(padded);
        if (const std::optional<Range> ids = item == "*" ? valid::id : leading_range(item)) {
            std::fill(chosen.begin() + index_from(ids->low),
                      chosen.begin() + index_from(std::int64_t{std::max(ids->low, ids->high)} + 1), 1);
        } else if (!item.empty()) {
            const std::string prefix = lower_case(item);
            const auto named = std::find_if(names.begin(), names.end(), [&](const std::string& name) {
                return name.starts_with(prefix);
            });
            if (named == names.end()) {
                found.unknown = item;
            } else {
                chosen[named - names.begin()] = 1;
            }
        }
    }
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        if (chosen[i] != 0) {
            found.indices.push_back(i);
        }
    }
    return found;
}

int selected_function(const ConfigAssignment& command) {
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

LevelMask selected_levels(const ConfigAssignment& command) {
    const std::optional<Range> levels = leading_range(command.plain_value());
    if (!levels || levels->low > highest_level) {
        reject("{}: {} is not a range of levels", command.place, quoted_value(command.plain_value()));
    }
    const int last = levels->high < 0 ? highest_level : std::min(levels->high, highest_level);
    return static_cast<LevelMask>((all_levels << levels->low) & (all_levels >> (highest_level - last)));
}

/// True for `yes` and false for `no`.
bool chosen_word(const ConfigAssignment& command, std::string_view yes, std::string_view no) {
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
    bool may_mean_other_hulls = false;
    bool may_mean_other_ships = false; ///< of these hulls
};

Abilities abilities_of_function(int function) {
    return function >= 0 && function < HullFunctions::count ? hull_function_table()[function].abilities
                                                            : Abilities{Ability::Unmodelled};
}

HullFunctions::HullFunctions(const std::vector<Hull>& hulls, const FunctionRules& rules)
    : hulls_(hulls), rules_(rules), grants_(hulls.size()) {
    reset(true);
}

/// Towing goes by the engines even after a Clear: lists written before it became a function never grant it.
void HullFunctions::reset(bool defaults) {
    for (std::size_t i = 0; i < hulls_.size(); ++i) {
        grants_[i].clear();
        if (hulls_[i].engines >= 2 || rules_.one_engine_towing) {
            grants_[i].emplace(tow_function, all_levels);
        }
        if (rules_.anti_cloak_immunity) {
            grants_[i].emplace(anti_cloak_immunity_function, all_levels);
        }
    }
    for (int function = 0; defaults && function < count; ++function) {
        for (const int id : hull_function_table()[function].default_hulls) {
            if (const Hull* hull = find_id(hulls_, id)) {
                grants_[hull - hulls_.data()].emplace(function, all_levels);
            }
        }
    }
}

void HullFunctions::doubt(const Selection& selection, bool all_hulls) {
    for (std::size_t hull = 0; hull < hulls_.size(); ++hull) {
        if (all_hulls || std::ranges::binary_search(selection.hulls, hull)) {
            grants_[hull].emplace(count, all_levels);
        }
    }
}

/// A line that is not understood may be any command that its value would fit.
void HullFunctions::allow_for_any(const ConfigAssignment& line, Selection& selection) {
    const std::string words =
        lower_case(line.name.empty() ? line.value.substr(line.value.find_first_of(" \t") + 1) : line.value);
    const auto has_the_name = [&](const HullFunction& function) { return function.name == trimmed(words); };
    if (std::ranges::any_of(hull_function_table(), has_the_name)) {
        selection.function = count;
        return;
    }
    selection.may_mean_other_hulls = true;
    if (!abilities_of_function(selection.function).empty()) {
        doubt(selection, false);
    }
}

void HullFunctions::assign(const Selection& selection, std::optional<bool> granted) {
    if (!granted || abilities_of_function(selection.function).empty()) {
        return;
    }
    if (selection.may_mean_other_hulls || selection.may_mean_other_ships || selection.function >= count) {
        doubt(selection, selection.may_mean_other_hulls);
    }
    need_ship_reports_ |= *granted && (!selection.whole_hull || selection.levels != all_levels);
    if (!selection.whole_hull) {
        return;
    }
    const Grant grant{selection.function, selection.levels};
    for (const std::size_t hull : selection.hulls) {
        if (*granted) {
            grants_[hull].insert(grant);
        } else {
            grants_[hull].erase(grant);
        }
    }
}

void HullFunctions::run(const ConfigAssignment& command, Selection& selection) {
    const auto is = [&](std::string_view keyword) { return abbreviates(command.name, keyword); };
    // A selection that fails must not leave the one before it in force.
    if (is("hull")) {
        const NamedHulls named = named_hulls(command.plain_value(), hulls_, selection.hull_names);
        selection.hulls = named.indices;
        selection.may_mean_other_hulls = !named.unknown.empty();
        if (!named.unknown.empty()) {
            reject("{}: no hull is called {}", command.place, quoted_value(named.unknown));
        }
    } else if (is("function")) {
        selection.function = count;
        selection.function = selected_function(command);
    } else if (is("level")) {
        selection.levels = 0;
        selection.may_mean_other_ships = true;
        selection.levels = selected_levels(command);
        selection.may_mean_other_ships = false;
    } else if (is("initialize")) {
        doubt(selection, true); // until the reset
        reset(chosen_word(command, "default", "clear"));
    } else if (is("assignto")) {
        selection.may_mean_other_ships = true;
        selection.whole_hull = chosen_word(command, "hull", "ship");
        selection.may_mean_other_ships = false;
    } else if (is("playersallowed") || is("racesallowed")) {
        const std::optional<bool> granted =
            grant_in(command.plain_value(), is("racesallowed") ? rules_.race : rules_.player);
        assign(selection, rules_.early_phost ? granted.value_or(false) : granted);
        selection.may_mean_other_ships &= selection.levels != 0;
        selection.levels = all_levels;
    } else {
        allow_for_any(command, selection);
        if (!command.name.empty()) {
            reject("{}: {} is not a hull function command", command.place, quoted_value(command.name));
        }
    }
}

void HullFunctions::apply(const std::vector<ConfigAssignment>& commands, Warnings& warnings) {
    Selection selection;
    for (const Hull& hull : hulls_) {
        selection.hull_names.push_back(lower_case(hull.name));
    }
    each_record(commands, warnings, [&](const ConfigAssignment& command) { run(command, selection); });
}

Abilities HullFunctions::abilities(int hull_id, int level) const {
    const Hull* hull = find_id(hulls_, hull_id);
    if (hull == nullptr) {
        return {};
    }
    Abilities found;
    bool plain_refinery = false;
    for (const auto& [function, levels] : grants_[hull - hulls_.data()]) {
        if ((levels >> level & 1) != 0) {
            found.merge(abilities_of_function(function));
            plain_refinery |= function == refinery_function;
        }
    }
    if (plain_refinery && rules_.early_phost) {
        found.remove(Ability::AdvancedRefinery);
    }
    return found;
}

} // namespace warpline
