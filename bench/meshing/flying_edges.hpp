// VTK's flying edges on one thread: positions, normals and triangles, and nothing more.
#pragma once

#include <sdfx/grid/grid.hpp>

#include <functional>

namespace sdfx::bench {

struct FlyingEdges {
    std::function<void()> run;
    std::function<double()> area; ///< Of the last run's mesh.
};

/// It reads the grid's samples where they are.
FlyingEdges flying_edges(const GridView& grid);

} // namespace sdfx::bench
