#include "fuzz/fuzzing.hpp"
#include "support/classic_files.hpp"

namespace warpline::fuzzing {

std::vector<std::string> seeds() {
    FileSet files = testing::with_files(testing::spec_files(), testing::map_files(testing::small_game()));
    files["race.nm"] = testing::padded("The Feds", 682);
    std::vector<std::string> inputs;
    for (const auto& file : files) {
        inputs.push_back(bundle({file}));
    }
    return inputs;
}

void run(std::string_view input) {
    load_classic(unbundle(input), phost_game());
}

} // namespace warpline::fuzzing
