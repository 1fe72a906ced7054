// A picture of any entry at its example parameters. The playground's shaders follow the same rules.
#pragma once

#include "catalogue/catalogue.hpp"

#include <sdfx/core/parallel.hpp>
#include <sdfx/raster/image.hpp>

namespace sdfx::catalogue {

/// It needs the entry's sweeps.
Image draw_entry(const Entry& entry, glm::ivec2 size, ParallelLoop loop = {});

} // namespace sdfx::catalogue
