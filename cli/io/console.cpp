#include "io/console.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "disk/platform.hpp"
#include "io/held_signals.hpp"
#include "text/doubt_words.hpp"

#include <iostream>
#include <optional>

namespace warpline::cli {
namespace {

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

std::string Console::ask(std::string_view what, Echo echo) const {
    std::optional<HiddenTyping> hidden;
    if (echo == Echo::Off && &in == &std::cin) {
        hidden.emplace();
    }
    if (interactive) {
        err << what << ": " << std::flush;
    }
    std::string answer;
    for (char c = 0; in.get(c) && c != '\n';) {
        answer += c;
        if (answer.size() > limits::credential_bytes) {
            reject("{}: longer than the limit of {} bytes", lower_case(what), limits::credential_bytes);
        }
    }
    if (interactive && echo == Echo::Off) {
        err << '\n';
    }
    // As a file from Windows has them. Blanks may be a part of a password.
    answer.erase(0, answer.starts_with(utf8_byte_order_mark) ? utf8_byte_order_mark.size() : 0);
    answer.resize(answer.size() - (answer.ends_with('\r') ? 1 : 0));
    return answer;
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
