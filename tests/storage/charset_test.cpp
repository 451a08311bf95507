#include "support/reading.hpp"

// Here and not among the formats, because each system decodes in its own way.
namespace warpline::testing {
namespace {

TEST(ClassicFiles, NamesFollowTheCharset) {
    const FileSet files = classic_folder({.ships = {{.name = "M\x81we\x80"}}});
    EXPECT_EQ(load_files(files, {.charset = "cp437"}).ships.at(0).name, "MüweÇ");
    EXPECT_EQ(load_files(files).ships.at(0).name, "M\uFFFDwe€") << "CP1252 has no 0x81";
    const FileSet undefined = classic_folder({.ships = {{.name = "\x81\x8D"
                                                                 "a\x9D"}}});
    EXPECT_EQ(load_files(undefined).ships.at(0).name, "\uFFFD\uFFFDa\uFFFD");
    EXPECT_EQ(load_files(undefined, {.charset = "CP1258"}).ships.at(0).name, "\uFFFD\uFFFDa\uFFFD")
        << "it holds letters back";
    EXPECT_THAT(refusal_of(files, {.charset = "klingon"}),
                HasSubstr("'klingon' is not a known character set"));
}

} // namespace
} // namespace warpline::testing
