#include "game/places.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/text.hpp"

namespace warpline {

Position parse_place(const Game& game, std::string_view text, std::string_view field) {
    std::string_view bare = trimmed(text);
    if ((bare.starts_with('(') && bare.ends_with(')')) || (bare.starts_with('[') && bare.ends_with(']'))) {
        bare = trimmed(bare.substr(1, bare.size() - 2));
    }
    const std::size_t comma = bare.find(',');
    const std::size_t gap = comma != std::string_view::npos ? comma : bare.find(' ');
    if (gap != std::string_view::npos && bare.find(',', gap + 1) == std::string_view::npos) {
        const std::string_view x = bare.substr(0, gap);
        const std::string_view y = bare.substr(gap + 1);
        // "Planet 12" is a name, and "12,x" a mistyped point.
        if (gap == comma ? whole_number(x) || whole_number(y) : whole_number(x) && whole_number(y)) {
            return {number_between(x, -limits::coordinate, limits::coordinate, field),
                    number_between(y, -limits::coordinate, limits::coordinate, field)};
        }
    }
    if (game.planets.empty()) {
        reject("{}: {} is not a point such as 25,0; planets have names only in a game with its map", field,
               quoted_value(text));
    }
    return resolve_item(text, game.planets, "planet", field).position;
}

} // namespace warpline
