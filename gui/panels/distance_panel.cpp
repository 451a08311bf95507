#include "panels/distance_panel.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "disk/disk.hpp"
#include "distance/anomalies.hpp"
#include "distance/emulation.hpp"
#include "look/prompts.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "storage/output_file.hpp"

#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QPainter>
#include <QTextEdit>

namespace warpline::gui {
namespace {

constexpr const char* table_filter = "Distance tables (*.dat *.DAT);;All files (*)";

std::vector<Offset> anomalies_of(const DistanceTable& table) {
    return find_anomalies(DistanceTable::side, [&](Offset cell) { return table.distance(cell); });
}

Figure anomaly_figure(const std::shared_ptr<const DistanceTable>& table,
                      const std::vector<CellDifference>& marked) {
    constexpr double edge = DistanceTable::side + 3;
    Figure figure{.x = {"dx, ly", -3, edge},
                  .y = {"dy, ly", -3, edge},
                  .key = {{Symbol::TurnEnd, colour::empty, "billed short"}},
                  .square = true};
    if (!marked.empty()) {
        figure.key.push_back({Symbol::Area, colour::arrives, "differs"});
    }
    figure.draw = [anomalies = anomalies_of(*table), marked](QPainter& painter, const QTransform& to_screen) {
        const auto dot = [&](Offset cell, double radius) {
            painter.drawEllipse(to_screen.map(QPointF(cell.dx, cell.dy)), radius, radius);
        };
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour::empty);
        for (const Offset cell : anomalies) {
            dot(cell, 1.5);
        }
        painter.setPen(colour::arrives);
        painter.setBrush(Qt::NoBrush);
        for (const CellDifference& each : marked) {
            dot(each.cell, 3.5);
        }
    };
    figure.describe = [table](QPointF at) {
        const Offset cell{qRound(at.x()), qRound(at.y())};
        return say("({},{}) is {:.2f} ly, billed as {}", cell.dx, cell.dy, length(cell),
                   table->distance(cell).value);
    };
    return figure;
}

} // namespace

DistancePanel::DistancePanel(const Document& document)
    : document_(document), arithmetic_(choice_box("arithmetic choice", "How the table is regenerated")),
      worker_(this, [this](const QString& why) { caption_->setText(why); }) {
    for (const auto& [arithmetic, name] : {std::pair(Arithmetic::Emulated, "HOST's, emulated"),
                                           std::pair(Arithmetic::X87, "HOST's, on this processor"),
                                           std::pair(Arithmetic::Exact, "The exact square root")}) {
        if (is_available(arithmetic)) {
            arithmetic_->addItem(name, static_cast<int>(arithmetic));
        }
    }
    QVBoxLayout* column = panel_layout(*this);
    column->addWidget(caption_);
    column->addWidget(plot_, 7);
    QGridLayout* fields = field_grid();
    column->addLayout(fields);
    add_field(*fields, 0, 0, "Arithmetic", arithmetic_, true);
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    buttons->addWidget(push_button("regenerate", "Regenerate",
                                   "Compute every cell anew. Predictions keep the game's table.",
                                   [this] { regenerate(); }));
    buttons->addWidget(
        push_button("compare", "Compare…", "Compare this table with a disttabl.dat", [this] { compare(); }));
    buttons->addWidget(
        push_button("save table", "Save…", "Write this table as disttabl.dat", [this] { save(); }));
    report_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    report_->setPlaceholderText("Regenerate or compare to list the cells that differ.");
    column->addWidget(report_, 3);
    connect(&document, &Document::opened, this, &Panel::invalidate);
}

void DistancePanel::refresh() {
    worker_.cancel();
    report_->clear();
    if (const auto& own = document_.game().distances) {
        show_table(own, "the game's table");
    } else {
        show_table(std::make_shared<const DistanceTable>(DistanceTable::built_in()), "the built-in table");
    }
}

void DistancePanel::show_table(std::shared_ptr<const DistanceTable> table, const QString& source) {
    table_ = std::move(table);
    caption_->setText(
        "HOST's square root falls a light year short of some whole distances, which saves fuel. In " +
        source +
        say(" that happens at {} below {} ly, counting both axes.",
            counted(std::ssize(anomalies_of(*table_)), "offset"), DistanceTable::side));
    plot_->show_figure(anomaly_figure(table_, {}));
}

void DistancePanel::show_differences(const DistanceTable& other, const QString& other_name) {
    constexpr std::size_t most_listed = 200;
    const std::vector<CellDifference> found = differences(*table_, other);
    report_->clear();
    add_paragraph(*report_,
                  found.empty()
                      ? "Identical to " + other_name + '.'
                      : "Differs from " + other_name + say(" in {}.", counted(std::ssize(found), "cell")),
                  colour::text);
    for (const CellDifference& each : std::span(found).first(std::min(found.size(), most_listed))) {
        add_paragraph(*report_,
                      say("({},{}): {} here, {} there", each.cell.dx, each.cell.dy, each.first.value,
                          each.second.value),
                      colour::muted);
    }
    plot_->show_figure(anomaly_figure(table_, found));
}

void DistancePanel::regenerate() {
    const auto arithmetic = static_cast<Arithmetic>(arithmetic_->currentData().toInt());
    worker_.run([this, arithmetic](const auto&) {
        auto table =
            std::make_shared<const DistanceTable>(DistanceTable::compute(distance_function(arithmetic)));
        return [this, table] {
            show_table(table, "the regenerated table");
            show_differences(DistanceTable::built_in(), "the built-in table");
        };
    });
}

void DistancePanel::compare() {
    const QString path = ask_file_to_open(*this, "Compare with a distance table", table_filter);
    if (!path.isEmpty()) {
        attempt(*this, "The table cannot be read.", [&] {
            show_differences(DistanceTable::unpack(read_file(to_path(path)), shown(to_path(path))),
                             qt(shown(to_path(path).filename())));
        });
    }
}

void DistancePanel::save() {
    const QString path = ask_file_to_save(*this, "Save the distance table", table_filter, "disttabl.dat");
    if (path.isEmpty()) {
        return;
    }
    attempt(*this, "The table was not saved.", [&] {
        // Most of a game's files end in .dat too.
        if (const QFileInfo old(path); old.exists() && old.size() != DistanceTable::file_size &&
                                       old.fileName().toLower() != "disttabl.dat") {
            reject("{}: this is not a distance table, so it is left as it is", shown(to_path(path)));
        }
        save_output(to_path(path), OutputKind::DistanceTable, table_->pack());
    });
}

} // namespace warpline::gui
