using System;
using static Aimcast.AimcastNative;
using static System.Runtime.InteropServices.MemoryMarshal;

namespace Aimcast
{
    public sealed unsafe partial class AimcastWorld
    {
        /// <summary>Makes a shape, which never changes and which any number of entities may share.</summary>
        public ulong CreateSphere(AimcastVec3 center, double radius)
        {
            ulong shape;
            Check(aimcast_shape_create_sphere(Handle, &center, radius, &shape));
            return shape;
        }

        /// <summary>Makes the solid within <paramref name="radius"/> of a segment.</summary>
        public ulong CreateCapsule(AimcastVec3 a, AimcastVec3 b, double radius)
        {
            ulong shape;
            Check(aimcast_shape_create_capsule(Handle, &a, &b, radius, &shape));
            return shape;
        }

        public ulong CreateBox(AimcastVec3 center, AimcastVec3 halfExtents)
        {
            ulong shape;
            Check(aimcast_shape_create_box(Handle, &center, &halfExtents, &shape));
            return shape;
        }

        /// <summary>Makes the convex solid around some points.</summary>
        public ulong CreateHull(ReadOnlySpan<AimcastVec3> points)
        {
            ulong shape;
            fixed (AimcastVec3* first = &GetReference(points))
                Check(aimcast_shape_create_hull(Handle, first, (nuint)points.Length, &shape));
            return shape;
        }

        /// <summary>Makes a surface from three floats for each vertex, and three indices for each triangle.</summary>
        public ulong CreateMesh(ReadOnlySpan<float> vertices, ReadOnlySpan<int> indices)
        {
            if (vertices.Length % 3 != 0)
                throw new ArgumentException("Its length is not a multiple of 3.", nameof(vertices));
            if (indices.Length % 3 != 0)
                throw new ArgumentException("Its length is not a multiple of 3.", nameof(indices));
            AimcastMeshDesc desc;
            ulong shape;
            Check(aimcast_mesh_desc_init(&desc, (nuint)sizeof(AimcastMeshDesc)));
            fixed (float* firstVertex = &GetReference(vertices))
            fixed (int* firstIndex = &GetReference(indices))
            {
                desc.vertices = firstVertex;
                desc.vertex_count = (nuint)(vertices.Length / 3);
                desc.indices = firstIndex;
                desc.triangle_count = (nuint)(indices.Length / 3);
                Check(aimcast_shape_create_mesh(Handle, &desc, &shape));
            }
            return shape;
        }

        /// <summary>Gives up a shape's id. The shape lives on while an entity uses it.</summary>
        public void ReleaseShape(ulong shape) => Check(aimcast_shape_release(Handle, shape));

        /// <summary>
        /// Adds an entity. Start its desc as <see cref="AimcastEntityDesc.Default"/>; the spans replace its arrays.
        /// </summary>
        public ulong Add(AimcastEntityDesc desc, ReadOnlySpan<AimcastPart> parts = default,
            ReadOnlySpan<AimcastLockPoint> points = default)
        {
            ulong entity;
            fixed (AimcastPart* firstPart = &GetReference(parts))
            fixed (AimcastLockPoint* firstPoint = &GetReference(points))
            {
                Attach(ref desc, firstPart, parts.Length, firstPoint, points.Length);
                Check(aimcast_entity_add(Handle, &desc, 1, (nuint)sizeof(AimcastEntityDesc), &entity));
            }
            return entity;
        }

        /// <summary>Gives an entity the fields that <c>AIMCAST_UPDATE_*</c> bits name.</summary>
        public void Update(ulong entity, uint fields, AimcastEntityDesc desc, ReadOnlySpan<AimcastPart> parts = default,
            ReadOnlySpan<AimcastLockPoint> points = default)
        {
            fixed (AimcastPart* firstPart = &GetReference(parts))
            fixed (AimcastLockPoint* firstPoint = &GetReference(points))
            {
                Attach(ref desc, firstPart, parts.Length, firstPoint, points.Length);
                Check(aimcast_entity_update(Handle, &entity, &desc, 1, (nuint)sizeof(AimcastEntityDesc), fields));
            }
        }

        public void Remove(ulong entity) => Check(aimcast_entity_remove(Handle, &entity, 1));

        /// <summary>Removes entities, all or none.</summary>
        public void Remove(ReadOnlySpan<ulong> entities)
        {
            fixed (ulong* first = &GetReference(entities))
                Check(aimcast_entity_remove(Handle, first, (nuint)entities.Length));
        }

        /// <summary>Moves entities, all or none. The next query sees them there.</summary>
        public void Move(ReadOnlySpan<AimcastEntityMove> moves)
        {
            fixed (AimcastEntityMove* first = &GetReference(moves))
                Check(aimcast_entity_move(Handle, first, (nuint)moves.Length, (nuint)sizeof(AimcastEntityMove)));
        }

        /// <summary>Poses parts within their entities, all or none.</summary>
        public void MoveParts(ReadOnlySpan<AimcastPartMove> moves)
        {
            fixed (AimcastPartMove* first = &GetReference(moves))
                Check(aimcast_part_move(Handle, first, (nuint)moves.Length, (nuint)sizeof(AimcastPartMove)));
        }

        /// <summary>Describes an entity, or returns false if it is gone.</summary>
        public bool TryGet(ulong entity, out AimcastEntityInfo info)
        {
            AimcastEntityInfo found = default;
            int status = aimcast_entity_get(Handle, entity, &found, (nuint)sizeof(AimcastEntityInfo));
            if (status != AIMCAST_UNKNOWN_ID) Check(status);
            info = found;
            return status == AIMCAST_OK;
        }

        static void Attach(ref AimcastEntityDesc desc, AimcastPart* parts, int partCount, AimcastLockPoint* points,
            int pointCount)
        {
            desc.parts = parts;
            desc.part_count = (nuint)partCount;
            desc.part_size = (nuint)sizeof(AimcastPart);
            desc.points = points;
            desc.point_count = (nuint)pointCount;
            desc.point_size = (nuint)sizeof(AimcastLockPoint);
        }
    }
}
