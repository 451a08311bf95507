#pragma once

#include "rules/doubt.hpp"
#include "storage/output_file.hpp"

#include <filesystem>
#include <iosfwd>
#include <string>

#include <fmt/core.h>

namespace warpline::cli {

enum class Exit { Answered = 0, Differs = 1, BadInput = 2 };

enum class Echo { On, Off };

/// Results go to `out`, and all else to `err`.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool interactive = false;
    std::ostream* file_out = nullptr; ///< takes the output file in place of the disk

    /// An InputError if the output cannot be written.
    void write(std::string_view text) const;

    template <typename... Args>
    void line(fmt::format_string<Args...> text, Args&&... args) const {
        write(fmt::format(text, std::forward<Args>(args)...) + '\n');
    }

    void lines(const std::vector<std::string>& texts, std::string_view indent = {}) const;
    /// One line for each reason why a result is an estimate.
    void estimate(const Doubts& doubts) const;
    void warn(std::string_view text) const;

    /// The next line of `in`, with a prompt on a terminal.
    std::string ask(std::string_view what, Echo echo) const;

    /// For a run that saves its file to standard output, where nothing else may go: results move to `err`.
    Console with_file_on_output() const { return {in, err, err, interactive, &out}; }

    /// Replaces the file, and holds back Ctrl-C until no draft of it is left.
    void save(const std::filesystem::path& path, std::string_view bytes,
              OutputKind kind = OutputKind::Picture) const;
};

} // namespace warpline::cli
