#include "fuzz/fuzzing.hpp"
#include "storage/replacement.hpp"

namespace warpline::fuzzing {

std::vector<std::string> seeds() {
    return {write_journal({"turn7-1", {{"SHIP1.DAT", 1, 2}, {"gen1.dat", 4'000'000'000, 0}}})};
}

void run(std::string_view input) {
    const Journal journal = read_journal({"input", std::string(input)});
    for (const Journal::Entry& entry : journal.files) {
        const std::filesystem::path path = std::filesystem::path(journal.backup) / entry.name;
        expect_no_fault(path.lexically_normal().parent_path() == journal.backup && path.is_relative()
                            ? ""
                            : "a journal stays inside its folder");
    }
}

} // namespace warpline::fuzzing
