#pragma once

#include "io/console.hpp"

#include <chrono>

namespace warpline::cli {

/// Appears on a terminal once the work has taken half a second, and is wiped when it ends.
class ProgressBar {
public:
    explicit ProgressBar(const Console& console) : console_(console) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(double share_done);

private:
    const Console& console_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    int shown_percent_ = -1;
};

} // namespace warpline::cli
