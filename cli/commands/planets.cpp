#include "commands/planets.hpp"

#include "answers/planets.hpp"
#include "base/text.hpp"
#include "commands/opening.hpp"
#include "io/json_output.hpp"
#include "io/table.hpp"
#include "text/freight_words.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace warpline::cli {
namespace {

Table planets_as_data(const PlanetsReply& reply) {
    Table table({"id", "name", "x", "y", "fuel", "tritanium", "duranium", "molybdenum", "supplies", "clans",
                 "money", "base", "ships", "fuel_drawn", "runs_short_in"});
    for (const PlanetOutlook& outlook : reply.planets) {
        const Planet& planet = *outlook.planet;
        std::vector row{cell(planet.id), planet.name, cell(planet.position.x), cell(planet.position.y)};
        for (const Kilotons amount : outlook.stock.amounts) {
            row.push_back(cell(amount));
        }
        row.insert(row.end(),
                   {planet.base ? "true" : "false", fmt::format("{}", fmt::join(outlook.ships, " ")),
                    cell(outlook.fuel_drawn), outlook.runs_short_in ? cell(*outlook.runs_short_in) : ""});
        table.add(std::move(row));
    }
    return table;
}

Table planets_to_read(const PlanetsReply& reply) {
    Table table({"id", "planet", "fuel", "tri", "dur", "moly", "sup", "clans", "mc", "ships", "drawn", ""});
    for (const PlanetOutlook& outlook : reply.planets) {
        std::vector row{cell(outlook.planet->id),
                        outlook.planet->name + (outlook.planet->base ? " (base)" : "")};
        for (const Kilotons amount : outlook.stock.amounts) {
            row.push_back(cell(amount));
        }
        row.insert(row.end(), {cell(static_cast<int>(outlook.ships.size())), cell(outlook.fuel_drawn),
                               outlook_text(outlook)});
        table.add(std::move(row));
    }
    return table;
}

} // namespace

Exit run_planets(const PlanetsOptions& options, const Console& console) {
    const OpenGame game(options.game, console);
    const PlanetsReply reply = answer(game.world, PlanetsQuestion{}, game.fitted.plan);
    if (options.json) {
        print_json(console, reply);
    } else if (options.csv) {
        console.write(planets_as_data(reply).csv());
    } else {
        console.lines({planets_sentence(reply.planets)});
        console.write(reply.planets.empty() ? "" : "\n" + planets_to_read(reply).aligned());
    }
    return Exit::Answered;
}

} // namespace warpline::cli
