#include "distance/table.hpp"
#include "fuzz/fuzzing.hpp"

namespace warpline::fuzzing {

std::vector<std::string> seeds() {
    return {DistanceTable::built_in().pack()};
}

void run(std::string_view input) {
    const std::string packed = DistanceTable::unpack(input, "disttabl.dat").pack();
    expect_no_fault(input.starts_with(packed) ? "" : "a table packs to the bytes it came from");
}

} // namespace warpline::fuzzing
