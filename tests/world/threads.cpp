// Everything that may run at the same time, for ThreadSanitizer to watch.
#include "worlds.hpp"

#include <sdfx/core/thread_pool.hpp>

int main() {
    using namespace sdfx;
    ThreadPool pool(4);
    World world = test::rough_world(1);
    world.remesh(pool);
    const std::vector<std::byte> saved = world.save();
    const Cast expected = world.sphere_sweep({0, 30, 0}, 1, {0, -1, 0}, 99);

    // Readers share a copy, while the original is edited and remeshed.
    const World copy = world;
    std::atomic<int> disagreements = 0;
    std::vector<std::thread> readers;
    readers.reserve(3);
    for (int i = 0; i < 3; ++i) {
        readers.emplace_back([&] {
            for (int round = 0; round < 3; ++round) {
                const Cast cast = copy.sphere_sweep({0, 30, 0}, 1, {0, -1, 0}, 99);
                const bool agrees = cast->distance == expected->distance && copy.save() == saved &&
                                    copy.push_out(cast->position, 0.3f) &&
                                    std::abs(copy.distance(cast->position)) < 0.5f &&
                                    copy.mesh(copy.meshed_chunks()[0]) != nullptr &&
                                    copy.material(cast->position) < 4 && World(copy).can_undo();
                disagreements += agrees ? 0 : 1;
            }
        });
    }
    test::Random random(2);
    for (int i = 0; i < 30; ++i) {
        test::random_edit(world, random, 10);
        world.remesh(pool);
    }
    for (std::thread& reader : readers) {
        reader.join();
    }
    return disagreements;
}
