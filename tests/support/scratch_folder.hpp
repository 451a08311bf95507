#pragma once

#include "disk/disk.hpp"
#include "disk/platform.hpp"

#include <filesystem>
#include <random>
#include <string>

namespace warpline::testing {

/// An empty folder that lasts as long as the object.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directories(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_.parent_path(), ignored);
    }

    const std::filesystem::path& path() const { return path_; }

    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const {
        std::filesystem::create_directories((path_ / name).parent_path());
        replace_file(path_ / name, bytes);
        return path_ / name;
    }

private:
    // One level down, because games look for files in their parent folder. No single code page has its
    // letters.
    std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                  path_of("warpline-Süd-Игра-" + std::to_string(std::random_device()())) /
                                  "scratch";
};

} // namespace warpline::testing
