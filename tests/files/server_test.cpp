#include "base/error.hpp"
#include "online/server.hpp"

#include <gtest/gtest.h>

namespace warpline::testing {
namespace {

// Addresses are only parsed here. Nothing connects.
TEST(Servers, AreHttpsOrOnThisMachine) {
    EXPECT_EQ(Server("HTTPS://Example.Invalid:443/api/").url(), "https://example.invalid/api");
    for (const char* url :
         {"http://127.0.0.1:81", "http://127.9.9.9", "http://localhost:81", "http://[::1]:81"}) {
        EXPECT_EQ(Server(url).url(), url);
    }
    for (const char* url :
         {"", "example.invalid", "http://example.invalid", "http://127.0.0.1.example.invalid",
          "http://127.0.0.1@example.invalid", "http://localhost.invalid", "http://127.0.0.256",
          "ftp://127.0.0.1", "file:///turn", "https://ann:secret@example.invalid",
          "https://example.invalid/?apikey=1"}) {
        EXPECT_THROW(Server{url}, InputError) << url;
    }
}

} // namespace
} // namespace warpline::testing
