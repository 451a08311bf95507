#include "advice/group_advice.hpp"
#include "answers/search_terms.hpp"
#include "plans/adopting.hpp"
#include "support/freight.hpp"
#include "support/played_game.hpp"
#include "text/group_words.hpp"

#include <gmock/gmock.h>

namespace warpline::testing {
namespace {

constexpr Position far_planet{300, 0};

/// A fast ship with all the fuel, and a slow one with next to none.
Game unlike_ships(Host host = Host::THost) {
    Game game = empty_empire(host);
    add_own_planet(game, {0, 0}, {});
    add_own_planet(game, far_planet, {.fuel = 900_kt});
    add_freighter(game, {0, 0}, 400_kt);
    add_freighter(game, {0, 0}, 2_kt).design.set_engine(standard_engine(7));
    return game;
}

Wishes to_the_far_planet() {
    Wishes wishes = SearchTerms{}.as_wishes();
    wishes.terms.destination = far_planet;
    return wishes;
}

/// By its checklists. Returns the plan as it is opened afterwards.
Plan expect_to_fly_together(const Game& game, const std::string& name = {}) {
    const Answer answer = advise_convoy(World(game), {1, 2}, to_the_far_planet());
    Option route = answer.options.at(answer.recommended.value());
    route.proposal.convoy.value().name = name;
    Plan plan{.game = {.turn = game.turn}};
    adopt(plan, game, route.proposal);
    PlayedGame table(game);
    for (int turn = 0; turn < route.turns(); ++turn) {
        table.enter(table.checklist_for(table.opened(plan)));
        for (const TurnRecord& record : table.run_host()) {
            EXPECT_EQ(record.end, route.trip().turns[turn].end) << "turn " << turn;
            EXPECT_GT(record.fuel_left, 0_kt);
        }
    }
    EXPECT_EQ(table.game.ships[1].position, far_planet);
    return table.opened(plan);
}

TEST(Convoy, SharesItsFuelAndEndsEachTurnInOneCell) {
    for (const Host host : all_hosts) {
        EXPECT_THAT(expect_to_fly_together(unlike_ships(host)).convoys, ::testing::IsEmpty());
    }
}

TEST(Convoy, WithANameStaysInThePlanAfterItArrives) {
    EXPECT_THAT(expect_to_fly_together(unlike_ships(), "Ore").convoys,
                ::testing::ElementsAre(Convoy{"Ore", {1, 2}}));
}

TEST(Convoy, AGravitonicShipKeepsToTheOthers) {
    Game game = unlike_ships();
    game.ships[0].design.abilities.add(Ability::Gravitonic);
    expect_to_fly_together(game);
}

TEST(Convoy, StopsForFuelOnItsWay) {
    Game game = unlike_ships();
    game.ships[0].fuel = 20_kt;
    add_own_planet(game, {45, 5}, {.fuel = 900_kt});
    expect_to_fly_together(game);
}

TEST(Convoy, NamesTheShipThatCannotGetThere) {
    Game game = unlike_ships();
    game.ships[1].damage = 100;
    const World world(game);
    const Wishes wishes = to_the_far_planet();
    EXPECT_THAT(convoy_sentence(world, wishes, advise_convoy(world, {1, 2}, wishes)),
                ::testing::HasSubstr("was found for ship 2"));
}

} // namespace
} // namespace warpline::testing
