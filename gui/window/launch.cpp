#include "window/launch.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "disk/platform.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "storage/output_file.hpp"
#include "window/main_window.hpp"

#include <cstdio>
#include <iostream>
#include <variant>

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>
#include <QSettings>
#include <QTemporaryDir>

namespace warpline::gui {
namespace {

struct Invocation {
    QString path;
    GameSource options;
    std::optional<Host> host;
    std::optional<int> ship;
    QString panel;
    QString screenshot;
    Server server{planets_nu_url};
};

QStringList panel_names() {
    QStringList names;
    for (const auto& [name, keys] : panel_keys) {
        names << qt(name);
    }
    return names;
}

void declare_options(QCommandLineParser& parser) {
    parser.setApplicationDescription("A star chart for VGA Planets that shows what will really happen.");
    parser.addPositionalArgument(
        "path",
        "A game folder, a result file, a Planets.nu turn, a ZIP of one, or a plan. Without it, a start page.",
        "[path]");
    parser.addOptions({
        {{"h", "help"}, "Show this help."},
        {"version", "Show the version."},
        {"player", "Whose files to read, in a folder with several.", "N"},
        {"spec-dir", "A folder with the ship list and map.", "DIR"},
        {"charset", "Of the names in a result file. Default: CP1252.", "NAME"},
        {"host", "thost, phost, phost-accurate or nu. Default: the game's.", "HOST"},
        {"ship", "The ship to select.", "ID"},
        {"panel", panel_names().join(", ") + '.', "NAME"},
        {"server", "In place of Planets.nu: an https or a loopback address.", "URL"},
        {"screenshot", "Write the window as a PNG, and exit.", "FILE"},
    });
}

Invocation invocation_of(const QCommandLineParser& parser) {
    const auto text = [&](const char* option) { return parser.value(option).toStdString(); };
    if (parser.positionalArguments().size() > 1) {
        reject("only one game or plan can be opened at a time");
    }
    Invocation asked{.path = parser.positionalArguments().value(0),
                     .options = {.spec_dir = to_path(parser.value("spec-dir"))},
                     .panel = parser.value("panel"),
                     .screenshot = parser.value("screenshot")};
    if (parser.isSet("player")) {
        asked.options.player = number_between(text("player"), 1, 99, "--player");
    }
    if (parser.isSet("charset")) {
        asked.options.charset = text("charset");
    }
    if (parser.isSet("host")) {
        asked.host = parse_host(text("host"), "--host");
    }
    if (parser.isSet("ship")) {
        asked.ship = number_between(text("ship"), 1, largest_ship_id, "--ship");
    }
    if (parser.isSet("panel") && !panel_names().contains(asked.panel)) {
        reject("--panel: {} is none of {}", quoted_value(text("panel")),
               panel_names().join(", ").toStdString());
    }
    if (parser.isSet("server")) {
        asked.server = Server(text("server"));
    }
    if (parser.isSet("screenshot") && !asked.screenshot.endsWith(".png", Qt::CaseInsensitive)) {
        reject("--screenshot: {} must end in .png", quoted_value(text("screenshot")));
    }
    return asked;
}

std::string complaint(const std::exception& error) {
    return fmt::format("warpline-planner: {}\n", printable(error.what()));
}

/// In a box of its own if nobody would see the stream.
void print_or_show(std::FILE* stream, const std::string& text, int argc, char** argv) {
    if (has_standard_stream(stream == stdout ? 1 : 2)) {
        std::fputs(text.c_str(), stream);
        return;
    }
    const QApplication application(argc, argv);
    apply_theme();
    const QString escaped = QString::fromStdString(text).toHtmlEscaped();
    if (stream == stdout) {
        QMessageBox::about(nullptr, "Warpline", "<pre>" + escaped + "</pre>");
    } else {
        QMessageBox::warning(nullptr, "Warpline", "<p>" + escaped + "</p>");
    }
}

Opened open_as_asked(const Invocation& asked) {
    PlanFile file = plan_file_as_it_is(asked.path);
    Plan plan = asked.path.isEmpty() ? demo_plan() : plan_for_path(asked.path, asked.options);
    if (asked.host) {
        plan.host = asked.host;
    }
    plan.selected = asked.ship.value_or(plan.selected);
    Opened opened = open_game_of(std::move(plan), std::move(file));
    if (asked.ship && find_id(opened.game.ships, *asked.ship) == nullptr &&
        !opened.plan.ships.contains(*asked.ship)) {
        opened.notes.prepend(say("You have no ship {}.", *asked.ship));
    }
    return opened;
}

void show_as_asked(MainWindow& window, const Invocation& asked) {
    window.show();
    window.document().select(asked.ship.value_or(0));
    if (!asked.panel.isEmpty() || asked.ship) {
        window.show_panel(asked.panel.isEmpty() ? "ship" : asked.panel);
        window.chart().setFocus();
    }
}

/// With default settings, so that the picture is the same for everyone and the player's stay as they are.
void take_screenshot(const Invocation& asked) {
    const QTemporaryDir scratch;
    QSettings settings(scratch.filePath("settings.ini"), QSettings::IniFormat);
    Opened opened = open_as_asked(asked);
    check_output(to_path(asked.screenshot), OutputKind::Picture,
                 {opened.plan.game.path, opened.plan.game.spec_dir});
    MainWindow window(std::move(opened), settings);
    show_as_asked(window, asked);
    Worker::settle(window);
    if (asked.panel == "route") {
        window.search_routes();
    }
    Worker::settle(window);
    write_picture(window, asked.screenshot);
}

int run_window(const Invocation& asked) {
    QSettings settings(QSettings::IniFormat, QSettings::UserScope, "warpline", "planner");
    std::optional<Opened> first;
    try {
        first = open_as_asked(asked);
    } catch (const InputError& error) {
        std::cerr << complaint(error);
    }
    const bool opened = first.has_value();
    MainWindow window(opened ? std::move(*first) : open_game_of(blank_plan()), settings);
    window.use_server(asked.server);
    show_as_asked(window, asked);
    if (asked.path.isEmpty() && asked.panel.isEmpty() && !asked.ship && !asked.host) {
        window.show_start_page();
    } else if (opened) {
        window.filing().remember();
    } else {
        // Once more, now that there is a window to say what is wrong and to put it right in.
        window.filing().open(asked.path, asked.options, asked.host);
    }
    window.offer_recovery();
    return QApplication::exec();
}

/// The text, if the arguments ask only for help or the version, which needs no display.
std::variant<Invocation, std::string> read_arguments(int argc, char** argv) {
    const QCoreApplication reader(argc, argv);
    QCommandLineParser parser;
    declare_options(parser);
    if (!parser.parse(QCoreApplication::arguments())) {
        reject("{}", parser.errorText().toStdString());
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        return parser.isSet("help") ? parser.helpText().toStdString()
                                    : "warpline-planner " WARPLINE_VERSION "\n";
    }
    return invocation_of(parser);
}

} // namespace

int launch(int argc, char** argv) {
    try {
        const std::variant<Invocation, std::string> arguments = read_arguments(argc, argv);
        const auto* asked = std::get_if<Invocation>(&arguments);
        if (asked == nullptr) {
            print_or_show(stdout, std::get<std::string>(arguments), argc, argv);
            return 0;
        }
        const QApplication application(argc, argv);
        QApplication::setDesktopFileName("warpline-planner");
        apply_theme();
        if (asked->screenshot.isEmpty()) {
            return run_window(*asked);
        }
        take_screenshot(*asked);
        return 0;
    } catch (const std::exception& error) {
        print_or_show(stderr, complaint(error), argc, argv);
        return 2;
    }
}

} // namespace warpline::gui
