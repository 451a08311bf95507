#include "online/server.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <memory>

#include <curl/curl.h>

namespace warpline {
namespace {

/// Split by the library that will connect, so that the two cannot disagree about the host.
class UrlParts {
public:
    explicit UrlParts(const std::string& url)
        : is_valid_(curl_url_set(parts_.get(), CURLUPART_URL, url.c_str(), 0) == CURLUE_OK) {}

    std::string operator[](CURLUPart part) const {
        char* text = nullptr;
        const bool found =
            is_valid_ && curl_url_get(parts_.get(), part, &text, CURLU_NO_DEFAULT_PORT) == CURLUE_OK;
        const std::unique_ptr<char, void (*)(void*)> owner(text, curl_free);
        return found ? text : "";
    }

    std::string host_and_port() const {
        const std::string port = (*this)[CURLUPART_PORT];
        return lower_case((*this)[CURLUPART_HOST]) + (port.empty() ? "" : ":" + port);
    }

private:
    std::unique_ptr<CURLU, void (*)(CURLU*)> parts_{curl_url(), curl_url_cleanup};
    bool is_valid_;
};

bool names_this_machine(const std::string& host) {
    const std::vector<std::string_view> parts = split(host, '.');
    const auto is_byte = [](std::string_view part) {
        return !part.empty() && part.size() <= 3 &&
               part.find_first_not_of("0123456789") == std::string::npos && whole_number(part) <= 255;
    };
    return host == "localhost" || host == "[::1]" ||
           (parts.size() == 4 && parts[0] == "127" && std::all_of(parts.begin(), parts.end(), is_byte));
}

} // namespace

// The messages never repeat the address, which may hold a key.
Server::Server(std::string_view url) {
    const UrlParts parts{std::string(trimmed(url))};
    const std::string scheme = parts[CURLUPART_SCHEME];
    host_ = parts.host_and_port();
    host_name_ = lower_case(parts[CURLUPART_HOST]);
    is_loopback_ = names_this_machine(host_name_);
    if (scheme != "https" && !(scheme == "http" && is_loopback_)) {
        reject("--server: the address must start with https://, or be a loopback address such as "
               "http://127.0.0.1:8080");
    }
    for (const CURLUPart part : {CURLUPART_USER, CURLUPART_PASSWORD, CURLUPART_QUERY, CURLUPART_FRAGMENT}) {
        if (!parts[part].empty()) {
            reject("{}: the address must not hold a user, a password or parameters", "server"_field);
        }
    }
    url_ = fmt::format("{}://{}{}", scheme, host_, parts[CURLUPART_PATH]);
    url_.erase(url_.find_last_not_of('/') + 1);
}

std::string Server::file_label() const {
    std::string label = host_;
    std::replace_if(
        label.begin(), label.end(),
        [](char c) { return c != '.' && (c < '0' || c > '9') && (c < 'a' || c > 'z'); }, '-');
    return label;
}

std::string host_of_url(const std::string& url) {
    return UrlParts(url).host_and_port();
}

} // namespace warpline
