#include "base/error.hpp"
#include "base/flags.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "data/standard_list.hpp"
#include "formats/csv/csv.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace warpline {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(WholeNumber, TakesWhatSpreadsheetsWriteAndNothingAmbiguous) {
    for (const std::string_view nine :
         {"9", " +9 ", "9.0", "9,00", "9.0000", "0.9E+01", "009", "9\xC2\xA0"}) {
        EXPECT_EQ(whole_number(nine), 9) << nine;
    }
    EXPECT_EQ(whole_number("\xE2\x88\x92"
                           "9"),
              -9);
    for (const std::string_view bad :
         {"", "9.5", "9.000", "1,330", "9 kt", "nan", "inf", "1e99", "+-9", "0x9"}) {
        EXPECT_EQ(whole_number(bad), std::nullopt) << bad;
    }
}

TEST(Printable, DisarmsEscapesAndKeepsLetters) {
    EXPECT_EQ(printable("a\x1B[31m\n\xC2\x9B\xFF\xE2\x80\xA8 Zo\xC3\xAB"), "a?[31m???? Zo\xC3\xAB");
}

TEST(ResolveName, TakesIdsAndPartsAndSuggestsNearNames) {
    const auto hull = [](std::string_view text) {
        return resolve_item(text, standard_ship_list().hulls, "hull", "--hull").id;
    };
    EXPECT_EQ(hull("46"), 46);
    EXPECT_EQ(hull("METEOR"), 46);
    EXPECT_EQ(hull("super-star-destroyer"), 69);
    EXPECT_THAT([&] { hull("meteer"); },
                ThrowsMessage<InputError>(HasSubstr("did you mean Meteor Class Blockade Runner (46)?")));
    EXPECT_THAT([&] { hull("freighter"); }, ThrowsMessage<InputError>(HasSubstr("fits more than one hull")));
    EXPECT_THAT([&] { hull("106"); }, ThrowsMessage<InputError>(HasSubstr("from 1 to 105")));
}

TEST(CsvCell, IsNeverAFormula) {
    const std::pair<std::string_view, std::string_view> cases[] = {{"-12", "-12"},
                                                                   {"-1.5", "-1.5"},
                                                                   {"=1+1", "'=1+1"},
                                                                   {" @x", "' @x"},
                                                                   {"-a", "'-a"},
                                                                   {"+1+2", "'+1+2"},
                                                                   {"a,\"b\"", "\"a,\"\"b\"\"\""},
                                                                   {"a\r\nb", "\"a\nb\""},
                                                                   {"\x1B[0m", "?[0m"}};
    for (const auto& [text, cell] : cases) {
        std::string out;
        append_csv_cell(out, text);
        EXPECT_EQ(out, cell);
    }
}

TEST(ReplaceFile, LeavesNoDraftAndKeepsTheOldFileOnFailure) {
    const testing::ScratchFolder folder;
    const auto file = folder.write("a.txt", "old");
    replace_file(file, "new");
    EXPECT_THROW(replace_file(file / "inside", "lost"), InputError);
    EXPECT_THROW(replace_file(folder.path(), "lost"), InputError);
    EXPECT_EQ(read_file(file), "new");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
    EXPECT_THAT([&] { read_file(file, 2); }, ThrowsMessage<InputError>(HasSubstr("limit of 2 bytes")));
}

TEST(Flags, HoldAsManyAsTheyAreMadeForAndRefuseMore) {
    enum class Many { First, Beyond64 = 70 };
    const Flags<Many, 128> wide{Many::Beyond64};
    EXPECT_EQ(wide.list(), std::vector{Many::Beyond64});
    EXPECT_FALSE(wide.has(static_cast<Many>(70 - 64)));
    EXPECT_THROW(Flags<Many>().add(Many::Beyond64), std::out_of_range);
}

} // namespace
} // namespace warpline
