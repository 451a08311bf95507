#include "fuzz/fuzzing.hpp"
#include "support/classic_files.hpp"

namespace warpline::fuzzing {

std::vector<std::string> seeds() {
    return {testing::outbox_file(1, {"beamup 1 n40 tmax\rextmission 2 21 5 6", "give ship 1 to 3\r"})};
}

void run(std::string_view input) {
    static const FileSet game = testing::with_files(
        testing::unpacked_files(testing::small_game(), testing::small_game()), phost_game());
    load_classic({{"mess1.dat", std::string(input)}}, game);
}

} // namespace warpline::fuzzing
