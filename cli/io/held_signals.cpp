#include "io/held_signals.hpp"

#include <atomic>
#include <csignal>

namespace warpline::cli {
namespace {

// Windows runs the handler on a thread of its own, and forgets it after one signal.
std::atomic<int> held_signal = 0;

extern "C" void hold_signal(int number) {
    std::signal(number, hold_signal);
    held_signal = number;
}

} // namespace

HeldSignals::HeldSignals()
    : on_interrupt_(std::signal(SIGINT, hold_signal)), on_terminate_(std::signal(SIGTERM, hold_signal)) {}

HeldSignals::~HeldSignals() {
    std::signal(SIGINT, on_interrupt_);
    std::signal(SIGTERM, on_terminate_);
    if (const int held = held_signal.exchange(0); held != 0) {
        std::raise(held);
    }
}

bool HeldSignals::any() {
    return held_signal != 0;
}

} // namespace warpline::cli
