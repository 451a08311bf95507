#include "files/order_writing.hpp"

#include "base/text.hpp"
#include "files/classic/edited_files.hpp"
#include "files/classic/file_names.hpp"
#include "files/classic/order_commands.hpp"
#include "files/disk.hpp"
#include "files/load_game.hpp"
#include "text/checklist_words.hpp"
#include "text/words.hpp"

namespace warpline {
namespace {

constexpr std::string_view where_spec_files_go = "in the game's folder, or name their folder with --spec-dir";

const GameSource& writable_source(const Game& game, const Plan& plan) {
    if (plan.game.kind != GameSource::Kind::Files) {
        reject("this plan has no game files to write orders into");
    }
    if (game.host.kind == Host::Nu) {
        reject("Warpline only reads from Planets.nu: enter the orders there, by the checklist");
    }
    refuse_zipped_game(plan.game.path);
    return plan.game;
}

bool same_stocks(const Planet& a, const Planet& b) {
    return a.id == b.id && a.position == b.position && a.owner == b.owner && a.surface == b.surface;
}

void check_same_game(const Game& read, const Game& now, const std::filesystem::path& folder) {
    if (read.turn != now.turn || read.ships != now.ships ||
        !std::equal(read.planets.begin(), read.planets.end(), now.planets.begin(), now.planets.end(),
                    same_stocks)) {
        reject("{}: the game's files have changed since they were read: open them again", shown(folder));
    }
}

/// Orders belong where the client will look for them, and never on top of another turn's.
void check_current_turn(const FolderCopy& copy, const TurnRecords& turn) {
    const Folder folder = Folder::in_memory(copy.files());
    const int player = turn.stamp.player;
    if (folder.has(result_name(player)) || has_unpacked_files(folder, player)) {
        if (const TurnStamp current = choose_turn({.folders = {folder}}, copy.options()).stamp;
            current != turn.stamp) {
            reject("{}: holds another host run (turn {}) than the file that the plan names (turn {})",
                   shown(copy.folder()), current.turn, turn.stamp.turn);
        }
    }
    const std::optional<File> general = folder.read(fmt::format("gen{}.dat", player));
    if (!turn.unpacked && general && read_turn_stamp(ByteReader(*general), 153) == turn.stamp) {
        reject("{}: the unpacked files are incomplete or damaged: unpack the turn again",
               shown(copy.folder()));
    }
    if (!turn.sums_hold) {
        reject("{}: a checksum of the result, the turn file or the unpacked files is wrong, so they may be "
               "damaged",
               shown(copy.folder()));
    }
}

void check_map_and_ship_list(const ClassicGame& classic, const ClassicSource& source, const Checklist& list) {
    const Game& game = classic.game;
    const Records& planets = classic.turn.units().planets;
    const bool lacks_own_planet = std::any_of(planets.begin(), planets.end(), [&](const ByteReader& record) {
        return record.i16(0) == game.player &&
               find_id(game.planets, unit_id(UnitKind::Planet, record)) == nullptr;
    });
    if (game.map_missing || game.wrong_map || lacks_own_planet) {
        reject("the map is {}: put the game's xyplan.dat and its other files {}",
               game.map_missing ? "missing" : "not the host's", where_spec_files_go);
    }
    if (game.wrong_ship_list) {
        reject("the ship list is not the host's: put the game's files {}", where_spec_files_go);
    }
    // Masses that fit the built-in list say nothing of tanks and holds.
    const auto has_hulls = [](const Folder& folder) { return folder.has("hullspec.dat"); };
    const auto loads = [](const ShipEntry& entry) { return !entry.handovers.empty(); };
    if (classic.digests.hulls == 0 && !has_hulls(source.parent) &&
        std::none_of(source.folders.begin(), source.folders.end(), has_hulls) &&
        std::any_of(list.ships.begin(), list.ships.end(), loads)) {
        reject("the ship list is missing, so tanks and holds are not certain: put hullspec.dat and the "
               "game's other files {}",
               where_spec_files_go);
    }
}

/// Fuel is spent on nothing that a turn can order, so it must add up to what the host sent as well.
void check_balance(const TurnRecords& turn, const Units& after, const Game& game, const Checklist& list,
                   Warnings& notes) {
    for (const Commodity commodity : commodities) {
        if (const auto places = unbalanced_places(turn.units(), after, game, commodity); !places.empty()) {
            reject("the {} at {} would not add up", commodity_key(commodity), point_text(places.front()));
        }
    }
    for (const Position place :
         unbalanced_places(turn.received.value_or(after), after, game, Commodity::Fuel)) {
        const std::string fault = fmt::format(
            "the fuel at {} does not add up to what the host sent: either the map is wrong, or the host will "
            "object to the orders that are there already",
            point_text(place));
        const auto loads_there = [&](const ShipEntry& entry) {
            return entry.before.position == place && !entry.handovers.empty();
        };
        if (std::any_of(list.ships.begin(), list.ships.end(), loads_there)) {
            reject("{}", fault);
        }
        notes.push_back(fault);
    }
}

/// Those that differ, under every name that they have on the disk. A new one follows the result's letter
/// case.
FileSet changed_on_disk(const FileSet& edited, const FileSet& on_disk, int player) {
    FileSet changed;
    for (const auto& [name, bytes] : edited) {
        bool exists = false;
        for (const auto& [disk_name, old_bytes] : on_disk) {
            exists = exists || lower_case(disk_name) == name;
            if (lower_case(disk_name) == name && old_bytes != bytes) {
                changed[disk_name] = bytes;
            }
        }
        if (!exists) {
            const bool capitals = on_disk.contains(fmt::format("PLAYER{}.RST", player));
            changed[capitals ? fmt::format("PLAYER{}.TRN", player) : name] = bytes;
        }
    }
    return changed;
}

Space bare_space(const Game& game) {
    return {{}, game.settings.wrap, {}};
}

} // namespace

std::optional<std::string> repair_orders(const GameSource& source, const StepWatcher& watcher) {
    const std::string start = "an earlier writing of orders was cut off";
    switch (source.kind == GameSource::Kind::Files ? repair_replacement(game_folder_at(source.path), watcher)
                                                   : Repair::NotNeeded) {
    case Repair::KeptNew:
        return start + " after its last file, so its orders are whole";
    case Repair::RestoredOld:
        return start + ", and the files from before it have been put back";
    case Repair::Superseded:
        return start + ", and another program has written the files since: check them in your client";
    case Repair::NotNeeded:
        break;
    }
    return std::nullopt;
}

OrderWriting::OrderWriting(const Game& game, const Plan& plan)
    : copy_(writable_source(game, plan), game.player),
      classic_(read_classic_files(copy_.source_with(), copy_.options())),
      list_(checklist_of(game, plan, World(with_plan(game, plan)))) {
    const TurnRecords& turn = classic_.turn;
    check_same_game(game, classic_.game, copy_.folder());
    check_current_turn(copy_, turn);
    check_map_and_ship_list(classic_, copy_.source_with(), list_);
    if (!list_.obstacles.empty()) {
        reject("no orders can carry out this plan: {}", joined(snag_texts(list_.obstacles), "; "));
    }
    const std::vector<TurnCommand> commands = commands_for(list_, classic_, bare_space(game));
    if (commands.empty()) {
        return;
    }
    check_balance(turn, with_commands(turn.units(), game.player, commands, "the new orders").units, game,
                  list_, notes_);
    const Folder folder = Folder::in_memory(copy_.files());
    const auto edited = turn.unpacked ? edited_unpacked_files : edited_turn_file;
    new_files_ = changed_on_disk(edited(folder, turn, commands, notes_), copy_.files(), game.player);
    if (!turn.unpacked && has_unpacked_files(folder, game.player)) {
        notes_.emplace_back(
            "this turn is not unpacked yet, and a client that unpacks it may ignore the turn file: "
            "if yours does, unpack first and write the orders again");
    }
    check_read_back(new_files_);
}

void OrderWriting::check_read_back(const FileSet& new_files) const {
    const Game& before = classic_.game;
    const ClassicGame read = read_classic_files(copy_.source_with(new_files), copy_.options());
    const Space space = bare_space(before);
    const std::vector<TurnCommand> commands = commands_for(list_, classic_, space);
    const Units meant = with_commands(classic_.turn.units(), before.player, commands, "the new orders").units;
    const auto is_as_planned = [&](const ShipEntry& entry) {
        const Ship* ship = find_id(read.game.ships, entry.after.id);
        return ship != nullptr && fields_between(*ship, entry.after, space).empty();
    };
    if (!read.turn.sums_hold || !same_orders(read.turn.units(), meant) ||
        !std::all_of(list_.ships.begin(), list_.ships.end(), is_as_planned)) {
        reject("{}: the new files do not read back as the plan", shown(copy_.folder()));
    }
}

std::vector<std::filesystem::path> OrderWriting::files() const {
    std::vector<std::filesystem::path> paths;
    for (const auto& entry : new_files_) {
        paths.push_back(copy_.folder() / entry.first);
    }
    return paths;
}

Replaced OrderWriting::write(const StepWatcher& watcher) const {
    if (new_files_.empty()) {
        return {};
    }
    copy_.check_unchanged();
    Replacement replacement{.folder = copy_.folder(),
                            .backup_label = fmt::format("turn{}", classic_.game.turn),
                            .new_files = new_files_,
                            .last_check = [this](const FileSet& read_back) {
                                check_read_back(read_back);
                                copy_.check_unchanged();
                            }};
    for (const auto& [name, bytes] : copy_.files()) {
        if (new_files_.contains(name)) {
            replacement.old_files[name] = bytes;
        }
    }
    return replace_together(replacement, watcher);
}

} // namespace warpline
