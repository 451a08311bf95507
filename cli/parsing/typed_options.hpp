#pragma once

#include "answers/bounds.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "parsing/value_syntax.hpp"

#include <optional>
#include <string>
#include <string_view>

#include <CLI/CLI.hpp>

// Options that fill in a value of one of the program's types. `kind` stands for the value in the help.
namespace warpline::cli {

/// `parse` gets the text and the option's name, and returns the value or throws an InputError.
template <typename Target, typename Parse>
CLI::Option* add_parsed(CLI::App& command, const std::string& name, Target& into, Parse parse,
                        const std::string& kind, const std::string& help) {
    const auto store = [&into, parse, name](const std::string& text) { into = parse(text, name); };
    return command.add_option_function<std::string>(name, store, help)->type_name(kind);
}

/// CLI11's own conversion would take an empty text, such as a blank friendly code, for none at all.
template <typename Target>
CLI::Option* add_text(CLI::App& command, const std::string& name, Target& into, const std::string& kind,
                      const std::string& help) {
    const auto as_typed = [](const std::string& text, std::string_view) { return text; };
    return add_parsed(command, name, into, as_typed, kind, help);
}

template <typename Target>
CLI::Option* add_path(CLI::App& command, const std::string& name, Target& into, const std::string& kind,
                      const std::string& help) {
    const auto as_path = [](const std::string& text, std::string_view) { return path_of(text); };
    return add_parsed(command, name, into, as_path, kind, help);
}

inline CLI::Option* add_decimal(CLI::App& command, const std::string& name, std::optional<double>& into,
                                Range allowed, const std::string& kind, const std::string& help) {
    const auto in_bounds = [allowed](const std::string& text, std::string_view option) {
        return parse_decimal(text, allowed, option);
    };
    return add_parsed(command, name, into, in_bounds, kind, help);
}

/// `Number` is int, or a unit such as Warp. The validator leaves plain digits, as CLI11 would refuse "9.0"
/// and read "010" as octal.
template <typename Number = int, typename Target>
CLI::Option* add_number(CLI::App& command, const std::string& name, Target& into, Range allowed,
                        const std::string& kind, const std::string& help) {
    const auto in_bounds = [allowed, name](const std::string& text) {
        return std::to_string(number_between(text, allowed.low, allowed.high, split(name, ',').front()));
    };
    return command
        .add_option_function<int>(
            name, [&into](int value) { into = Number{value}; }, help)
        ->transform(in_bounds)
        ->type_name(kind);
}

inline CLI::Option* add_mass(CLI::App& command, const std::string& name, std::optional<Kilotons>& into,
                             const std::string& help) {
    return add_number<Kilotons>(command, name, into, bounds::mass, "KT", help);
}

} // namespace warpline::cli
