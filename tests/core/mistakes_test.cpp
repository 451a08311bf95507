#include "text/mistake_words.hpp"

#include <gtest/gtest.h>

namespace warpline {
namespace {

TEST(Diagnose, NamesEachKnownMistake) {
    struct Case {
        std::string_view cause;
        Flight flight;
        Claim claim;
    };
    const Flight article{8100, {9}, false, 370_kt, 3_kt, 0_kt, {81, 0}};
    const Flight tower{8100, {9}, false, 199_kt, 100_kt, 929_kt, {81, 0}};
    const Case cases[] = {
        {"exact-root", {8100, {9}, false, 319_kt, 23_kt, 0_kt, {75, 0}}, {75, 0, 0_kt}},
        {"no-shortage-rule", article, {81, 0, 0_kt}},
        {"no-shortage-rule", article, {81, 0, Kilotons{-26}, 29_kt}},
        {"shortage-twice", {8100, {9}, false, 370_kt, 3_kt, 0_kt, {40, 0}}, {35, 0, 0_kt}},
        {"overflow", {72'900, {9}, false, 3700_kt, 3000_kt, 0_kt, {81, 0}}, {81, 0, {}, Kilotons{-2605}}},
        {"tow-dropped", tower, {81, 0, 85_kt}},
        {"tow-rounding", tower, {81, 0, 10_kt}},
        {"other-host", tower, {81, 0, 9_kt}},
        {"disputed-rule", {72'900, {9}, false, 100_kt, 90_kt, 4_kt, {81, 0}}, {81, 0, 10_kt}},
        {"unexplained", tower, {81, 0, 50_kt}},
    };
    const MovementRules rules = movement_rules(Host::THost);
    for (const Case& c : cases) {
        EXPECT_FALSE(c.claim.fits(c.flight, fly(rules, c.flight))) << c.cause;
        EXPECT_EQ(mistake_key(diagnose(rules, c.flight, c.claim).mistake), c.cause);
    }
}

} // namespace
} // namespace warpline
