// The gallery's list of pictures. To add one, put a file like this in pictures/:
//
//     Image draw_ball(const gallery::Frame& frame) { ... }
//     const bool added = gallery::add({.name = "ball", .summary = "A ball", .draw = draw_ball});
#pragma once

#include <sdfx/core/parallel.hpp>
#include <sdfx/raster/image.hpp>

#include <functional>
#include <string>
#include <vector>

namespace sdfx::gallery {

/// What a picture is asked for.
struct Frame {
    glm::ivec2 size{0};
    float time = 0; ///< In seconds.
    ParallelLoop loop = {};
};

struct Picture {
    std::string name; ///< Also of its file.
    std::string summary;
    std::function<Image(const Frame&)> draw;
    float aspect = 1.5f;  ///< Width over height.
    float still_time = 0; ///< The moment shown unless another is asked for.
    float period = 0;     ///< The seconds after which an animation repeats; 0 for a still picture.

    /// Its size at a given width.
    [[nodiscard]] glm::ivec2 size(int width) const;
};

/// Returns true, so that a namespace-scope constant can hold the call.
bool add(Picture picture);

/// In the order of their names.
const std::vector<Picture>& pictures();

/// Throws a failure's message, which the program prints.
void require(const Status& status);

} // namespace sdfx::gallery
