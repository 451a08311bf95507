#pragma once

#include "answers/objections.hpp"
#include "answers/orders.hpp"
#include "io/console.hpp"

// What the commands that show a plan have in common.
namespace warpline::cli {

/// With the objections.
void print_checklist(const Console& console, const OrdersReply& reply);

/// Each group after an empty line.
void print_objections(const Console& console, const Objections& objections, const World& world);

} // namespace warpline::cli
