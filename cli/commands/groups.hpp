#pragma once

#include "answers/meet.hpp"
#include "answers/rescue.hpp"
#include "commands/game_options.hpp"
#include "io/console.hpp"

namespace warpline::cli {

struct MeetOptions {
    GameOptions game;
    MeetQuestion question;
    bool json = false;
};

struct RescueOptions {
    GameOptions game;
    RescueQuestion question;
    bool json = false;
};

Exit run_meet(const MeetOptions& options, const Console& console);
Exit run_rescue(const RescueOptions& options, const Console& console);

} // namespace warpline::cli
