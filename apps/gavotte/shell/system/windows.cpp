// The program on Windows, whose own text and paths are UTF-16.
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <climits>
#include <filesystem>

#include "shell/system.hpp"

namespace gavotte::cli::os {
namespace {

std::wstring to_utf16(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    wide.resize(::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string to_utf8(std::wstring_view wide) {
    std::string text(3 * wide.size(), '\0');
    text.resize(::WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                      text.data(), static_cast<int>(text.size()), nullptr,
                                      nullptr));
    return text;
}

HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor)); }

}  // namespace

// The words in argv have lost every character that the user's code page lacks.
std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** const wide = ::CommandLineToArgvW(::GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int i = 1; i < count; ++i) words.push_back(to_utf8(wide[i]));
    ::LocalFree(wide);
    return words;
}

// ---- Files

namespace {

bool is_pipe(int descriptor) { return ::GetFileType(handle_of(descriptor)) == FILE_TYPE_PIPE; }

unsigned size_for_one_call(std::size_t size) { return std::min<std::size_t>(size, INT_MAX); }

/// A console's queue also holds events that a read would skip, such as the release of a key.
bool has_typed_text(HANDLE console) {
    DWORD count = 0;
    ::GetNumberOfConsoleInputEvents(console, &count);
    std::vector<INPUT_RECORD> events(count);
    if (count > 0) ::PeekConsoleInputW(console, events.data(), count, &count);
    return std::ranges::any_of(events, [](const INPUT_RECORD& event) {
        return event.EventType == KEY_EVENT && event.Event.KeyEvent.bKeyDown != 0 &&
               event.Event.KeyEvent.uChar.UnicodeChar != 0;
    });
}

bool can_read_now(int descriptor) {
    const HANDLE handle = handle_of(descriptor);
    if (is_terminal(descriptor)) return has_typed_text(handle);
    // If there is no pipe to look into, the read will give the bytes, the end or the error.
    DWORD waiting = 0;
    return ::PeekNamedPipe(handle, nullptr, 0, nullptr, &waiting, nullptr) == 0 || waiting > 0;
}

/// A console would take bytes to be in its own code page.
bool write_to_console(HANDLE console, std::string_view text) {
    const std::wstring wide = to_utf16(text);
    DWORD written = 0;
    for (std::wstring_view rest = wide; !rest.empty(); rest.remove_prefix(written))
        if (::WriteConsoleW(console, rest.data(), rest.size(), &written, nullptr) == 0)
            return false;
    return true;
}

}  // namespace

// Windows never gives a file the descriptor of a missing stream, and has no signal for a failed
// write. A console stays in text mode, in which Ctrl-Z ends the input.
void prepare_standard_streams() {
    for (const int stream : {standard_input, standard_output, standard_error})
        if (!is_terminal(stream)) ::_setmode(stream, _O_BINARY);
}

std::string path_of(int stream) {
    if (!file_size(stream)) return "";
    std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
    path.resize(::GetFinalPathNameByHandleW(handle_of(stream), path.data(), path.size(), 0));
    // The standard library does not understand the prefix that marks a long path.
    if (path.starts_with(LR"(\\?\UNC\)")) path.replace(0, 7, LR"(\)");
    if (path.starts_with(LR"(\\?\)")) path.erase(0, 4);
    return to_utf8(path);
}

int open_to_read(const std::string& path) {
    if (path == "-") return ::_dup(standard_input);
    // Windows would only say that permission is denied.
    if (std::error_code ignored; std::filesystem::is_directory(to_utf16(path), ignored)) {
        errno = EISDIR;
        return -1;
    }
    return ::_wopen(to_utf16(path).c_str(), _O_RDONLY | _O_BINARY);
}

void close(int descriptor) { ::_close(descriptor); }

std::optional<std::uint64_t> file_size(int descriptor) {
    const HANDLE file = handle_of(descriptor);
    LARGE_INTEGER size{};
    if (::GetFileType(file) != FILE_TYPE_DISK || ::GetFileSizeEx(file, &size) == 0)
        return std::nullopt;
    return size.QuadPart;
}

// There is no call that waits for a pipe without reading it. The shortest sleep can take 16 ms, so
// at first this only gives way to other threads, and a busy writer is not held up.
bool can_read(int descriptor, std::chrono::milliseconds patience) {
    const auto start = std::chrono::steady_clock::now();
    while (!can_read_now(descriptor)) {
        const auto waited = std::chrono::steady_clock::now() - start;
        if (waited >= patience) return false;
        ::Sleep(waited < std::chrono::milliseconds(1) ? 0 : 1);
    }
    return true;
}

std::ptrdiff_t read(int descriptor, std::span<char> buffer) {
    return ::_read(descriptor, buffer.data(), size_for_one_call(buffer.size()));
}

bool append_output_to(const std::string& path) {
    const int file = ::_wopen(to_utf16(path).c_str(), _O_WRONLY | _O_CREAT | _O_APPEND | _O_BINARY,
                              _S_IREAD | _S_IWRITE);
    if (file < 0 || ::_dup2(file, standard_output) < 0) return false;
    ::_close(file);
    return true;
}

// A writer cannot ask how full a pipe is.
bool has_room(int descriptor) { return !is_pipe(descriptor); }

std::ptrdiff_t write(int descriptor, std::string_view text) {
    if (is_terminal(descriptor)) {
        if (write_to_console(handle_of(descriptor), text)) return std::ssize(text);
        errno = EIO;
        return -1;
    }
    const int written = ::_write(descriptor, text.data(), size_for_one_call(text.size()));
    if (written < 0 && is_pipe(descriptor)) errno = EPIPE;
    return written;
}

bool truncate(int descriptor) { return ::_chsize(descriptor, 0) == 0; }

bool sync(int descriptor) { return ::_commit(descriptor) == 0; }

// ---- Terminals

// _isatty() would take NUL for a terminal.
bool is_terminal(int descriptor) {
    const HANDLE handle = handle_of(descriptor);
    DWORD mode = 0;
    return ::GetFileType(handle) == FILE_TYPE_CHAR && ::GetConsoleMode(handle, &mode) != 0;
}

bool takes_escapes(int descriptor) {
    const HANDLE console = handle_of(descriptor);
    DWORD mode = 0;
    return ::GetConsoleMode(console, &mode) != 0 &&
           ::SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::size_t terminal_width(int descriptor) {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    return ::GetConsoleScreenBufferInfo(handle_of(descriptor), &screen) != 0 ? screen.dwSize.X : 0;
}

// ---- Signals

namespace {

std::atomic<Signal> caught = Signal::none;
const HANDLE arrival = ::CreateEventW(nullptr, FALSE, FALSE, nullptr);

BOOL WINAPI catch_signal(DWORD kind) {
    const bool is_key = kind == CTRL_C_EVENT || kind == CTRL_BREAK_EVENT;
    caught = is_key ? Signal::order : Signal::notice;
    ::SetEvent(arrival);
    // When the console closes, Windows ends the program as soon as this returns. Not returning
    // leaves it a few seconds in which to save its checkpoint.
    if (!is_key) ::Sleep(INFINITE);
    return TRUE;
}

}  // namespace

void hold_signals() { ::SetConsoleCtrlHandler(catch_signal, TRUE); }

Signal next_signal(std::chrono::milliseconds patience) {
    ::WaitForSingleObject(arrival, static_cast<DWORD>(patience.count()));
    return caught.exchange(Signal::none);
}

}  // namespace gavotte::cli::os
