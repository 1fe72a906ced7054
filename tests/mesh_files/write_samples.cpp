// Writes the files that readers.test.mjs hands to other people's readers.
#include "samples.hpp"

#include <sdfx/io/mesh_file.hpp>

int main() {
    const sdfx::Mesh small = sdfx::test::ring_mesh(24, 12);
    bool written = true;
    for (const std::string extension : {".stl", ".obj", ".ply", ".glb"}) {
        written =
            written &&
            sdfx::write_mesh("large" + extension, sdfx::test::ring_mesh(330, 200), {.name = "Größe 1"}) &&
            sdfx::write_mesh("empty" + extension, {}) &&
            sdfx::write_mesh("bare" + extension, {small.positions, {}, small.indices}) &&
            sdfx::write_mesh("hostile" + extension, small,
                             {.name = "solid \"}]\nv 9 9 9\nf 1 2 3\rend_header\n\xff\\"});
    }
    return written ? 0 : 1;
}
