#include "files/disk.hpp"
#include "running.hpp"

#include <regex>

namespace warpline::testing {
namespace {

struct Example {
    std::string command;
    std::vector<std::string> shown;
};

/// The commands after a "$ " in the page's code blocks, each with the lines that follow it.
std::vector<Example> examples_in(const std::filesystem::path& page) {
    const std::string text = read_file(page);
    std::vector<Example> examples;
    bool in_example = false;
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with("$ warpline ") || line.starts_with("$ tools/run ")) {
            examples.push_back({std::string(line.substr(line.find(' ', 2)))});
            in_example = true;
        } else if (line.starts_with("```")) {
            in_example = false;
        } else if (in_example) {
            examples.back().shown.emplace_back(line);
        }
    }
    return examples;
}

TEST(Manual, ExamplesPrintWhatIsShown) {
    const std::filesystem::path root = WARPLINE_SOURCE_DIR;
    std::vector<Example> examples = examples_in(root / "README.md");
    ASSERT_FALSE(examples.empty());
    for (const char* page : {"guide.md", "distance-table.md"}) {
        const std::vector<Example> more = examples_in(root / "docs" / page);
        examples.insert(examples.end(), more.begin(), more.end());
    }
    for (Example& example : examples) {
        const bool shortened = example.shown.back() == "...";
        example.shown.resize(example.shown.size() - (shortened ? 1 : 0));
        const std::string shown = joined(example.shown, "\n") + "\n";
        const std::string printed = warpline(example.command).out;
        EXPECT_EQ(shortened ? printed.substr(0, shown.size()) : printed, shown) << example.command;
    }
}

TEST(Manual, ReferenceAndManPageNameEveryOption) {
    const std::string reference = read_file(WARPLINE_SOURCE_DIR "/docs/cli.md");
    const std::string man_page =
        std::regex_replace(read_file(WARPLINE_SOURCE_DIR "/cli/warpline.1"), std::regex(R"(\\-)"), "-");
    const std::regex option("--[a-z-]+");
    for (const std::string command :
         {"fuel", "reach", "route", "fleet", "threats", "meet", "rescue", "orders", "audit", "keep",
          "nu login", "nu get", "nu archive", "batch", "validate", "distance", "table plot"}) {
        const std::string help = warpline(command + " --help").out;
        ASSERT_THAT(help, HasSubstr("--json"));
        for (std::sregex_iterator found(help.begin(), help.end(), option), end; found != end; ++found) {
            EXPECT_NE(reference.find(found->str()), std::string::npos) << found->str();
            EXPECT_NE(man_page.find(found->str()), std::string::npos) << found->str();
        }
    }
}

} // namespace
} // namespace warpline::testing
