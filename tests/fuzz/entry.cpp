#include "base/error.hpp"
#include "base/text.hpp"
#include "fuzz/fuzzing.hpp"
#include "support/sample_game.hpp"

#include <cstdint>
#include <cstdlib>

using namespace warpline;

/// With `--seeds FOLDER`, writes the target's seeds there and ends.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    if (*argc == 3 && std::string_view((*argv)[1]) == "--seeds") {
        FileSet files;
        for (const std::string& seed : fuzzing::seeds()) {
            fuzzing::run(seed); // a seed that is refused would leave the parser untried
            const std::string name = fmt::format("seed-{}", files.size());
            files[name] = seed;
        }
        testing::write_files((*argv)[2], files);
        std::quick_exit(0);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        fuzzing::run({reinterpret_cast<const char*>(data), size});
    } catch (const InputError& error) {
        fuzzing::expect_no_fault(printable(error.what()) == error.what() ? "" : "printable messages");
    }
    return 0;
}
