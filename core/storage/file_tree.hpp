#pragma once

#include "disk/zip.hpp"

namespace warpline {

/// The files in a ZIP or below a folder, without hidden ones and Warpline's backups. Threads may share it.
class FileTree {
public:
    struct Member {
        std::string folder; ///< from the top, which is ""
        std::string name;
        Folder::Reader read;
        std::function<std::string()> first_bytes;

        std::string path() const { return folder.empty() ? name : folder + '/' + name; }
    };

    /// `beside` is the folder that the ZIP lies in.
    FileTree(const std::shared_ptr<const ZipReader>& zip, Folder beside);
    /// A ZIP or a folder. An InputError for anything else, or for too many files.
    static FileTree at(const std::filesystem::path& path);

    const std::string& name() const { return name_; }
    const std::vector<Member>& members() const { return members_; }
    /// Those that hold files, by their paths.
    const std::map<std::string, Folder>& folders() const { return folders_; }
    /// The folder above `folder` if that holds files, or else the one that the tree lies in.
    const Folder& parent_of(const std::string& folder) const;

private:
    FileTree(std::string name, Folder beside) : name_(std::move(name)), beside_(std::move(beside)) {}
    void add(const std::string& path, Folder::Reader read, std::function<std::string()> first_bytes);

    std::string name_;
    Folder beside_;
    std::vector<Member> members_;
    std::map<std::string, Folder> folders_;
};

/// Enough of a file's start to tell its kind.
std::string first_bytes_of(const std::filesystem::path& path);

} // namespace warpline
