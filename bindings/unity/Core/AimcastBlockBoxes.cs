using System;

namespace Aimcast
{
    /// <summary>One shape of a block: an <see cref="AimcastBlockShape"/> whose boxes are a managed array.</summary>
    public sealed class AimcastBlockBoxes
    {
        /// <summary>The shape's kind and conditions. Its own pointer and count are not read.</summary>
        public AimcastBlockShape Shape;

        readonly AimcastBox[] boxes;

        /// <summary>
        /// An unconditional <c>AIMCAST_BLOCK_SHAPE_*</c>, in cells from the cell's minimum corner. With no boxes it is
        /// empty, where leaving it out would give its default.
        /// </summary>
        public AimcastBlockBoxes(uint kind, params AimcastBox[] boxes)
        {
            Shape.kind = kind;
            this.boxes = boxes ?? throw new ArgumentNullException(nameof(boxes));
        }

        /// <summary>The boxes of all the shapes in one array, so that one pin holds them.</summary>
        internal static AimcastBox[] Concatenate(AimcastBlockBoxes[] shapes)
        {
            if (shapes == null || Array.IndexOf(shapes, null) >= 0) throw new ArgumentNullException(nameof(shapes));
            int count = 0;
            foreach (AimcastBlockBoxes shape in shapes) count += shape.boxes.Length;
            var all = new AimcastBox[count];
            int start = 0;
            foreach (AimcastBlockBoxes shape in shapes)
            {
                shape.boxes.CopyTo(all, start);
                start += shape.boxes.Length;
            }
            return all;
        }

        /// <summary>The raw shapes, which point into the pinned result of <see cref="Concatenate"/>.</summary>
        internal static unsafe AimcastBlockShape[] Describe(AimcastBlockBoxes[] shapes, AimcastBox* pinned)
        {
            var raw = new AimcastBlockShape[shapes.Length];
            for (int i = 0; i < raw.Length; i++)
            {
                raw[i] = shapes[i].Shape;
                raw[i].boxes = pinned;
                raw[i].box_count = (nuint)shapes[i].boxes.Length;
                pinned += shapes[i].boxes.Length;
            }
            return raw;
        }
    }
}
