#include "disk/draft_name.hpp"

#include "disk/disk.hpp"

#include <fstream>
#include <random>

#include <fmt/core.h>

namespace warpline {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view hidden_draft_start = ".warpline-";
constexpr std::string_view hidden_draft_end = ".tmp";

fs::path new_draft_in(const fs::path& folder) {
    remove_abandoned_drafts(folder);
    fs::path path =
        folder / fmt::format("{}{:08x}{}", hidden_draft_start, std::random_device()(), hidden_draft_end);
    const std::ofstream created(path); // whoever writes to it reports a failure
    return path;
}

} // namespace

DraftName::DraftName(const fs::path& folder) : path_(new_draft_in(folder)), held_(path_) {}

DraftName::~DraftName() {
    std::error_code ignored;
    fs::remove(path_, ignored);
}

void remove_abandoned_drafts(const fs::path& folder) {
    std::vector<fs::path> drafts;
    std::error_code ignored;
    for (fs::directory_iterator entry(folder, ignored), end; entry != end; entry.increment(ignored)) {
        const std::string name = shown(entry->path().filename());
        if (name.starts_with(hidden_draft_start) && name.ends_with(hidden_draft_end)) {
            drafts.push_back(entry->path());
        }
    }
    for (const fs::path& draft : drafts) {
        if (fs::is_regular_file(draft, ignored) && !FolderLock(draft).is_taken_by_another()) {
            fs::remove(draft, ignored);
        }
    }
}

} // namespace warpline
