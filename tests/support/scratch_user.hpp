#pragma once

#include "support/platform.hpp"
#include "support/scratch_folder.hpp"

#include <cstdlib>
#include <map>
#include <optional>

namespace warpline::testing {

/// Empty configuration and data folders in place of the user's, and no key in the environment.
class ScratchUser {
public:
    ScratchUser() {
        set("XDG_CONFIG_HOME", config().string());
        set("XDG_DATA_HOME", data().string());
        set("APPDATA", config().string());
        set("LOCALAPPDATA", data().string());
        set("WARPLINE_NU_KEY", "");
    }
    ScratchUser(const ScratchUser&) = delete;
    ScratchUser& operator=(const ScratchUser&) = delete;
    ~ScratchUser() {
        for (const auto& [name, value] : before_) {
            put_variable(name, value);
        }
    }

    void set(const std::string& variable, const std::string& value) {
        const char* old = std::getenv(variable.c_str());
        before_.try_emplace(variable, old != nullptr ? std::optional<std::string>(old) : std::nullopt);
        put_variable(variable, value);
    }

    std::filesystem::path config() const { return folder_.path() / "config"; }
    std::filesystem::path data() const { return folder_.path() / "data"; }

private:
    ScratchFolder folder_;
    std::map<std::string, std::optional<std::string>> before_;
};

/// The names and contents of all files below `folder`.
inline std::string everything_in(const std::filesystem::path& folder) {
    std::map<std::string, std::string> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, missing)) {
        if (entry.is_regular_file()) {
            files[entry.path().filename().string()] += read_file(entry.path());
        }
    }
    std::string all;
    for (const auto& [name, bytes] : files) {
        all.append(name).append("\n").append(bytes);
    }
    return all;
}

} // namespace warpline::testing
