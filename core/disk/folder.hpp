#pragma once

#include "base/file.hpp"
#include "base/limits.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>

namespace warpline {

/// The files of one folder, which are asked for by their names in lower case.
class Folder {
public:
    /// Gives a file, or an InputError if it holds more than so many bytes.
    using Reader = std::function<File(std::size_t most)>;

    Folder() = default;
    explicit Folder(std::string name) : name_(std::move(name)) {}
    /// Empty if the folder cannot be listed.
    static Folder on_disk(const std::filesystem::path& path);
    static Folder in_memory(const FileSet& files);

    void add(const std::string& name, Reader reader);

    const std::string& name() const { return name_; }
    bool has(const std::string& name) const { return files_.contains(name); }
    std::optional<File> read(const std::string& name, std::size_t most = limits::classic_file_bytes) const;

private:
    std::string name_;
    std::multimap<std::string, Reader> files_;
};

/// An InputError if it cannot be read or holds more than `most` bytes.
File file_on_disk(const std::filesystem::path& path, std::size_t most);

/// From the first of `folders` that has it.
std::optional<File> read_first(std::span<const Folder> folders, const std::string& name,
                               std::size_t most = limits::classic_file_bytes);

} // namespace warpline
