#include "online/nu_keys.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "disk/disk.hpp"
#include "disk/draft_name.hpp"
#include "disk/platform.hpp"

#include <algorithm>
#include <cstdlib>

namespace warpline {
namespace {

namespace fs = std::filesystem;

fs::path keys_folder() {
    return user_config_folder() / "nu-keys";
}

/// It holds two lines: the server's address and the key.
fs::path key_file(const Server& server) {
    return keys_folder() / path_of(server.file_label() + ".key");
}

} // namespace

bool looks_like_nu_key(std::string_view text) {
    return !text.empty() && text.size() <= limits::credential_bytes &&
           std::all_of(text.begin(), text.end(), [](char c) { return c > ' ' && c <= '~'; });
}

std::optional<std::string> nu_key_in_environment() {
    const char* value = std::getenv(nu_key_variable);
    const std::string_view key = trimmed(value != nullptr ? value : "");
    if (!key.empty() && !looks_like_nu_key(key)) {
        reject("{} does not hold an API key", nu_key_variable);
    }
    return key.empty() ? std::nullopt : std::optional(std::string(key));
}

std::optional<std::string> nu_key_for(const Server& server) {
    if (std::optional<std::string> key = nu_key_in_environment()) {
        return key;
    }
    remove_abandoned_drafts(keys_folder());
    const fs::path file = key_file(server);
    if (std::error_code unknown; !fs::exists(file, unknown)) {
        return std::nullopt;
    }
    const std::string text = read_file(file, limits::line_bytes);
    const std::vector<std::string_view> lines = split(trimmed(text), '\n');
    if (lines.size() != 2 || !looks_like_nu_key(trimmed(lines[1]))) {
        reject("{}: the stored key is damaged: log in again", shown(file));
    }
    return trimmed(lines[0]) == server.url() ? std::optional(std::string(trimmed(lines[1]))) : std::nullopt;
}

fs::path store_nu_key(const Server& server, const std::string& key) {
    fs::path file = key_file(server);
    replace_private_file(file, fmt::format("{}\n{}\n", server.url(), key));
    return file;
}

bool forget_nu_keys(const std::optional<Server>& server) {
    const fs::path path = server ? key_file(*server) : keys_folder();
    remove_abandoned_drafts(keys_folder());
    std::error_code error;
    const bool had_one = fs::exists(path, error) && !fs::is_empty(path, error);
    fs::remove_all(path, error);
    if (error) {
        reject("{}: cannot remove: {}", shown(path), error.message());
    }
    return had_one;
}

} // namespace warpline
