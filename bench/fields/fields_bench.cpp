// Batches and single calls, against the same formulas written by hand in GLM.
#include "harness/contest.hpp"
#include "support/random.hpp"
#include "workloads/workloads.hpp"

#include <sdfx/field/evaluate.hpp>
#include <sdfx/field/gradient.hpp>

#include <glm/glm.hpp>

namespace {

using namespace sdfx;
using glm::vec2;
using glm::vec3;

struct Csg20ByHand : bench::Csg20 {
    float operator()(const vec3& p) const {
        constexpr float radius = 0.05f;
        float distance = 9;
        const auto add_four = [&](std::size_t i) {
            const auto add = [&](std::size_t index, float shape) {
                distance = index < 14 ? glm::max(radius, glm::min(distance, shape)) -
                                            glm::length(glm::max(radius - vec2(distance, shape), 0.0f))
                                      : glm::min(-radius, glm::max(distance, -shape)) +
                                            glm::length(glm::max(radius + vec2(distance, -shape), 0.0f));
            };
            add(i, glm::length(p - centers[i]) - 0.3f);
            const vec3 beyond = glm::abs(p - centers[i + 1]) - vec3(0.3f, 0.2f, 0.25f);
            add(i + 1, glm::length(glm::max(beyond, 0.0f)) +
                           glm::min(glm::max(beyond.x, glm::max(beyond.y, beyond.z)), 0.0f));
            const vec3 q = p - centers[i + 2];
            add(i + 2, glm::length(vec2(glm::length(vec2(q.x, q.z)) - 0.3f, q.y)) - 0.1f);
            const vec3 axis(0.4f, 0.2f, 0);
            const vec3 from_end = p - centers[i + 3] + axis / 2.0f;
            add(i + 3,
                glm::length(from_end -
                            axis * glm::clamp(glm::dot(from_end, axis) / glm::dot(axis, axis), 0.0f, 1.0f)) -
                    0.15f);
        };
        add_four(0);
        add_four(4);
        add_four(8);
        add_four(12);
        add_four(16);
        return distance;
    }
};

/// Along rows of a grid, the scalar loop's branches are predicted and skip work. At scattered points they are
/// not.
struct Batch {
    explicit Batch(bool is_scattered) {
        test::Random random(1);
        for (int i = 0; i < count; ++i) {
            const glm::ivec3 at(i % 256, i / 256 * 4, 100);
            const vec3& p = points.emplace_back(is_scattered ? random.vec3(-1, 1) : vec3(at) / 128.0f - 1.0f);
            x.push_back(p.x);
            y.push_back(p.y);
            z.push_back(p.z);
        }
    }

    template <class Field>
    SDFX_NOINLINE SDFX_FLATTEN void one_by_one(const Field& field) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            values[i] = field(points[i]);
        }
    }

    static constexpr int count = 16384;
    std::vector<vec3> points;
    std::vector<float> x, y, z;
    std::vector<float> values = std::vector<float>(count);
};

template <class Ours>
bool add_against_glm(const std::string& name, bool is_scattered, bench::Target target, Ours ours) {
    return bench::add(
        "fields/csg20, " + name + (is_scattered ? ", scattered" : ", in rows"), [=](benchmark::State& state) {
            const bench::Csg20 field;
            const Csg20ByHand by_hand;
            Batch mine(is_scattered);
            Batch theirs(is_scattered);
            ours(field, mine);
            theirs.one_by_one(by_hand);
            const bool agreed = std::ranges::equal(mine.values, theirs.values,
                                                   [](float a, float b) { return std::abs(a - b) < 1e-5f; });
            if (bench::require(state, agreed, "the values differ")) {
                bench::compare(
                    state, "scalar GLM", target, [&] { ours(field, mine); },
                    [&] { theirs.one_by_one(by_hand); });
            }
        });
}

bool add_all_against_glm(bool is_scattered) {
    return add_against_glm("evaluate", is_scattered, bench::speedup(0.8 * lane_count),
                           [](const bench::Csg20& field, Batch& batch) {
                               bench::succeed(sdfx::evaluate(field, batch.points, batch.values));
                           }) &&
           add_against_glm("evaluate from separate arrays", is_scattered, bench::speedup(0.8 * lane_count),
                           [](const bench::Csg20& field, Batch& batch) {
                               bench::succeed(sdfx::evaluate(field, Coordinates{batch.x, batch.y, batch.z},
                                                             batch.values));
                           }) &&
           add_against_glm("scalar calls", is_scattered, bench::speedup(1),
                           [](const bench::Csg20& field, Batch& batch) { batch.one_by_one(field); });
}

const bool against_glm = add_all_against_glm(true) && add_all_against_glm(false);

const bool gradients = bench::add("fields/csg20, batched gradient", [](benchmark::State& state) {
    const bench::Csg20 field;
    Batch batch(true);
    std::vector<vec3> results(batch.points.size());
    bench::compare(
        state, "evaluate", bench::cost(4),
        [&] { bench::succeed(sdfx::gradient(field, batch.points, results)); },
        [&] { bench::succeed(sdfx::evaluate(field, batch.points, batch.values)); });
});

} // namespace
