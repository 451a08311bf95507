#include "fuzz/fuzzing.hpp"
#include "support/classic_files.hpp"

namespace warpline::fuzzing {

std::vector<std::string> seeds() {
    const FileSet all = testing::unpacked_files(testing::small_game(), testing::small_game());
    FileSet least = all;
    least.erase("kore1.dat");
    least.erase("shipxy1.dat");
    least["fleet1.cc"] = "CCfleet\x1A\x01" + testing::words({2, 1, 1});
    least["warpline-commands.txt"] = "beamup 1 n40 tmax\nextmission 2 21 5 6\n";
    return {bundle(all), bundle(least), bundle(testing::with_files(least, phost_game()))};
}

void run(std::string_view input) {
    load_classic(unbundle(input));
}

} // namespace warpline::fuzzing
