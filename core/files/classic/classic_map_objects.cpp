#include "files/classic/classic_sections.hpp"
#include "files/classic/map_object_messages.hpp"

#include <algorithm>

namespace warpline {
namespace {

/// Where a storm's fields lie in a record.
struct StormLayout {
    int centre;
    int radius;
    int voltage;
    int warp;
    int heading;
};

constexpr StormLayout winplan_storm{.centre = 0, .radius = 4, .voltage = 6, .warp = 8, .heading = 10};
constexpr StormLayout util_storm{.centre = 2, .radius = 12, .voltage = 6, .warp = 10, .heading = 8};

void add_storm(int id, const ByteReader& record, const StormLayout& at, Game& game) {
    if (record.i16(at.radius) > 0 && record.i16(at.voltage) > 0) {
        game.hazards.push_back({.kind = Hazard::Kind::IonStorm,
                                .id = id,
                                .centre = record.position(at.centre),
                                .radius = {record.i16(at.radius, valid::radius, "radius")},
                                .voltage = record.i16(at.voltage),
                                .warp = {std::clamp(record.i16(at.warp), 0, limits::warp)},
                                .heading = (record.i16(at.heading) % 360 + 360) % 360});
    }
}

void add_winplan_objects(const WinplanRecords& winplan, Game& game) {
    constexpr int crystal_web = 12;
    int id = 0;
    each_record(winplan.minefields, game.warnings, [&](const ByteReader& record) {
        ++id;
        if (const int owner = record.i16(6, {0, crystal_web}, "owner"); owner != 0) {
            game.minefields.push_back({.id = id,
                                       .owner = owner == crystal_web ? 7 : owner,
                                       .centre = record.position(0),
                                       .radius = {record.i16(4, valid::radius, "radius")},
                                       .web = owner == crystal_web});
        }
    });
    id = 0;
    each_record(winplan.storms, game.warnings,
                [&](const ByteReader& record) { add_storm(++id, record, winplan_storm, game); });
}

void add_util_objects(const UtilFile& util, Game& game) {
    for (const UtilType type : {UtilType::Minefield, UtilType::HighMinefield}) {
        each_record(util.records(type), game.warnings, [&](const ByteReader& record) {
            const int units = record.i32(8, {0, limits::radius * limits::radius}, "mine units");
            game.minefields.push_back({.id = record.i16(0, valid::id, "minefield id"),
                                       .owner = record.i16(6, {0, 12}, "owner"),
                                       .centre = record.position(2),
                                       .radius = minefield_radius(units),
                                       .web = record.i16(12) == 1,
                                       .units = units});
        });
    }
    each_record(util.records(UtilType::IonStorm), game.warnings, [&](const ByteReader& record) {
        add_storm(record.i16(0, valid::id, "storm id"), record, util_storm, game);
    });
    each_record(util.records(UtilType::Wormhole), game.warnings, [&](const ByteReader& record) {
        game.hazards.push_back({Hazard::Kind::Wormhole, record.i16(8), record.position(0)});
    });
}

void add_message_objects(const TurnRecords& turn, const RaceNames& races, Game& game) {
    std::map<int, Position> webs;
    for (const Message& message : turn.messages) {
        if (const std::optional<Hazard> wormhole = wormhole_in_message(message)) {
            game.hazards.push_back(*wormhole);
        }
        if (turn.winplan) {
            continue;
        }
        if (std::optional<Minefield> field = minefield_in_message(message, races, game.player)) {
            // Only the laying tells an own web from mines, and a scan of it follows.
            if (field->web) {
                webs[field->id] = field->centre;
            }
            field->web = webs.contains(field->id) && webs[field->id] == field->centre;
            game.minefields.push_back(*field);
        }
        if (const std::optional<Hazard> storm = storm_in_message(message)) {
            game.hazards.push_back(*storm);
        }
    }
}

} // namespace

void read_classic_map_objects(const ClassicFiles& files, const RaceNames& races, Game& game) {
    // From the least to the most exact source, because the last report counts.
    if (files.util.control() == nullptr) {
        add_message_objects(files.turn, races, game);
    }
    if (files.turn.winplan) {
        add_winplan_objects(*files.turn.winplan, game);
    }
    add_util_objects(files.util, game);
    for (Minefield& field : game.minefields) {
        field.hostile = field.owner != game.player;
    }
    tidy_map_objects(game);
}

} // namespace warpline
