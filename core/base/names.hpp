#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace warpline {

struct NamedId {
    int id = 0;
    std::string_view name;
};

/// What a name is compared by: its letters and digits, without case and accents.
std::string name_key(std::string_view name);

/// The number in "345", "#345" or "(345)", and with this `kind` in "planet 345" or "p345".
std::optional<std::int64_t> typed_id(std::string_view text, std::string_view kind);

/// The id that `text` means: an id itself, a whole name, or an unambiguous part of one.
/// Otherwise an InputError that starts with `place` and suggests near names of this `kind`.
int resolve_name(std::string_view text, const std::vector<NamedId>& choices, std::string_view kind,
                 std::string_view place);

/// The same for things that have an `id` and a `name`.
template <typename Item>
const Item& resolve_item(std::string_view text, const std::vector<Item>& items, std::string_view kind,
                         std::string_view place) {
    std::vector<NamedId> choices;
    choices.reserve(items.size());
    for (const Item& item : items) {
        choices.push_back({item.id, item.name});
    }
    const int id = resolve_name(text, choices, kind, place);
    auto found = items.begin();
    while (found->id != id) {
        ++found;
    }
    return *found;
}

} // namespace warpline
