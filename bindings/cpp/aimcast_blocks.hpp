// Block types, sections and cells. Part of aimcast.hpp. MIT OR Apache-2.0.

#ifndef AIMCAST_BLOCKS_HPP
#define AIMCAST_BLOCKS_HPP

#include "aimcast_base.hpp"

namespace aimcast {

inline AimcastBlockDesc default_block_desc() {
    return detail::initialised<AimcastBlockDesc>(AIMCAST_FUNCTION(aimcast_block_desc_init));
}

namespace detail {

class BlockCalls : public WorldOwner {
public:
    // Block types

    Status register_block(uint32_t id, Span<const AimcastBlockShape> shapes, const AimcastBlockDesc *desc = nullptr) {
        return AIMCAST_FUNCTION(aimcast_block_register)(handle_, id, desc, shapes.data, shapes.size, sizeof *shapes.data);
    }
    Status register_vanilla_block(uint32_t id, const char *state) {
        return AIMCAST_FUNCTION(aimcast_block_register_vanilla)(handle_, id, state);
    }
    Status set_block_layers(uint32_t id, uint32_t layers) {
        return AIMCAST_FUNCTION(aimcast_block_set_layers)(handle_, id, layers);
    }
    Status get_block(uint32_t id, AimcastBlockInfo &info) const {
        return AIMCAST_FUNCTION(aimcast_block_get)(handle_, id, &info, sizeof info);
    }
    Status block_boxes(uint32_t id, uint32_t kind, Span<AimcastBox> boxes, AimcastCount &count) const {
        return AIMCAST_FUNCTION(aimcast_block_boxes)(handle_, id, kind, boxes.data, boxes.size, &count);
    }
    Status block_occlusion(uint32_t id, uint32_t face, uint32_t neighbor, uint32_t &occlusion) const {
        return AIMCAST_FUNCTION(aimcast_block_occlusion)(handle_, id, face, neighbor, &occlusion);
    }

    // Sections

    Status load_section(AimcastCell section, Span<const uint32_t> palette, const uint16_t (&indices)[AIMCAST_SECTION_CELLS]) {
        return AIMCAST_FUNCTION(aimcast_section_load)(handle_, &section, palette.data, palette.size, indices);
    }
    Status load_packed_section(AimcastCell section, Span<const uint32_t> palette, uint32_t bits, Span<const uint64_t> words) {
        return AIMCAST_FUNCTION(aimcast_section_load_packed)(handle_, &section, palette.data, palette.size, bits, words.data,
                                                             words.size);
    }
    Status unload_section(AimcastCell section) { return AIMCAST_FUNCTION(aimcast_section_unload)(handle_, &section); }
    Status unload_column(int32_t x, int32_t z) { return AIMCAST_FUNCTION(aimcast_column_unload)(handle_, x, z); }

    // Cells

    Status set_cell(AimcastCell cell, uint32_t id) { return AIMCAST_FUNCTION(aimcast_cell_set)(handle_, &cell, id); }
    Status override_cell(AimcastCell cell, Span<const AimcastBlockShape> shapes) {
        return AIMCAST_FUNCTION(aimcast_cell_override)(handle_, &cell, shapes.data, shapes.size, sizeof *shapes.data);
    }
    Status get_cell(AimcastCell cell, uint32_t &id) const { return AIMCAST_FUNCTION(aimcast_cell_get)(handle_, &cell, &id); }
    Status cell_at(const AimcastVec3 &point, AimcastCell &cell) const {
        return AIMCAST_FUNCTION(aimcast_cell_at)(handle_, &point, &cell);
    }
    Status cell_boxes(AimcastCell cell, Span<AimcastBox> boxes, AimcastCount &count,
                      const AimcastFilter *filter = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_cell_boxes)(handle_, &cell, filter, boxes.data, boxes.size, &count);
    }
    Status eye_probe(const AimcastVec3 &eye, double width, AimcastEyeInfo &info) const {
        return AIMCAST_FUNCTION(aimcast_eye_probe)(handle_, &eye, width, &info, sizeof info);
    }
};

}  // namespace detail

}  // namespace aimcast

#endif  // AIMCAST_BLOCKS_HPP
