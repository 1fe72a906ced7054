// The fields that benchmarks run on. Their grids cover [-1, 1] on each axis, ends included.
#pragma once

#include <sdfx/grid/grid.hpp>
#include <sdfx/sdf/combine.hpp>
#include <sdfx/sdf/primitives.hpp>

#include <array>
#include <cmath>

namespace sdfx::bench {

struct Sphere {
    template <class T>
    SDFX_FN T operator()(const Vec3<T>& p) const {
        return sdfx::sphere(p, 0.8f);
    }
};

/// Four periods across.
struct Gyroid {
    template <class T>
    SDFX_FN T operator()(const Vec3<T>& p) const {
        const Vec3<T> cosines = sdfx::cos(p * T(4 * pi));
        return sdfx::dot(sdfx::sin(p * T(4 * pi)), Vec3<T>{cosines.y, cosines.z, cosines.x});
    }
};

/// Twenty shapes: fourteen joined with fillets, and six cut away.
struct Csg20 {
    Csg20() {
        for (std::size_t i = 0; i < centers.size(); ++i) {
            const float n = static_cast<float>(i);
            centers[i] = 0.5f * glm::vec3(std::sin(2.4f * n), std::sin(1.3f * n + 1), std::cos(0.9f * n));
        }
    }

    template <class T>
    SDFX_INLINE T operator()(const Vec3<T>& p) const {
        T distance = 9;
        const auto add_four = [&](std::size_t i) {
            const auto add = [&](std::size_t index, const T& shape) {
                distance = index < 14 ? sdfx::round_merge(distance, shape, 0.05f)
                                      : sdfx::round_subtract(distance, shape, 0.05f);
            };
            add(i, sdfx::sphere(p - centers[i], 0.3f));
            add(i + 1, sdfx::box(p - centers[i + 1], {0.3f, 0.2f, 0.25f}));
            add(i + 2, sdfx::torus(p - centers[i + 2], 0.3f, 0.1f));
            add(i + 3, sdfx::capsule(p - centers[i + 3], {-0.2f, -0.1f, 0}, {0.2f, 0.1f, 0}, 0.15f));
        };
        add_four(0);
        add_four(4);
        add_four(8);
        add_four(12);
        add_four(16);
        return distance;
    }

    std::array<glm::vec3, 20> centers;
};

inline GridSettings cube_of(int size) {
    return {.size = glm::ivec3(size), .origin = glm::vec3(-1), .spacing = 2 / static_cast<float>(size - 1)};
}

} // namespace sdfx::bench
