#include "window/nu_dialog.hpp"

#include "look/theme.hpp"
#include "look/widgets.hpp"
#include "model/text.hpp"
#include "online/nu_keys.hpp"
#include "window/download_bar.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTabWidget>

namespace warpline::gui {
namespace {

class NuDialog : public QDialog {
public:
    NuDialog(QWidget& parent, Server server);

    const std::optional<FetchedTurn>& fetched() const { return fetched_; }

private:
    QWidget* login_form();
    QWidget* games_page();
    QWidget* finished_page();

    bool has_key();
    void show_state();
    void start(const QString& doing, DownloadBar::Job job);
    void stop(const QString& why);
    void go_on();
    void log_in();
    void log_out();
    void list_games();
    void show_games(const std::vector<NuGameEntry>& games);
    void fetch(const TurnRequest& request);

    Server server_;
    std::optional<FetchedTurn> fetched_;
    bool logged_in_ = false;
    QTabWidget* tabs_ = new QTabWidget;
    QWidget* login_ = new QWidget;
    QLineEdit* user_ = new QLineEdit;
    QLineEdit* password_ = new QLineEdit;
    QTreeWidget* games_ = table_widget("nu games", {"Number", "Game", "Turn"}, 1);
    QSpinBox* game_ = number_box("nu game", 0, limits::nu_game_id, "", "The number in the game's address");
    QSpinBox* player_ =
        number_box("nu player", 1, limits::player_number, "", "The slot, which need not be the race");
    QSpinBox* turn_ = number_box("nu turn", 0, limits::id, "", "The turn to open");
    QLabel* message_ = text_label("nu message");
    QPushButton* go_ = push_button("nu go", {}, {}, [this] { go_on(); });
    QPushButton* log_out_ =
        push_button("nu log out", "Log out", "Forget the stored key", [this] { log_out(); });
    DownloadBar* download_ = new DownloadBar(this, [this](const QString& why) { stop(why); });
};

NuDialog::NuDialog(QWidget& parent, Server server) : QDialog(&parent), server_(std::move(server)) {
    setWindowTitle("Open from " + (server_.is_planets_nu() ? "Planets.nu" : qt(server_.host())));
    tabs_->setObjectName("nu tabs");
    tabs_->setDocumentMode(true);
    tabs_->addTab(games_page(), "&My games");
    tabs_->addTab(finished_page(), "A &finished game");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(go_, QDialogButtonBox::AcceptRole);
    buttons->addButton(log_out_, QDialogButtonBox::ResetRole);
    log_out_->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    tint(*message_, colour::hazard);
    download_->layout()->setContentsMargins({});
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs_, 1);
    column->addWidget(message_);
    column->addWidget(download_);
    column->addWidget(buttons);
    go_->setDefault(true);
    resize(32 * fontMetrics().height(), 22 * fontMetrics().height());
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(tabs_, &QTabWidget::currentChanged, this, [this] { stop({}); });
    connect(this, &QDialog::rejected, download_, &DownloadBar::cancel);
    stop({});
    logged_in_ = has_key();
    show_state();
    if (logged_in_) {
        list_games();
    }
}

QWidget* NuDialog::login_form() {
    user_->setObjectName("nu user");
    password_->setObjectName("nu password");
    password_->setEchoMode(QLineEdit::Password);
    QLabel* promise = text_label();
    promise->setText("The password is not stored. Warpline stores the key that the server gives for it, and "
                     "only ever reads your games.");
    tint(*promise, colour::muted);
    auto* form = new QFormLayout(login_);
    form->setContentsMargins({});
    form->addRow("&User name", user_);
    form->addRow("&Password", password_);
    form->addRow(promise);
    return login_;
}

QWidget* NuDialog::games_page() {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(login_form());
    column->addWidget(games_);
    connect(games_, &QTreeWidget::itemDoubleClicked, this, [this] { go_on(); });
    return page;
}

QWidget* NuDialog::finished_page() {
    game_->setSpecialValueText(" ");
    turn_->setSpecialValueText("The last");
    QLabel* hint = text_label();
    hint->setText("Any player's turn of a finished game opens without logging in.");
    tint(*hint, colour::muted);
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow("&Game number", game_);
    form->addRow("P&layer", player_);
    form->addRow("&Turn", turn_);
    form->addRow(hint);
    for (QSpinBox* box : {game_, player_, turn_}) {
        box->setAlignment(Qt::AlignLeft);
    }
    return page;
}

bool NuDialog::has_key() {
    try {
        return nu_key_for(server_).has_value();
    } catch (const InputError& error) {
        stop(capitalised(qt(error.what())));
        return false;
    }
}

void NuDialog::show_state() {
    const bool own_games = tabs_->currentIndex() == 0;
    login_->setVisible(!logged_in_);
    games_->setVisible(logged_in_);
    log_out_->setVisible(own_games && logged_in_);
    go_->setText(!own_games                        ? "Open"
                 : !logged_in_                     ? "Log in"
                 : games_->topLevelItemCount() > 0 ? "Open"
                                                   : "List again");
    if (!own_games) {
        game_->setFocus();
    } else if (logged_in_) {
        games_->setFocus();
    } else {
        (user_->text().isEmpty() ? user_ : password_)->setFocus();
    }
}

void NuDialog::start(const QString& doing, DownloadBar::Job job) {
    message_->hide();
    go_->setEnabled(false);
    download_->start(doing, server_, std::move(job));
}

void NuDialog::stop(const QString& why) {
    download_->cancel();
    message_->setText(why);
    message_->setVisible(!why.isEmpty());
    go_->setEnabled(true);
    show_state();
}

void NuDialog::go_on() {
    if (tabs_->currentIndex() != 0) {
        for (QSpinBox* box : {game_, player_, turn_}) {
            box->interpretText();
        }
        if (game_->value() == 0) {
            stop("Give the game's number, which is the one in its address.");
        } else {
            fetch({game_->value(), player_->value(),
                   turn_->value() > 0 ? std::optional(turn_->value()) : std::nullopt});
        }
    } else if (!logged_in_) {
        log_in();
    } else if (const QTreeWidgetItem* row = games_->currentItem()) {
        fetch({.game = row->data(0, Qt::DisplayRole).toInt()});
    } else {
        list_games();
    }
}

void NuDialog::log_in() {
    const QString user = user_->text().trimmed();
    start("Logging in…", [this, user, password = password_->text()](const NuClient& client) {
        client.log_in(user.toStdString(), password.toStdString());
        return [this] {
            logged_in_ = true;
            show_state();
            list_games();
        };
    });
    password_->setText({}); // clear() could be undone
}

void NuDialog::log_out() {
    try {
        forget_nu_keys(server_);
        games_->clear();
        logged_in_ = nu_key_in_environment().has_value();
        stop(logged_in_ ? say("The key in {} is still used.", nu_key_variable) : QString());
    } catch (const InputError& error) {
        stop(capitalised(qt(error.what())));
    }
}

void NuDialog::list_games() {
    start("Asking for your games…",
          [this](const NuClient& client) { return [this, games = client.games()] { show_games(games); }; });
}

void NuDialog::show_games(const std::vector<NuGameEntry>& games) {
    games_->clear();
    for (const NuGameEntry& game : games) {
        auto* row = new QTreeWidgetItem(
            games_, {{}, " " + qt(game.name), game.turn > 0 ? QString::number(game.turn) : ""});
        row->setData(0, Qt::DisplayRole, game.id);
        align_right(*row, {0, 2});
    }
    games_->setCurrentItem(games_->topLevelItem(0));
    stop(games.empty() ? "You are in no game." : "");
}

void NuDialog::fetch(const TurnRequest& request) {
    start("Fetching the turn…", [this, request](const NuClient& client) {
        return [this, turn = fetch_with_turn_before(client, request)] {
            fetched_ = turn;
            accept();
        };
    });
}

} // namespace

std::optional<FetchedTurn> ask_nu_turn(QWidget& parent, const Server& server) {
    NuDialog dialog(parent, server);
    dialog.exec();
    return dialog.fetched();
}

} // namespace warpline::gui
