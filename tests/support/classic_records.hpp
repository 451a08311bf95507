#pragma once

#include "support/bytes.hpp"
#include "support/sample_game.hpp"

#include <fmt/core.h>

// The records that results and unpacked files share. Lists start with their count.
namespace warpline::testing {

inline std::string timestamp_of(const SampleGame& game) {
    return fmt::format("01-02-2020{:02}:{:02}:00", game.turn / 60 % 24, game.turn % 60);
}

inline std::string ship_records(const SampleGame& game) {
    std::string bytes = word(game.ships.size());
    for (const SampleShip& s : game.ships) {
        const Cargo& hold = s.cargo;
        const Cargo& sent = s.transfer.cargo;
        bytes += words({s.id, game.player}) + padded(s.friendly_code, 3);
        bytes += words({s.warp, s.waypoint.dx, s.waypoint.dy, s.position.x, s.position.y, s.engine, s.hull,
                        s.beam, s.beams, s.bays, s.launcher, hold.ammunition.value, s.launchers, s.mission, 0,
                        s.mission == 8 ? 0 : s.target, s.damage, 10, hold.clans.value});
        bytes += padded(s.name, 20);
        bytes += words(
            {s.fuel, hold.tritanium.value, hold.duranium.value, hold.molybdenum.value, hold.supplies.value});
        bytes += zeros(12) + words({s.unloads_at});
        bytes += words({s.transfer.fuel.value, sent.tritanium.value, sent.duranium.value,
                        sent.molybdenum.value, sent.clans.value, sent.supplies.value, s.transfer.to_ship});
        bytes += words({s.mission == 8 ? s.target : 0, s.money});
    }
    return bytes;
}

inline std::string target_record(const SampleContact& c) {
    return words({c.id, c.owner, c.warp, c.position.x, c.position.y, c.hull, c.heading}) + padded(c.name, 20);
}

inline constexpr std::size_t main_targets = 50;

inline std::string target_records(const SampleGame& game) {
    const std::size_t count = std::min(game.contacts.size(), main_targets);
    std::string bytes = word(count);
    for (std::size_t i = 0; i < count; ++i) {
        bytes += target_record(game.contacts[i]);
    }
    return bytes;
}

/// Those that do not fit the main list, with their names obscured.
inline std::string extra_target_records(const SampleGame& game) {
    std::string bytes;
    for (std::size_t i = main_targets; i < game.contacts.size(); ++i) {
        std::string record = target_record(game.contacts[i]);
        for (int k = 0; k < 20; ++k) {
            record[14 + k] = static_cast<char>(record[14 + k] ^ (154 - k));
        }
        bytes += record;
    }
    return long_word(std::ssize(bytes) / 34) + bytes;
}

inline std::string planet_records(const SampleGame& game) {
    std::string bytes;
    for (const SamplePlanet& p : game.planets) {
        if (p.owner == game.player) {
            bytes += words({p.owner, p.id}) + "abc" + zeros(6) + long_word(p.fuel) + zeros(16) +
                     long_word(p.supplies) + zeros(48);
        }
    }
    return word(bytes.size() / 85) + bytes;
}

inline std::string base_records(const SampleGame& game) {
    std::string bytes;
    for (const SamplePlanet& p : game.planets) {
        if (p.base_mission) {
            bytes += words({p.id, p.owner}) + zeros(136) + words({*p.base_mission}) + zeros(14);
        }
    }
    return word(bytes.size() / 156) + bytes;
}

inline std::string position_records(const SampleGame& game, int slots) {
    std::string bytes = zeros(8 * slots);
    const auto put = [&](int id, Position at, int owner, int mass) {
        if (id >= 1 && id <= slots) {
            bytes.replace(8 * (id - 1), 8, words({at.x, at.y, owner, mass}));
        }
    };
    for (const SampleShip& s : game.ships) {
        put(s.id, s.position, game.player, reported_mass(s));
    }
    for (const SampleContact& c : game.contacts) {
        put(c.id, c.position, c.owner, c.mass);
    }
    return bytes;
}

/// As messages are stored.
inline std::string shifted(std::string text) {
    for (char& letter : text) {
        letter = static_cast<char>(letter + 13);
    }
    return text;
}

/// `offset` is where they go in the file.
inline std::string message_records(const SampleGame& game, std::size_t offset) {
    std::string directory = word(game.messages.size());
    std::string texts;
    for (const std::string& message : game.messages) {
        const std::size_t start = offset + 2 + 6 * game.messages.size() + texts.size();
        directory += long_word(static_cast<std::int64_t>(start) + 1) + word(message.size());
        texts += shifted(message);
    }
    return directory + texts;
}

/// Minefields, storms and explosions.
inline std::string winplan_objects(const SampleGame& game) {
    std::string bytes = zeros(4800);
    for (const SampleMinefield& m : game.minefields) {
        bytes.replace(8 * (m.id - 1), 8, words({m.centre.x, m.centre.y, m.radius, m.web ? 12 : m.owner}));
    }
    for (const SampleStorm& s : game.storms) {
        bytes.replace(4000 + 12 * (s.id - 1), 12,
                      words({s.centre.x, s.centre.y, s.radius, s.voltage, s.warp, s.heading}));
    }
    return bytes;
}

/// The start of a result's general block and of genN.dat.
inline std::string general_start(const SampleGame& game) {
    return timestamp_of(game) + zeros(88) + words({game.player}) + zeros(20);
}

} // namespace warpline::testing
