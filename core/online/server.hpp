#pragma once

#include <string>
#include <string_view>

namespace warpline {

inline constexpr std::string_view planets_nu_url = "https://api.planets.nu";

/// An address that a password or a key may be sent to.
class Server {
public:
    /// An InputError unless `url` is https, or http to this machine.
    explicit Server(std::string_view url);

    /// The same for all spellings of one address, and without a slash at the end.
    const std::string& url() const { return url_; }
    /// With the port, unless that is the usual one.
    const std::string& host() const { return host_; }
    /// Without the port, as a certificate has it.
    const std::string& host_name() const { return host_name_; }
    /// The host, as a part of a file's name.
    std::string file_label() const;
    bool is_loopback() const { return is_loopback_; }
    bool is_planets_nu() const { return url_ == planets_nu_url; }

private:
    std::string url_;
    std::string host_;
    std::string host_name_;
    bool is_loopback_ = false;
};

/// Empty if `url` is none.
std::string host_of_url(const std::string& url);

} // namespace warpline
