#pragma once

#include "chart/things.hpp"
#include "model/document.hpp"

#include <QLineEdit>
#include <QStringListModel>

namespace warpline::gui {

/// Finds a planet or ship by name or id, or a point. Enter goes on to the next match.
class Finder : public QLineEdit {
public:
    explicit Finder(Document& document);

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void find();
    void go_to(const Thing& thing);
    std::vector<Thing> matches(const QString& wanted) const;

    Document& document_;
    QStringListModel titles_;
    std::size_t next_match_ = 0;
};

} // namespace warpline::gui
