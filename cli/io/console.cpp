#include "io/console.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "files/disk.hpp"

#include <csignal>
#include <ostream>

namespace warpline::cli {
namespace {

volatile std::sig_atomic_t held_signal = 0;

extern "C" void hold_signal(int number) {
    held_signal = number;
}

class HeldSignals {
public:
    HeldSignals() = default;
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals() {
        std::signal(SIGINT, on_interrupt_);
        std::signal(SIGTERM, on_terminate_);
        if (held_signal != 0) {
            std::raise(held_signal);
        }
    }

private:
    void (*on_interrupt_)(int) = std::signal(SIGINT, hold_signal);
    void (*on_terminate_)(int) = std::signal(SIGTERM, hold_signal);
};

} // namespace

void Console::write(std::string_view text) const {
    if (!out.write(text.data(), static_cast<std::streamsize>(text.size()))) {
        reject("cannot write the output");
    }
}

void Console::lines(const std::vector<std::string>& texts, std::string_view indent) const {
    for (const std::string& text : texts) {
        line("{}{}", indent, text);
    }
}

void Console::estimate(Doubts doubts) const {
    for (const Doubt doubt : doubts.list()) {
        line("Estimate: {}.", reason(doubt));
    }
}

void Console::warn(std::string_view text) const {
    err << "warning: " << printable(text) << '\n';
}

void save(const std::filesystem::path& path, std::string_view bytes) {
    const HeldSignals held;
    replace_file(path, bytes);
}

} // namespace warpline::cli
