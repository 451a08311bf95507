#include "formats/classic/edited_files.hpp"
#include "formats/classic/file_names.hpp"

namespace warpline {
namespace {

/// The files that are there, as edited so far. None is created, and none grows.
class UnpackedEdits {
public:
    explicit UnpackedEdits(const Folder& folder) : folder_(folder) {}

    void put(const std::string& name, std::size_t offset, std::string_view bytes) {
        if (folder_.has(name) && offset + bytes.size() <= current(name).size()) {
            current(name).replace(offset, bytes.size(), bytes);
        }
    }

    std::uint32_t sum(const std::string& name) { return ByteReader({name, current(name)}).sum(); }

    const FileSet& files() const { return files_; }

private:
    std::string& current(const std::string& name) {
        if (!files_.contains(name)) {
            files_[name] = folder_.read(name).value_or(File{}).bytes;
        }
        return files_[name];
    }

    const Folder& folder_;
    FileSet files_;
};

int control_slot(UnitKind kind, int id) {
    if (kind == UnitKind::Planet) {
        return 2000 + 4 * (id - 1);
    }
    return id <= 500 ? 4 * (id - 1) : 8000 + 4 * (id - 501);
}

} // namespace

FileSet edited_unpacked_files(const Folder& folder, const TurnRecords& turn,
                              std::span<const TurnCommand> commands, Warnings& warnings) {
    const int player = turn.stamp.player;
    const auto named = [&](std::string_view stem, std::string_view extension = "dat") {
        return fmt::format("{}{}.{}", stem, player, extension);
    };
    if (!turn.as_unpacked) {
        reject("the .dis files are missing or damaged, so the checksums cannot be renewed: unpack the turn "
               "again");
    }
    const Units& before = turn.units();
    const Units after = with_commands(before, player, commands, "the new orders").units;
    UnpackedEdits edits(folder);
    const auto renew = [&](UnitKind kind, std::string_view stem, const Records& was, const Records& now,
                           int key_addend) {
        for (std::size_t i = 0; i < now.size(); ++i) {
            if (now[i].bytes() != was[i].bytes()) {
                edits.put(named(stem), 2 + i * now[i].size(), now[i].bytes());
                for (const std::string& control : {std::string("control.dat"), named("contrl")}) {
                    edits.put(control, control_slot(kind, unit_id(kind, now[i])),
                              little_endian(now[i].sum(), 4));
                }
            }
        }
        const int index = static_cast<int>(kind);
        const std::uint32_t sum = edits.sum(named(stem)) + edits.sum(named(stem, "dis"));
        edits.put(named("gen"), 129 + 4 * index, little_endian(sum, 4));
        edits.put("fizz.bin", 12 * (player - 1) + 4 * index, little_endian(sum + key_addend, 4));
    };
    renew(UnitKind::Ship, "ship", before.ships, after.ships, 667);
    renew(UnitKind::Planet, "pdata", before.planets, after.planets, 1667);
    renew(UnitKind::Base, "bdata", before.bases, after.bases, 1262);
    warnings.push_back(
        folder.has(turn_file_name(player))
            ? fmt::format("{} does not have these orders: make the turn again before you send it",
                          turn_file_name(player))
            : "the orders go into the unpacked files: make the turn with your client before you send it");
    return edits.files();
}

} // namespace warpline
