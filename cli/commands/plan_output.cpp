#include "commands/plan_output.hpp"

#include "text/checklist_words.hpp"
#include "text/plan_words.hpp"

#include <map>
#include <string>

namespace warpline::cli {

void print_checklist(const Console& console, const OrdersReply& reply) {
    const World& world = *reply.world;
    const Checklist& list = reply.checklist;
    console.line("{}", checklist_title(list, world.game()));
    console.write(checklist_text(checklist_lines(list, world)));
    console.write(list.obstacles.empty() ? "" : "\nNo order can do this:\n");
    console.lines(snag_texts(list.obstacles), "  ");
    print_objections(console, reply.objections, world);
}

void print_objections(const Console& console, const Objections& objections, const World& world) {
    console.write(objections.faults.empty() ? "" : "\n");
    for (const TurnFault& fault : objections.faults) {
        console.line("     {}", fault_sentence(fault));
    }
    const std::map<int, std::string> conflicts = conflict_texts(world, objections.conflicts);
    console.write(conflicts.empty() ? "" : "\n");
    for (const auto& [id, text] : conflicts) {
        console.line("{:>4} {}: {}.", id, find_id(world.game().ships, id)->name, text);
    }
    if (objections.can_take_up) {
        console.line("       --prefer-plan takes them up again, and set --drop forgets them.");
    }
}

} // namespace warpline::cli
