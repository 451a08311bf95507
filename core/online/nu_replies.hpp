#pragma once

#include "base/file.hpp"
#include "online/http.hpp"

namespace warpline {

/// The server understood the call, and said no.
class ServerRefusal : public InputError {
public:
    using InputError::InputError;
};

struct NuGameEntry {
    int id = 0;
    std::string name;
    int turn = 0; ///< this and the next: 0 if the server does not say
    int player = 0;
};

/// What the server answered, if that is JSON and no failure. Every message is printable and free of secrets.
class NuReply {
public:
    /// `body` is named after the server. `secrets` are what was sent that a server must not get shown again.
    /// Otherwise an InputError with the server's own words, if it has any.
    NuReply(const HttpStatus& status, File body, std::vector<std::string> secrets);

    const File& body() const { return body_; }
    std::string key() const;
    std::vector<NuGameEntry> games() const;

private:
    std::optional<std::string> stated_failure() const;
    std::string without_secrets(std::string text) const;
    std::string failure_words(const std::string& failure) const;

    File body_;
    std::vector<std::string> secrets_;
};

} // namespace warpline
