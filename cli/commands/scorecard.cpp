#include "commands/audit.hpp"

#include "answers/audit.hpp"
#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "commands/moves_csv.hpp"
#include "commands/opening.hpp"
#include "disk/disk.hpp"
#include "io/json_output.hpp"
#include "io/progress.hpp"
#include "io/table.hpp"
#include "storage/history/archive_audit.hpp"
#include "text/doubt_words.hpp"
#include "text/scorecard_words.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace warpline::cli {
namespace {

ArchiveAudit audit_as_typed(const AuditOptions& options, const Console& console) {
    const GameOptions& game = options.game;
    const std::filesystem::path& path = *game.path;
    if (std::error_code unknown; std::filesystem::is_regular_file(path, unknown) && !is_zip_file(path)) {
        reject("{}: neither a ZIP archive nor a folder; to compare two turns, name NEW too", shown(path));
    }
    const auto table = game.table ? std::make_shared<const DistanceTable>(read_table(*game.table)) : nullptr;
    ProgressBar bar(console, "auditing");
    ArchiveOptions wishes{.load = {.player = game.player, .spec_dir = game.spec_dir.value_or("")},
                          .progress = [&](double share) { bar.show(share); }};
    wishes.load.charset = game.charset.value_or(wishes.load.charset);
    wishes.amend = [&](Game before) {
        before.distances = table ? table : before.distances;
        return with_chosen_rules(std::move(before), game);
    };
    if (options.csv) {
        wishes.describe = [](const Game& before, const std::vector<AuditEntry>& entries) {
            std::string rows;
            for (const AuditEntry& entry : entries) {
                rows += entry.is_move() ? moves_csv_row(before, entry) : "";
            }
            return rows;
        };
    }
    return audit_archive(FileTree::at(path), wishes);
}

Json scorecard_json(const ArchiveAudit& audited) {
    Json json{{"turns", audited.turns}, {"skipped", Json::array()}};
    json.update(audited.card);
    for (const SkippedFile& skipped : audited.skipped) {
        json["skipped"].push_back({{"file", skipped.file}, {"cause", skipped.cause}});
    }
    return json;
}

std::vector<std::string> hits_row(Hits hits, std::string_view label) {
    return {cell(hits.moves), cell(hits.matches),
            hits.moves > 0 ? percent_text(static_cast<double>(hits.matches) / hits.moves) : "-",
            std::string(label)};
}

/// The commonest first.
template <typename Key, typename Value, typename Count>
std::vector<std::pair<Key, Value>> by_frequency(const std::map<Key, Value>& counts, const Count& count) {
    std::vector<std::pair<Key, Value>> sorted(counts.begin(), counts.end());
    std::stable_sort(sorted.begin(), sorted.end(), [&](const auto& a, const auto& b) {
        return std::invoke(count, a.second) > std::invoke(count, b.second);
    });
    return sorted;
}

void print_hit_counts(const Console& console, const Scorecard& card) {
    Table table({"moves", "match", "share", "prediction"});
    table.add(hits_row(card.exact, "exact"));
    table.add(hits_row(card.estimates, "estimate"));
    table.add(hits_row(card.informed, "of these two, changed by what the later turn shows"));
    table.add(hits_row(card.blind_exact, "blind, from the earlier turn alone: exact"));
    table.add(hits_row(card.blind_estimates, "blind, from the earlier turn alone: estimate"));
    console.write("\n" + table.aligned());
}

void print_evidence(const Console& console, const Scorecard& card) {
    Table causes({"misses", "likely cause"});
    for (const auto& [cause, count] : by_frequency(card.causes, std::identity())) {
        causes.add({cell(count), mismatch_words(cause)});
    }
    Table doubts({"moves", "match", "share", "why it is an estimate"});
    for (const auto& [doubt, hits] : by_frequency(card.doubts, &Hits::moves)) {
        doubts.add(hits_row(hits, reason(doubt)));
    }
    Table disputes({"ours", "other", "neither", "disputed rule, by the reading that the host bore out"});
    for (const auto& [doubt, verdicts] : card.disputes) {
        disputes.add(
            {cell(verdicts.ours), cell(verdicts.other), cell(verdicts.neither), std::string(reason(doubt))});
    }
    console.write(card.causes.empty() ? "" : "\n" + causes.aligned());
    console.write(card.doubts.empty() ? "" : "\n" + doubts.aligned());
    console.write(card.disputes.empty() ? "\nNo move tells the readings of a disputed rule apart.\n"
                                        : "\n" + disputes.aligned());
}

/// One line for each cause.
std::vector<std::string> skipped_lines(const std::vector<SkippedFile>& skipped) {
    std::map<std::string, std::vector<std::string>> by_cause;
    for (const SkippedFile& each : skipped) {
        by_cause[each.cause].push_back(each.file);
    }
    constexpr std::size_t most_named = 3;
    std::vector<std::string> lines;
    for (auto& [cause, files] : by_cause) {
        const std::string more =
            files.size() > most_named ? fmt::format(" and {} more", files.size() - most_named) : "";
        files.resize(std::min(files.size(), most_named));
        lines.push_back(fmt::format("{}{}: {}", joined(files, ", "), more, cause));
    }
    return lines;
}

void print_scorecard(const Console& console, const ArchiveAudit& audited) {
    const Scorecard& card = audited.card;
    if (card.pairs == 0) {
        console.line("Nothing to compare: {}, but no two consecutive ones of one player.",
                     counted(audited.turns, "turn"));
    } else {
        console.line("Exact predictions that match: {} of {}. Estimates that match: {} of {}.",
                     card.exact.matches, card.exact.moves, card.estimates.matches, card.estimates.moves);
        console.line("{} in {} of turns", counted(card.moves(), "move"), counted(card.pairs, "pair"));
        if (card.bare_pairs > 0) {
            console.line(
                "In {} the earlier turn is a bare result without the orders that were sent, so a difference "
                "says nothing about the host.",
                counted(card.bare_pairs, "pair"));
        }
        print_hit_counts(console, card);
        print_evidence(console, card);
    }
    console.write(audited.skipped.empty() ? "" : "\n");
    console.lines(skipped_lines(audited.skipped), "Skipped ");
}

} // namespace

Exit run_archive_audit(const AuditOptions& options, const Console& console) {
    const ArchiveAudit audited = audit_as_typed(options, console);
    if (options.json) {
        print_json(console, scorecard_json(audited));
    } else if (options.csv) {
        for (const std::string& line : skipped_lines(audited.skipped)) {
            console.warn("skipped " + line);
        }
        console.write(moves_csv_header());
        for (const std::string& rows : audited.descriptions) {
            console.write(rows);
        }
    } else {
        print_scorecard(console, audited);
    }
    return audited.card.causes.empty() ? Exit::Answered : Exit::Differs;
}

} // namespace warpline::cli
