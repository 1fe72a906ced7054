// Draws a World with the oldest OpenGL, which needs no loader.
#pragma once

#include "digging_game/player.hpp"

#include <sdfx/core/parallel.hpp>

#include <map>
#include <tuple>

namespace game {

class View {
public:
    /// Meshes a frame's worth of chunks, nearest first, and uploads those that changed. True when all are
    /// current.
    bool update(sdfx::World& world, const Player& player, sdfx::ParallelLoop loop);
    void draw(const Player& player, glm::ivec2 size) const;
    static sdfx::Status write_screenshot(const char* path, glm::ivec2 size);

private:
    sdfx::MeshChanges changes_;
    std::map<std::tuple<int, int, int>, unsigned> lists_;
};

} // namespace game
