#include "disk/disk.hpp"
#include "running.hpp"
#include "support/scratch_folder.hpp"

#include <fstream>
#include <regex>
#include <set>

namespace warpline::testing {
namespace {

struct Example {
    std::string program;
    std::string arguments;
    std::vector<std::string> shown;
};

/// The commands after a "$ " in the page's code blocks, each with the lines that follow it.
std::vector<Example> examples_in(const std::filesystem::path& page) {
    const std::string text = read_file(page);
    std::vector<Example> examples;
    bool in_example = false;
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with("$ ")) {
            const std::size_t blank = line.find(' ', 2);
            examples.push_back({std::string(line.substr(2, blank - 2)), std::string(line.substr(blank + 1))});
            in_example = true;
        } else if (line.starts_with("```")) {
            in_example = false;
        } else if (in_example) {
            examples.back().shown.emplace_back(line);
        }
    }
    return examples;
}

/// An excerpt leaves out keys, and the ends of lists.
bool is_an_excerpt(const nlohmann::json& shown, const nlohmann::json& whole) {
    if (!shown.is_structured() || shown.empty() || shown.type() != whole.type()) {
        return shown == whole;
    }
    if (shown.is_array()) {
        return shown.size() <= whole.size() &&
               std::equal(shown.begin(), shown.end(), whole.begin(), is_an_excerpt);
    }
    return std::all_of(shown.items().begin(), shown.items().end(), [&](const auto& item) {
        return whole.contains(item.key()) && is_an_excerpt(item.value(), whole[item.key()]);
    });
}

/// "## Ion storms" is "ion-storms".
std::set<std::string> anchors_in(const std::string& text) {
    std::set<std::string> anchors;
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with('#')) {
            std::string anchor = lower_case(line.substr(line.find(' ') + 1));
            std::ranges::replace(anchor, ' ', '-');
            anchors.insert(std::regex_replace(anchor, std::regex("[^a-z0-9-]"), ""));
        }
    }
    return anchors;
}

/// The examples run in order and in one folder, so that one can use what another has saved.
class Manual : public ::testing::Test {
protected:
    Manual() { std::filesystem::current_path(folder_.path()); }
    ~Manual() override { std::filesystem::current_path(before_); }

    const std::filesystem::path root = std::filesystem::absolute(path_of(WARPLINE_SOURCE_DIR));

    std::vector<std::filesystem::path> pages() const {
        std::vector found{root / "README.md", root / "CHANGELOG.md"};
        std::ranges::copy_if(std::filesystem::directory_iterator(root / "docs"), std::back_inserter(found),
                             [](const std::filesystem::path& page) { return page.extension() == ".md"; });
        return found;
    }

private:
    std::filesystem::path before_ = std::filesystem::current_path();
    ScratchFolder folder_;
};

TEST_F(Manual, ExamplesPrintWhatIsShown) {
    std::vector<Example> examples;
    for (const std::filesystem::path& page : pages()) {
        std::ranges::move(examples_in(page), std::back_inserter(examples));
    }
    ASSERT_FALSE(examples.empty());
    for (Example& example : examples) {
        const bool shortened = example.shown.back() == "...";
        example.shown.resize(example.shown.size() - (shortened ? 1 : 0));
        const std::string shown = joined(example.shown, "\n") + "\n";
        if (example.program == "cat") {
            std::ofstream(example.arguments) << shown;
        } else if (const Output output = warpline(example.arguments); example.arguments.ends_with("--json")) {
            EXPECT_PRED2(is_an_excerpt, nlohmann::json::parse(shown), output.json()) << example.arguments;
        } else {
            EXPECT_EQ(shortened ? output.out.substr(0, shown.size()) : output.out, shown)
                << example.arguments;
        }
    }
}

TEST_F(Manual, LinksLeadSomewhere) {
    const std::regex link(R"(\]\(([^)#]*)#?([^)]*)\))");
    for (const std::filesystem::path& page : pages()) {
        const std::string text = read_file(page);
        for (std::sregex_iterator found(text.begin(), text.end(), link), end; found != end; ++found) {
            const std::filesystem::path target =
                found->str(1).empty() ? page : page.parent_path() / found->str(1);
            EXPECT_TRUE(std::filesystem::exists(target) &&
                        (found->str(2).empty() || anchors_in(read_file(target)).contains(found->str(2))))
                << page << ": " << found->str();
        }
    }
}

TEST_F(Manual, EveryCommandHasAnExampleACompletionAndAManPage) {
    const std::string help = warpline("--help").out;
    const std::string completion = read_file(root / "cli/completion.bash");
    const std::string man_page = read_file(root / "cli/warpline.1");
    const std::regex command("\n  ([a-z]+)  ");
    ASSERT_TRUE(std::regex_search(help, command));
    for (std::sregex_iterator found(help.begin(), help.end(), command), end; found != end; ++found) {
        EXPECT_THAT(read_file(root / "docs/formats.md"), HasSubstr("warpline " + found->str(1) + " "));
        EXPECT_THAT(completion, HasMatchFor("words=\"([a-z]+ )*" + found->str(1) + "[ \"]"));
        EXPECT_THAT(man_page, HasMatchFor(R"((\\fB|\.BR .*))" + found->str(1) + "\\b"));
    }
}

TEST_F(Manual, ReferenceAndManPageNameEveryOption) {
    const std::string reference = read_file(root / "docs/formats.md");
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
