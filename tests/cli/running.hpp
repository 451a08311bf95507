#pragma once

#include "base/text.hpp"
#include "parsing/command_line.hpp"

#include <filesystem>
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <regex>

namespace warpline::testing {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

/// The options that ask a search for the least fuel and nothing else.
inline const std::string bare_optimum_words = " --least-fuel --reserve 1 --max-risk 100 ";

struct Output {
    int status = 0;
    std::string out;
    std::string err;

    nlohmann::json json() const { return nlohmann::json::parse(out); }
};

/// Runs the program on `words`, split at blanks, and then `more`, which may hold some.
inline Output warpline(std::string_view words, const std::vector<std::filesystem::path>& more = {},
                       const std::string& input = {}) {
    std::vector<std::string> arguments;
    for (const std::string_view word : split(words, ' ')) {
        if (!word.empty()) {
            arguments.emplace_back(word);
        }
    }
    for (const auto& path : more) {
        arguments.push_back(path.string());
    }
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const cli::Exit status = cli::run(arguments, {in, out, err});
    return {static_cast<int>(status), out.str(), err.str()};
}

inline nlohmann::json operator""_j(const char* text, std::size_t size) {
    return nlohmann::json::parse(text, text + size);
}

/// GoogleTest's own ContainsRegex knows hardly any patterns on Windows.
MATCHER_P(HasMatchFor, pattern, "") {
    return std::regex_search(arg, std::regex(pattern));
}

/// Exit status 2, and one line that says `cause`.
inline void expect_refusal(const Output& output, const std::string& cause) {
    EXPECT_EQ(output.status, 2) << cause;
    EXPECT_THAT(output.err, HasSubstr(cause));
    EXPECT_EQ(std::count(output.err.begin(), output.err.end(), '\n'), 1) << output.err;
}

} // namespace warpline::testing
