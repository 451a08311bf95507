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
    if (std::optional<File> hconfig = read_first(own_folders, "hconfig.hst")) {
        config.assign(read_hconfig(ByteReader(std::move(*hconfig))));
    }
    config.assign(settings_in_messages(turn.messages));
    game.settings = resolve_settings(config, false);

    const int race =
        srace || !has_pconfig(own_folders) ? reassigned_race(own_folders, srace, game) : game.player;
    game.settings.may_build_fighters = race_builds_fighters(config, race);
    return {.race = race,
            .missions = {.special_race = race, .explore_is_special = srace},
            .anti_cloak_immunity = race <= 2 || (race == 3 && !config.flag("LokiDecloaksBirds", false))};
}

void read_fleet(const ClassicFiles& files, const PlayerSetup& setup, Game& game) {
    const FunctionRules rules{.player = game.player,
                              .race = setup.race,
                              .one_engine_towing = game.settings.one_engine_towing,
                              .anti_cloak_immunity = setup.anti_cloak_immunity,
                              .early_phost =
                                  game.host.kind != Host::THost && !game.host.is_phost_since('k', 'i')};
    HullFunctions functions(game.ship_list.hulls, rules);
    functions.apply(setup.hull_commands, game.warnings);
    for (Hull& hull : game.ship_list.hulls) {
        hull.abilities = functions.abilities(hull.id, 0);
        // The setting would give back what was withdrawn. The other hulls keep it as their ability.
        if (hull.engines == 1 && !hull.abilities.has(Ability::Tow)) {
            game.settings.one_engine_towing = false;
        }
    }
    game.missions = setup.missions;
    game.missions.webs = game.settings.webs;
    read_classic_ships(files, game);
    if (game.host.kind != Host::THost && files.turn.messages_are_current) {
        obey_message_orders(files.turn.message_orders, game);
    }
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

    const HostReport report = detect_host(util, turn.messages, has_pconfig(source.folders));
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
    read_fleet(files, setup, game);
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
