// Batches against one call for each point. Built once for each pack width.
#include "support/allocations.hpp"
#include "support/near.hpp"
#include "support/random.hpp"

#include <sdfx/core/thread_pool.hpp>
#include <sdfx/field/any_field.hpp>
#include <sdfx/field/evaluate.hpp>
#include <sdfx/field/gradient.hpp>
#include <sdfx/field/value_range.hpp>
#include <sdfx/grid/sample.hpp>
#include <sdfx/sdf/primitives.hpp>

#include <doctest/doctest.h>

#include <string>

using namespace sdfx;
using glm::vec2;
using glm::vec3;
using test::is_near;

namespace {

const vec3 center(0.1f, -0.2f, 0.3f);
const auto ball = [](auto p) { return sdfx::length(p - decltype(p)(center)) - 0.5f; };

float plain_ball(vec3 p) {
    return glm::length(p - center) - 0.5f;
}

template <class V>
std::vector<V> random_points(std::size_t count) {
    test::Random random(count);
    std::vector<V> points(count);
    for (V& point : points) {
        point = V(random.vec3(0.5f, 2));
    }
    return points;
}

/// `field` is the ball. The spans start one element into their vectors, so they are not aligned.
template <class V, class Field>
void check_batches(const Field& field, double gradient_tolerance) {
    ThreadPool pool(3);
    for (const std::size_t count : {0U, 1U, 3U, 4U, 7U, 16U, 17U, 47U, 8200U}) {
        const std::vector<V> points = random_points<V>(count + 1);
        std::vector<float> axes[3];
        for (const V& point : points) {
            for (Dimension axis = 0; axis < V::length(); ++axis) {
                axes[axis].push_back(point[axis]);
            }
        }
        const auto inner = [&](auto& all) { return std::span(all).subspan(1, count); };
        std::vector<float> values(count + 2, 7);
        std::vector<float> from_axes = values;
        std::vector<V> gradients(count + 2, V(7));
        const test::AllocationWatch watch;
        REQUIRE(evaluate(field, inner(points), inner(values), pool));
        REQUIRE(gradient(field, inner(points), inner(gradients)));
        if constexpr (V::length() == 2) {
            REQUIRE(evaluate(field, Coordinates2{inner(axes[0]), inner(axes[1])}, inner(from_axes)));
        } else {
            REQUIRE(evaluate(field, Coordinates{inner(axes[0]), inner(axes[1]), inner(axes[2])},
                             inner(from_axes)));
        }
        CHECK(watch.count() == 0);
        bool is_right =
            values == from_axes && values[0] == 7 && values.back() == 7 && gradients.back() == V(7);
        for (std::size_t i = 1; i <= count; ++i) {
            const V from_center = points[i] - V(center);
            is_right = is_right && is_near(values[i], glm::length(from_center) - 0.5f) &&
                       is_near(gradients[i], glm::normalize(from_center), gradient_tolerance);
        }
        CHECK(is_right);
    }
}

} // namespace

TEST_CASE("batches of any count and alignment give each point's value and gradient") {
    check_batches<vec3>(ball, 1e-5);
    check_batches<vec2>(ball, 1e-5);
    check_batches<vec3>(AnyField(ball), 1e-5);
    check_batches<vec3>(&plain_ball, 1e-3);
    check_batches<vec2>(AnyField2([](vec2 p) { return ball(p); }), 1e-3);
    check_batches<vec3>([inner = opaque(plain_ball, 1)](auto p) { return inner(p - 1) * 0 + inner(p); },
                        1e-3);
}

TEST_CASE("spans of different sizes are refused, and the output is left alone") {
    const std::vector<vec3> points(3, vec3(1));
    std::vector<float> values(2, 7);
    const Status status = evaluate(ball, points, values);
    CHECK(status.code() == StatusCode::size_mismatch);
    CHECK(std::string(status.message()) == "there are 3 points but 2 values");
    CHECK(!evaluate(ball, Coordinates{values, values, {}}, values));
    CHECK(!gradient(ball, points, std::span<vec3>()));
    CHECK(values == std::vector<float>(2, 7));
}

TEST_CASE("ranges are kept by AnyField, bounded by a stated slope, and otherwise unknown") {
    const Bounds bounds{center + vec3(1, -0.1f, -0.1f), center + vec3(1.2f, 0.1f, 0.1f)};
    const double highest = std::sqrt(1.46) - 0.5;
    for (const auto [low, high] : {value_range(ball, bounds), value_range(AnyField(ball), bounds)}) {
        CHECK((low <= 0.5f && is_near(low, 0.5) && is_near(high, highest)));
    }
    const ValueRange sloped = value_range(opaque(plain_ball, 1), bounds);
    CHECK((is_near(sloped.low, 0.6 - std::sqrt(0.03)) && is_near(sloped.high, 0.6 + std::sqrt(0.03))));
    CHECK(value_range(plain_ball, bounds).low == -INFINITY);
    CHECK(value_range(AnyField(plain_ball), bounds).high == INFINITY);
    CHECK(value_range(ball, Bounds{vec3(1), vec3(0)}).high == INFINITY);
    CHECK(is_near(value_range(ball, Bounds2{vec2(-1), vec2(1)}).low, -0.5));
    CHECK(value_range(AnyField(), bounds).low > 1e17f);
}

TEST_CASE("a stored field works inside another, by the chain rule") {
    const auto doubled = [inner = AnyField(ball)](auto p) { return inner(p * 2.0f); };
    CHECK(is_near(gradient(doubled, center / 2.0f + vec3(0, 1, 0)), {0, 2, 0}));
    CHECK(is_near(doubled(glm::dvec3(center) / 2.0), -0.5));
}

TEST_CASE("sampling fills grids of any shape") {
    ThreadPool pool(2);
    for (const glm::ivec3 size :
         {glm::ivec3(1, 1, 37), {2, 3, 5}, {5, 1, 9}, {16, 2, 2}, {33, 17, 19}, {0, 4, 4}}) {
        Grid grid;
        Grid plain;
        Grid2 flat;
        REQUIRE(make_grid({.size = size, .origin = {-1, 0.5f, 0}, .spacing = 0.1f}, grid));
        REQUIRE(make_grid({.size = {size.x, size.z}, .origin = {-1, 0.5f}, .spacing = 0.1f}, flat));
        plain = grid;
        REQUIRE(
            (sample_field(ball, grid, pool) && sample_field(plain_ball, plain) && sample_field(ball, flat)));
        bool is_right = true;
        for (int i = 0; i < size.x * size.y * size.z; ++i) {
            const glm::ivec3 at(i % size.x, i / size.x % size.y, i / size.x / size.y);
            const float expected = plain_ball(grid.position(at));
            is_right = is_right && is_near(grid[at], expected) && is_near(plain[at], expected) &&
                       is_near(flat[{at.x, at.z}], ball(flat.position({at.x, at.z})));
        }
        CHECK(is_right);
    }
    CHECK(sample_field(ball, MutableGridView{.samples = {}, .size = {1, 1, 1}}).code() ==
          StatusCode::size_mismatch);
}
