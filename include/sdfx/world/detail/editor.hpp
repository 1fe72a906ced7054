// Works out what an edit makes of each chunk, without touching the world.
#pragma once

#include <sdfx/world/detail/brush.hpp>
#include <sdfx/world/results.hpp>

#include <optional>

#include <sdfx/core/push_macros.hpp>

namespace sdfx::detail {

enum class EditKind { dig, fill, smooth, paint };

struct EditRequest {
    EditKind kind;
    MaterialId material = 0;
    float strength = 1;
};

struct EditedChunk {
    glm::ivec3 coordinate;
    Chunk chunk;
    LatticeBox changed;
};

/// Checks an edit, and finds its frame and the samples that it may change.
inline Status plan_edit(const ChunkStore& store, const WorldSettings& settings, const EditRequest& request,
                        const Bounds& bounds, const glm::dvec3& at, WorldFrame& frame, LatticeBox& samples) {
    if (!detail::is_finite(request.strength) || request.strength < 0 || request.strength > 1) {
        return Status::error(StatusCode::invalid_argument, "the strength must be from 0 to 1, but is %g",
                             static_cast<double>(request.strength));
    }
    Status status = make_frame(store.spacing, at, frame);
    status = status ? sdfx::validate(bounds) : status;
    status = status ? frame.validate(bounds.low) : status;
    status = status ? frame.validate(bounds.high) : status;
    if (!status) {
        return status;
    }
    // The samples that are less than the band away.
    const double margin =
        request.kind == EditKind::dig || request.kind == EditKind::fill ? world_band_cells - 1 : 0;
    samples = frame.samples_around(frame.to_local(bounds.low) - margin, frame.to_local(bounds.high) + margin);
    const glm::dvec3 size(chunks_of(samples).high - chunks_of(samples).low + 1);
    if (size.x * size.y * size.z > static_cast<double>(settings.max_edit_chunks)) {
        return Status::error(StatusCode::limit_exceeded,
                             "the bounds span %g x %g x %g chunks, but max_edit_chunks is %zu", size.x,
                             size.y, size.z, settings.max_edit_chunks);
    }
    return {};
}

inline namespace SDFX_ISA {

class Editor {
public:
    Editor(const ChunkStore& store, const EditRequest& request)
        : store_(store), request_(request),
          protects_(!store.undiggable.empty() && request.kind != EditKind::fill &&
                    request.kind != EditKind::paint) {}

    std::vector<EditedChunk> run(const WorldFrame& frame, const LatticeBox& samples, BrushSampler sample) {
        std::vector<EditedChunk> edited;
        chunks_of(samples).for_each([&](const glm::ivec3& coordinate) {
            coordinate_ = coordinate;
            old_ = &store_.at(coordinate);
            neighbors_.reset();
            changed_ = {};
            part_ = part_in_chunk(samples, coordinate);
            if (!can_change()) {
                return;
            }
            ChunkCoordinates at;
            for (int i = 0; i < chunk_side; ++i) {
                const glm::vec3 position = frame.from_local(glm::dvec3(
                    coordinate * chunk_side + glm::clamp(glm::ivec3(i), part_.low, part_.high) - frame.base));
                at.axes[0][i] = position.x;
                at.axes[1][i] = position.y;
                at.axes[2][i] = position.z;
            }
            const StoredDistance uniform = sample(at, part_, brush_);
            Chunk chunk = uniform == deep_air    ? *old_
                          : uniform == deep_rock ? edit_inside_brush()
                                                 : edit_samples();
            if (!changed_.empty()) {
                edited.push_back({coordinate, std::move(chunk), changed_});
            }
        });
        return edited;
    }

    void report_volumes(double spacing, Edit& edit) const {
        double total = 0;
        for (int material = 0; material < 256; ++material) {
            if (steps_[material] != 0) {
                const double volume = std::abs(static_cast<double>(steps_[material])) / steps_per_cell *
                                      spacing * spacing * spacing;
                edit.materials.push_back({static_cast<MaterialId>(material), static_cast<float>(volume)});
                total += volume;
            }
        }
        edit.volume = static_cast<float>(total);
    }

private:
    /// How much of the cube around a sample is solid, in steps.
    static int occupancy(int distance) {
        return std::clamp(steps_per_cell / 2 - distance, 0, steps_per_cell);
    }

    [[nodiscard]] bool can_change() {
        switch (request_.kind) {
        case EditKind::dig:
            return !old_->is_deep_air();
        case EditKind::fill:
            return old_->distances || !old_->has_solid;
        case EditKind::smooth:
            return neighbors().may_have_surface();
        default:
            return old_->has_solid && (old_->materials || old_->material != request_.material);
        }
    }

    const Neighborhood& neighbors() {
        return neighbors_ ? *neighbors_ : neighbors_.emplace(store_, coordinate_);
    }

    template <class Visit>
    void for_each_solid_neighbor(int x, int y, int z, Visit visit) {
        for (const glm::ivec3& at :
             {glm::ivec3(x, y - 1, z), glm::ivec3(x - 1, y, z), glm::ivec3(x + 1, y, z),
              glm::ivec3(x, y, z - 1), glm::ivec3(x, y, z + 1), glm::ivec3(x, y + 1, z)}) {
            const Chunk& chunk = whole_chunk().contains(at) ? *old_ : neighbors().chunk_at(at.x, at.y, at.z);
            if (const StoredDistance distance = chunk.distance_at(at.x, at.y, at.z); distance < 0) {
                visit(distance, chunk.material_at(at.x, at.y, at.z));
            }
        }
    }

    /// An air sample beside the surface stands for some of its deepest neighbor's material.
    MaterialId old_material(int x, int y, int z) {
        if (old_->distance_at(x, y, z) < 0) {
            return old_->material_at(x, y, z);
        }
        std::pair<StoredDistance, MaterialId> deepest{0, old_->material};
        for_each_solid_neighbor(x, y, z, [&](StoredDistance distance, MaterialId material) {
            deepest = std::min(deepest, {distance, material});
        });
        return deepest.second;
    }

    /// The air beside undiggable rock is kept too, or its surface would move.
    bool is_protected(int x, int y, int z) {
        if (old_->distance_at(x, y, z) < 0) {
            return store_.undiggable.contains(old_->material_at(x, y, z));
        }
        bool found = false;
        for_each_solid_neighbor(x, y, z, [&](StoredDistance /*distance*/, MaterialId material) {
            found = found || store_.undiggable.contains(material);
        });
        return found;
    }

    /// The brush is deep rock all over the chunk.
    Chunk edit_inside_brush() {
        const bool is_plain = !old_->distances && !old_->materials && request_.kind != EditKind::smooth;
        if (!is_plain || part_.low != whole_chunk().low || part_.high != whole_chunk().high) {
            std::fill_n(brush_, chunk_samples, deep_rock);
            return edit_samples();
        }
        if (protects_ && store_.undiggable.contains(old_->material)) {
            return *old_;
        }
        changed_ = whole_chunk();
        steps_[request_.kind == EditKind::fill ? request_.material : old_->material] +=
            std::int64_t{chunk_samples} * steps_per_cell;
        return request_.kind == EditKind::dig ? Chunk{} : Chunk::rock(request_.material);
    }

    Chunk edit_samples() {
        has_materials_ = false;
        if (request_.kind != EditKind::paint) {
            old_->copy_distances(distances_);
        }
        part_.for_each_row(
            [&](int y, int z) { request_.kind == EditKind::paint ? paint_row(y, z) : reshape_row(y, z); });
        Chunk chunk = *old_;
        if (!changed_.empty() && request_.kind != EditKind::paint) {
            distances_.update_solid_bits(changed_);
            chunk.set_distances(distances_);
        }
        if (has_materials_) {
            chunk.set_materials(materials_);
        } else if (!changed_.empty()) {
            chunk.trim_materials();
        }
        return chunk;
    }

    void set_material(int x, int y, int z, MaterialId material) {
        if (!has_materials_ && !old_->materials && material == old_->material) {
            return;
        }
        if (!std::exchange(has_materials_, true)) {
            old_->copy_materials(materials_);
        }
        materials_.values[sample_index(x, y, z)] = material;
    }

    void paint_row(int y, int z) {
        for_each_row_bit(
            solid_bits_of(brush_ + sample_index(0, y, z)) & old_->solid_bits(y, z) & part_.row_mask(),
            [&](int x) {
                if (const MaterialId material = old_->material_at(x, y, z); material != request_.material) {
                    steps_[material] += steps_per_cell;
                    set_material(x, y, z, request_.material);
                    changed_.include({x, y, z});
                }
            });
    }

    /// Toward the mean of the sample and its six neighbors. The effect fades in over the brush's outer two
    /// cells.
    StoredDistance smoothed(int x, int y, int z, StoredDistance brush) {
        const Neighborhood& around = neighbors();
        const int own = old_->distance_at(x, y, z);
        const int pull = around.distance_at(x - 1, y, z) + around.distance_at(x + 1, y, z) +
                         around.distance_at(x, y - 1, z) + around.distance_at(x, y + 1, z) +
                         around.distance_at(x, y, z - 1) + around.distance_at(x, y, z + 1) - 6 * own;
        const float weight =
            request_.strength * sdfx::min(-static_cast<float>(brush) / (2 * steps_per_cell), 1);
        // Farther out the band's limit would bend even a plane.
        const int result = std::abs(own) < 2 * steps_per_cell
                               ? own + static_cast<int>(weight * static_cast<float>(pull) / 7)
                               : own;
        return static_cast<StoredDistance>(result == 0 ? 1 : result);
    }

    void reshape_row(int y, int z) {
        StoredDistance before[chunk_side];
        StoredDistance after[chunk_side];
        std::memcpy(before, old_->row(y, z), sizeof before);
        std::memcpy(after, brush_ + sample_index(0, y, z), sizeof after);
        if (request_.kind == EditKind::dig) {
            for (int x = 0; x < chunk_side; ++x) {
                after[x] = std::max(before[x], static_cast<StoredDistance>(-after[x]));
            }
        } else if (request_.kind == EditKind::fill) {
            for (int x = 0; x < chunk_side; ++x) {
                after[x] = std::min(before[x], after[x]);
            }
        } else {
            for (int x = 0; x < chunk_side; ++x) {
                after[x] = after[x] < 0 ? smoothed(x, y, z, after[x]) : before[x];
            }
        }
        // The sign bits of these tell which samples change, and which change their volume.
        StoredDistance differs[chunk_side];
        StoredDistance weighs[chunk_side];
        for (int x = 0; x < chunk_side; ++x) {
            differs[x] = after[x] != before[x] ? -1 : 0;
            weighs[x] = occupancy(after[x]) != occupancy(before[x]) ? -1 : 0;
        }
        std::uint32_t changes = solid_bits_of(differs) & part_.row_mask();
        for_each_row_bit(protects_ ? changes : 0,
                         [&](int x) { changes &= is_protected(x, y, z) ? ~(1U << x) : ~0U; });
        if (changes == 0) {
            return;
        }
        StoredDistance* const row = distances_.values + sample_index(0, y, z);
        if (changes == solid_bits_of(differs)) {
            std::memcpy(row, after, sizeof after);
        } else {
            for_each_row_bit(changes, [&](int x) { row[x] = after[x]; });
        }
        changed_.include({std::countr_zero(changes), y, z});
        changed_.include({31 - std::countl_zero(changes), y, z});
        for_each_row_bit(solid_bits_of(weighs) & changes, [&](int x) {
            const MaterialId material =
                request_.kind == EditKind::fill ? request_.material : old_material(x, y, z);
            steps_[material] += occupancy(after[x]) - occupancy(before[x]);
            if (after[x] < 0 && before[x] > 0) {
                set_material(x, y, z, material);
            }
        });
    }

    const ChunkStore& store_;
    EditRequest request_;
    bool protects_;
    std::int64_t steps_[256] = {}; ///< The change in each material's volume.

    // The chunk in hand.
    glm::ivec3 coordinate_{0};
    const Chunk* old_ = nullptr;
    std::optional<Neighborhood> neighbors_;
    LatticeBox part_;
    LatticeBox changed_;
    bool has_materials_ = false;
    StoredDistance brush_[chunk_samples];
    ChunkDistances distances_;
    ChunkMaterials materials_;
};

} // namespace SDFX_ISA
} // namespace sdfx::detail

#include <sdfx/core/pop_macros.hpp>
