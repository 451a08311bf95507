#include "storage/output_file.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "disk/disk.hpp"
#include "disk/gzip.hpp"
#include "formats/classic/file_names.hpp"
#include "formats/classic/turn_records.hpp"
#include "formats/near_misses.hpp"
#include "formats/nu/nu_game.hpp"
#include "formats/plans/plan_file.hpp"

namespace warpline {
namespace {

namespace fs = std::filesystem;

/// What a file is, if that forbids saving over it.
using Objection = std::optional<std::string>;

Objection objection_to_name(const fs::path& path, OutputKind kind) {
    const std::string name = lower_case(shown(path.filename()));
    if (is_game_file_name(name) || (name == "disttabl.dat" && kind != OutputKind::DistanceTable)) {
        return fmt::format("a game's {}", shown(path.filename()));
    }
    return std::nullopt;
}

/// Goes by words and not by parsing, because a damaged turn or a later version's plan is worth keeping too.
Objection objection_to_content(const File& file, OutputKind kind) {
    const auto says = [&](std::string_view text) { return file.bytes.find(text) != std::string::npos; };
    if (is_gzip(file.bytes)) {
        return "a gzip file, which may hold a turn";
    }
    if (looks_like_result(file)) {
        return "a result file";
    }
    if (looks_like_json(file.bytes) && says(fmt::format("\"{}\"", plan_format_name))) {
        return kind == OutputKind::Plan ? Objection() : "a plan";
    }
    if ((looks_like_json(file.bytes) || is_quoted_json(file.bytes)) &&
        (says("\"settings") || says("\"ownerid"))) {
        return "a Planets.nu turn";
    }
    return std::nullopt;
}

/// Where the files of the games among `inputs` are looked up.
std::vector<fs::path> game_folders(const InputPaths& inputs) {
    std::vector<fs::path> folders;
    for (const fs::path& input : inputs) {
        if (std::error_code unknown; !input.empty()) {
            const fs::path folder = fs::is_directory(input, unknown) ? input : folder_of(input);
            folders.insert(folders.end(), {folder, folder / ".."});
        }
    }
    return folders;
}

/// Finds `file` under another name: a hard link, or a game's file that is a symbolic link to it.
Objection objection_to_other_names(const fs::path& file, OutputKind kind, const InputPaths& inputs) {
    std::error_code unknown;
    for (const fs::path& input : inputs) {
        if (fs::equivalent(file, input, unknown)) {
            return fmt::format("the input {}", shown(input));
        }
    }
    std::vector<fs::path> folders = game_folders(inputs);
    folders.push_back(folder_of(file));
    for (const fs::path& folder : folders) {
        std::error_code error;
        for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
             entry.increment(error)) {
            if (Objection found =
                    fs::equivalent(file, *entry, unknown) ? objection_to_name(*entry, kind) : Objection()) {
                return found;
            }
        }
    }
    return std::nullopt;
}

Objection objection_to(const fs::path& path, OutputKind kind, const InputPaths& inputs) {
    // Even if there is no such file yet, since a new one would be read in place of the real one.
    for (const fs::path& name : link_chain(path)) {
        if (Objection found = objection_to_name(name, kind)) {
            return found;
        }
    }
    if (std::error_code unknown; !fs::is_regular_file(path, unknown)) {
        return std::nullopt;
    }
    if (Objection found = objection_to_other_names(path, kind, inputs)) {
        return found;
    }
    std::string bytes = read_file(path);
    return objection_to_content({shown(path), std::move(bytes)}, kind);
}

} // namespace

void check_output(const fs::path& path, OutputKind kind, const InputPaths& inputs) {
    if (const Objection objection = objection_to(path, kind, inputs)) {
        reject("{}: will not write over {}: choose another name", shown(path), *objection);
    }
    check_writable(path);
}

void save_output(const fs::path& path, OutputKind kind, std::string_view bytes, const InputPaths& inputs) {
    check_output(path, kind, inputs);
    replace_file(path, bytes);
}

} // namespace warpline
