#pragma once

#include "base/error.hpp"
#include "online/server.hpp"

#include <cstdint>
#include <functional>
#include <vector>

namespace warpline {

using Form = std::vector<std::pair<std::string, std::string>>;

/// Told many times a second how much has come, and of how much if that is known (else 0). False cancels.
using DownloadWatch = std::function<bool(std::int64_t received, std::int64_t total)>;

class DownloadCancelled : public InputError {
public:
    DownloadCancelled() : InputError("the download was cancelled") {}
};

struct HttpRequest {
    std::string path;
    Form form;
    int seconds = 0; ///< for the whole reply
    DownloadWatch watch;
};

struct HttpStatus {
    int code = 0;
    std::string redirect_host; ///< where the server points to instead, which is never followed
};

/// Posts the form with certificates checked, and hands the reply's body to `take`, which may throw.
/// An InputError if no whole reply comes.
HttpStatus post_form(const Server& server, const HttpRequest& request,
                     const std::function<void(std::string_view)>& take);

std::string url_encoded(const std::string& text);

} // namespace warpline
