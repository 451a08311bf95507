#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/classic/file_names.hpp"
#include "storage/replacement.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace warpline {
namespace {

bool is_bare_name(std::string_view name) {
    return !name.empty() && !name.starts_with('.') &&
           lower_case(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-") == std::string::npos;
}

std::optional<Journal> journal_in(std::string_view bytes) {
    const auto crc = [](const nlohmann::json& value) {
        return static_cast<std::uint32_t>(value.get_ref<const nlohmann::json::number_unsigned_t&>());
    };
    try {
        const auto json = nlohmann::json::parse(bytes);
        Journal journal{json.at("backup").get<std::string>()};
        for (const nlohmann::json& entry : json.at("files")) {
            journal.files.push_back({entry.at("name").get<std::string>(),
                                     entry.contains("old") ? std::optional(crc(entry["old"])) : std::nullopt,
                                     crc(entry.at("new"))});
        }
        return journal;
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

} // namespace

Journal read_journal(const File& file) {
    const auto is_game_file = [](const Journal::Entry& entry) {
        return is_bare_name(entry.name) && is_game_file_name(lower_case(entry.name));
    };
    const std::optional<Journal> journal = journal_in(file.bytes);
    if (!journal || !is_bare_name(journal->backup) || journal->files.empty() ||
        !std::all_of(journal->files.begin(), journal->files.end(), is_game_file)) {
        reject("{}: damaged: copy back the files of the latest folder in {}, and then delete it", file.name,
               backups_name);
    }
    return *journal;
}

std::string write_journal(const Journal& journal) {
    nlohmann::json json{{"backup", journal.backup}};
    for (const Journal::Entry& entry : journal.files) {
        json["files"].push_back({{"name", entry.name}, {"new", entry.new_crc}});
        if (entry.old_crc) {
            json["files"].back()["old"] = *entry.old_crc;
        }
    }
    return json.dump(2) + '\n';
}

} // namespace warpline
