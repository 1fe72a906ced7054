// Writes meshes as binary STL, OBJ, binary PLY or GLB.
#pragma once

#include <sdfx/io/detail/mesh_formats.hpp>
#include <sdfx/io/detail/write_file.hpp>

namespace sdfx {

enum class MeshFormat { stl, obj, ply, glb };

struct MeshFileSettings {
    /// UTF-8. GLB keeps all of it. The others keep one line, with _ for what their syntax would act on; STL
    /// has room for 74 bytes.
    std::string_view name = "mesh";
    MeshSpace space = {}; ///< Slicers expect MeshAxes::z_up and millimeters.
};

namespace detail {

inline Status validate_mesh_file(const Mesh& mesh, MeshFormat format, const MeshFileSettings& settings) {
    if (Status status = validate_for_export(mesh, settings.space); !status) {
        return status;
    }
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        if (!detail::is_finite(position_in(settings.space, mesh.positions[vertex]))) {
            return Status::error(StatusCode::invalid_argument, "the position of vertex %zu is not finite",
                                 vertex);
        }
    }
    const std::uint64_t glb_bytes = 24 * std::uint64_t{mesh.positions.size()} +
                                    4 * std::uint64_t{mesh.indices.size()} +
                                    12 * std::uint64_t{settings.name.size()} + 2048;
    if ((format == MeshFormat::glb && glb_bytes > UINT32_MAX) ||
        (format == MeshFormat::stl && std::uint64_t{mesh.triangle_count()} > UINT32_MAX)) {
        return Status::error(
            StatusCode::limit_exceeded,
            "%zu triangles are too many for the format's 32-bit sizes; PLY has no such limit",
            mesh.triangle_count());
    }
    return {};
}

inline void encode_mesh(const Mesh& mesh, MeshFormat format, const MeshFileSettings& settings,
                        FunctionRef<void(std::string_view)> write) {
    ByteSink sink(write);
    (format == MeshFormat::stl   ? write_stl
     : format == MeshFormat::obj ? write_obj
     : format == MeshFormat::ply ? write_ply
                                 : write_glb)({mesh, settings.space, settings.name}, sink);
}

inline Status format_of(std::string_view path, MeshFormat& format) {
    const std::size_t dot = path.find_last_of("./\\");
    std::string extension(dot == std::string_view::npos || path[dot] != '.' ? "" : path.substr(dot, 32));
    for (char& letter : extension) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    constexpr const char* extensions[] = {".stl", ".obj", ".ply", ".glb"};
    for (int i = 0; i < 4; ++i) {
        if (extension == extensions[i]) {
            format = static_cast<MeshFormat>(i);
            return {};
        }
    }
    return Status::error(StatusCode::invalid_argument,
                         "a mesh file ends in .stl, .obj, .ply or .glb, not in \"%s\"", extension.c_str());
}

} // namespace detail

/// The extension, in any letter case, chooses the format. `path` is UTF-8. A mesh without normals is written
/// without them. A failure leaves an existing file as it was.
inline Status write_mesh(const char* path, const Mesh& mesh, const MeshFileSettings& settings = {}) {
    MeshFormat format{};
    Status status = detail::validate_path(path);
    if (status) {
        status = detail::format_of(path, format);
    }
    if (status) {
        status = detail::validate_mesh_file(mesh, format, settings);
    }
    if (!status) {
        return status;
    }
    return detail::write_file(path, [&](std::FILE* file) {
        detail::encode_mesh(mesh, format, settings, [&](std::string_view bytes) {
            std::fwrite(bytes.data(), 1, bytes.size(), file);
        });
    });
}

inline Status write_mesh(const std::string& path, const Mesh& mesh, const MeshFileSettings& settings = {}) {
    return sdfx::write_mesh(path.c_str(), mesh, settings);
}

/// Replaces `bytes` with the file's contents.
inline Status write_mesh(std::vector<std::byte>& bytes, MeshFormat format, const Mesh& mesh,
                         const MeshFileSettings& settings = {}) {
    const Status status = detail::validate_mesh_file(mesh, format, settings);
    if (status) {
        bytes.clear();
        detail::encode_mesh(mesh, format, settings, [&](std::string_view part) {
            const std::span<const std::byte> added = std::as_bytes(std::span(part));
            bytes.insert(bytes.end(), added.begin(), added.end());
        });
    }
    return status;
}

} // namespace sdfx
