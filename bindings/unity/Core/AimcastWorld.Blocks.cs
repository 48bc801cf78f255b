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

        /// <summary>Registers one of Minecraft's blocks, such as <c>oak_fence[north=true]</c>.</summary>
        public void RegisterVanillaBlock(uint id, string state)
        {
            if (state == null) throw new ArgumentNullException(nameof(state));
            if (state.IndexOf('\0') >= 0) throw new ArgumentException("It holds a zero character.", nameof(state));
            fixed (byte* text = Encoding.UTF8.GetBytes(state + "\0"))
                Check(aimcast_block_register_vanilla(Handle, id, text));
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

        public void UnloadSection(AimcastCell section) => Check(aimcast_section_unload(Handle, &section));

        public void SetCell(AimcastCell cell, uint id) => Check(aimcast_cell_set(Handle, &cell, id));

        public uint GetCell(AimcastCell cell)
        {
            uint id;
            Check(aimcast_cell_get(Handle, &cell, &id));
            return id;
        }

        /// <summary>For an array whose length the library takes on trust.</summary>
        static void RequireLength(int length, long needed, string name)
        {
            if (length < needed) throw new ArgumentException($"It has {length} items, but needs {needed}.", name);
        }
    }
}
