#include "gallery/lettering.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace sdfx::gallery {
namespace {

// An x is 4 units high, ascenders reach 6.5 and descenders -2.5.
struct Stroke {
    glm::vec2 from;
    glm::vec2 to;
};

using Strokes = std::vector<Stroke>;

Strokes operator+(Strokes a, const Strokes& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

Strokes line(float x0, float y0, float x1, float y1) {
    return {{{x0, y0}, {x1, y1}}};
}

Strokes stem(float x, float bottom, float top) {
    return line(x, bottom, x, top);
}

/// Part of an ellipse, between angles in degrees.
Strokes arc(glm::vec2 center, glm::vec2 radii, float from, float to) {
    constexpr int parts = 20;
    const auto point = [&](int part) {
        const float angle = glm::radians(glm::mix(from, to, static_cast<float>(part) / parts));
        return center + radii * glm::vec2(std::cos(angle), std::sin(angle));
    };
    Strokes strokes;
    for (int part = 0; part < parts; ++part) {
        strokes.push_back({point(part), point(part + 1)});
    }
    return strokes;
}

Strokes bowl(float from = 0, float to = 360) {
    return arc({1.8f, 2}, {1.8f, 2}, from, to);
}

Strokes arch(float left, float width) {
    return arc({left + width / 2, 2.5f}, {width / 2, 1.5f}, 0, 180) + stem(left + width, 0, 2.5f);
}

Strokes glyph(char letter) {
    static const Strokes letters[26] = {
        bowl() + stem(3.6f, 0, 4),
        bowl() + stem(0, 0, 6.5f),
        bowl(45, 315),
        bowl() + stem(3.6f, 0, 6.5f),
        bowl(0, 320) + line(0, 2, 3.6f, 2),
        stem(0.8f, 0, 5.2f) + arc({2, 5.2f}, {1.2f, 1.3f}, 75, 180) + line(0, 4, 2.2f, 4),
        bowl() + stem(3.6f, -0.8f, 4) + arc({1.8f, -0.8f}, {1.8f, 1.7f}, 215, 360),
        stem(0, 0, 6.5f) + arch(0, 3.1f),
        stem(0, 0, 4) + stem(0, 5.7f, 5.9f),
        stem(1, -1.5f, 4) + stem(1, 5.7f, 5.9f) + arc({0, -1.5f}, {1, 1}, 270, 360),
        stem(0, 0, 6.5f) + line(0, 1.4f, 2.7f, 4) + line(1, 2.3f, 2.9f, 0),
        stem(0, 0, 6.5f),
        stem(0, 0, 4) + arch(0, 2.6f) + arch(2.6f, 2.6f),
        stem(0, 0, 4) + arch(0, 3.1f),
        bowl(),
        bowl() + stem(0, -2.5f, 4),
        bowl() + stem(3.6f, -2.5f, 4),
        stem(0, 0, 4) + arc({1.6f, 2.4f}, {1.6f, 1.6f}, 75, 180),
        arc({1.35f, 3}, {1.25f, 1}, 30, 270) + arc({1.35f, 1}, {1.35f, 1}, -155, 90),
        stem(0.8f, 1.1f, 5.5f) + arc({1.9f, 1.1f}, {1.1f, 1.1f}, 180, 285) + line(0, 4, 2.2f, 4),
        stem(0, 1.5f, 4) + arc({1.55f, 1.5f}, {1.55f, 1.5f}, 180, 360) + stem(3.1f, 0, 4),
        line(0, 4, 1.6f, 0) + line(1.6f, 0, 3.2f, 4),
        line(0, 4, 1.2f, 0) + line(1.2f, 0, 2.5f, 4) + line(2.5f, 4, 3.8f, 0) + line(3.8f, 0, 5, 4),
        line(0, 0, 3, 4) + line(0, 4, 3, 0),
        line(0, 4, 1.6f, 0) + line(0.6f, -2.5f, 3.2f, 4),
        line(0, 4, 3, 4) + line(3, 4, 0, 0) + line(0, 0, 3, 0),
    };
    if (letter == '_') {
        return line(0, -0.8f, 2.6f, -0.8f);
    }
    return letter >= 'a' && letter <= 'z' ? letters[letter - 'a'] : Strokes{};
}

float distance_to(const Strokes& strokes, glm::vec2 p) {
    float nearest = 1e9f;
    for (const Stroke& stroke : strokes) {
        const glm::vec2 along = stroke.to - stroke.from;
        const float t = std::clamp(glm::dot(p - stroke.from, along) / glm::dot(along, along), 0.0f, 1.0f);
        nearest = std::min(nearest, glm::distance(p, stroke.from + along * t));
    }
    return nearest;
}

float advance(const Strokes& strokes) {
    float right = strokes.empty() ? 1.0f : 0.0f;
    for (const Stroke& stroke : strokes) {
        right = std::max({right, stroke.from.x, stroke.to.x});
    }
    return right + 1.4f;
}

} // namespace

void draw_label(std::string_view text, glm::vec2 center, float x_height, const glm::vec3& color,
                Image& image) {
    constexpr float half_weight = 0.33f;
    const float unit = x_height / 4;
    glm::vec2 pen = center + glm::vec2(0.7f * unit, 0);
    for (const char letter : text) {
        pen.x -= advance(glyph(letter)) * unit / 2;
    }
    for (const char letter : text) {
        const Strokes strokes = glyph(letter);
        const glm::ivec2 low = glm::max(glm::ivec2(pen - glm::vec2(1, 8) * unit) - 1, 0);
        const glm::ivec2 high =
            glm::min(glm::ivec2(pen + glm::vec2(advance(strokes), 4) * unit) + 2, image.size);
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) {
                const glm::vec2 p = (glm::vec2(x, y) + 0.5f - pen) / glm::vec2(unit, -unit);
                const float coverage =
                    std::clamp(0.5f - (distance_to(strokes, p) - half_weight) * unit, 0.0f, 1.0f);
                image.at(x, y) = glm::mix(image.at(x, y), glm::vec4(color, 1), coverage);
            }
        }
        pen.x += advance(strokes) * unit;
    }
}

} // namespace sdfx::gallery
