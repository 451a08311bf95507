#include "fuzz/fuzzing.hpp"
#include "support/classic_files.hpp"

namespace warpline::fuzzing {

std::vector<std::string> seeds() {
    using namespace testing;
    return {util_file(small_game()) + util_record(0, words({1, 1000, 1100, 3, 400, 0, 1})) +
            util_record(10, target_record({})) + util_record(14, words({70, 80, 1000, 2, 1})) +
            util_record(17, words({1, 10, 20, 30, 40, 5, 60, 1, 0})) + util_record(27, "CloakFuelBurn = 8") +
            util_record(34, padded("pconfig.src", 13) + "a = 1") + util_record(47, words({1})) +
            util_record(49, padded("Level", 50) + words({1, 4, 1, 2})) +
            util_record(52, words({1, 6, 1000})) + util_record(57, words({1000, 16, 4})) +
            util_record(59, words({11 << 8}) + "pconfig.src" + "b = 2")};
}

void run(std::string_view input) {
    load_classic({{"util1.dat", std::string(input)}}, phost_game());
}

} // namespace warpline::fuzzing
