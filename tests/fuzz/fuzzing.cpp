#include "fuzz/fuzzing.hpp"

#include "formats/classic/classic_game.hpp"
#include "support/classic_files.hpp"
#include "support/game_faults.hpp"

#include <cstdlib>

namespace warpline::fuzzing {
namespace {

constexpr std::string_view next_file = "\n@file ";

} // namespace

void expect_no_fault(const std::string& fault) {
    if (!fault.empty()) {
        fmt::print(stderr, "broken promise: {}\n", fault);
        std::abort();
    }
}

std::string bundle(const FileSet& files) {
    std::string input;
    for (const auto& [name, bytes] : files) {
        input += fmt::format("{}\n{}{}", name, bytes, next_file);
    }
    return input;
}

FileSet unbundle(std::string_view input) {
    FileSet files;
    for (std::size_t end = 0; (end = input.find(next_file)) != std::string_view::npos;) {
        const std::string_view file = input.substr(0, end);
        files[printable(file.substr(0, file.find('\n')))] = file.substr(file.find('\n') + 1);
        input.remove_prefix(end + next_file.size());
    }
    return files;
}

void load_classic(const FileSet& files, const FileSet& base) {
    const ClassicSource source{.folders = {Folder::in_memory(testing::with_files(base, files))}};
    expect_no_fault(testing::game_fault(read_classic_game(source, {})));
}

const FileSet& phost_game() {
    static const FileSet files =
        testing::with_files(testing::classic_folder(testing::small_game(), {.winplan = false, .slots = 500}),
                            {{"pconfig.src", ""}});
    return files;
}

} // namespace warpline::fuzzing
