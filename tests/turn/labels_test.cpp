// When a result is an estimate, and what needs attention.
#include "base/text.hpp"
#include "fleet/fleet_fixes.hpp"
#include "text/doubt_words.hpp"
#include "text/fleet_words.hpp"
#include "text/words.hpp"
#include "turn/features.hpp"
#include "turn/playing.hpp"

#include <set>

namespace warpline::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(Doubts, ThatChangeNothingAreNotRaised) {
    const Ship merlin = damaged(carrying(ship_of_hull(hulls::merlin, 400_kt), {.supplies = 180_kt}), 24);
    EXPECT_EQ(first_turn(Host::Nu, merlin).doubts, Doubts{});
    Ship sent = merlin;
    sent.orders.waypoint = {200, 0};
    const TurnRecord turn = first_turn(Host::Nu, sent);
    EXPECT_EQ(std::pair(turn.end.x, otherwise(turn.doubts, Doubt::SuppliesForRepair).value().first.x),
              std::pair(64, 81));
    // Both readings of the step end in one well.
    EXPECT_TRUE(
        first_turn(Host::THost, at_warp(freighter(1, {7, 15}), {4})).doubts.has(Doubt::JustPastReach));
    EXPECT_EQ(first_turn(game_under(Host::THost, {{7, 16}}), at_warp(freighter(1, {7, 15}), {4})).doubts,
              Doubts{});
}

TEST(Doubts, AreFollowedToTheTurnInWhichTheyShow) {
    Ship layer = on_mission(with_tubes(ship_weighing(200_kt, 150_kt, {}), 9, 350_kt), Mission::LayMines);
    layer.orders.later_waypoints = {{81, 0}};
    const Trip trip = predict_trip(World(game_under(Host::Nu)), layer);
    EXPECT_EQ(trip.turns.at(0).doubts, Doubts{});
    EXPECT_THAT(reasons(trip.doubts()),
                ElementsAre(HasSubstr("is not certain: or (81,0) with 134 kt after turn 2, if")));
}

TEST(Doubts, EachHaveAKindAndWords) {
    for (int i = 0; i <= static_cast<int>(Doubt::DebrisHit); ++i) {
        EXPECT_FALSE(reason(static_cast<Doubt>(i)).empty()) << i;
    }
    EXPECT_EQ(std::tuple(kind_key(Doubt::WholeBurn), kind_key(Doubt::ForeignShipHere),
                         kind_key(Doubt::CloakChance)),
              std::tuple("rule", "unseen", "chance"));
}

TEST(ForeignShips, AreADoubtOnlyIfHostileAndAbleToTowOrRob) {
    const auto is_in_doubt = [](int owner, int hull, const Ship& ship, bool is_friend = false) {
        Game game = game_under(Host::Nu);
        game.ship_list = standard_ship_list();
        game.contacts = {{.id = 9, .owner = owner, .hull_id = hull}};
        game.neighbours[owner] = {race_numbered(owner), is_friend};
        return first_turn(game, ship).doubts.has(Doubt::ForeignShipHere);
    };
    EXPECT_TRUE(is_in_doubt(10, hulls::large_freighter, freighter(1)));
    EXPECT_FALSE(is_in_doubt(10, hulls::large_freighter, freighter(1), true));
    EXPECT_FALSE(is_in_doubt(10, hulls::falcon, freighter(1)));
    EXPECT_TRUE(is_in_doubt(5, hulls::falcon, freighter(1)));
    EXPECT_FALSE(is_in_doubt(10, hulls::large_freighter, freighter(1, {90, 0}))) << "it would break free";
    EXPECT_TRUE(is_in_doubt(10, hulls::meteor, freighter(1, {90, 0})));
}

TEST(Features, ThatAreNotInTheTableTouchTheirBearer) {
    const auto reasons_with = [](const Feature& feature) {
        Game game = game_under(Host::Nu);
        game.features = {feature};
        return reasons(first_turn(game, freighter(1, {50, 0})).doubts);
    };
    using Kind = Feature::Kind;
    EXPECT_THAT(reasons_with({Kind::Setting, "warpten"}),
                ElementsAre("the setting 'warpten' is not modelled"));
    EXPECT_THAT(reasons_with({Kind::Advantage, "99"}), ElementsAre("the advantage '99' is not modelled"));
    EXPECT_THAT(reasons_with({Kind::HullFunction, "sails", hulls::large_freighter}),
                ElementsAre(HasSubstr("'sails'")));
    EXPECT_THAT(reasons_with({Kind::HullFunction, "sails", hulls::meteor}), ElementsAre());
    EXPECT_THAT(reasons_with({Kind::MapObject, "comets", 0, Circle{{25, 9}, {9}}}),
                ElementsAre(HasSubstr("'comets'")));
    EXPECT_THAT(reasons_with({Kind::MapObject, "comets", 0, Circle{{25, 9}, {8}}}), ElementsAre());
    EXPECT_THAT(reasons_with({Kind::Setting, "maxallies"}), ElementsAre());
    Ship ship = on_mission(freighter(1), Mission::Unmodelled);
    ship.orders.mission_in_game = {77};
    EXPECT_THAT(reasons(first_turn(Host::Nu, ship).doubts), ElementsAre("the mission '77' is not modelled"));
    ship.orders.mission_in_game = {24, "Load Artifact"};
    EXPECT_EQ(first_turn(Host::Nu, ship).doubts, Doubts{});
}

TEST(Features, OfAForeignShipCanTouchOthers) {
    Game game = game_under(Host::Nu);
    game.features = {{Feature::Kind::HullFunction, "tantrum device", 111},
                     {Feature::Kind::HullFunction, "interdictor", 123}};
    game.contacts = {{.id = 9, .owner = 7, .position = {3, 0}, .hull_id = 111}};
    EXPECT_EQ(first_turn(game, freighter(1)).doubts, Doubts{Doubt::Unclaimed});
    EXPECT_EQ(first_turn(game, placed(freighter(1, {-9, 0}), {-1, 0})).doubts, Doubts{});
    game.contacts[0].hull_id = 123;
    EXPECT_EQ(first_turn(game, placed(freighter(1, {-9, 0}), {-1, 0})).doubts, Doubts{Doubt::Unclaimed});
}

TEST(Features, EachHaveOneRow) {
    std::set<std::pair<Feature::Kind, std::string_view>> seen;
    for (const FeatureRow& row : feature_table()) {
        for (const std::string_view name : split(row.names, ',')) {
            EXPECT_TRUE(seen.emplace(row.kind, name).second && name == lower_case(trimmed(name)) &&
                        !name.empty())
                << name;
        }
    }
}

TEST(FleetOrder, IsByWhatIsAtStakeAndNotesComeApart) {
    Game game = game_under(Host::Nu, {{0, 550}});
    own_planet(game, 0, {.fuel = 373_kt});
    game.sky.stars = {{1, "Ole", {200, 400}, {36}}};
    game.minefields = {{1, 7, {0, -400}, {9}, true}};
    game.ships = {placed(freighter(1), {0, -400}),
                  with_code(placed(ship_of_hull(hulls::falcon, 50_kt, {0, 550}, 2), {0, 200}), "HYP"),
                  freighter(3, {81, 0}, 2_kt), placed(freighter(4, {300, 400}), {0, 400})};
    const World world(game);
    const Inbox inbox = full_inbox(world);
    const std::vector<const ShipForecast*> fleet = inbox.by_urgency();
    EXPECT_EQ(warning_text(world, fleet[0]->warnings.at(0)),
              "flies into the star Ole in turn 3, and is destroyed");
    EXPECT_EQ(fleet[1]->ship->id, 3);
    EXPECT_EQ(warning_text(world, fleet[2]->warnings.back()), "loses 25 of its 100 kt of fuel to a web");
    EXPECT_TRUE(fleet[3]->warnings.empty());
    EXPECT_THAT(warning_text(world, fleet[3]->notes.at(0)),
                HasSubstr("lands empty on Planet 1 (0,550), which has 373 kt"));
    const Trip around = predict_trip(world, Party(world, inbox.fixes_of(4).at(0)->proposal));
    EXPECT_EQ(std::tuple(around.how, around.last().end, around.dangers().size()),
              std::tuple(Trip::End::Arrived, Position{300, 400}, 0U));
}

TEST(Words, SayThatAJumpMisses) {
    Game game = game_under(Host::THost, {{0, 350}});
    own_planet(game, 0, {.fuel = 9_kt});
    const World world(game);
    const Ship probe = with_code(ship_of_hull(hulls::falcon, 50_kt, {0, 300}), "HYP");
    EXPECT_EQ(outcome_words(predict_trip(world, probe)), "misses the waypoint");
}

} // namespace
} // namespace warpline::testing
