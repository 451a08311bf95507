#pragma once

#include "online/nu_replies.hpp"
#include "storage/history/nu_copy.hpp"

namespace warpline {

struct TurnRequest {
    int game = 0;
    std::optional<int> player; ///< the slot; without it the key chooses
    std::optional<int> turn;   ///< without it, the current one
};

struct DownloadedTurn {
    NuTurnId id;
    std::string json; ///< without private data
};

/// The calls of the Planets.nu API that only read. Each throws InputError.
class NuClient {
public:
    /// `seconds` is the time for each call, in place of the usual limits.
    explicit NuClient(Server server, DownloadWatch watch = {}, std::optional<int> seconds = {})
        : server_(std::move(server)), watch_(std::move(watch)), seconds_(seconds) {}

    const Server& server() const { return server_; }

    /// Stores the key, and returns its file.
    std::filesystem::path log_in(const std::string& user, const std::string& password) const;
    std::vector<NuGameEntry> games() const;
    DownloadedTurn turn(const TurnRequest& request) const;
    /// Replaces `file` once the ZIP is whole, and returns its size.
    std::size_t save_archive(int game, const std::filesystem::path& file) const;

private:
    NuReply call(const std::string& path, const Form& form, std::size_t most) const;
    Form with_key(Form form) const;

    Server server_;
    DownloadWatch watch_;
    std::optional<int> seconds_;
};

} // namespace warpline
