#pragma once

#include "model/document.hpp"

#include <QDir>
#include <QLockFile>
#include <QTimer>

class QSettings;

namespace warpline::gui {

/// Keeps a copy of the plan beside the settings for as long as it has unsaved changes. A copy that no living
/// planner has locked is what a crash or a kill has left.
class Recovery : public QObject {
public:
    /// Says whether it has opened the plan.
    using Opener = std::function<bool(Plan, const PlanFile&)>;

    Recovery(Document& document, const QSettings& settings);

    /// Asks about each abandoned copy, the latest first, until one is opened.
    void offer(QWidget& parent, const Opener& open);

    /// The player has chosen to lose the changes.
    void forget();

private:
    void bring_up_to_date();

    Document& document_;
    QDir folder_;
    QString copy_;
    QLockFile lock_;
    QTimer calm_;
    bool has_failed_ = false;
};

} // namespace warpline::gui
