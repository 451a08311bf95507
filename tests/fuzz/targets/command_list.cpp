#include "fuzz/fuzzing.hpp"
#include "support/classic_files.hpp"

namespace warpline::fuzzing {

std::vector<std::string> seeds() {
    return {"# commands\n$time " + testing::timestamp_of(testing::small_game()) +
            "\nbeamup 1 n40 tmax\nextmission 2 21 5 6\ngive ship 1 to 3\nunload 2 s5\n"};
}

void run(std::string_view input) {
    load_classic({{"cmd1.txt", std::string(input)}}, phost_game());
}

} // namespace warpline::fuzzing
