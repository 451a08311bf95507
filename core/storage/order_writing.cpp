#include "storage/order_writing.hpp"

#include "base/text.hpp"
#include "disk/disk.hpp"
#include "fleet/forecast.hpp"
#include "formats/classic/edited_files.hpp"
#include "formats/classic/file_names.hpp"
#include "formats/classic/order_commands.hpp"
#include "formats/classic/turn_faults.hpp"
#include "formats/classic/turn_file.hpp"
#include "plans/conflicts.hpp"
#include "storage/plan_opening.hpp"
#include "text/checklist_words.hpp"

#include <set>

namespace warpline {
namespace {

constexpr std::string_view where_spec_files_go = "in the game's folder, or name the folder that has them";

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

void check_legal(const std::vector<TurnFault>& faults) {
    std::vector<std::string> texts;
    std::ranges::transform(faults, std::back_inserter(texts), &TurnFault::text);
    if (!faults.empty()) {
        reject(
            "the host would reject this turn: {}. Put that right in your client, or see that the map and the "
            "ship list are the game's",
            joined(texts, "; "));
    }
}

/// After a turn in DOS form, PHost resets every extended mission and trims what is left of each waypoint.
std::set<int> losers_by_dos_form(const World& world) {
    constexpr Offset longest_waypoint{160, 140};
    const Game& game = world.game();
    const std::vector<TurnRecord> next = predict_fleet(world);
    std::set<int> ids;
    for (std::size_t i = 0; i < next.size(); ++i) {
        const Orders& orders = game.ships[i].orders;
        const Offset rest = world.space().way(next[i].end, orders.waypoint);
        const bool goes_on = next[i].outcome == Outcome::Travelling && !orders.intercepts();
        if (orders.mission_in_game.value_or(NumberedMission{}).number > MissionNumbers::last_standard ||
            (goes_on &&
             (std::abs(rest.dx) > longest_waypoint.dx || std::abs(rest.dy) > longest_waypoint.dy))) {
            ids.insert(game.ships[i].id);
        }
    }
    return ids;
}

/// What a turn file in DOS form has lost already is not for this writing to answer for.
void check_form_of_turn_file(const Game& game, const Plan& plan, const File& new_file) {
    if (game.host.kind == Host::THost || !read_turn_file(new_file).winplan_trailer.empty()) {
        return;
    }
    const std::set<int> lost_already = game.bare_result ? std::set<int>() : losers_by_dos_form(World(game));
    std::vector<std::string> ids;
    for (const int id : losers_by_dos_form(World(with_plan(game, plan)))) {
        if (!lost_already.contains(id)) {
            ids.push_back(std::to_string(id));
        }
    }
    if (!ids.empty()) {
        reject("{} would be in DOS form, after which PHost clears the extended mission or shortens the "
               "waypoint of ship{} {}: unpack the turn, or save it once in your client in Winplan form, "
               "and write the orders again",
               new_file.name, ids.size() > 1 ? "s" : "", joined(ids, ", "));
    }
}

std::string backup_label_for(const Game& game) {
    return fmt::format("turn{}", game.turn);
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

} // namespace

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
    check_legal(
        faults_of(turn, with_commands(turn.units(), game.player, commands, "the new orders").units, game));
    if (commands.empty()) {
        return;
    }
    const Folder folder = Folder::in_memory(copy_.files());
    const auto edited = turn.unpacked ? edited_unpacked_files : edited_turn_file;
    new_files_ = changed_on_disk(edited(folder, turn, commands, notes_), copy_.files(), game.player);
    if (!turn.unpacked && !new_files_.empty()) {
        check_form_of_turn_file(game, plan, {new_files_.begin()->first, new_files_.begin()->second});
    }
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
                            .backup_label = backup_label_for(classic_.game),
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

Replaced undo_orders(const Game& game, const Plan& plan, const StepWatcher& watcher) {
    const auto is_the_players = [&](const std::string& name) {
        const std::optional<PlayerFile> file = player_file(lower_case(name));
        return file && file->player == game.player;
    };
    return undo_replacement(game_folder_at(writable_source(game, plan).path), backup_label_for(game),
                            is_the_players, watcher);
}

Plan as_after_undo(Plan plan) {
    const Game game = load_game(plan.game.path, load_options_of(plan.game));
    base_on(plan, game);
    renew_overruled_conflicts(plan, game);
    return plan;
}

Warnings notes_on(const Replaced& replaced) {
    Warnings notes;
    for (const std::filesystem::path& file : replaced.displaced) {
        notes.push_back(
            fmt::format("another program saved at the same moment, and its file is now {}: check the turn "
                        "in your client",
                        shown(file)));
    }
    return notes;
}

} // namespace warpline
