#pragma once

#include <filesystem>

// The user's folders and terminal. A port replaces user_system.cpp. Each function throws InputError.
namespace warpline {

/// Warpline's own folders, which need not exist yet.
std::filesystem::path user_config_folder();
std::filesystem::path user_data_folder();

/// Replaces the file in one step. It and its folder, which is made if need be, are for the owner alone.
void replace_private_file(const std::filesystem::path& path, std::string_view bytes);

/// While it lasts, a terminal does not show what is typed. Only one may exist at a time.
class HiddenTyping {
public:
    /// Does nothing if the descriptor, by default standard input, is no terminal.
    explicit HiddenTyping(int descriptor = 0);
    HiddenTyping(const HiddenTyping&) = delete;
    HiddenTyping& operator=(const HiddenTyping&) = delete;
    ~HiddenTyping();

private:
    bool is_hiding_ = false;
};

} // namespace warpline
