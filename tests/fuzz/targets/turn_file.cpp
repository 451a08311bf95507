#include "formats/classic/turn_file.hpp"
#include "fuzz/fuzzing.hpp"
#include "support/turn_files.hpp"

namespace warpline::fuzzing {

std::vector<std::string> seeds() {
    using testing::words;
    const std::vector<std::string> commands{
        words({1, 1}) + "ff3",  words({2, 1, 4}),
        words({25, 1, 450, 0}), words({34, 1}),
        words({99, 1, 2}),      testing::message_command(1, 1, "beamup 1 N40 Tmax\re 2 21 5 6\runl 1 $5"),
        words({62, 1, 7, 2, 0})};
    const std::string dos = testing::turn_file(testing::small_game(), commands, {.winplan = false});
    return {dos, testing::taccom_file(dos), testing::turn_file(testing::small_game(), {})};
}

void run(std::string_view input) {
    load_classic({{"player1.trn", std::string(input)}}, phost_game());
    TurnFile turn = read_turn_file({"input", std::string(input)});
    set_command(turn, {command_code::warp, 2, testing::words({3})}, testing::words({7}));
    const std::string saved = write_turn_file(turn);
    const TurnFile again = read_turn_file({"saved", saved});
    expect_no_fault(again.sums_hold && again.registration == turn.registration &&
                            write_turn_file(again) == saved
                        ? ""
                        : "a turn file is read as it was written");
}

} // namespace warpline::fuzzing
