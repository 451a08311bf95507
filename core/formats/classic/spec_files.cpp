#include "formats/classic/spec_files.hpp"

#include "data/standard_list.hpp"
#include "formats/classic/byte_reader.hpp"

namespace warpline {
namespace {

struct SpecLayout {
    const char* file;
    const char* what;
    int record_size;
    int name_size;
    Range count;
};

constexpr SpecLayout hull_layout{"hullspec.dat", "a hull", 60, 30, {1, 999}};
constexpr SpecLayout engine_layout{"engspec.dat", "an engine", 66, 20, {9, 9}};
constexpr SpecLayout beam_layout{"beamspec.dat", "a beam", 36, 20, {10, 10}};
constexpr SpecLayout launcher_layout{"torpspec.dat", "a launcher", 38, 20, {10, 10}};

Hull hull_in_record(const ByteReader& record) {
    return {.mass = record.amount(46, "mass"),
            .tank = record.amount(40, "tank"),
            .hold = record.amount(50, "cargo room"),
            .engines = record.i16(44, valid::part_count, "number of engines"),
            .tech = record.i16(48, valid::tech, "tech level"),
            .most_beams = std::clamp(record.i16(56), 0, valid::part_count.high),
            .most_launchers = std::clamp(record.i16(54), 0, valid::part_count.high),
            .is_unarmed = record.i16(52) <= 0 && record.i16(54) <= 0 && record.i16(56) <= 0};
}

Engine engine_in_record(const ByteReader& record) {
    Engine engine{.tech = record.i16(28, valid::tech, "tech level")};
    for (int i = 0; i < limits::warp; ++i) {
        engine.factors.by_warp[i] = record.i32(30 + 4 * i, valid::fuel_factor, "fuel factor");
    }
    return engine;
}

Weapon beam_in_record(const ByteReader& record) {
    return {.mass = record.amount(28, "mass"), .tech = record.i16(30)};
}

Weapon launcher_in_record(const ByteReader& record) {
    return {.mass = record.amount(30, "mass"),
            .torpedo_cost = record.i16(20, valid::amount, "torpedo cost"),
            .tech = record.i16(32)};
}

} // namespace

ShipList read_spec_files(std::span<const Folder> folders, const Charset& charset, Warnings& warnings) {
    const auto read = [&](const SpecLayout& layout, const auto& standard, auto item_in) {
        std::optional<File> file = read_first(folders, layout.file);
        if (!file) {
            return standard;
        }
        const ByteReader bytes(std::move(*file));
        const int count = std::clamp(bytes.size() / layout.record_size, layout.count.low, layout.count.high);
        int id = 0;
        return read_list(bytes.records(0, count, layout.record_size, layout.what), warnings,
                         [&](const ByteReader& record) {
                             ++id;
                             auto item = item_in(record);
                             item.id = id;
                             item.name = charset.decode(record.text(0, layout.name_size));
                             return item;
                         });
    };
    const ShipList& standard = standard_ship_list();
    return {.hulls = read(hull_layout, standard.hulls, hull_in_record),
            .engines = read(engine_layout, standard.engines, engine_in_record),
            .beams = read(beam_layout, standard.beams, beam_in_record),
            .launchers = read(launcher_layout, standard.launchers, launcher_in_record)};
}

} // namespace warpline
