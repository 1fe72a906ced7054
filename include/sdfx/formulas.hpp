// Every formula. They need only GLM, and can be called from CUDA kernels.
#pragma once

#include <sdfx/core/intrinsics.hpp>
#include <sdfx/core/transform.hpp>
#include <sdfx/fx/cone.hpp>
#include <sdfx/fx/contour.hpp>
#include <sdfx/fx/dissolve.hpp>
#include <sdfx/fx/hexagon.hpp>
#include <sdfx/fx/lighting.hpp>
#include <sdfx/fx/outline.hpp>
#include <sdfx/fx/sight_cone.hpp>
#include <sdfx/fx/stylized.hpp>
#include <sdfx/fx/tiles.hpp>
#include <sdfx/sdf/arcs.hpp>
#include <sdfx/sdf/combine.hpp>
#include <sdfx/sdf/conics.hpp>
#include <sdfx/sdf/domain.hpp>
#include <sdfx/sdf/edges.hpp>
#include <sdfx/sdf/hash.hpp>
#include <sdfx/sdf/lattices.hpp>
#include <sdfx/sdf/noise.hpp>
#include <sdfx/sdf/polygons.hpp>
#include <sdfx/sdf/polyhedra.hpp>
#include <sdfx/sdf/primitives.hpp>
#include <sdfx/sdf/repeat.hpp>
#include <sdfx/sdf/revolved.hpp>
#include <sdfx/sdf/seams.hpp>
