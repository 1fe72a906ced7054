// A capsule that walks on a World. Lengths are meters.
#pragma once

#include <sdfx/world/world.hpp>

namespace game {

struct Player {
    static constexpr float radius = 0.4f;
    static inline const glm::vec3 spine{0, 1, 0};

    glm::vec3 position{0, 8, 0}; ///< The center of the lower sphere.
    float rising = 0;
    bool is_on_ground = false;
    float heading = 0;
    float pitch = -0.45f;

    [[nodiscard]] glm::vec3 eye() const { return position + 1.2f * spine; }
    [[nodiscard]] glm::vec3 gaze() const {
        return {std::sin(heading) * std::cos(pitch), std::sin(pitch), -std::cos(heading) * std::cos(pitch)};
    }

    /// `stick` is to the right and ahead.
    void step(const sdfx::World& world, glm::vec2 stick, bool jumps, float seconds) {
        // Building can bury either end.
        position = world.push_out(position + spine, radius).center - spine;
        position = world.push_out(position, radius).center;
        const glm::vec3 ahead(std::sin(heading), 0, -std::cos(heading));
        slide(world, sdfx::normalize(ahead * stick.y + sdfx::cross(ahead, spine) * stick.x) * (5 * seconds),
              false);
        rising = (jumps && is_on_ground ? 7 : rising) - 20 * seconds;
        is_on_ground = slide(world, {0, rising * seconds, 0}, true);
        rising = is_on_ground ? -3 : rising; // Enough to follow a slope down.
        position = position.y < -60 ? Player().position : position;
    }

private:
    /// Moves as far as it can, and spends the rest along what it met. Returns whether that was a floor.
    bool slide(const sdfx::World& world, glm::vec3 motion, bool stops_on_floor) {
        for (int bounce = 0; bounce < 4 && motion != glm::vec3(0); ++bounce) {
            const sdfx::Cast cast =
                world.capsule_sweep(position, position + spine, radius, motion, sdfx::length(motion));
            if (!cast) {
                position += motion;
                break;
            }
            const glm::vec3 moved = sdfx::normalize(motion) * cast->distance;
            position += moved + cast->normal * 0.002f;
            if (stops_on_floor && cast->normal.y > 0.6f) {
                return true;
            }
            motion -= moved + cast->normal * sdfx::dot(motion - moved, cast->normal);
        }
        return false;
    }
};

} // namespace game
