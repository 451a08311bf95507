#pragma once

#include "disk/folder.hpp"

#include <memory>
#include <mutex>
#include <string_view>
#include <vector>

struct zip;

namespace warpline {

bool is_zip(std::string_view bytes);
bool is_zip_file(const std::filesystem::path& path);

/// Reads members into memory and never unpacks one to the disk. Threads may share it.
class ZipReader {
public:
    /// An InputError if the ZIP is damaged or passes a limit. `name` is for messages.
    ZipReader(const std::filesystem::path& path, std::string name);
    explicit ZipReader(File file);

    const std::string& name() const { return file_.name; }
    /// Printable, with '/' between folders. A folder's own entry ends in '/'.
    const std::vector<std::string>& members() const { return members_; }

    /// An InputError if the member is damaged, inflates to more than `most` bytes, or has a bad name.
    File read(std::size_t member, std::size_t most) const;
    /// Empty if it cannot be read.
    std::string first_bytes(std::size_t member, std::size_t count) const;

    /// An InputError if unpacking would put any member outside the folder that is unpacked into.
    void check_names() const;

private:
    void list_members(std::size_t packed_bytes);
    void check_name(std::size_t member) const;
    std::string inflate(std::size_t member, std::size_t count) const;
    std::string title_of(std::size_t member) const;

    File file_; ///< without bytes if the ZIP is on the disk
    std::unique_ptr<::zip, void (*)(::zip*)> zip_;
    std::vector<std::string> members_;
    std::vector<std::size_t> sizes_;
    mutable std::mutex reading_;
};

/// The bytes of a ZIP that holds `files`.
std::string zipped(const FileSet& files);

} // namespace warpline
