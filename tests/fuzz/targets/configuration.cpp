#include "fuzz/fuzzing.hpp"
#include "support/classic_files.hpp"

namespace warpline::fuzzing {

std::vector<std::string> seeds() {
    return {"# settings\r\nCloakFuelBurn = 1,2,3 # each\r\nAllowWraparoundMap = Yes\r\nPlayerRace = 4\r\n"
            "WraparoundRectangle = 1000,1000,3000,3000\r\nExtMissionsStartAt = 20\r\nGameName = A\r\n",
            "% hullfunc\nInit = Clear\nHull = 1-20, meteor, 46 (a, b), *\nFunction = Cloak\nLevel = 1-3\n"
            "PlayersAllowed = + -1 2 *\nAssignTo = Ship\nFunction = 7\nRacesAllowed = 1\n% phost\n",
            testing::zeros(340)};
}

void run(std::string_view input) {
    static const FileSet host_game =
        testing::classic_folder(testing::small_game(), {.winplan = false, .slots = 500});
    if (input.find('\0') != std::string_view::npos) {
        load_classic({{"hconfig.hst", std::string(input)}}, host_game);
    } else {
        load_classic({{"pconfig.src", std::string(input)}}, phost_game());
    }
}

} // namespace warpline::fuzzing
