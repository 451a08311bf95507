#pragma once

#include <string>
#include <vector>

#include "fleet/inbox.hpp"

namespace warpline {

/// Short enough for a table: "stops short".
std::string warning_name(const Warning& warning);

/// What follows the ship's name: "cannot tow without fuel".
std::string warning_text(const World& world, const Warning& warning);

/// Ships of a card, and what is to be said of each of them.
struct CardLine {
    std::vector<int> ships;
    std::string text; ///< follows a ship's name
};

/// The ship joins the line that has this text, or begins a new one.
void add_to_lines(std::vector<CardLine>& lines, int ship, const std::string& text);

/// One line, unless the ships fare differently.
std::vector<CardLine> card_lines(const World& world, const Card& card);

/// The same with their ships: "Each of the ships 3 and 4 crosses mines, ..."
std::vector<std::string> card_sentences(const World& world, const Card& card);

/// Those as one text.
std::string card_text(const World& world, const Card& card);

/// One sentence. It names up to `most_ships`.
std::string note_text(const World& world, const Inbox& inbox, const Note& note, std::size_t most_ships = 30);

/// The ship stays, with nothing to tell but what it does every turn.
bool is_idle(const ShipForecast& forecast);

/// "stays", "arrives empty", "3 turns to go"
std::string fate_words(const ShipForecast& forecast);

} // namespace warpline
