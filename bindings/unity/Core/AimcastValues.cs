// Constructors and defaults for the generated structs. Nothing here may add a field.

using System;
using static Aimcast.AimcastNative;

namespace Aimcast
{
    public partial struct AimcastVec2
    {
        public AimcastVec2(double x, double y) => (this.x, this.y) = (x, y);
    }

    public partial struct AimcastVec3
    {
        public AimcastVec3(double x, double y, double z) => (this.x, this.y, this.z) = (x, y, z);
    }

    public partial struct AimcastQuat
    {
        public AimcastQuat(double x, double y, double z, double w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);

        public static AimcastQuat Identity => new AimcastQuat(0, 0, 0, 1);
    }

    public partial struct AimcastCell
    {
        public AimcastCell(int x, int y, int z) => (this.x, this.y, this.z) = (x, y, z);

        /// <summary>The cell beyond an <c>AIMCAST_FACE_*</c>: where a block that is placed against a hit goes.</summary>
        public readonly AimcastCell Neighbor(uint face) => face switch
        {
            AIMCAST_FACE_DOWN => new AimcastCell(x, y - 1, z),
            AIMCAST_FACE_UP => new AimcastCell(x, y + 1, z),
            AIMCAST_FACE_NORTH => new AimcastCell(x, y, z - 1),
            AIMCAST_FACE_SOUTH => new AimcastCell(x, y, z + 1),
            AIMCAST_FACE_WEST => new AimcastCell(x - 1, y, z),
            AIMCAST_FACE_EAST => new AimcastCell(x + 1, y, z),
            _ => throw new ArgumentOutOfRangeException(nameof(face), face, "It is no AIMCAST_FACE_*."),
        };
    }

    public partial struct AimcastBox
    {
        public AimcastBox(AimcastVec3 min, AimcastVec3 max) => (this.min, this.max) = (min, max);
    }

    public partial struct AimcastRay
    {
        public AimcastRay(AimcastVec3 origin, AimcastVec3 direction, double maxDistance = double.PositiveInfinity) =>
            (this.origin, this.direction, max_distance) = (origin, direction, maxDistance);
    }

    public unsafe partial struct AimcastWorldDesc
    {
        /// <summary>The conventions of an <c>AIMCAST_HOST_*</c>.</summary>
        public static AimcastWorldDesc For(uint host)
        {
            AimcastWorldDesc desc;
            AimcastException.Check(aimcast_world_desc_init(&desc, (nuint)sizeof(AimcastWorldDesc), host));
            return desc;
        }
    }

    public unsafe partial struct AimcastBlockDesc
    {
        public static AimcastBlockDesc Default
        {
            get
            {
                AimcastBlockDesc desc;
                AimcastException.Check(aimcast_block_desc_init(&desc, (nuint)sizeof(AimcastBlockDesc)));
                return desc;
            }
        }
    }

    public unsafe partial struct AimcastPart
    {
        /// <summary>A shape at the entity's position, neither turned nor scaled.</summary>
        public static AimcastPart Of(ulong shape)
        {
            AimcastPart part;
            AimcastException.Check(aimcast_part_init(&part, (nuint)sizeof(AimcastPart)));
            part.shape = shape;
            return part;
        }
    }

    public unsafe partial struct AimcastEntityDesc
    {
        public static AimcastEntityDesc Default
        {
            get
            {
                AimcastEntityDesc desc;
                AimcastException.Check(aimcast_entity_desc_init(&desc, (nuint)sizeof(AimcastEntityDesc)));
                return desc;
            }
        }
    }

    public unsafe partial struct AimcastFilter
    {
        public static AimcastFilter Default
        {
            get
            {
                AimcastFilter filter;
                AimcastException.Check(aimcast_filter_init(&filter, (nuint)sizeof(AimcastFilter)));
                return filter;
            }
        }
    }

    public unsafe partial struct AimcastCamera
    {
        /// <summary>The default camera of an <c>AIMCAST_HOST_*</c>.</summary>
        public static AimcastCamera For(uint host)
        {
            AimcastCamera camera;
            AimcastException.Check(aimcast_camera_init(&camera, (nuint)sizeof(AimcastCamera), host));
            return camera;
        }

        /// <summary>
        /// Makes the lens a column-major matrix, from coordinates relative to <see cref="position"/> to clip space.
        /// </summary>
        public void SetMatrix(ReadOnlySpan<double> columns)
        {
            if (columns.Length != 16) throw new ArgumentException("A matrix has 16 entries.", nameof(columns));
            lens = AIMCAST_LENS_MATRIX;
            fixed (double* first = matrix) columns.CopyTo(new Span<double>(first, 16));
        }

        public readonly AimcastRay RayAt(double x, double y)
        {
            AimcastRay ray;
            fixed (AimcastCamera* self = &this) AimcastException.Check(aimcast_camera_ray(self, x, y, &ray));
            return ray;
        }

        public readonly AimcastProjection Project(AimcastVec3 point)
        {
            AimcastProjection projection;
            fixed (AimcastCamera* self = &this)
                AimcastException.Check(aimcast_camera_project(self, &point, &projection,
                    (nuint)sizeof(AimcastProjection)));
            return projection;
        }
    }
}
