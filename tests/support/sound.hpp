#pragma once

#include <sdfx/mesh/report.hpp>

namespace sdfx::test {

/// Sound, with no two vertices at one position.
inline bool is_sound(const Mesh& mesh) {
    const MeshReport welded = mesh_report(mesh, {.weld = true});
    return welded.sound() && welded.vertices == mesh.positions.size() && welded.volume >= 0;
}

} // namespace sdfx::test
