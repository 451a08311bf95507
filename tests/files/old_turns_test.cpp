#include "base/error.hpp"
#include "formats/nu/json_tree.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace warpline::testing {
namespace {

TEST(OldNuTurns, HaveJustTheirTwoDefectsMended) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"a": ],"b":],"c":)"
         "\r\n]}",
         R"({"a":[],"b":[],"c":[]})"},
        {R"({"history":1,2:3,4:,"id":7})", R"({"history":[],"id":7})"},
        {R"({"history": 1,2:3,4, "id":7})", R"({"history":[],"id":7})"},
        {R"([{"history":1,2:},{"history":1,2}])", R"([{"history":[]},{"history":[]}])"},
        {R"({"a":"\\","b":"\": ] \"history\":1,2:","history":""})",
         R"({"a":"\\","b":"\": ] \"history\":1,2:","history":""})"},
        {R"({"a":"history","b":12,"history":[1,2]})", R"({"a":"history","b":12,"history":[1,2]})"},
    };
    for (const auto& [old, mended] : cases) {
        EXPECT_EQ(nlohmann::json::parse(parsable_json(old)), nlohmann::json::parse(mended)) << old;
    }
    for (const char* other : {R"({"path":1,2:3,4,"id":7})", R"({"a":[1,]})", R"({"a":})"}) {
        EXPECT_THROW(parse_json_tree({"turn", other}), InputError) << other;
    }
}

TEST(OldNuTurns, AreReportedAsCutOffWhereverTheyEnd) {
    const std::string whole = R"({"a":],"b":],"history":1,2:,"c":[true,-1.5e3,"\u00e4\"ä"]})";
    EXPECT_NO_THROW(parse_json_tree({"turn", whole}));
    for (std::size_t length = 1; length < whole.size(); ++length) {
        EXPECT_THAT(
            [&] {
                parse_json_tree({"turn", whole.substr(0, length)});
            },
            ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("cut off")))
            << length;
    }
}

} // namespace
} // namespace warpline::testing
