// Writes a file through a temporary and a rename, so that a failure leaves an existing file as it was.
#pragma once

#include <sdfx/core/function_ref.hpp>
#include <sdfx/io/detail/file.hpp>

#include <cstddef>
#include <span>

namespace sdfx::detail {

/// Fills an open file. It need not check its writes: the stream remembers a failure.
using FileWriter = FunctionRef<void(std::FILE*)>;

inline bool fill_and_close(std::FILE* file, FileWriter write) {
    errno = 0;
    write(file);
    const bool written = std::ferror(file) == 0;
    return std::fclose(file) == 0 && written;
}

/// Creates a file of a new name in the folder of `path`, since a rename cannot cross file systems.
inline std::FILE* create_temporary(const std::string& path, std::string& name) {
    const std::string folder = path.substr(0, path.find_last_of(path_separators) + 1);
    for (int number = 0;; ++number) {
        name = folder + ".sdfx-" + std::to_string(number) + ".tmp";
        std::FILE* file = detail::open_file(name.c_str(), "wbx");
        if (file != nullptr || errno != EEXIST) {
            return file;
        }
    }
}

/// `path` is UTF-8. A replaced file keeps its permissions, and a link keeps pointing at it.
/// A device or pipe is written directly.
inline Status write_file(const char* path, FileWriter write) {
    if (Status status = detail::validate_path(path); !status) {
        return status;
    }
    const Destination destination = detail::inspect_destination(path);
    if (!destination.is_writable) {
        return detail::file_error(StatusCode::io_error, "write", path, std::strerror(EACCES));
    }
    if (destination.is_stream) {
        std::FILE* stream = detail::open_file(path, "wb");
        return stream != nullptr && detail::fill_and_close(stream, write) ? Status()
                                                                          : detail::file_error("write", path);
    }
    std::string temporary;
    std::FILE* file = detail::create_temporary(destination.path, temporary);
    if (file == nullptr) {
        return detail::file_error("write", path);
    }
    if (detail::fill_and_close(file, write) && detail::replace_file(temporary.c_str(), destination)) {
        return {};
    }
    const Status failure = detail::file_error("write", path);
    detail::remove_file(temporary.c_str());
    return failure;
}

inline Status write_file(const char* path, std::span<const std::byte> bytes) {
    return detail::write_file(path, [bytes](std::FILE* file) {
        if (!bytes.empty()) {
            std::fwrite(bytes.data(), 1, bytes.size(), file);
        }
    });
}

} // namespace sdfx::detail
