#include "base/text.hpp"
#include "formats/nu/nu_sections.hpp"

namespace warpline {
namespace {

/// The period is the size plus 20, and the upper edge is on the map.
WrapRectangle sphere_rectangle(Offset map_size) {
    constexpr Position centre{2000, 2000};
    constexpr int margin = 20;
    const Offset size{map_size.dx + margin, map_size.dy + margin};
    const Position high = centre + Offset{size.dx / 2 + 1, size.dy / 2 + 1};
    return {high + Offset{-size.dx, -size.dy}, high};
}

bool is_usual(const JsonValue& settings, std::string_view key) {
    return key == "debrisdiskversion" && settings.has(key) && Range{1, 2}.holds(settings.number_or(key, 0));
}

} // namespace

int nu_setting(const JsonValue& turn, std::string_view key, int fallback, Range range, Game& game) {
    int value = fallback;
    if (!attempt(game.warnings, "the default is used",
                 [&] { value = turn.object_at("settings").number_or(key, fallback, range); })) {
        note_absurd_setting(game, key);
    }
    return value;
}

void read_nu_settings(const JsonValue& turn, Game& game) {
    const auto number = [&](std::string_view key, int fallback, Range range) {
        return nu_setting(turn, key, fallback, range, game);
    };
    const auto flag = [&](std::string_view key) { return number(key, 0, any_int) != 0; };
    Settings& s = game.settings;
    s.cloak_failure_percent = number("cloakfail", 0, valid::percent);
    s.wells = s.hyperjump_wells = !flag("nowarpwells");
    s.minefields = s.webs = !flag("nominefields");
    s.unlimited_fuel = flag("unlimitedfuel");
    s.chained_intercept = flag("chainedintercept");
    s.extra_alchemy_codes = flag("fcodesextraalchemy");
    s.cloudy_storms = flag("nuionstorms");
    s.cloning = number("cloningenabled", 1, any_int) != 0;
    s.webs_have_codes = !flag("nowebfriendlycodes");
    // Whose fields this spares is not known, so fighters are not counted on.
    if (flag("hardenedmines")) {
        s.sweeping.fighter_rate = 0;
    }
    if (const int percent = number("supertransportfuelmod", 0, {0, 200}); percent != 0) {
        s.super_transport_fuel_percent = percent;
    }
    if (flag("sphere")) {
        const Offset size{number("mapwidth", 0, valid::map_side), number("mapheight", 0, valid::map_side)};
        if (size.dx != 0 && size.dy != 0) {
            s.wrap = sphere_rectangle(size);
        } else if (game.features.empty()) {
            game.warnings.push_back(
                fmt::format("{}: the map wraps, but has no size; it is taken not to wrap", turn.source()));
            note_absurd_setting(game, "sphere");
        }
    }
    const JsonValue settings = turn.object_at("settings");
    for (const std::string_view key : keys_in_use(settings)) {
        Warnings ignored;
        bool usual = false;
        attempt(ignored, "", [&] { usual = is_usual(settings, key); });
        if (!usual) {
            game.features.push_back({Feature::Kind::Setting, printable(key)});
        }
    }
}

} // namespace warpline
