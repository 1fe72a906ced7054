// The file calls that differ between Windows and POSIX. Paths are UTF-8 on both.
#pragma once

#include <sdfx/core/status.hpp>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#if defined(_WIN32)
// Declared here, since <windows.h> would bring its macros into the host's code.
extern "C" {
__declspec(dllimport) int __stdcall MultiByteToWideChar(unsigned int, unsigned long, const char*, int,
                                                        wchar_t*, int);
__declspec(dllimport) int __stdcall MoveFileExW(const wchar_t*, const wchar_t*, unsigned long);
}
#include <share.h>
#else
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace sdfx::detail {

/// "cannot <action> '<path>': <the system's reason>". A long path keeps its end, so the reason fits.
inline Status file_error(StatusCode code, const char* action, const char* path, const char* reason) {
    constexpr std::size_t room = 120;
    path = path != nullptr ? path : "";
    const std::size_t length = std::strlen(path);
    return Status::error(code, "cannot %s '%s%s': %s", action, length > room ? "..." : "",
                         length > room ? path + length - room : path, reason);
}

/// The failure that errno describes.
inline Status file_error(const char* action, const char* path) {
    return detail::file_error(StatusCode::io_error, action, path, std::strerror(errno != 0 ? errno : EIO));
}

inline Status validate_path(const char* path) {
    if (path == nullptr || path[0] == '\0') {
        return Status::error(StatusCode::invalid_argument, "the path is empty");
    }
    return {};
}

/// What a path names at present.
struct Destination {
    std::string path;       ///< With links followed.
    bool is_stream = false; ///< A device or pipe, which cannot be replaced.
    bool is_writable = true;
    int permissions = -1; ///< Of an existing file.
};

#if defined(_WIN32)

inline constexpr const char* path_separators = "/\\:";

inline std::wstring widen(const char* text) {
    constexpr unsigned int utf8 = 65001;
    std::wstring wide(std::strlen(text) + 1, L'\0');
    MultiByteToWideChar(utf8, 0, text, -1, wide.data(), static_cast<int>(wide.size()));
    return wide;
}

inline std::FILE* open_file(const char* path, const char* mode) {
    // The older C runtime has no "x" mode.
    std::string plain_mode = mode;
    if (plain_mode.back() == 'x') {
        plain_mode.pop_back();
        if (std::FILE* existing = detail::open_file(path, "rb")) {
            std::fclose(existing);
            errno = EEXIST;
            return nullptr;
        }
    }
    return _wfsopen(detail::widen(path).c_str(), detail::widen(plain_mode.c_str()).c_str(), _SH_DENYWR);
}

inline void remove_file(const char* path) {
    _wremove(detail::widen(path).c_str());
}

inline Destination inspect_destination(const char* path) {
    return {path};
}

inline bool replace_file(const char* temporary, const Destination& destination) {
    constexpr unsigned long replace_existing = 1;
    errno = EACCES;
    return MoveFileExW(detail::widen(temporary).c_str(), detail::widen(destination.path.c_str()).c_str(),
                       replace_existing) != 0;
}

#else

inline constexpr const char* path_separators = "/";

inline std::FILE* open_file(const char* path, const char* mode) {
    return std::fopen(path, mode);
}

inline void remove_file(const char* path) {
    std::remove(path);
}

inline Destination inspect_destination(const char* path) {
    Destination destination{path};
    struct stat facts = {};
    if (::stat(path, &facts) != 0) {
        return destination;
    }
    destination.is_stream = !S_ISREG(facts.st_mode);
    destination.is_writable = ::access(path, W_OK) == 0;
    destination.permissions = static_cast<int>(facts.st_mode & 0777U);
    if (char* resolved = ::realpath(path, nullptr)) {
        destination.path = resolved;
        std::free(resolved);
    }
    return destination;
}

inline bool replace_file(const char* temporary, const Destination& destination) {
    if (destination.permissions >= 0) {
        ::chmod(temporary, static_cast<mode_t>(destination.permissions));
    }
    return std::rename(temporary, destination.path.c_str()) == 0;
}

#endif

} // namespace sdfx::detail
