// The camera that renders a SightCone's depth image.
#pragma once

#include <sdfx/fx/sight_cone.hpp>

#include <glm/mat4x4.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx {

/// The view-projection matrix for a square depth image that sight_cone_uv() reads. Clip space has y up, and
/// depth from 0 at `near_plane` to 1 at the cone's range, whatever GLM's settings are. `near_plane` is held
/// between 1e-6 and 0.5 of the range.
[[nodiscard]] inline glm::mat4 sight_cone_matrix(const SightCone& cone, float near_plane) {
    const float zoom = 1 / std::tan(sdfx::clamp(cone.angle_degrees, 0.01f, 179.0f) * (pi / 360));
    const float near_part = sdfx::clamp(sdfx::safe_divide(near_plane, cone.range), 1e-6f, 0.5f);
    const auto project = [&](const glm::vec3& local) {
        return glm::vec4(zoom * local.x, zoom * local.y, local.z / (1 - near_part), local.z);
    };
    const SightCone at_origin{.facing = cone.facing};
    return {project(sdfx::sight_cone_local(glm::vec3(1, 0, 0), at_origin)),
            project(sdfx::sight_cone_local(glm::vec3(0, 1, 0), at_origin)),
            project(sdfx::sight_cone_local(glm::vec3(0, 0, 1), at_origin)),
            project(sdfx::sight_cone_local(glm::vec3(0, 0, 0), cone)) -
                glm::vec4(0, 0, cone.range * near_part / (1 - near_part), 0)};
}

} // namespace sdfx

#include <sdfx/core/pop_macros.hpp>
