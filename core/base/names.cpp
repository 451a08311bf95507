#include "base/names.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <memory>
#include <utf8proc.h>

namespace warpline {
namespace {

/// The fewest edits that turn `typed` into some part of `name`.
int edits_to_part_of(std::string_view typed, std::string_view name) {
    std::vector<int> row(name.size() + 1, 0);
    for (const char letter : typed) {
        int diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const int replaced = diagonal + (letter == name[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return *std::min_element(row.begin(), row.end());
}

std::string first_few(const std::vector<NamedId>& choices) {
    constexpr std::size_t most = 6;
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(most, choices.size()); ++i) {
        names.push_back(fmt::format("{} ({})", printable(choices[i].name), choices[i].id));
    }
    return joined(names, ", ") + (choices.size() > most ? ", ..." : "");
}

template <typename Test>
std::vector<NamedId> those_where(const std::vector<NamedId>& choices, Test test) {
    std::vector<NamedId> found;
    std::copy_if(choices.begin(), choices.end(), std::back_inserter(found), test);
    return found;
}

std::vector<NamedId> nearest_names(std::string_view typed, const std::vector<NamedId>& choices) {
    const auto edits = [&](const NamedId& c) {
        return edits_to_part_of(typed.substr(0, 60), name_key(c.name));
    };
    int fewest = static_cast<int>(typed.size());
    for (const NamedId& choice : choices) {
        fewest = std::min(fewest, edits(choice));
    }
    return those_where(choices, [&](const NamedId& c) { return edits(c) <= fewest; });
}

} // namespace

std::string name_key(std::string_view name) {
    // Lumping makes plain apostrophes, hyphens and blanks of the typographic ones.
    constexpr int options = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK |
                            UTF8PROC_LUMP | UTF8PROC_IGNORE;
    const std::string valid = printable(name);
    utf8proc_uint8_t* mapped = nullptr;
    utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid.data()), std::ssize(valid), &mapped,
                 static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<void, decltype(&std::free)> owner(mapped, std::free);
    return folded(mapped != nullptr ? reinterpret_cast<const char*>(mapped) : "");
}

std::optional<std::int64_t> typed_id(std::string_view text, std::string_view kind) {
    const std::string lower = lower_case(trimmed(text));
    const std::string_view noun = kind.substr(kind.rfind(' ') + 1);
    std::string_view rest = lower;
    rest = trimmed(rest.substr(rest.starts_with(noun)           ? noun.size()
                               : rest.starts_with(noun.front()) ? 1
                                                                : 0));
    if (rest.starts_with('(') && rest.ends_with(')')) {
        rest = trimmed(rest.substr(1, rest.size() - 2));
    }
    return whole_number(rest.substr(rest.starts_with('#') ? 1 : 0));
}

int resolve_name(std::string_view text, const std::vector<NamedId>& choices, std::string_view kind,
                 std::string_view place) {
    if (choices.empty()) {
        reject("{}: there is no {} {}, nor any other", place, kind, quoted_value(text));
    }
    // Something may be called "P4", or "Planet 9" without being that one.
    const std::string typed = name_key(text);
    const bool is_a_name = !whole_number(typed) && std::ranges::any_of(choices, [&](const NamedId& c) {
        return name_key(c.name) == typed;
    });
    if (const auto id = typed_id(text, kind); id && !is_a_name) {
        if (those_where(choices, [&](const NamedId& c) { return c.id == *id; }).empty()) {
            reject("{}: there is no {} {}; the ids run from {} to {}", place, kind, quoted_value(text),
                   choices.front().id, choices.back().id);
        }
        return static_cast<int>(*id);
    }
    if (typed.empty()) {
        reject("{}: {} names no {}; give its id or a part of its name", place, quoted_value(text), kind);
    }
    // Two names may differ only by an accent.
    auto found = those_where(choices, [&](const NamedId& c) { return folded(c.name) == folded(text); });
    if (found.empty()) {
        found = those_where(choices, [&](const NamedId& c) { return name_key(c.name) == typed; });
    }
    if (found.empty()) {
        found = those_where(
            choices, [&](const NamedId& c) { return name_key(c.name).find(typed) != std::string::npos; });
    }
    if (found.empty()) {
        reject("{}: there is no {} {}; did you mean {}?", place, kind, quoted_value(text),
               first_few(nearest_names(typed, choices)));
    }
    if (found.size() > 1) {
        reject("{}: {} fits more than one {}: {}", place, quoted_value(text), kind, first_few(found));
    }
    return found.front().id;
}

} // namespace warpline
