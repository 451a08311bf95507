#include "io/console.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "text/doubt_words.hpp"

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

void write_to(std::ostream& stream, std::string_view bytes) {
    if (!stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
        reject("cannot write the output");
    }
}

} // namespace

void Console::write(std::string_view text) const {
    write_to(out, text);
}

void Console::lines(const std::vector<std::string>& texts, std::string_view indent) const {
    for (const std::string& text : texts) {
        line("{}{}", indent, text);
    }
}

void Console::estimate(const Doubts& doubts) const {
    for (const std::string& why : reasons(doubts)) {
        line("Estimate: {}.", why);
    }
}

void Console::warn(std::string_view text) const {
    err << "warning: " << printable(text) << '\n';
}

void Console::save(const std::filesystem::path& path, std::string_view bytes, OutputKind kind) const {
    if (file_out != nullptr) {
        write_to(*file_out, bytes);
        return;
    }
    const HeldSignals held;
    save_output(path, kind, bytes);
}

} // namespace warpline::cli
