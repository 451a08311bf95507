#include "formats/classic/classic_sections.hpp"
#include "formats/classic/map_object_messages.hpp"
#include "turn/field_rules.hpp"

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

auto position_at(int offset) {
    return [offset](const ByteReader& record) { return record.position(offset); };
}

/// A one-way wormhole leads from its even id. Versions that do not say have both ways taken as open.
Wormhole wormhole_in(const ByteReader& record) {
    static constexpr std::array most_instability{5, 15, 30, 50, 80, 100};
    const int id = record.i16(8, valid::id_or_none, "wormhole id");
    return {.id = id,
            .at = record.position(0),
            .is_entrance = id % 2 == 0 || record.size() < 14 || record.i16(12) != 0,
            .mass = record.i16(4, {1, 32767}, "mass"),
            .instability = most_instability.at(record.i16(6, {0, 5}, "stability"))};
}

void add_storm(int id, const ByteReader& record, const StormLayout& at, Game& game) {
    if (record.i16(at.radius) > 0 && record.i16(at.voltage) > 0) {
        game.sky.storms.push_back({.id = id,
                                   .centre = record.position(at.centre),
                                   .radius = {record.i16(at.radius, valid::radius, "radius")},
                                   .voltage = record.i16(at.voltage, valid::voltage, "voltage"),
                                   .warp = {record.i16(at.warp, valid::warp, "warp")},
                                   .heading = (record.i16(at.heading) % 360 + 360) % 360});
    }
}

void add_winplan_objects(const WinplanRecords& winplan, Game& game) {
    constexpr int crystal_web = 12;
    // The block has only the radius, to nearest. A message has the units, unless a later sweep has changed
    // them.
    std::vector<Minefield> reported = std::exchange(game.minefields, {});
    sort_by_id(reported);
    const auto units_of = [&](int id, const ByteReader& record) {
        const Minefield* field = find_id(reported, id);
        const bool fits = field != nullptr && field->age == 0 && field->centre == record.position(0) &&
                          std::lround(std::sqrt(field->units.value_or(0))) == record.i16(4);
        return fits ? field->units : std::nullopt;
    };
    int id = 0;
    each_map_object(winplan.minefields, game, "a minefield", position_at(0), [&](const ByteReader& record) {
        ++id;
        if (const int owner = record.i16(6, {0, crystal_web}, "owner"); owner != 0) {
            game.minefields.push_back({.id = id,
                                       .owner = owner == crystal_web ? 7 : owner,
                                       .centre = record.position(0),
                                       .radius = {record.i16(4, valid::radius, "radius")},
                                       .web = owner == crystal_web,
                                       .units = units_of(id, record)});
        }
    });
    id = 0;
    each_map_object(winplan.storms, game, "a storm", position_at(winplan_storm.centre),
                    [&](const ByteReader& record) { add_storm(++id, record, winplan_storm, game); });
}

void add_util_objects(const UtilFile& util, Game& game) {
    for (const UtilType type : {UtilType::Minefield, UtilType::HighMinefield}) {
        each_map_object(
            util.records(type), game, "a minefield", position_at(2), [&](const ByteReader& record) {
                const int units = record.i32(8, {0, limits::radius * limits::radius}, "mine units");
                game.minefields.push_back({.id = record.i16(0, valid::id, "minefield id"),
                                           .owner = record.i16(6, {0, 12}, "owner"),
                                           .centre = record.position(2),
                                           .radius = minefield_radius(units),
                                           .web = record.i16(12) == 1,
                                           .units = units});
            });
    }
    each_map_object(util.records(UtilType::IonStorm), game, "a storm", position_at(util_storm.centre),
                    [&](const ByteReader& record) {
                        add_storm(record.i16(0, valid::id, "storm id"), record, util_storm, game);
                    });
    each_map_object(util.records(UtilType::Wormhole), game, "a wormhole", position_at(0),
                    [&](const ByteReader& record) { game.sky.wormholes.push_back(wormhole_in(record)); });
}

/// Ids 2k and 2k + 1 are the ends of one wormhole.
void join_wormholes(std::vector<Wormhole>& ends) {
    for (Wormhole& end : ends) {
        if (const Wormhole* other = find_id(ends, end.id ^ 1)) {
            end.exit = other->at;
        }
    }
}

/// HOST's messages are written before the turn's decay.
void decay_once(Minefield& field, const MineRules& rules, const Settings& settings) {
    field.units = units_after_decay(rules, field.units.value_or(0),
                                    (field.web ? settings.own_webs : settings.own_mines).decay_percent);
    field.radius = minefield_radius(*field.units);
}

void add_message_objects(const TurnRecords& turn, const RaceNames& races, Game& game) {
    std::map<int, Position> webs;
    const MineRules rules = host_rules(game).mines;
    for (const Message& message : turn.messages) {
        if (const std::optional<Wormhole> wormhole = wormhole_in_message(message)) {
            game.sky.wormholes.push_back(*wormhole);
        }
        if (std::optional<Minefield> field = minefield_in_message(message, races, game.player)) {
            if (game.host.kind == Host::THost) {
                decay_once(*field, rules, game.settings);
            }
            // Only the laying tells an own web from mines, and a scan of it follows.
            if (field->web) {
                webs[field->id] = field->centre;
            }
            field->web = webs.contains(field->id) && webs[field->id] == field->centre;
            game.minefields.push_back(*field);
        }
        if (const std::optional<Storm> storm = turn.winplan ? std::nullopt : storm_in_message(message)) {
            game.sky.storms.push_back(*storm);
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
        field.hostile = game.is_hostile(field);
    }
    tidy_map_objects(game);
    join_wormholes(game.sky.wormholes);
}

} // namespace warpline
