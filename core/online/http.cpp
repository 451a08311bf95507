#include "online/http.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "disk/platform.hpp"

#include <exception>
#include <memory>

#include <curl/curl.h>

namespace warpline {
namespace {

/// One request. The multi interface lets a cancel act at once while nothing arrives.
class Exchange {
public:
    Exchange(const Server& server, const std::function<void(std::string_view)>& take)
        : server_(server), take_(take) {
        static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
        if (started == CURLE_OK) {
            easy_.reset(curl_easy_init());
            multi_.reset(curl_multi_init());
        }
        if (!easy_ || !multi_) {
            reject("libcurl cannot be started");
        }
        set(CURLOPT_WRITEFUNCTION, &Exchange::receive);
        set(CURLOPT_WRITEDATA, this);
        set(CURLOPT_PREREQFUNCTION, &Exchange::check_peer);
        set(CURLOPT_PREREQDATA, this);
    }
    Exchange(const Exchange&) = delete;
    Exchange& operator=(const Exchange&) = delete;
    ~Exchange() { curl_multi_remove_handle(multi_.get(), easy_.get()); }

    template <typename Value>
    void set(CURLoption option, Value value) {
        if (const CURLcode code = curl_easy_setopt(easy_.get(), option, value); code != CURLE_OK) {
            reject("libcurl refuses a setting: {}", curl_easy_strerror(code));
        }
    }

    template <typename Value>
    Value info(CURLINFO which) const {
        Value value{};
        curl_easy_getinfo(easy_.get(), which, &value);
        return value;
    }

    CURLcode perform(const DownloadWatch& watch) {
        constexpr int poll_milliseconds = 50;
        curl_multi_add_handle(multi_.get(), easy_.get());
        for (int running = 1; running > 0;) {
            if (watch &&
                !watch(info<curl_off_t>(CURLINFO_SIZE_DOWNLOAD_T),
                       std::max<curl_off_t>(0, info<curl_off_t>(CURLINFO_CONTENT_LENGTH_DOWNLOAD_T)))) {
                throw DownloadCancelled();
            }
            if (curl_multi_perform(multi_.get(), &running) != CURLM_OK ||
                (running > 0 &&
                 curl_multi_poll(multi_.get(), nullptr, 0, poll_milliseconds, nullptr) != CURLM_OK)) {
                return CURLE_FAILED_INIT;
            }
        }
        if (refusal_) {
            std::rethrow_exception(refusal_);
        }
        if (is_distrusted_) {
            return CURLE_PEER_FAILED_VERIFICATION;
        }
        int left = 0;
        const CURLMsg* ending = curl_multi_info_read(multi_.get(), &left);
        return ending != nullptr ? ending->data.result : CURLE_FAILED_INIT;
    }

private:
    /// No exception may pass through libcurl.
    static std::size_t receive(char* bytes, std::size_t /*one*/, std::size_t count, void* self) {
        Exchange& exchange = *static_cast<Exchange*>(self);
        try {
            exchange.take_({bytes, count});
            return count;
        } catch (...) {
            exchange.refusal_ = std::current_exception();
            return 0;
        }
    }

    /// When the connection stands, and before anything is sent.
    static int check_peer(void* self, char* /*its_address*/, char* /*our_address*/, int /*its_port*/,
                          int /*our_port*/) {
        Exchange& exchange = *static_cast<Exchange*>(self);
        exchange.is_distrusted_ =
            exchange.server_.url().starts_with("https:") &&
            !is_certificate_trusted(exchange.info<curl_tlssessioninfo*>(CURLINFO_TLS_SSL_PTR)->internals,
                                    exchange.server_.host_name());
        return exchange.is_distrusted_ ? CURL_PREREQFUNC_ABORT : CURL_PREREQFUNC_OK;
    }

    const Server& server_;
    const std::function<void(std::string_view)>& take_;
    std::exception_ptr refusal_;
    bool is_distrusted_ = false;
    std::unique_ptr<CURLM, CURLMcode (*)(CURLM*)> multi_{nullptr, curl_multi_cleanup};
    std::unique_ptr<CURL, void (*)(CURL*)> easy_{nullptr, curl_easy_cleanup};
};

std::string transfer_fault(CURLcode code, int seconds, bool connected) {
    switch (code) {
    case CURLE_COULDNT_RESOLVE_HOST:
        return "cannot find the server: is the network up?";
    case CURLE_COULDNT_CONNECT:
        return "cannot connect: the server or the network is down";
    case CURLE_OPERATION_TIMEDOUT:
        return connected ? fmt::format("timed out: no whole reply within the limit of {}",
                                       counted(seconds, "second"))
                         : fmt::format("timed out: no connection within the limit of {}",
                                       counted(std::min(seconds, limits::connect_seconds), "second"));
    case CURLE_PEER_FAILED_VERIFICATION:
        return "the server's certificate cannot be trusted, so nothing was sent";
    case CURLE_PARTIAL_FILE:
    case CURLE_RECV_ERROR:
        return "the reply was cut off: try again";
    case CURLE_GOT_NOTHING:
        return "the server hung up without a reply";
    default:
        return fmt::format("the download failed: {}", curl_easy_strerror(code));
    }
}

} // namespace

std::string url_encoded(const std::string& text) {
    const std::unique_ptr<char, void (*)(void*)> encoded(
        curl_easy_escape(nullptr, text.c_str(), static_cast<int>(text.size())), curl_free);
    return encoded ? encoded.get() : throw std::bad_alloc();
}

HttpStatus post_form(const Server& server, const HttpRequest& request,
                     const std::function<void(std::string_view)>& take) {
    std::vector<std::string> fields;
    for (const auto& [name, value] : request.form) {
        fields.push_back(name + '=' + url_encoded(value));
    }
    Exchange exchange(server, take);
    exchange.set(CURLOPT_URL, (server.url() + request.path).c_str());
    exchange.set(CURLOPT_COPYPOSTFIELDS, joined(fields, "&").c_str());
    exchange.set(CURLOPT_PROTOCOLS_STR, server.is_loopback() ? "http,https" : "https");
    exchange.set(CURLOPT_SSL_VERIFYPEER, 1L);
    exchange.set(CURLOPT_SSL_VERIFYHOST, 2L);
    // On Windows a virus scanner's certificates have no list of revoked ones.
    exchange.set(CURLOPT_SSL_OPTIONS, long{CURLSSLOPT_REVOKE_BEST_EFFORT});
    exchange.set(CURLOPT_FOLLOWLOCATION, 0L);
    exchange.set(CURLOPT_ACCEPT_ENCODING, "gzip");
    exchange.set(CURLOPT_USERAGENT, "Warpline");
    exchange.set(CURLOPT_NOSIGNAL, 1L);
    exchange.set(CURLOPT_CONNECTTIMEOUT, long{limits::connect_seconds});
    exchange.set(CURLOPT_TIMEOUT, long{request.seconds});
    if (server.is_loopback()) {
        exchange.set(CURLOPT_PROXY, ""); // or a proxy would get the key in plain text
    }
    if (const CURLcode code = exchange.perform(request.watch); code != CURLE_OK) {
        reject("{}: {}", server.host(),
               transfer_fault(code, request.seconds, exchange.info<long>(CURLINFO_REQUEST_SIZE) > 0));
    }
    const char* redirect = exchange.info<char*>(CURLINFO_REDIRECT_URL);
    return {static_cast<int>(exchange.info<long>(CURLINFO_RESPONSE_CODE)),
            redirect != nullptr ? host_of_url(redirect) : ""};
}

} // namespace warpline
