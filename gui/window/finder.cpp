#include "window/finder.hpp"

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "model/text.hpp"

#include <QAbstractItemView>
#include <QCompleter>
#include <QMenu>

namespace warpline::gui {

Finder::Finder(Document& document) : document_(document) {
    setObjectName("find");
    setAccessibleName("Find");
    setPlaceholderText("Find (Ctrl+F)");
    setToolTip("A planet, a ship or a point. Enter goes on to the next match.");
    setClearButtonEnabled(true);
    setFixedWidth(fontMetrics().averageCharWidth() * 20);
    auto* suggestions = new QCompleter(&titles_, this);
    suggestions->setCaseSensitivity(Qt::CaseInsensitive);
    suggestions->setFilterMode(Qt::MatchContains);
    setCompleter(suggestions);
    connect(suggestions->popup(), &QAbstractItemView::clicked, this, &Finder::find, Qt::QueuedConnection);
    connect(this, &QLineEdit::returnPressed, this, &Finder::find);
    connect(this, &QLineEdit::textChanged, this, [this] { next_match_ = 0; });
}

void Finder::focusInEvent(QFocusEvent* event) {
    QStringList titles;
    for (const Thing& thing : all_things(document_.game())) {
        titles << title_of(thing);
    }
    if (titles != titles_.stringList()) {
        titles_.setStringList(titles);
    }
    QLineEdit::focusInEvent(event);
}

std::vector<Thing> Finder::matches(const QString& wanted) const {
    const std::string typed = wanted.toStdString();
    const std::string key = name_key(typed);
    const auto key_of = [](const QString& text) { return name_key(text.toStdString()); };
    std::vector<Thing> whole;
    std::vector<Thing> partial;
    for (const Thing& thing : all_things(document_.game())) {
        if (typed_id(typed, thing.kind == Thing::Kind::Planet ? "planet" : "ship") == thing.id ||
            (!key.empty() && !whole_number(key) &&
             (name_key(thing.name) == key || key_of(title_of(thing)) == key))) {
            whole.push_back(thing);
        } else if (title_of(thing).contains(wanted, Qt::CaseInsensitive) ||
                   (!key.empty() && !whole_number(key) &&
                    name_key(thing.name).find(key) != std::string::npos)) {
            partial.push_back(thing);
        }
    }
    return whole.empty() ? partial : whole;
}

void Finder::find() {
    const QString wanted = text().trimmed();
    if (wanted.isEmpty()) {
        return;
    }
    const std::vector<Thing> found = matches(wanted);
    if (found.empty()) {
        try {
            Q_EMIT document_.attention_drawn(parse_place(document_.game(), wanted.toStdString(), "Find"));
        } catch (const InputError& error) {
            Q_EMIT document_.refused(qt(error.what()));
        }
        return;
    }
    // A number may be a planet's and a ship's, and only the player knows which is meant.
    if (found.size() > 1 && typed_id(wanted.toStdString(), "planet") == found.front().id &&
        typed_id(wanted.toStdString(), "ship") == found.back().id) {
        completer()->popup()->hide();
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const Thing& thing : found) {
            connect(menu->addAction(plain_menu_text(title_of(thing))), &QAction::triggered, this,
                    [this, thing] { go_to(thing); });
        }
        menu->popup(mapToGlobal(rect().bottomLeft()));
        return;
    }
    go_to(found[next_match_++ % found.size()]);
}

void Finder::go_to(const Thing& thing) {
    if (thing.kind == Thing::Kind::OwnShip) {
        document_.select(thing.id);
    } else if (thing.kind == Thing::Kind::ForeignShip) {
        document_.watch(thing.id);
    }
    Q_EMIT document_.attention_drawn(thing.at);
}

} // namespace warpline::gui
