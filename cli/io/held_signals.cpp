#include "io/held_signals.hpp"

#include <csignal>

namespace warpline::cli {
namespace {

volatile std::sig_atomic_t held_signal = 0;

extern "C" void hold_signal(int number) {
    held_signal = number;
}

} // namespace

HeldSignals::HeldSignals()
    : on_interrupt_(std::signal(SIGINT, hold_signal)), on_terminate_(std::signal(SIGTERM, hold_signal)) {}

HeldSignals::~HeldSignals() {
    std::signal(SIGINT, on_interrupt_);
    std::signal(SIGTERM, on_terminate_);
    if (held_signal != 0) {
        std::raise(held_signal);
    }
}

bool HeldSignals::any() {
    return held_signal != 0;
}

} // namespace warpline::cli
