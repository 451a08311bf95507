#include "formats/csv/flight_table.hpp"
#include "fuzz/fuzzing.hpp"
#include "rules/disputes.hpp"

#include <sstream>

namespace warpline::fuzzing {

std::vector<std::string> seeds() {
    return {"host,engine,warp,gravitonic,mass,fuel,tow_mass,dx,dy,end_dx,end_dy,fuel_left\nthost,9,9,0,370,3,"
            "0,25,0,25,0,0\n"
            "phost-accurate,1,9,1,1000000,999999,1000000,-100000,100000,1,1,1\n",
            "\xEF\xBB\xBFtitle\r\nEngine;Warp;Mass;Fuel;DX;DY;Host;fuel "
            "used;note\r\ntranswarp;9,0;370;3;-8;7;nu;2;\"=a\r\n\"\"b\"\r\n"};
}

void run(std::string_view input) {
    std::istringstream in{std::string(input)};
    read_flight_table(
        in, "input", Host::PHost, [](const FlightTable&, const CsvRow&) {},
        [](const FlightTable& table, const CsvRow& row) {
            for (const std::string_view cell : row.cells) {
                std::string out;
                append_csv_cell(out, cell);
                expect_no_fault(
                    out.starts_with('=') || out.find('\x1B') != std::string::npos ? "cells stay text" : "");
            }
            const Flight flight = table.flight(row);
            const MovementRules rules = movement_rules(table.host(row));
            const Move move = fly(rules, flight);
            expect_no_fault(squared_length(move.step) > squared_length(flight.waypoint)
                                ? "no ship passes its waypoint"
                                : "");
            doubts_about(rules, flight, move);
            diagnose(rules, flight, table.claim(row));
        });
}

} // namespace warpline::fuzzing
