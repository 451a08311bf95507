#pragma once

#include <QStackedWidget>
#include <QToolButton>
#include <map>
#include <optional>

namespace warpline::gui {

/// One page at a time, chosen from two rows of tabs: for the fleet, and for the selected ship.
class SidePanel : public QWidget {
public:
    enum class Scope { Fleet, Ship };

    /// `ship_chooser` is shown above the pages of the selected ship.
    explicit SidePanel(QWidget* ship_chooser);

    /// Without a scope the page has no tab.
    void add_page(const QString& name, QWidget* content, std::optional<Scope> scope);
    void show_page(const QString& name);
    QWidget& page(const QString& name) const { return *pages_.at(name).content; }
    /// In the tab, after the name, unless it is 0.
    void show_count(const QString& name, int count);

private:
    struct Page {
        QWidget* content = nullptr;
        QToolButton* tab = nullptr;
        std::optional<Scope> scope;
    };

    QWidget* ship_chooser_;
    std::map<Scope, QLayout*> rows_;
    QStackedWidget* stack_ = new QStackedWidget;
    std::map<QString, Page> pages_;
};

} // namespace warpline::gui
