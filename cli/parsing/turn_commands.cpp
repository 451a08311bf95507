#include "parsing/declaration.hpp"

namespace warpline::cli {

void declare_turn_commands(Commands& commands) {
    commands
        .add(commands.app, "audit", run_audit, "Compare the prediction from one turn with what the host did")
        .argument("OLD", "A turn with the orders that were sent")
        .argument("NEW", "The turn after it")
        .csv("Print the moves as CSV, as evidence of the host's rules")
        .game();
}

} // namespace warpline::cli
