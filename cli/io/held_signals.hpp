#pragma once

namespace warpline::cli {

/// Holds back Ctrl-C and a request to terminate until it goes, so that no draft of a file is left behind.
class HeldSignals {
public:
    HeldSignals();
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals();

    /// Whether one is waiting, so that long work should stop.
    static bool any();

private:
    void (*on_interrupt_)(int);
    void (*on_terminate_)(int);
};

} // namespace warpline::cli
