using System;
using System.Text;
using static Aimcast.AimcastNative;
using static System.Runtime.InteropServices.MemoryMarshal;

namespace Aimcast
{
    public sealed unsafe partial class AimcastWorld
    {
        /// <summary>Registers a block whose every shape follows from its outline, given in cells.</summary>
        public void RegisterBlock(uint id, ReadOnlySpan<AimcastBox> outline)
        {
            fixed (AimcastBox* boxes = &GetReference(outline))
            {
                var shape = new AimcastBlockShape { boxes = boxes, box_count = (nuint)outline.Length,
                    kind = AIMCAST_BLOCK_SHAPE_OUTLINE };
                Check(aimcast_block_register(Handle, id, null, &shape, 1, (nuint)sizeof(AimcastBlockShape)));
            }
        }

        /// <summary>
        /// Registers a block with its flags, fluid and shapes. Start the desc as <see cref="AimcastBlockDesc.Default"/>.
        /// A kind of shape that is not listed takes its default.
        /// </summary>
        public void RegisterCustomBlock(uint id, AimcastBlockDesc desc, params AimcastBlockBoxes[] shapes)
        {
            fixed (AimcastBox* boxes = AimcastBlockBoxes.Concatenate(shapes))
            fixed (AimcastBlockShape* first = AimcastBlockBoxes.Describe(shapes, boxes))
                Check(aimcast_block_register(Handle, id, &desc, first, (nuint)shapes.Length,
                    (nuint)sizeof(AimcastBlockShape)));
        }

        /// <summary>Registers one of Minecraft's blocks, such as <c>oak_fence[north=true]</c>.</summary>
        public void RegisterVanillaBlock(uint id, string state)
        {
            if (state == null) throw new ArgumentNullException(nameof(state));
            if (state.IndexOf('\0') >= 0) throw new ArgumentException("It holds a zero character.", nameof(state));
            fixed (byte* text = Encoding.UTF8.GetBytes(state + "\0"))
                Check(aimcast_block_register_vanilla(Handle, id, text));
        }

        /// <summary>Gives a registered block the layers by which a filter can pass through it.</summary>
        public void SetBlockLayers(uint id, uint layers) => Check(aimcast_block_set_layers(Handle, id, layers));

        /// <summary>Describes a registered block: its sturdy faces, flags, fluid and layers.</summary>
        public AimcastBlockInfo GetBlock(uint id)
        {
            AimcastBlockInfo info;
            Check(aimcast_block_get(Handle, id, &info, (nuint)sizeof(AimcastBlockInfo)));
            return info;
        }

        /// <summary>Writes a block's <c>AIMCAST_BLOCK_SHAPE_*</c>, in cells, and returns how many boxes fitted.</summary>
        public int GetBlockBoxes(uint id, uint kind, Span<AimcastBox> boxes)
        {
            AimcastCount found;
            fixed (AimcastBox* first = boxes)
                Check(aimcast_block_boxes(Handle, id, kind, first, (nuint)boxes.Length, &found));
            return (int)found.count;
        }

        /// <summary>The <c>AIMCAST_OCCLUSION_*</c> bits for a block, with another beyond one of its faces.</summary>
        public uint GetBlockOcclusion(uint id, uint face, uint neighbor)
        {
            uint occlusion;
            Check(aimcast_block_occlusion(Handle, id, face, neighbor, &occlusion));
            return occlusion;
        }

        /// <summary>
        /// Loads or replaces a section. Its 4,096 indices are positions in the palette, or block ids if that is empty.
        /// With a palette of one there need be none.
        /// </summary>
        public void LoadSection(AimcastCell section, ReadOnlySpan<uint> palette, ReadOnlySpan<ushort> indices)
        {
            // The library must see null for no indices, and an empty slice still points somewhere.
            if (indices.IsEmpty) indices = default;
            else RequireLength(indices.Length, (long)AIMCAST_SECTION_CELLS, nameof(indices));
            fixed (uint* ids = &GetReference(palette))
            fixed (ushort* cells = &GetReference(indices))
                Check(aimcast_section_load(Handle, &section, ids, (nuint)palette.Length, cells));
        }

        /// <summary>Loads or replaces a section from Minecraft's packed form, with this many bits for each cell.</summary>
        public void LoadPackedSection(AimcastCell section, ReadOnlySpan<uint> palette, uint bits, ReadOnlySpan<ulong> words)
        {
            fixed (uint* ids = &GetReference(palette))
            fixed (ulong* first = &GetReference(words))
                Check(aimcast_section_load_packed(Handle, &section, ids, (nuint)palette.Length, bits, first,
                    (nuint)words.Length));
        }

        public void UnloadSection(AimcastCell section) => Check(aimcast_section_unload(Handle, &section));

        /// <summary>Unloads every section whose x and z, counted in sections, are these.</summary>
        public void UnloadColumn(int x, int z) => Check(aimcast_column_unload(Handle, x, z));

        public void SetCell(AimcastCell cell, uint id) => Check(aimcast_cell_set(Handle, &cell, id));

        public uint GetCell(AimcastCell cell)
        {
            uint id;
            Check(aimcast_cell_get(Handle, &cell, &id));
            return id;
        }

        /// <summary>Gives one cell shapes of its own, as a moving piston needs. With none, the override ends.</summary>
        public void OverrideCell(AimcastCell cell, params AimcastBlockBoxes[] shapes)
        {
            fixed (AimcastBox* boxes = AimcastBlockBoxes.Concatenate(shapes))
            fixed (AimcastBlockShape* first = AimcastBlockBoxes.Describe(shapes, boxes))
                Check(aimcast_cell_override(Handle, &cell, first, (nuint)shapes.Length,
                    (nuint)sizeof(AimcastBlockShape)));
        }

        /// <summary>The cell that holds a point of the world.</summary>
        public AimcastCell CellAt(AimcastVec3 point)
        {
            AimcastCell cell;
            Check(aimcast_cell_at(Handle, &point, &cell));
            return cell;
        }

        /// <summary>Writes the cell's shape that the query names, in world space, and returns how many boxes fitted.</summary>
        public int GetCellBoxes(AimcastCell cell, Span<AimcastBox> boxes, in AimcastQuery query = default)
        {
            AimcastFilter filter;
            AimcastCount found;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastBox* first = boxes)
                Check(aimcast_cell_boxes(Handle, &cell, query.Raw(ignore, &filter), first, (nuint)boxes.Length, &found));
            return (int)found.count;
        }

        /// <summary>Says whether an entity of this width suffocates, and which fluid its eye is in.</summary>
        public AimcastEyeInfo ProbeEye(AimcastVec3 eye, double width)
        {
            AimcastEyeInfo info;
            Check(aimcast_eye_probe(Handle, &eye, width, &info, (nuint)sizeof(AimcastEyeInfo)));
            return info;
        }

        /// <summary>For an array whose length the library takes on trust.</summary>
        static void RequireLength(int length, long needed, string name)
        {
            if (length < needed) throw new ArgumentException($"It has {length} items, but needs {needed}.", name);
        }
    }
}
