#include "gallery/gallery.hpp"

#include <algorithm>
#include <stdexcept>

namespace sdfx::gallery {
namespace {

std::vector<Picture>& registry() {
    static std::vector<Picture> list;
    return list;
}

} // namespace

glm::ivec2 Picture::size(int width) const {
    return {width, std::max(1, static_cast<int>(std::lround(static_cast<float>(width) / aspect)))};
}

bool add(Picture picture) {
    const auto later = std::find_if(registry().begin(), registry().end(),
                                    [&](const Picture& other) { return other.name > picture.name; });
    registry().insert(later, std::move(picture));
    return true;
}

const std::vector<Picture>& pictures() {
    return registry();
}

void require(const Status& status) {
    if (!status) {
        throw std::runtime_error(status.message());
    }
}

} // namespace sdfx::gallery
