// The gallery's models, meshed from fields, and what its 3D pictures share.
#pragma once

#include "gallery/gallery.hpp"

#include <sdfx/field/any_field.hpp>
#include <sdfx/mesh/mesh.hpp>
#include <sdfx/raster/camera.hpp>
#include <sdfx/raster/framebuffer.hpp>

namespace sdfx::gallery {

/// About 2 tall, standing on y = 0 and facing +z.
const Mesh& robot();
/// About 3 wide, standing on y = 0 with its spout toward +x.
const Mesh& teapot();

/// Of what lies within 5 of the origin on each axis.
Mesh mesh_of(const AnyField& field, float spacing);

/// A square of the plane y = 0, facing up.
Mesh floor_mesh(float half_size);

/// A multisampled framebuffer that holds a glow of `inner` fading to `outer`.
Framebuffer backdrop(const Frame& frame, const glm::vec3& inner, const glm::vec3& outer);
Image resolved(const Framebuffer& framebuffer, const Frame& frame);

/// Lets what is brighter than white spill over its surroundings, as a game's post-processing would.
void add_bloom(Image& image);

} // namespace sdfx::gallery
