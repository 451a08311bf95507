#pragma once

#include "support/classic_records.hpp"

// The files of a HOST or PHost game. For a whole folder: write_files(folder, classic_folder(game)).
namespace warpline::testing {

struct ResultForm {
    bool winplan = true;
    int slots = 999;
};

inline std::string result_file(const SampleGame& game, ResultForm form = {}) {
    std::string file = zeros(form.winplan ? 52 : 32);
    const auto add_section = [&](std::size_t pointer, const std::string& bytes) {
        file.replace(pointer, 4, long_word(std::ssize(file) + 1));
        file += bytes;
    };
    const auto sum = [](const std::string& list) { return long_word(byte_sum(list.substr(2))); };
    add_section(0, ship_records(game));
    add_section(4, target_records(game));
    add_section(8, planet_records(game));
    add_section(12, base_records(game));
    add_section(16, message_records(game, file.size()));
    add_section(20, position_records(game, form.slots));
    add_section(24, general_start(game) + sum(ship_records(game)) + sum(planet_records(game)) +
                        sum(base_records(game)) + words({game.turn, byte_sum(timestamp_of(game))}));
    add_section(28, word(0));
    if (form.winplan) {
        file.replace(32, 8, "VER3.501");
        add_section(40, winplan_objects(game) + zeros(682 + 7800) + "1120" + extra_target_records(game));
    }
    return file;
}

/// `edited` is `received` with the player's orders.
inline FileSet unpacked_files(const SampleGame& received, const SampleGame& edited) {
    FileSet files;
    const auto add = [&](std::string_view stem, std::string_view extension, const std::string& bytes) {
        files[fmt::format("{}{}.{}", stem, received.player, extension)] = bytes;
        return byte_sum(bytes);
    };
    const std::string signature = "0123456789";
    std::string sums;
    const auto add_pair = [&](std::string_view stem, std::string (*records)(const SampleGame&)) {
        sums += long_word(add(stem, "dis", records(received) + signature) +
                          add(stem, "dat", records(edited) + signature));
    };
    add_pair("ship", ship_records);
    add_pair("pdata", planet_records);
    add_pair("bdata", base_records);
    add("gen", "dat", general_start(received) + zeros(1) + sums + zeros(12) + words({received.turn, 0}));
    add("target", "dat", target_records(received) + signature);
    add("shipxy", "dat", position_records(received, 999) + signature);
    add("mdata", "dat", message_records(received, 0));
    add("kore", "dat",
        words({received.turn}) + zeros(100) + winplan_objects(received) + zeros(7800) + "1120" + zeros(16) +
            extra_target_records(received));
    return files;
}

/// A messN.dat with the player's messages to themselves, where PHost looks for commands.
inline std::string outbox_file(int player, const std::vector<std::string>& messages) {
    std::string index = word(messages.size());
    std::string texts;
    for (const std::string& text : messages) {
        index += long_word(2 + 10 * std::ssize(messages) + std::ssize(texts) + 1) + word(text.size()) +
                 words({player, player});
        texts += shifted(text);
    }
    return index + texts;
}

inline FileSet map_files(const SampleGame& game) {
    std::string positions = zeros(500 * 6);
    std::string names = padded("", 500 * 20);
    for (const SamplePlanet& planet : game.planets) {
        positions.replace(6 * (planet.id - 1), 4, words({planet.position.x, planet.position.y}));
        names.replace(20 * (planet.id - 1), 20, padded(planet.name, 20));
    }
    return {{"xyplan.dat", positions}, {"planet.nm", names}};
}

/// A result and its map.
inline FileSet classic_folder(const SampleGame& game, ResultForm form = {}) {
    return with_files(map_files(game), {{fmt::format("player{}.rst", game.player), result_file(game, form)}});
}

inline FileSet spec_files(const ShipList& list = standard_ship_list()) {
    FileSet files;
    for (const Hull& h : list.hulls) {
        files["hullspec.dat"] += padded(h.name, 30) + zeros(10) +
                                 words({h.tank.value, 1, h.engines, h.mass.value, h.tech, h.hold.value}) +
                                 words({h.is_unarmed ? 0 : 1}) + zeros(6);
    }
    for (const Engine& engine : list.engines) {
        files["engspec.dat"] += padded(engine.name, 20) + zeros(8) + words({engine.tech});
        for (const int factor : engine.factors.by_warp) {
            files["engspec.dat"] += long_word(factor);
        }
    }
    for (const Weapon& beam : list.beams) {
        files["beamspec.dat"] += padded(beam.name, 20) + zeros(8) + words({beam.mass.value}) + zeros(6);
    }
    for (const Weapon& tube : list.launchers) {
        files["torpspec.dat"] += padded(tube.name, 20) + words({tube.torpedo_cost}) + zeros(8) +
                                 words({tube.mass.value}) + zeros(6);
    }
    return files;
}

inline std::string util_record(int type, const std::string& content) {
    return words({type}) + word(content.size()) + content;
}

/// A utilN.dat with only its first record, of the game "Sample". Append util_record()s.
inline std::string util_file(const SampleGame& game, char major = 4, char minor = 1, char letter = 'h') {
    const std::string standard_digests =
        long_word(0x7ED7699E) + long_word(0xC9FFADD7) + long_word(0xA3B33229) + long_word(0x945A6730);
    return util_record(13, timestamp_of(game) + words({game.turn, game.player}) + major + minor +
                               standard_digests + zeros(16) + padded("Sample", 32) + letter);
}

} // namespace warpline::testing
