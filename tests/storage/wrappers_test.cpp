#include "support/gzipped.hpp"
#include "support/nu_turn.hpp"
#include "support/reading.hpp"

namespace warpline::testing {
namespace {

TEST(Wrappers, AllGzipMembersAreRead) {
    const std::string turn = nu_turn(small_game()).dump();
    const std::string members = gzipped(turn.substr(0, 500)) + gzipped("") + gzipped(turn.substr(500));
    EXPECT_THAT(ids(load_files({{"turn.gz", members}}).ships), ElementsAre(1, 2));
    EXPECT_THAT(ids(load_files({{"turn.gz", members + zeros(512)}}).ships), ElementsAre(1, 2));
    EXPECT_THAT(refusal_of({{"turn.gz", members.substr(0, members.size() - 1)}}),
                HasSubstr("gzip data is cut short"));
    const std::string half = gzipped(padded("", limits::json_bytes / 2 + 1));
    EXPECT_THAT(refusal_of({{"turn.gz", half + half}}), HasSubstr("more than the limit"));
}

TEST(Wrappers, AGzippedResultIsRead) {
    for (const std::string name : {"player1.rst", "player1.rst.gz"}) {
        const FileSet files =
            with_files(map_files(small_game()), {{name, gzipped(result_file(small_game()))}});
        EXPECT_THAT(ids(load_files(files, {}, name).ships), ElementsAre(1, 2)) << name;
        EXPECT_THAT(ids(load_files(files).ships), ElementsAre(1, 2)) << name;
    }
}

TEST(Wrappers, ThoseNotReadAreNamed) {
    const std::string turn = nu_turn(small_game()).dump();
    const std::pair<std::string, std::string> cases[] = {
        {nlohmann::json(turn).dump(), "inside quotation marks"},
        {"'" + turn + "'\n", "inside quotation marks"},
        {"\uFEFF`" + turn + "`", "inside quotation marks"},
        {"\xFF\xFE" + words({'{', '}'}), "UTF-16"},
        {"Error: no such game", "failed reply"},
        {"\n<!DOCTYPE html>", "web page"},
        {gzipped(padded("turn.json", 257, '\0') + "ustar"), "an archive"},
        {gzipped("notes"), "not a result file"},
        {gzipped(""), "empty"},
    };
    for (const auto& [bytes, cause] : cases) {
        EXPECT_THAT(refusal_of({{"saved", bytes}}, {}, "saved"), HasSubstr(cause));
    }
    EXPECT_THAT(refusal_of({{"saved", cases[0].first}}), HasSubstr("inside quotation marks"));
    EXPECT_EQ(refusal_of({{"saved", cases[0].first}, {"turn.json", turn}}), "not refused");
}

} // namespace
} // namespace warpline::testing
