#include "storage/history/archive_audit.hpp"

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "formats/classic/file_names.hpp"
#include "storage/game_files.hpp"
#include "storage/history/nu_copy.hpp"

#include <atomic>
#include <mutex>

namespace warpline {
namespace {

struct TurnKey {
    std::string game;
    int player = 0;
    int turn = 0;

    TurnKey next() const { return {game, player, turn + 1}; }
    auto operator<=>(const TurnKey&) const = default;
};

/// A file or a classic folder that may hold a turn, and what reading it has shown.
struct Candidate {
    std::string name;
    std::string order;
    std::function<GameFiles()> find;
    std::optional<int> player; ///< of a classic folder
    std::optional<TurnKey> key;
    bool has_orders = false;
    std::string fault;
};

struct LoadedTurn {
    Game sent;
    std::optional<Game> received; ///< where the files keep the two apart
};

struct AuditedPair {
    Scorecard card;
    std::string description;
};

/// Sorts "turn9" before "turn10".
std::string natural_order(std::string_view name) {
    std::string order;
    while (!name.empty()) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
        order += digits > 0 ? fmt::format("{:0>9}", name.substr(0, digits)) : std::string(1, name.front());
        name.remove_prefix(std::max<std::size_t>(digits, 1));
    }
    return order;
}

/// Whether the file is read as a part of a classic game, if at all.
bool is_game_part(const std::string& name, const Folder& folder) {
    if (const std::optional<PlayerFile> owned = player_file(name)) {
        return folder.has(result_name(owned->player)) || has_unpacked_files(folder, owned->player);
    }
    return name == "disttabl.dat" ||
           (is_game_file_name(name) && !name.ends_with(".rst") && !name.ends_with(".trn"));
}

std::vector<Candidate> candidates_in(const FileTree& tree, const LoadOptions& options) {
    std::vector<Candidate> found;
    for (const auto& [path, folder] : tree.folders()) {
        for (const int player : players_in(folder)) {
            const std::string file =
                folder.has(result_name(player)) ? result_name(player) : fmt::format("gen{}.dat", player);
            found.push_back({.name = path.empty() ? file : fmt::format("{}/{}", path, file),
                             .order = natural_order(fmt::format("{}/{}", player, path)),
                             .find = [&, &place = path] { return classic_source_in(tree, place, options); },
                             .player = player});
        }
    }
    for (const FileTree::Member& member : tree.members()) {
        if (!is_game_part(lower_case(member.name), tree.folders().at(member.folder))) {
            found.push_back({.name = member.path(), .order = natural_order(member.path()), .find = [&] {
                                 return game_files_in(tree, member, options);
                             }});
        }
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const Candidate& a, const Candidate& b) { return a.order < b.order; });
    return found;
}

/// Reads the candidates in the order of their names, which mostly brings a pair together, so that each file
/// is parsed once. The pairs that this misses are read again afterwards.
class ArchiveAuditor {
public:
    ArchiveAuditor(const FileTree& tree, const ArchiveOptions& options)
        : tree_(tree), options_(options), candidates_(candidates_in(tree, options.load)) {}

    ArchiveAudit run() {
        constexpr std::size_t run_length = 40;
        const std::size_t count = candidates_.size();
        in_parallel((count + run_length - 1) / run_length, [&](std::size_t run, unsigned worker) {
            read_run(run * run_length, std::min(count, (run + 1) * run_length), worker);
        });
        join_renamed_games();
        const std::map<TurnKey, std::size_t> turns = chosen_turns();
        std::vector<Pair> pairs;
        for (const auto& [key, index] : turns) {
            if (const auto next = turns.find(key.next()); next != turns.end()) {
                pairs.emplace_back(index, next->second);
            }
        }
        audit_missed(pairs);
        return result(pairs, static_cast<int>(turns.size()));
    }

private:
    using Pair = std::pair<std::size_t, std::size_t>;

    /// The share of the progress bar that the first reading takes.
    static constexpr double first_reading = 0.9;

    LoadedTurn load(const Candidate& candidate) const {
        LoadOptions options = options_.load;
        options.player = candidate.player;
        const GameFiles files = candidate.find();
        LoadedTurn turn{read_game(files, options)};
        if (std::holds_alternative<ClassicSource>(files)) {
            options.as_received = true;
            turn.received = read_game(files, options);
        }
        return turn;
    }

    std::optional<LoadedTurn> examine(Candidate& candidate) const {
        // The spectator is no player, so the reader would call its turns damaged.
        if (("/" + candidate.name).find("/player0-turn") != std::string::npos) {
            candidate.fault = "the spectator's turn, which holds no orders";
            return std::nullopt;
        }
        try {
            LoadedTurn turn = load(candidate);
            const Game& game = turn.sent;
            if (game.turn == 0 && game.ships.empty()) {
                candidate.fault = "turn 0, which holds nothing to predict";
            } else if (game.player == options_.load.player.value_or(game.player)) {
                candidate.key = {game.name, game.player, game.turn};
                candidate.has_orders = !game.bare_result;
                return turn;
            }
        } catch (const InputError& error) {
            const std::string_view message = error.what();
            const std::string place = candidate.name + ": ";
            const std::size_t named = message.find(place);
            candidate.fault = named == std::string::npos ? message : message.substr(named + place.size());
        }
        return std::nullopt;
    }

    void read_run(std::size_t first, std::size_t end, unsigned worker) {
        std::optional<LoadedTurn> earlier;
        for (std::size_t i = first; i < end; ++i) {
            std::optional<LoadedTurn> turn = examine(candidates_[i]);
            if (earlier && turn && candidates_[i - 1].key->next() == candidates_[i].key) {
                audit_pair({i - 1, i}, std::move(earlier->sent), *turn);
            }
            earlier = std::move(turn);
            show(first_reading * static_cast<double>(++read_) / static_cast<double>(candidates_.size()),
                 worker);
        }
    }

    void audit_missed(std::vector<Pair> pairs) {
        std::erase_if(pairs, [&](const Pair& pair) { return audited_.contains(pair); });
        in_parallel(pairs.size(), [&](std::size_t i, unsigned worker) {
            audit_pair(pairs[i], load(candidates_[pairs[i].first]).sent, load(candidates_[pairs[i].second]));
            show(first_reading +
                     (1 - first_reading) * static_cast<double>(i) / static_cast<double>(pairs.size()),
                 worker);
        });
    }

    void audit_pair(Pair pair, Game before, const LoadedTurn& after) {
        if (options_.amend) {
            before = options_.amend(std::move(before));
        }
        const std::vector<AuditEntry> entries = audit(before, after.received ? *after.received : after.sent);
        AuditedPair done{score(before, entries), options_.describe ? options_.describe(before, entries) : ""};
        const std::lock_guard alone(noting_);
        audited_[pair] = std::move(done);
    }

    void show(double share, unsigned worker) const {
        if (worker == 0 && options_.progress) {
            options_.progress(share);
        }
    }

    /// A Planets.nu game is known by its number, which is read from one turn for each name.
    void join_renamed_games() {
        std::map<std::string, std::string> known_as;
        for (Candidate& candidate : candidates_) {
            if (!candidate.key) {
                continue;
            }
            std::string& game = candidate.key->game;
            const auto [entry, is_new] = known_as.try_emplace(game, "name " + game);
            if (is_new) {
                Warnings unreadable;
                attempt(unreadable, {}, [&, &identity = entry->second] {
                    const GameFiles files = candidate.find();
                    const File* turn = std::get_if<File>(&files);
                    if (const int number = turn != nullptr ? identify_nu_turn(*turn).game : 0; number != 0) {
                        identity = fmt::format("number {}", number);
                    }
                });
            }
            game = entry->second;
        }
    }

    /// Of several copies of a turn, the first that holds orders.
    std::map<TurnKey, std::size_t> chosen_turns() {
        std::map<TurnKey, std::size_t> turns;
        for (const bool with_orders : {true, false}) {
            for (std::size_t i = 0; i < candidates_.size(); ++i) {
                Candidate& candidate = candidates_[i];
                if (candidate.key && candidate.has_orders == with_orders) {
                    if (const auto [chosen, is_first] = turns.emplace(*candidate.key, i); !is_first) {
                        candidate.fault = "the same turn as " + candidates_[chosen->second].name;
                    }
                }
            }
        }
        return turns;
    }

    ArchiveAudit result(const std::vector<Pair>& pairs, int turns) {
        ArchiveAudit all{.turns = turns};
        for (const Pair& pair : pairs) {
            AuditedPair& done = audited_.at(pair);
            all.card.add(done.card);
            all.descriptions.push_back(std::move(done.description));
        }
        for (const Candidate& candidate : candidates_) {
            if (!candidate.fault.empty()) {
                all.skipped.push_back({candidate.name, candidate.fault});
            }
        }
        if (turns == 0) {
            const std::optional<int> player = options_.load.player;
            reject("{}: holds no turn{} that can be read{}", tree_.name(),
                   player ? fmt::format(" of player {}", *player) : "",
                   all.skipped.empty() ? ""
                                       : fmt::format("; {}: {}", all.skipped[0].file, all.skipped[0].cause));
        }
        return all;
    }

    const FileTree& tree_;
    const ArchiveOptions& options_;
    std::vector<Candidate> candidates_;
    std::atomic<std::size_t> read_ = 0;
    std::mutex noting_;
    std::map<Pair, AuditedPair> audited_;
};

} // namespace

ArchiveAudit audit_archive(const FileTree& archive, const ArchiveOptions& options) {
    return ArchiveAuditor(archive, options).run();
}

} // namespace warpline
