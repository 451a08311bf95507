#pragma once

#include "base/text.hpp"
#include "support/platform.hpp"

#include <array>
#include <functional>
#include <map>
#include <mutex>
#include <stdexcept>
#include <thread>

#include <fmt/core.h>

namespace warpline::testing {

struct WebRequest {
    std::string head; ///< the request line and the headers
    std::string target;
    std::map<std::string, std::string> form;

    std::string operator[](const std::string& name) const { return form.contains(name) ? form.at(name) : ""; }
};

struct WebReply {
    enum class Ending { Whole, CutOff, Endless, Silent };

    std::string body;
    int status = 200;
    std::string headers;
    Ending ending = Ending::Whole;
};

/// Answers HTTP on a free port of 127.0.0.1, one request at a time.
class LoopbackServer {
public:
    using Handler = std::function<WebReply(const WebRequest&)>;

    explicit LoopbackServer(Handler handler) : handler_(std::move(handler)) {
        sockaddr_in address{.sin_family = AF_INET};
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        socklen_t size = sizeof address;
        if (::bind(listener_, generic, size) != 0 || ::listen(listener_, 8) != 0 ||
            ::getsockname(listener_, generic, &size) != 0) {
            throw std::runtime_error("cannot listen on the loopback address");
        }
        url_ = fmt::format("http://127.0.0.1:{}", ntohs(address.sin_port));
        thread_ = std::thread([this] {
            for (Socket peer = 0; (peer = ::accept(listener_, nullptr, nullptr)) != no_socket;
                 close_socket(peer)) {
                serve(peer);
            }
        });
    }
    LoopbackServer(const LoopbackServer&) = delete;
    LoopbackServer& operator=(const LoopbackServer&) = delete;
    ~LoopbackServer() { stop(); }

    /// Afterwards connections are refused.
    void stop() {
        if (thread_.joinable()) {
            stop_listening(listener_, thread_);
        }
    }

    const std::string& url() const { return url_; }
    std::vector<WebRequest> requests() const {
        const std::lock_guard alone(lock_);
        return requests_;
    }
    void answer_with(Handler handler) {
        const std::lock_guard alone(lock_);
        handler_ = std::move(handler);
    }
    void always(const WebReply& reply) {
        answer_with([reply](const WebRequest&) { return reply; });
    }

private:
    static bool receive(Socket peer, std::string& bytes) {
        std::array<char, 4096> block{};
        const ssize_t count = ::recv(peer, block.data(), int{block.size()}, 0);
        bytes.append(block.data(), std::max<ssize_t>(count, 0));
        return count > 0;
    }

    static bool transmit(Socket peer, std::string_view bytes) {
        return ::send(peer, bytes.data(), static_cast<int>(bytes.size()), without_signal) ==
               std::ssize(bytes);
    }

    static std::string decoded(std::string_view text) {
        std::string plain;
        for (std::size_t i = 0; i < text.size(); i += text[i] == '%' ? 3 : 1) {
            plain += text[i] == '%'
                         ? static_cast<char>(std::stoi(std::string(text.substr(i + 1, 2)), nullptr, 16))
                     : text[i] == '+' ? ' '
                                      : text[i];
        }
        return plain;
    }

    static WebRequest read_request(Socket peer) {
        std::string bytes;
        while (bytes.find("\r\n\r\n") == std::string::npos && receive(peer, bytes)) {
        }
        WebRequest request{.head = bytes.substr(0, bytes.find("\r\n\r\n"))};
        const std::vector<std::string_view> words = split(request.head, ' ');
        request.target = words.size() > 1 ? words[1] : "";
        const std::size_t label = request.head.find("Content-Length: ");
        const std::size_t length =
            label == std::string::npos ? 0 : std::stoul(request.head.substr(label + 16));
        bytes.erase(0, request.head.size() + 4);
        while (bytes.size() < length && receive(peer, bytes)) {
        }
        for (const std::string_view field : split(bytes, '&')) {
            request.form[decoded(field.substr(0, field.find('=')))] =
                decoded(field.substr(field.find('=') + 1));
        }
        return request;
    }

    void serve(Socket peer) {
        using enum WebReply::Ending;
        const WebRequest request = read_request(peer);
        std::unique_lock alone(lock_);
        requests_.push_back(request);
        const WebReply reply = handler_(request);
        alone.unlock();
        if (reply.ending == Silent) {
            for (std::string ignored; receive(peer, ignored);) {
            }
            return;
        }
        const std::string length =
            reply.ending == Endless ? "" : fmt::format("Content-Length: {}\r\n", reply.body.size());
        transmit(peer, fmt::format("HTTP/1.1 {} Reply\r\nConnection: close\r\n{}{}\r\n", reply.status, length,
                                   reply.headers));
        transmit(
            peer,
            std::string_view(reply.body).substr(0, reply.body.size() / (reply.ending == CutOff ? 2 : 1)));
        for (const std::string blanks(1 << 16, ' '); reply.ending == Endless && transmit(peer, blanks);) {
        }
    }

    mutable std::mutex lock_;
    Handler handler_;
    std::vector<WebRequest> requests_;
    Socket listener_ = stream_socket();
    std::string url_;
    std::thread thread_;
};

} // namespace warpline::testing
