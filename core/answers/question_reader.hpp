#pragma once

#include "answers/bounds.hpp"
#include "answers/json_fwd.hpp"
#include "answers/naming.hpp"

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace warpline {

/// What a question in JSON has for one field. Each function throws an InputError that names the field, for a
/// value of another kind or out of bounds.
class GivenValue {
public:
    /// `field` is as in `"mass"_field`.
    GivenValue(const Json& json, std::string field) : json_(&json), field_(std::move(field)) {}

    bool flag() const;
    int number(Range allowed) const;
    double decimal(Range allowed) const;
    std::string text() const;
    IdOrName id_or_name() const;
    Kilotons mass() const { return {number(bounds::mass)}; }
    /// [low, high], or one mass for both.
    MassRange mass_range() const;
    /// [x, y], or text.
    PointOrName place() const;
    /// A list of places, or one alone.
    std::vector<PointOrName> places() const;

    bool is_list() const;
    std::vector<GivenValue> list(Range length) const;

private:
    void expect(bool holds, std::string_view what) const;

    const Json* json_;
    std::string field_;
};

/// Hands out the fields of a question in JSON, and remembers which were asked for. A null counts as not
/// given.
class QuestionReader {
public:
    /// An InputError unless it is an object, which must outlive this.
    explicit QuestionReader(const Json& question);

    std::optional<GivenValue> find(std::string_view key);
    GivenValue require(std::string_view key);
    bool flag(std::string_view key);

    /// What `convert` makes of the field and `arguments`, if it is given.
    template <typename Convert, typename... Arguments>
    auto get(std::string_view key, Convert convert, Arguments... arguments)
        -> std::optional<std::invoke_result_t<Convert, const GivenValue&, Arguments...>> {
        const std::optional<GivenValue> value = find(key);
        if (!value) {
            return std::nullopt;
        }
        return std::invoke(convert, *value, arguments...);
    }

    /// An InputError for a key that nothing has asked for, since a misspelt one would change the answer.
    void refuse_other_keys() const;

private:
    const Json& question_;
    std::set<std::string> known_keys_;
};

} // namespace warpline
