#include "panels/orders_writing.hpp"

#include "disk/disk.hpp"
#include "look/prompts.hpp"
#include "look/theme.hpp"
#include "look/widgets.hpp"
#include "model/text.hpp"
#include "storage/order_writing.hpp"
#include "text/checklist_words.hpp"
#include "text/plan_words.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QTextEdit>
#include <QVBoxLayout>

namespace warpline::gui {
namespace {

QStringList path_lines(const std::vector<std::filesystem::path>& paths) {
    QStringList lines;
    for (const std::filesystem::path& path : paths) {
        lines << qt(shown(path));
    }
    return lines;
}

QStringList note_sentences(const std::vector<std::string>& notes) {
    QStringList sentences;
    for (const QString& note : qt(notes)) {
        sentences << "Note: " + note + '.';
    }
    return sentences;
}

bool agrees_to_write(QWidget& parent, const OrderWriting& writing, const Document& document) {
    QDialog dialog(&parent);
    dialog.setWindowTitle("Write the orders");
    QTextEdit* changes = text_pane("changes to write");
    for (const QString& note : note_sentences(writing.notes()) +
                                   note_sentences(snag_texts(writing.checklist().cautions)) +
                                   note_sentences(document.original().warnings)) {
        add_paragraph(*changes, note, colour::empty);
    }
    for (const auto& [id, text] :
         conflict_texts(document.world(), conflicts_of(document.plan(), document.original()))) {
        add_paragraph(*changes, say("Ship {}: {}.", id, text), colour::empty);
    }
    for (const ChecklistLine& line : checklist_lines(writing.checklist(), document.world())) {
        const bool heading =
            line.kind == ChecklistLine::Kind::Place || line.kind == ChecklistLine::Kind::Ship;
        const bool warns = line.kind == ChecklistLine::Kind::Warning;
        add_paragraph(*changes,
                      (heading || warns || line.kind == ChecklistLine::Kind::Note ? "" : "    ") +
                          qt(line.text),
                      warns     ? colour::danger
                      : heading ? colour::muted
                                : colour::text);
    }
    QLabel* files = text_label();
    files->setText(
        "Close your client first. These files are written, and the old ones are kept as backups:\n" +
        path_lines(writing.files()).join('\n'));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setText("Write");
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QVBoxLayout* column = panel_layout(dialog);
    column->addWidget(changes);
    column->addWidget(files);
    column->addWidget(buttons);
    dialog.resize(560, 460);
    return dialog.exec() == QDialog::Accepted;
}

void read_game_again(Document& document, const Plan& plan) {
    Opened fresh = open_again(plan, document.plan_file());
    fresh.differs_from_file = fresh.differs_from_file || document.is_modified();
    document.open(std::move(fresh));
}

void repair_if_needed(QWidget& parent, Document& document) {
    if (const std::optional<std::string> repair = repair_orders(document.plan().game)) {
        tell(parent, QMessageBox::Information, capitalised(qt(*repair)) + '.');
        read_game_again(document, document.plan());
    }
}

/// The plan is saved with the game's new state, by which it tells later what the player has changed.
void follow_the_files(QWidget& parent, Document& document, const std::function<Plan()>& plan) {
    attempt(parent, "The game's files are changed, but the plan does not know of it.", [&] {
        read_game_again(document, plan());
        if (!document.file().isEmpty()) {
            document.save(document.file());
        }
    });
}

} // namespace

void write_orders(QWidget& parent, Document& document) {
    QStringList report;
    attempt(parent, "The orders were not written.", [&] {
        repair_if_needed(parent, document);
        const OrderWriting writing(document.original(), document.plan());
        if (writing.files().empty()) {
            tell(parent, QMessageBox::Information,
                 document.plan().set_aside.empty()
                     ? "The game has these orders already."
                     : "There is nothing to write, except the orders that are set aside in the inbox.");
        } else if (agrees_to_write(parent, writing, document)) {
            const Replaced replaced = writing.write();
            report << "Written:\n" + path_lines(replaced.written).join('\n');
            if (!replaced.backups.empty()) {
                report << say("The old files are in {}.", shown(replaced.backups.front().parent_path()));
            }
            report << note_sentences(writing.notes()) << note_sentences(notes_on(replaced));
        }
    });
    if (!report.isEmpty()) {
        follow_the_files(parent, document, [&] { return document.plan(); });
        tell(parent, QMessageBox::Information, report.join("\n\n"));
    }
}

void undo_writing(QWidget& parent, Document& document) {
    Replaced undone;
    const bool is_undone = attempt(parent, "The writing was not undone.", [&] {
        repair_if_needed(parent, document);
        // What the player has changed since must show as a conflict before the undo hides it.
        read_game_again(document, document.plan());
        undone = undo_orders(document.original(), document.plan());
    });
    if (is_undone) {
        follow_the_files(parent, document, [&] { return as_after_undo(document.plan()); });
        tell(parent, QMessageBox::Information,
             "These files are as they were before the last writing:\n" +
                 (path_lines(undone.written) + note_sentences(notes_on(undone))).join('\n'));
    }
}

} // namespace warpline::gui
