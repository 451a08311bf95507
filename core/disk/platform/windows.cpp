#include "base/error.hpp"
#include "base/text.hpp"
#include "disk/platform.hpp"

#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <memory>
#include <regex>
#include <tuple>

#include <boost/nowide/args.hpp>
#include <boost/nowide/convert.hpp>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

// These need windows.h before them.
#define SECURITY_WIN32
#include <schannel.h>
#include <security.h>
#include <wincrypt.h>

namespace warpline {
namespace {

namespace fs = std::filesystem;

/// Windows itself says only that access is denied.
std::error_code held_open() {
    static const struct : std::error_category {
        const char* name() const noexcept override { return "sharing"; }
        std::string message(int /*code*/) const override {
            return "another program has the file open: close that and try again";
        }
    } category;
    return {ERROR_SHARING_VIOLATION, category};
}

/// In the words of errno where there are some, as on other systems.
std::error_code error_of(DWORD code) {
    const std::error_condition common =
        std::system_category().default_error_condition(static_cast<int>(code));
    return code == ERROR_SHARING_VIOLATION ? held_open() : std::error_code(common.value(), common.category());
}

using Handle = std::unique_ptr<void, BOOL (*)(HANDLE)>;

Handle open_shared(const fs::path& path, DWORD access) {
    HANDLE file = CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return {file != INVALID_HANDLE_VALUE ? file : nullptr, CloseHandle};
}

/// Virus scanners and the search index hold a new file for a moment.
std::error_code patiently(const std::function<std::error_code()>& attempt) {
    std::error_code error = attempt();
    for (DWORD milliseconds = 10; error == held_open() && milliseconds < 500; milliseconds *= 2) {
        Sleep(milliseconds);
        error = attempt();
    }
    return error;
}

constexpr DWORD longest_path = 32'767;

std::wstring full_path(const fs::path& path) {
    std::wstring name(longest_path, L'\0');
    return name.substr(0, GetFullPathNameW(path.c_str(), longest_path, name.data(), nullptr));
}

fs::path user_folder(const char* variable) {
    const wchar_t* folder = _wgetenv(boost::nowide::widen(variable).c_str());
    if (folder == nullptr || *folder == L'\0') {
        reject("{} names no folder", variable);
    }
    return fs::path(folder) / "warpline";
}

/// Windows knows character sets only by number. These are iconv's names, so that a plan opens anywhere.
UINT code_page_of(const std::string& name) {
    static const std::map<std::string, UINT> named{{"koi8r", 20'866},  {"koi8u", 21'866}, {"latin1", 28'591},
                                                   {"latin2", 28'592}, {"ascii", 20'127}, {"utf8", CP_UTF8}};
    static const std::regex numbered(R"((?:cp|windows|ibm|)(\d{3,4})|iso8859(\d\d?))");
    if (std::smatch parts; std::regex_match(name, parts, numbered)) {
        return parts[1].matched ? std::stoi(parts[1]) : 28'590 + std::stoi(parts[2]);
    }
    return named.contains(name) ? named.at(name) : CP_ACP;
}

HANDLE handle_of(int descriptor) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); // NOLINT(performance-no-int-to-ptr)
}

bool is_console(int descriptor) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(descriptor), &mode) != 0;
}

/// A console takes and gives UTF-16, whatever its code page. Each write has to hold whole characters.
class ConsoleBuffer : public std::streambuf {
public:
    explicit ConsoleBuffer(int descriptor) : console_(handle_of(descriptor)) {}

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        const std::wstring text = boost::nowide::widen(bytes, count);
        DWORD written = 0;
        return WriteConsoleW(console_, text.data(), static_cast<DWORD>(text.size()), &written, nullptr)
                   ? count
                   : 0;
    }

    int_type overflow(int_type next) override {
        const char byte = traits_type::to_char_type(next);
        return next == traits_type::eof() || xsputn(&byte, 1) == 1 ? 0 : traits_type::eof();
    }

    int_type underflow() override {
        constexpr wchar_t control_z = 26;
        std::array<wchar_t, 4096> typed{};
        DWORD count = 0;
        if (!ReadConsoleW(console_, typed.data(), DWORD{typed.size()}, &count, nullptr) || count == 0 ||
            typed[0] == control_z) {
            return traits_type::eof();
        }
        line_ = boost::nowide::narrow(typed.data(), count);
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_.front());
    }

    HANDLE console_;
    std::string line_;
};

struct {
    HANDLE console = nullptr;
    DWORD mode = 0;
} before_hiding;

/// Also handles Ctrl-C, and leaves the ending to the next handler.
BOOL WINAPI show_typing(DWORD /*event*/) {
    SetConsoleMode(before_hiding.console, before_hiding.mode);
    return FALSE;
}

} // namespace

std::error_code access_error(const fs::path& path, Access access) {
    if (is_device_or_pipe(path)) {
        return {};
    }
    if (std::error_code unknown; fs::is_directory(path, unknown)) {
        return access == Access::Read ? make_error_code(std::errc::is_a_directory) : std::error_code();
    }
    const DWORD wanted = access == Access::Read ? GENERIC_READ : GENERIC_WRITE | DELETE;
    return patiently(
        [&] { return open_shared(path, wanted) ? std::error_code() : error_of(GetLastError()); });
}

std::ifstream open_to_read(const fs::path& file) {
    // A stream is also kept out while another Warpline renames the file, or asks whether it could.
    std::ifstream in;
    std::ignore = patiently([&] {
        in.open(file, std::ios::binary);
        return in.is_open() ? std::error_code() : error_of(GetLastError());
    });
    return in;
}

std::error_code flush_to_disk(const fs::path& file) {
    return patiently([&] {
        const Handle opened = open_shared(file, GENERIC_WRITE);
        return opened && FlushFileBuffers(opened.get()) ? std::error_code() : error_of(GetLastError());
    });
}

std::error_code flush_folder(const fs::path& /*folder*/) {
    return {}; // rename_over writes through
}

std::error_code rename_over(const fs::path& from, const fs::path& to) {
    return patiently([&] {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return std::error_code();
        }
        // Both could be deleted, so what denies access is a reader of the target or of a file in the folder.
        const DWORD code = GetLastError();
        const bool allowed =
            open_shared(from, DELETE) && (open_shared(to, DELETE) || GetLastError() != ERROR_ACCESS_DENIED);
        return code == ERROR_ACCESS_DENIED && allowed ? held_open() : error_of(code);
    });
}

bool swap_files(const fs::path& /*first*/, const fs::path& /*second*/) {
    return false;
}

std::optional<fs::path> link_target(const fs::path& path) {
    // MinGW's own read_symlink knows no links, and Wine does not mark them, so this asks where the name
    // leads.
    const DWORD attributes =
        is_device_or_pipe(path) ? INVALID_FILE_ATTRIBUTES : GetFileAttributesW(path.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
        return std::nullopt;
    }
    const fs::path target = real_path(path);
    const fs::path named = real_path(fs::path(full_path(path)).parent_path()) / path.filename();
    return lstrcmpiW(target.c_str(), named.c_str()) != 0 ? std::optional(target) : std::nullopt;
}

fs::path real_path(const fs::path& path) {
    // MinGW's own canonical and absolute turn \\server\share into a folder on the current drive.
    std::wstring name(longest_path, L'\0');
    const Handle file = open_shared(path, 0);
    name.resize(file ? GetFinalPathNameByHandleW(file.get(), name.data(), longest_path, 0) : 0);
    if (name.empty()) {
        return full_path(path);
    }
    return name.starts_with(LR"(\\?\UNC\)") ? L'\\' + name.substr(7) : name.substr(4);
}

bool is_device_or_pipe(const fs::path& path) {
    return full_path(path).starts_with(LR"(\\.\)");
}

std::optional<int> descriptor_named(const fs::path& /*path*/) {
    return std::nullopt;
}

FolderLock::FolderLock(const fs::path& folder) {
    // A folder cannot be locked, so the lock is that a name exists.
    const std::size_t hash = std::hash<std::wstring>()(real_path(folder).native());
    const std::string name = fmt::format("Global\\warpline-{:x}", hash);
    HANDLE mutex = CreateMutexA(nullptr, FALSE, name.c_str());
    taken_by_another_ = GetLastError() == (mutex != nullptr ? ERROR_ALREADY_EXISTS : ERROR_ACCESS_DENIED);
    handle_ = reinterpret_cast<std::intptr_t>(mutex);
}

FolderLock::~FolderLock() {
    if (handle_ != 0) {
        CloseHandle(reinterpret_cast<HANDLE>(handle_)); // NOLINT(performance-no-int-to-ptr)
    }
}

fs::path user_config_folder() {
    return user_folder("APPDATA");
}

fs::path user_data_folder() {
    return user_folder("LOCALAPPDATA");
}

Decoder decoder_for(const std::string& charset) {
    const UINT page = code_page_of(folded(charset));
    if (page == CP_ACP || !IsValidCodePage(page)) {
        return {};
    }
    return [page](std::string_view bytes) {
        const int size = static_cast<int>(bytes.size());
        std::wstring text(size, L'\0');
        // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size goes with it
        text.resize(MultiByteToWideChar(page, 0, bytes.data(), size, text.data(), size));
        // What Windows gives for a byte that a code page leaves undefined.
        const auto is_filler = [](wchar_t c) {
            return (c >= 0x80 && c < 0xA0) || (c >= 0xE000 && c < 0xF900);
        };
        std::replace_if(text.begin(), text.end(), is_filler, L'\uFFFD');
        return boost::nowide::narrow(text);
    };
}

bool is_certificate_trusted(void* tls_session, const std::string& host_name) {
    PCCERT_CONTEXT certificate = nullptr;
    PCCERT_CHAIN_CONTEXT chain = nullptr;
    std::wstring name = boost::nowide::widen(host_name);
    CERT_CHAIN_PARA any_chain{.cbSize = sizeof any_chain};
    SSL_EXTRA_CERT_CHAIN_POLICY_PARA server{{sizeof server}, AUTHTYPE_SERVER, 0, name.data()};
    CERT_CHAIN_POLICY_PARA policy{.cbSize = sizeof policy, .pvExtraPolicyPara = &server};
    CERT_CHAIN_POLICY_STATUS verdict{.cbSize = sizeof verdict};
    const bool passed =
        QueryContextAttributesW(static_cast<PCtxtHandle>(tls_session), SECPKG_ATTR_REMOTE_CERT_CONTEXT,
                                static_cast<void*>(&certificate)) == SEC_E_OK &&
        CertGetCertificateChain(nullptr, certificate, nullptr, certificate->hCertStore, &any_chain, 0,
                                nullptr, &chain) &&
        chain->TrustStatus.dwErrorStatus == CERT_TRUST_NO_ERROR && // Wine's policy passes an unknown issuer
        CertVerifyCertificateChainPolicy(CERT_CHAIN_POLICY_SSL, chain, &policy, &verdict);
    if (chain != nullptr) {
        CertFreeCertificateChain(chain);
    }
    CertFreeCertificateContext(certificate);
    return passed && verdict.dwError == 0;
}

std::vector<std::string> start_command_line(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    const std::array<std::ios*, 3> streams{&std::cin, &std::cout, &std::cerr};
    for (int descriptor = 0; descriptor < 3; ++descriptor) {
        _setmode(descriptor, _O_BINARY);
        if (is_console(descriptor)) {
            streams[descriptor]->rdbuf(new ConsoleBuffer(descriptor)); // it has to outlast the streams
        }
    }
    const boost::nowide::args in_utf8(argc, argv);
    return {argv + 1, argv + argc};
}

bool errors_go_to_terminal() {
    return is_console(2);
}

bool has_standard_stream(int descriptor) {
    return GetFileType(GetStdHandle(descriptor == 1 ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE)) !=
           FILE_TYPE_UNKNOWN;
}

HiddenTyping::HiddenTyping(int descriptor)
    : is_hiding_(GetConsoleMode(handle_of(descriptor), &before_hiding.mode) != 0) {
    if (!is_hiding_) {
        return;
    }
    before_hiding.console = handle_of(descriptor);
    if (!SetConsoleMode(before_hiding.console, before_hiding.mode & ~DWORD{ENABLE_ECHO_INPUT})) {
        reject("the terminal cannot hide the password");
    }
    SetConsoleCtrlHandler(show_typing, TRUE);
}

HiddenTyping::~HiddenTyping() {
    if (is_hiding_) {
        show_typing(0);
        SetConsoleCtrlHandler(show_typing, FALSE);
    }
}

} // namespace warpline
