#pragma once

#include "advice/wishes.hpp"
#include "model/document.hpp"

namespace warpline::gui {

/// What a search has to say of the selected ship's course.
struct RouteAdvice {
    std::shared_ptr<const World> world; ///< this and the next: as they were before any route was adopted
    Plan plan;
    Ship ship;
    Wishes wishes;
    Answer answer;
};

/// Keeps that up to date, for all who show it. A course to a planet is searched without being asked for.
class RouteWatch : public QObject {
    Q_OBJECT

public:
    RouteWatch(QObject* owner, Document& document);

    /// Null until a search has something to say. The first word comes before the proofs.
    const std::shared_ptr<const RouteAdvice>& advice() const { return advice_; }
    bool is_searching() const { return is_searching_; }
    bool can_search() const;
    /// Why the last search was refused. Empty if it was not.
    const QString& refusal() const { return refusal_; }
    /// One of the advice's routes is the ship's now. The others still hold, so that the player can change
    /// their mind.
    bool is_adopted() const { return is_adopted_; }

    /// Without a destination. A search that there was starts anew.
    void set_wishes(const Wishes& wishes);
    void search();
    /// The search ends with what it has found.
    void cut_short() { worker_.cut_short(); }
    void adopt(const RouteAdvice& advice, const Option& route);

Q_SIGNALS:
    void replaced();
    void progressed(int percent);

private:
    void start_over();
    void forget();

    Document& document_;
    Wishes wishes_;
    std::shared_ptr<const RouteAdvice> advice_;
    QString refusal_;
    bool is_searching_ = false;
    bool is_adopting_ = false;
    bool is_adopted_ = false;
    Worker worker_;
};

} // namespace warpline::gui
