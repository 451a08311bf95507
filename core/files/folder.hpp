#pragma once

#include "base/limits.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <variant>

namespace warpline {

struct File {
    std::string name; ///< as messages show it
    std::string bytes;
};

/// Contents by file name.
using FileSet = std::map<std::string, std::string>;

/// The files of one folder, which are asked for by their names in lower case.
class Folder {
public:
    /// Empty if the folder cannot be listed.
    static Folder on_disk(const std::filesystem::path& path);
    static Folder in_memory(const FileSet& files);

    const std::string& name() const { return name_; }
    bool has(const std::string& name) const { return files_.contains(name); }
    std::optional<File> read(const std::string& name, std::size_t most = limits::classic_file_bytes) const;

private:
    std::string name_;
    std::multimap<std::string, std::variant<std::filesystem::path, File>> files_;
};

/// From the first of `folders` that has it.
std::optional<File> read_first(std::span<const Folder> folders, const std::string& name,
                               std::size_t most = limits::classic_file_bytes);

} // namespace warpline
