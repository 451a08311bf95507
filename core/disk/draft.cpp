#include "disk/draft.hpp"

#include "disk/disk.hpp"

#include <cassert>
#include <cerrno>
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

Draft::Draft(const fs::path& target)
    : named_(target), target_(link_chain(target).back()), path_(new_draft_in(folder_of(target_))),
      held_(path_) {
    errno = 0;
    out_.open(path_, std::ios::binary);
    if (!out_) {
        const std::error_code error = last_stream_error();
        std::error_code ignored;
        fs::remove(path_, ignored);
        reject_if_unwritten(named_, error);
    }
}

Draft::~Draft() {
    out_.close(); // Windows removes no file that is open
    std::error_code ignored;
    fs::remove(path_, ignored);
}

void Draft::append(std::string_view bytes) {
    out_.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    check_stream();
}

void Draft::finish(const fs::path& like) {
    out_.close();
    check_stream();
    // Otherwise a power cut could leave an empty file under the target's name.
    reject_if_unwritten(named_, flush_to_disk(path_));
    std::error_code ignored;
    if (const fs::file_status model = fs::status(like.empty() ? target_ : like, ignored); fs::exists(model)) {
        fs::permissions(path_, model.permissions(), ignored);
    }
}

void Draft::replace_target() {
    assert(!out_.is_open());
    reject_if_unwritten(named_, rename_over(path_, target_));
}

std::optional<std::string> Draft::exchange_with_target() {
    assert(!out_.is_open());
    // The old file is about to have the draft's name, under which it must not look abandoned.
    const FolderLock old_file(target_);
    if (swap_files(path_, target_)) {
        return read_file_if_any(path_);
    }
    std::optional<std::string> old_bytes = read_file_if_any(target_);
    replace_target();
    return old_bytes;
}

void Draft::check_stream() const {
    if (!out_) {
        reject_if_unwritten(named_, last_stream_error());
    }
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
