#include "disk/disk.hpp"
#include "running.hpp"
#include "support/scratch_folder.hpp"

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

/// The examples run in order and in one folder, so that one can use what another has saved.
class Manual : public ::testing::Test {
protected:
    Manual() { std::filesystem::current_path(folder_.path()); }
    ~Manual() override { std::filesystem::current_path(before_); }

    const std::filesystem::path root = std::filesystem::absolute(path_of(WARPLINE_SOURCE_DIR));

private:
    std::filesystem::path before_ = std::filesystem::current_path();
    ScratchFolder folder_;
};

TEST_F(Manual, ExamplesPrintWhatIsShown) {
    std::vector<Example> examples = examples_in(root / "README.md");
    ASSERT_FALSE(examples.empty());
    for (const auto& page : std::filesystem::directory_iterator(root / "docs")) {
        if (page.path().extension() == ".md") {
            const std::vector<Example> more = examples_in(page);
            examples.insert(examples.end(), more.begin(), more.end());
        }
    }
    for (Example& example : examples) {
        const bool shortened = example.shown.back() == "...";
        example.shown.resize(example.shown.size() - (shortened ? 1 : 0));
        const std::string shown = joined(example.shown, "\n") + "\n";
        const std::string printed = warpline(example.command).out;
        EXPECT_EQ(shortened ? printed.substr(0, shown.size()) : printed, shown) << example.command;
    }
}

TEST_F(Manual, CompletionAndManPageNameEveryCommand) {
    const std::string help = warpline("--help").out;
    const std::string completion = read_file(root / "cli/completion.bash");
    const std::string man_page = read_file(root / "cli/warpline.1");
    const std::regex command("\n  ([a-z]+)  ");
    ASSERT_TRUE(std::regex_search(help, command));
    for (std::sregex_iterator found(help.begin(), help.end(), command), end; found != end; ++found) {
        EXPECT_THAT(completion, HasMatchFor("words=\"([a-z]+ )*" + found->str(1) + "[ \"]"));
        EXPECT_THAT(man_page, HasMatchFor(R"((\\fB|\.BR .*))" + found->str(1) + "\\b"));
    }
}

TEST_F(Manual, ReferenceAndManPageNameEveryOption) {
    const std::string reference = read_file(root / "docs/cli.md");
    const std::string man_page =
        std::regex_replace(read_file(root / "cli/warpline.1"), std::regex(R"(\\-)"), "-");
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
