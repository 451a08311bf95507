#include "base/text.hpp"
#include "formats/classic/classic_sections.hpp"
#include "formats/classic/file_names.hpp"

namespace warpline {
namespace {

RaceNames standard_race_names() {
    constexpr std::array<std::pair<const char*, const char*>, classic_players> standard = {{
        {"Federation", "fed"},
        {"Lizards", "lizard"},
        {"Birds", "bird man"},
        {"Fascists", "fascist"},
        {"Privateers", "privateer"},
        {"Cyborg", "cyborg"},
        {"Crystals", "crystalline"},
        {"Empire", "empire"},
        {"Robots", "robotic"},
        {"Rebels", "rebel"},
        {"Colonies", "colonial"},
    }};
    RaceNames names;
    for (int player = 1; player <= classic_players; ++player) {
        names.short_names[player] = standard[player - 1].first;
        names.adjectives[player] = standard[player - 1].second;
    }
    return names;
}

RaceNames race_names_in(const ByteReader& file, const Charset& charset) {
    RaceNames names;
    for (int i = 0; i < classic_players; ++i) {
        names.short_names[i + 1] = charset.decode(file.text(330 + 20 * i, 20));
        names.adjectives[i + 1] = lower_case(file.text(550 + 12 * i, 12));
    }
    return names;
}

} // namespace

RaceNames read_race_names(const ClassicFiles& files, Warnings& warnings) {
    RaceNames names = standard_race_names();
    attempt(warnings, "the standard race names are used", [&] {
        const std::optional<WinplanRecords>& winplan = files.turn.winplan;
        if (winplan && winplan->race_names && !winplan->race_names->text(0, 30).empty()) {
            names = race_names_in(*winplan->race_names, files.charset);
        } else if (std::optional<File> file = read_first(files.spec_folders, "race.nm")) {
            names = race_names_in(ByteReader(std::move(*file)), files.charset);
        }
    });
    return names;
}

} // namespace warpline
