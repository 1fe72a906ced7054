// Each effect over a tile of pixels, one at a time and a pack at a time.
#include "harness/contest.hpp"

#include <sdfx/fx/contour.hpp>
#include <sdfx/fx/dissolve.hpp>
#include <sdfx/fx/hexagon.hpp>
#include <sdfx/fx/sight_cone.hpp>
#include <sdfx/fx/stylized.hpp>
#include <sdfx/number/pack.hpp>

#include <algorithm>
#include <vector>

namespace {

using namespace sdfx;

constexpr std::size_t side = 64;
constexpr std::size_t pixels = side * side;

/// The inputs, then the four channels, each in a row of its own.
struct Tile {
    Tile() {
        for (std::size_t i = 0; i < pixels; ++i) {
            const std::size_t row = i / side;
            u.push_back((static_cast<float>(i % side) + 0.37f) / side);
            v.push_back((static_cast<float>(row) + 0.61f) / side);
        }
    }

    std::vector<float> u;
    std::vector<float> v;
    std::vector<float> color = std::vector<float>(4 * pixels);
};

template <class Effect>
SDFX_FLATTEN void shade_scalars(const Effect& effect, Tile& tile) {
    for (std::size_t i = 0; i < pixels; ++i) {
        const glm::vec4 color = effect(glm::vec2(tile.u[i], tile.v[i]));
        tile.color[i] = color.x;
        tile.color[i + pixels] = color.y;
        tile.color[i + 2 * pixels] = color.z;
        tile.color[i + 3 * pixels] = color.w;
    }
    benchmark::ClobberMemory();
}

template <class Effect>
SDFX_FLATTEN void shade_packs(const Effect& effect, Tile& tile) {
    for (std::size_t i = 0; i < pixels; i += lane_count) {
        const Vec4<Pack> color = effect(Vec2<Pack>(Pack::load(&tile.u[i]), Pack::load(&tile.v[i])));
        color.x.store(&tile.color[i]);
        color.y.store(&tile.color[i + pixels]);
        color.z.store(&tile.color[i + 2 * pixels]);
        color.w.store(&tile.color[i + 3 * pixels]);
    }
    benchmark::ClobberMemory();
}

template <class Effect>
bool add_effect(const std::string& name, Effect effect) {
    return bench::add("effects/" + name + ", packs", [effect](benchmark::State& state) {
        Tile scalars;
        Tile packs;
        shade_scalars(effect, scalars);
        shade_packs(effect, packs);
        const bool agreed = std::equal(scalars.color.begin(), scalars.color.end(), packs.color.begin(),
                                       [](float a, float b) { return std::abs(a - b) < 1e-3f; });
        if (bench::require(state, agreed, "packs and scalars give different colors")) {
            bench::compare(
                state, "scalar", bench::speedup(), [&] { shade_packs(effect, packs); },
                [&] { shade_scalars(effect, scalars); });
        }
    });
}

const bool contour = add_effect(
    "contour lines", [](const auto& uv) { return sdfx::contour_color(sdfx::length(uv) * 8 - 3, 0.1f); });

const bool dissolve = add_effect("hexagon dissolve", [](const auto& uv) {
    const auto front = sdfx::dissolve_along(uv, {0, 0}, {1, 1}, 0.5f, 0.6f);
    return sdfx::dissolve_color(sdfx::make_vec(uv.x, uv.y, 1, 1), sdfx::hex_tile(uv, 7).edge, front,
                                {1, 2, 3});
});

const bool stylized = add_effect("stylized, two lights", [](const auto& uv) {
    const DirectionalLight lights[] = {{{0.6f, 0, 0.8f}, {1, 0.9f, 0.8f}},
                                       {{0, -0.8f, 0.6f}, {0.2f, 0.3f, 1}}};
    const auto base = sdfx::make_vec(uv.x, uv.y, 1, 1);
    const auto normal = sdfx::make_vec(uv.x - 0.5f, uv.y - 0.5f, 0.3f);
    const auto n = sdfx::mapped_normal(normal, {1, 0, 0, 1}, sdfx::xyz(base), 0.5f);
    return sdfx::stylized_color(base, n, {0, 0, 1}, lights);
});

const bool cone = add_effect(
    "cone of sight", [](const auto& uv) { return sdfx::cone_of_sight(uv, sdfx::cone_bin(uv, 90, 16) / 16); });

const bool cone_3d = add_effect("cone of sight in space", [](const auto& uv) {
    const SightCone camera{.eye = {0, 1, 0}, .facing = {1, -0.4f, 1}};
    const auto p = sdfx::make_vec(uv.x * 8, 0, uv.y * 8);
    const auto texel = sdfx::sight_cone_uv(p, camera);
    return sdfx::make_vec(texel.x, texel.y, 0, sdfx::sight_cone(p, texel.x * 12, camera));
});

} // namespace
