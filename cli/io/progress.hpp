#pragma once

#include "io/console.hpp"

#include <chrono>
#include <cstdint>

namespace warpline::cli {

/// Appears on a terminal once the work has taken half a second, and is wiped when it ends.
class ProgressBar {
public:
    explicit ProgressBar(const Console& console, std::string_view doing = "searching")
        : console_(console), doing_(doing) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(double share_done);
    /// `total` is 0 if it is not known.
    void show_bytes(std::int64_t done, std::int64_t total);

private:
    void draw(const std::string& state);

    const Console& console_;
    std::string_view doing_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::string shown_;
};

} // namespace warpline::cli
