#pragma once

#include "disk/draft_name.hpp"

#include <filesystem>
#include <fstream>
#include <string_view>

namespace warpline {

/// Grows beside the file that it is to replace, for content too large for memory, and is removed unless it
/// does replace it. Each function throws InputError.
class DraftFile {
public:
    explicit DraftFile(const std::filesystem::path& target);

    const std::filesystem::path& path() const { return name_.path(); }
    void append(std::string_view bytes);
    /// Afterwards the bytes are on the disk, and can be read at `path`.
    void finish();
    void replace_target();

private:
    void check(std::error_code error) const;
    void check_stream() const;

    std::filesystem::path target_;
    DraftName name_;
    std::ofstream out_;
};

} // namespace warpline
