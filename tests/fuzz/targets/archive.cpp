#include "base/text.hpp"
#include "fuzz/fuzzing.hpp"
#include "storage/game_files.hpp"
#include "storage/history/archive_audit.hpp"
#include "support/classic_files.hpp"
#include "support/game_faults.hpp"
#include "support/nu_turn.hpp"

namespace warpline::fuzzing {

/// A ZIP, or a bundle to be zipped, since hardly any change to a ZIP's member gets past its checksum.
std::vector<std::string> seeds() {
    const ShipList& all = standard_ship_list();
    const ShipList list{{*find_id(all.hulls, 15)}, {all.engines[8]}, {all.beams[0]}, {all.launchers[0]}};
    testing::SampleGame game{.ships = {{.waypoint = {30, 40}}}, .planets = {{.owner = 1}}};
    FileSet turns{{"player1-turn10.trn", testing::nu_turn(game, list).dump()}};
    ++game.turn;
    turns["player1-turn11.trn"] =
        R"({"maps": ],"history":1,2:3,4:,)" + testing::nu_turn(game, list).dump().substr(1);
    return {bundle(turns), zipped(turns),
            zipped({{"a/player1.rst", testing::result_file(game, {.winplan = false, .slots = 500})}})};
}

void run(std::string_view input) {
    const auto zip = std::make_shared<ZipReader>(
        File{"all.zip", is_zip(input) ? std::string(input) : zipped(unbundle(input))});
    const ArchiveAudit audited = audit_archive(FileTree(zip, {}), {});
    for (const SkippedFile& skipped : audited.skipped) {
        const std::string line = skipped.file + skipped.cause;
        expect_no_fault(printable(line) == line ? "" : "printable causes");
    }
    if (zip->members().size() == 1) {
        expect_no_fault(testing::game_fault(read_game(game_files_in(zip, {}, {}), {})));
    }
}

} // namespace warpline::fuzzing
