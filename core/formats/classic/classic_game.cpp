#include "formats/classic/classic_game.hpp"

#include "formats/classic/classic_sections.hpp"
#include "formats/classic/host_config.hpp"
#include "formats/classic/host_report.hpp"
#include "formats/classic/spec_files.hpp"
#include "formats/classic/turn_faults.hpp"

namespace warpline {
namespace {

/// The host's configuration, cut down to what applies to the player.
struct PlayerSetup {
    int race = 0;
    MissionNumbers missions;
    std::vector<ConfigAssignment> hull_commands;
    bool anti_cloak_immunity = false;
    int hull_row = 0;               ///< of truehull.dat
    std::vector<int> special_races; ///< of players 1, 2, ...; a short list repeats its last
};

std::optional<File> settings_file(std::span<const Folder> folders, const std::string& name) {
    return read_first(folders, name, limits::settings_file_bytes);
}

UtilFile find_util_file(std::span<const Folder> folders, const TurnStamp& stamp, Warnings& warnings) {
    std::optional<File> file = read_first(folders, fmt::format("util{}.dat", stamp.player));
    return file && !file->bytes.empty() ? UtilFile(ByteReader(std::move(*file)), stamp, warnings)
                                        : UtilFile();
}

std::vector<ConfigAssignment> find_hull_commands(const std::optional<File>& pconfig,
                                                 std::span<const Folder> folders, Warnings& warnings) {
    if (const std::optional<File> shiplist = settings_file(folders, "shiplist.txt")) {
        return read_section(*shiplist, "hullfunc", "", warnings);
    }
    if (const std::optional<File> hullfunc = settings_file(folders, "hullfunc.txt")) {
        return read_section(*hullfunc, "hullfunc", "hullfunc", warnings);
    }
    return pconfig ? read_section(*pconfig, "hullfunc", "phost", warnings) : std::vector<ConfigAssignment>();
}

/// The race that friday.dat gives the player, or else the one with the player's number.
int reassigned_race(std::span<const Folder> own_folders, bool expected, Game& game) {
    int race = game.player;
    attempt(game.warnings, "the player's number is taken as the race", [&] {
        if (std::optional<File> races = read_first(own_folders, "friday.dat")) {
            race = ByteReader(std::move(*races)).i16(2 * (game.player - 1), {1, 11}, "race");
        } else if (expected) {
            reject("this is an SRace game, but there is no friday.dat");
        }
    });
    return race;
}

/// Of all players. Empty without a usable friday.dat.
std::vector<int> reassigned_races(std::span<const Folder> own_folders) {
    std::vector<int> races;
    if (std::optional<File> file = read_first(own_folders, "friday.dat")) {
        const ByteReader numbers(std::move(*file));
        for (int player = 1; player <= classic_players && numbers.size() >= 2 * classic_players; ++player) {
            races.push_back(numbers.i16(2 * (player - 1)));
        }
    }
    return races;
}

bool has_pconfig(std::span<const Folder> own_folders) {
    return std::any_of(own_folders.begin(), own_folders.end(),
                       [](const Folder& folder) { return folder.has("pconfig.src"); });
}

PlayerSetup configure_phost(const ClassicFiles& files, std::span<const Folder> own_folders, Game& game) {
    HostConfig config(game);
    std::optional<File> pconfig = files.util.configuration(game.warnings);
    if (!pconfig) {
        pconfig = settings_file(own_folders, "pconfig.src");
    }
    const std::vector<ConfigAssignment> assignments =
        pconfig ? read_section(*pconfig, "phost", "phost", game.warnings) : std::vector<ConfigAssignment>();
    game.settings_missing = assignments.empty();
    if (assignments.empty()) {
        game.warnings.push_back(
            fmt::format("{}, so PHost's defaults are assumed: put the game's pconfig.src in its folder",
                        pconfig ? pconfig->name + " has no settings" : "there is no pconfig.src"));
    }
    config.assign(assignments);
    if (const std::optional<File> shiplist = settings_file(own_folders, "shiplist.txt")) {
        config.assign(read_section(*shiplist, "phost", "", game.warnings));
    }

    game.settings = resolve_settings(config, true);
    if (config.flag("UseAccurateFuelModel", false)) {
        game.host.kind = Host::PHostAccurate;
        game.host.reason += ", and UseAccurateFuelModel is on";
    }
    const ByteReader* control = files.util.control();
    game.name = files.charset.decode(control != nullptr && control->size() >= 88 ? control->text(56, 32)
                                                                                 : config.text("GameName"));
    const int usual_race = pconfig ? game.player : reassigned_race(own_folders, false, game);
    PlayerSetup setup{.race = config.number("PlayerRace", usual_race, valid::id_or_none),
                      .hull_commands = find_hull_commands(pconfig, files.spec_folders, game.warnings)};
    setup.missions.special_race = config.number("PlayerSpecialMission", setup.race, valid::id_or_none);
    setup.special_races =
        config.list(config.text("PlayerSpecialMission").empty() ? "PlayerRace" : "PlayerSpecialMission",
                    valid::id_or_none);
    setup.hull_row = config.flag("MapTruehullByPlayerRace", false) ? setup.race : game.player;
    resolve_fighter_sweeping(config, race_numbered(setup.race) == Race::Colonies,
                             race_numbered(game.player) == Race::Colonies, game.settings);
    setup.anti_cloak_immunity = config.flag("AntiCloakImmunity", game.player <= 3);
    resolve_phost_player(config, setup.missions.special_race, game);
    if (config.flag("AllowExtendedMissions", true)) {
        setup.missions.extended_from = config.number("ExtMissionsStartAt", 20, valid::id);
    }
    return setup;
}

PlayerSetup configure_thost(const TurnRecords& turn, std::span<const Folder> own_folders, bool srace,
                            Game& game) {
    HostConfig config(game);
    std::optional<File> hconfig = read_first(own_folders, "hconfig.hst");
    const std::vector<ConfigAssignment> reported = settings_in_messages(turn.messages);
    game.settings_missing = !hconfig && reported.empty();
    if (hconfig) {
        config.assign(read_hconfig(ByteReader(std::move(*hconfig))));
    }
    config.assign(reported);
    game.settings = resolve_settings(config, false);

    const int race =
        srace || !has_pconfig(own_folders) ? reassigned_race(own_folders, srace, game) : game.player;
    game.settings.may_build_fighters = race_builds_fighters(config, race);
    const bool are_the_colonies = race_numbered(race) == Race::Colonies;
    resolve_fighter_sweeping(config, are_the_colonies, are_the_colonies, game.settings);
    return {.race = race,
            .missions = {.special_race = race, .explore_is_special = srace},
            .anti_cloak_immunity = race <= 2 || (race == 3 && !config.flag("LokiDecloaksBirds", false)),
            .hull_row = game.player};
}

/// Of the player whose view `game` is.
HullFunctions functions_for(const PlayerSetup& setup, const std::vector<Hull>& hulls, Game& game) {
    HullFunctions functions(
        hulls, {.player = game.player,
                .race = setup.race,
                .one_engine_towing = game.settings.one_engine_towing,
                .anti_cloak_immunity = setup.anti_cloak_immunity,
                .early_phost = game.host.kind != Host::THost && !game.host.is_phost_since('k', 'i')});
    functions.apply(setup.hull_commands, game.warnings);
    return functions;
}

/// By ship, for those that the player controls for another. The report has -1 for one that may not be
/// controlled.
std::map<int, int> true_owners_in(const UtilFile& util, int player) {
    std::map<int, int> owners;
    for (const ByteReader& record : util.records(UtilType::RemoteControl)) {
        for (int offset = 0; offset + 4 <= record.size(); offset += 4) {
            if (const int owner = record.i16(offset + 2);
                Range{1, classic_players}.holds(owner) && owner != player) {
                owners[record.i16(offset)] = owner;
            }
        }
    }
    return owners;
}

void read_own_hulls(const ClassicFiles& files, int row, Game& game) {
    constexpr int hulls_in_a_row = 20;
    attempt(game.warnings, "which hulls the player builds is not known", [&] {
        if (std::optional<File> file = read_first(files.spec_folders, "truehull.dat")) {
            for (const ByteReader& hull :
                 ByteReader(std::move(*file))
                     .records(2 * hulls_in_a_row * (row - 1), hulls_in_a_row, 2, "a hull")) {
                game.own_hulls.insert(hull.i16(0));
            }
        }
    });
}

void take_client_state(const ClientState& client, Game& game) {
    game.has_shareware_key = client.has_shareware_key;
    game.sends_dos_form = client.sends_dos_form;
    if (game.host.kind != Host::THost) {
        obey_message_orders(client.commands, game);
        game.commands_unread = !client.unread.empty();
        game.warnings.insert(game.warnings.end(), client.unread.begin(), client.unread.end());
    }
}

void read_fleet(const ClassicFiles& files, std::span<const Folder> own_folders, const PlayerSetup& setup,
                Game& game) {
    std::map<int, HullFunctions> functions{{0, functions_for(setup, game.ship_list.hulls, game)}};
    const std::map<int, int> true_owners = true_owners_in(files.util, game.player);
    for (const auto& [ship, owner] : true_owners) {
        if (!functions.contains(owner)) {
            // Its warnings would repeat the player's.
            Game theirs{.player = owner, .host = game.host};
            const PlayerSetup its_setup = configure_phost(files, own_folders, theirs);
            functions.emplace(owner, functions_for(its_setup, game.ship_list.hulls, theirs));
            TrueOwner& known = game.true_owners[owner] = {race_numbered(its_setup.race), theirs.settings,
                                                          its_setup.missions};
            known.missions.webs = theirs.settings.webs;
        }
    }
    for (Hull& hull : game.ship_list.hulls) {
        hull.abilities = functions.at(0).abilities(hull.id, 0);
        // The setting would give back what was withdrawn. The other hulls keep it as their ability.
        if (hull.engines == 1 && !hull.abilities.has(Ability::Tow)) {
            game.settings.one_engine_towing = false;
        }
    }
    game.missions = setup.missions;
    game.missions.webs = game.settings.webs;
    read_classic_ships(files, true_owners, game);
    take_client_state(files.turn.client, game);
    read_own_hulls(files, setup.hull_row, game);
    read_pcc2_fleets(files, game);
    read_ship_abilities(files.util, functions, game);
}

void read_distance_table(std::span<const Folder> folders, Game& game) {
    attempt(game.warnings, "the built-in table is used", [&] {
        if (const std::optional<File> file = read_first(folders, "disttabl.dat")) {
            game.distances = std::make_shared<DistanceTable>(DistanceTable::unpack(file->bytes, file->name));
        }
    });
}

} // namespace

ClassicGame read_classic_files(const ClassicSource& source, const LoadOptions& options) {
    const Charset charset(options.charset);
    const TurnRecords turn = choose_turn(source, options);
    Game game{.turn = turn.stamp.turn,
              .player = turn.stamp.player,
              .bare_result = !turn.edited,
              .warnings = turn.warnings};

    std::vector<Folder> spec_folders = source.folders;
    spec_folders.push_back(source.parent);
    const UtilFile util = find_util_file(source.folders, turn.stamp, game.warnings);

    const HostReport report = detect_host(util, turn, source.folders);
    const ClassicFiles files{turn, util, spec_folders, charset, report.digests};
    game.host = report.host;
    const PlayerSetup setup = game.host.kind == Host::PHost
                                  ? configure_phost(files, source.folders, game)
                                  : configure_thost(turn, source.folders, report.srace, game);
    game.race = race_numbered(setup.race);
    const RaceNames races = read_race_names(files, game.warnings);
    game.player_names = races.short_names;
    game.ship_list = read_spec_files(spec_folders, charset, game.warnings);
    read_distance_table(spec_folders, game);

    read_classic_planets(files, game);
    read_fleet(files, source.folders, setup, game);
    if (report.digests.map == 0 && !game.map_missing) {
        check_map_by_the_ships(game);
    }
    for (const auto& [type, records] : util.all()) {
        note_if_unplayed(game, {Feature::Kind::UtilRecord, std::to_string(static_cast<int>(type))});
    }
    check_ship_list_digests(files, game);
    read_classic_contacts(files, game);
    read_classic_neighbours(files, races,
                            setup.special_races.empty() && !has_pconfig(source.folders)
                                ? reassigned_races(source.folders)
                                : setup.special_races,
                            game);
    read_classic_map_objects(files, races, game);
    if (turn.edited) {
        game.faults = faults_of(turn, *turn.edited, game);
    }
    return {std::move(game), turn, report.digests};
}

} // namespace warpline
