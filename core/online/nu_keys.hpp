#pragma once

#include "online/server.hpp"

#include <filesystem>
#include <optional>

// API keys, each in a file of the user's configuration folder that only its owner can read. Each function
// throws InputError, and no message holds a key.
namespace warpline {

inline constexpr const char* nu_key_variable = "WARPLINE_NU_KEY";

bool looks_like_nu_key(std::string_view text);

std::optional<std::string> nu_key_in_environment();

/// That of the environment, or else the one that this very server issued.
std::optional<std::string> nu_key_for(const Server& server);

/// Returns the file.
std::filesystem::path store_nu_key(const Server& server, const std::string& key);

/// Without a server, those of all. Returns whether there was one.
bool forget_nu_keys(const std::optional<Server>& server);

} // namespace warpline
