#include "running.hpp"
#include "support/samples.hpp"

#include <fstream>

namespace warpline::testing {
namespace {

Output fed(std::string_view command, const std::string& input) {
    return warpline(std::string(command) + " -", {}, input);
}

TEST(Batch, FillsInOrAddsTheAnswers) {
    EXPECT_EQ(fed("batch", "engine,warp,mass,fuel,dx,dy\n9,9,370,3,81,0\n").out,
              "engine,warp,mass,fuel,dx,dy,end_dx,end_dy,fuel_left\n9,9,370,3,81,0,8,0,0\n");
    EXPECT_EQ(
        fed("batch --host phost", "note,fuel_used,engine,warp,mass,fuel,dx,dy,end_dx\n=x,?,9,9,370,3,81,0\n")
            .out,
        "note,fuel_used,engine,warp,mass,fuel,dx,dy,end_dx,end_dy,fuel_left\n'=x,3,9,9,370,3,81,0,11,0,0\n");
    EXPECT_THAT(fed("batch --confidence", "host,engine,warp,mass,fuel,dx,dy\nnu,9,9,370,3,81,0").out,
                HasSubstr(",estimate,how Planets.nu"));
    EXPECT_EQ(fed("batch --json", "engine,warp,mass,fuel,dx,dy\n").json()["rows"], "[]"_j);
}

TEST(Batch, ReadsCsvAsSpreadsheetsSaveIt) {
    const std::string forms[] = {
        std::string(utf8_byte_order_mark) + "engine,warp,mass,fuel,dx,dy\r\n9,9,370,3,-81,0\r\n",
        "engine,warp,mass,fuel,dx,dy\r9,9,370,3,-81,0\r",
        "sep=;\nEngine;Warp;Mass;Fuel;DX;DY\n9;9,0;370;3;-81;0",
        "My fleet, turn 3\n\ndy\tdx\tfuel\tmass\twarp\tengine\n\t\t\n 0 \t-81\t3\t370.0\t9\tTranswarp\n\n",
        "Tow Mass,Gravitonic,engine,warp,mass,fuel,dx,dy\n,FALSE,9,9,370,3,-81,0\n",
        "\"engine\",warp,mass,fuel,dx,dy,note,,\n\"9\",9,370,3,\"-81\",0,\"two\nlines\",,\n",
    };
    for (const std::string& form : forms) {
        const auto rows = fed("batch --json", form).json()["rows"];
        ASSERT_EQ(rows.size(), 1U) << form;
        EXPECT_EQ(rows[0]["end_dx"], -8) << form;
    }
}

TEST(Batch, NamesTheLineAndColumnOfBadInput) {
    const std::string header = "engine,warp,mass,fuel,dx,dy\n";
    const std::pair<std::string, std::string> cases[] = {
        {header + "\n9,x,370,3,1,0\n", "line 3, column warp: 'x' is not a whole number from 0 to 9"},
        {header + "9,9,370,3,1\n", "line 2, column dy"},
        {header + "9,9,1,370,3,1,0\n", "7 cells under a header of 6"},
        {header + "9,9,1.370,3,1,0\n", "thousands"},
        {header + "9,9,2,3,1,0\n", "column fuel: 3 is more than the mass"},
        {header + "warp,9,370,3,1,0\n10,9,370,3,1,0", "line 3, column engine"},
        {header + "\"9,9,370,3,1,0\n", "line 2: a quotation mark"},
        {header + std::string(100'000, '9'), "line 2: longer than the limit"},
        {"engine,warp,mass,dx,dy\n", "the column fuel is missing"},
        {"engine,warp,mass,fuel,dx,dy,DX\n", "two columns named dx"},
        {std::string("\xFF\xFE"
                     "e\0n\0",
                     6),
         "UTF-16"},
        {"", "no header line"},
    };
    for (const auto& [input, cause] : cases) {
        expect_refusal(fed("batch", input), cause);
    }
    EXPECT_THAT(fed("batch", header + "9,9,370,3,81,0\nbad").out, HasSubstr("81,0,8,0,0\n"))
        << "earlier rows are kept";
}

TEST(Validate, ReportsEachWrongRowAndCountsTheCauses) {
    const std::string input = "engine,warp,mass,fuel,dx,dy,end_dx,fuel_left\n9,9,319,23,75,0,75,0\n9,9,370,3,"
                              "81,0,8,0\n9,9,370,3,81,0,,\n9,9,370,3,81,0,81,\n";
    const Output text = fed("validate", input);
    EXPECT_EQ(text.status, 1);
    EXPECT_THAT(text.out,
                StartsWith("line 2: has end_dx=75 fuel_left=0, expected end_dx=75 fuel_left=1. exact-root"));
    const auto json = fed("validate --json", input).json();
    EXPECT_EQ(json["checked"], 3);
    EXPECT_EQ(json["mismatches"][1]["line"], 5);
    EXPECT_EQ(json["causes"], R"({"exact-root":1,"no-shortage-rule":1})"_j);
    EXPECT_EQ(fed("validate --json", fed("batch", input).out).json()["mismatches"], "[]"_j);
    expect_refusal(fed("validate", "engine,warp,mass,fuel,dx,dy\n9,9,370,3,81,0\n"), "no row has an answer");
}

TEST(Validate, PassesTheVectorsThatOtherClientsAgreeOn) {
    SKIP_WITHOUT_SAMPLES();
    EXPECT_EQ(warpline("validate", {sample("vectors/agreed.csv")}).out, "2873 rows checked: all agree.\n");
    EXPECT_EQ(warpline("validate", {sample("vectors/out-of-fuel.csv")}).out,
              "1226 rows checked: all agree.\n");
}

TEST(Validate, NamesTheOverflowInPcc2sAnswers) {
    SKIP_WITHOUT_SAMPLES();
    std::ifstream file(sample("vectors/disputed.csv"));
    std::string input =
        "host,engine,warp,gravitonic,mass,fuel,tow_mass,dx,dy,end_dx,end_dy,fuel_used,a,b,c,kind\n";
    for (std::string line; std::getline(file, line);) {
        input += line.ends_with("overflow") ? line + "\n" : "";
    }
    EXPECT_EQ(fed("validate --json", input).json()["causes"], R"({"overflow":36})"_j);
}

TEST(Batch, LosesNoRowToAStrayQuotationMark) {
    const auto named = [](const std::string& first, const std::string& last) {
        const std::string flight = ",9,9,370,3,81,0\n";
        return "name,engine,warp,mass,fuel,dx,dy\n" + first + flight + "Plain" + flight + last + flight;
    };
    const std::pair<std::string, std::string> stray[] = {{R"("Big" Bertha)", R"("Tiny")"},
                                                         {R"("Big" Bertha)", "Tiny"},
                                                         {R"("Big)", R"("Tiny")"},
                                                         {R"("Big)", R"(Tiny")"},
                                                         {"\"", "\""}};
    for (const auto& [first, last] : stray) {
        expect_refusal(fed("batch", named(first, last)), "line 2: a quotation mark is");
    }
    expect_refusal(
        fed("batch", "engine,warp,mass,fuel,dx,dy,name,note\n9,9,370,3,81,0,\"Big\" Bertha,\"fast\"\n"),
        "line 2: a quotation mark is out of place");
    for (const std::string name : {R"(5" gun)", R"(Big "Bertha")", R"("5"" gun")", R"("""Big"" Bertha")",
                                   R"( "Big" )", "\"a, b, c, d,\ne, f, g, 9\""}) {
        EXPECT_EQ(fed("batch --json", named(name, name)).json()["rows"].size(), 3U) << name;
    }
}

} // namespace
} // namespace warpline::testing
