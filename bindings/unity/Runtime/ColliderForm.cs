using UnityEngine;

namespace Aimcast
{
    /// <summary>
    /// A collider's size and place, with its transform's scale applied as Unity's physics applies it.
    /// </summary>
    struct ColliderForm
    {
        public enum Kinds { Off, Box, Sphere, Capsule, Surface, Hull, MeshBounds, Unsupported }

        // The least that the library takes for a part's scale, with room for a float's rounding.
        const float LeastScale = 2e-6f;

        public Kinds Kind;

        /// <summary>A box's half extents, half a capsule's segment, or a mesh's scale.</summary>
        public Vector3 Extent;

        public float Radius;
        public Mesh Mesh;

        /// <summary>From the transform's position to the middle, along the world's axes.</summary>
        public Vector3 Offset;

        /// <summary>It keeps to the world's axes, however its transform is turned.</summary>
        public bool IsUpright;

        public bool IsMesh => Kind == Kinds.Surface || Kind == Kinds.Hull;

        public static ColliderForm Read(Collider collider, Transform transform)
        {
            Vector3 scale = transform.lossyScale;
            var size = new Vector3(Mathf.Abs(scale.x), Mathf.Abs(scale.y), Mathf.Abs(scale.z));
            ColliderForm form = default;
            Vector3 center = default;
            switch (collider)
            {
                case BoxCollider box:
                    Vector3 half = 0.5f * Vector3.Scale(box.size, size);
                    form.Kind = Kinds.Box;
                    form.Extent = new Vector3(Mathf.Abs(half.x), Mathf.Abs(half.y), Mathf.Abs(half.z));
                    center = box.center;
                    break;
                case SphereCollider sphere:
                    form.Kind = Kinds.Sphere;
                    form.Radius = Mathf.Abs(sphere.radius) * Mathf.Max(size.x, Mathf.Max(size.y, size.z));
                    center = sphere.center;
                    break;
                case CapsuleCollider capsule:
                    form = Capsule(capsule.radius, capsule.height, capsule.direction, size);
                    center = capsule.center;
                    break;
                case CharacterController controller:
                    form = Capsule(controller.radius, controller.height, 1, size);
                    form.IsUpright = true;
                    center = controller.center;
                    break;
                case MeshCollider meshCollider:
                    form.Mesh = meshCollider.sharedMesh;
                    if (form.Mesh == null) return default;
                    if (!form.Mesh.isReadable)
                    {
                        Bounds bounds = form.Mesh.bounds;
                        form.Kind = Kinds.MeshBounds;
                        form.Extent = 0.5f * Vector3.Scale(bounds.size, size);
                        center = bounds.center;
                        break;
                    }
                    form.Kind = meshCollider.convex ? Kinds.Hull : Kinds.Surface;
                    form.Extent = new Vector3(NotZero(scale.x), NotZero(scale.y), NotZero(scale.z));
                    return form;
                default:
                    form.Kind = Kinds.Unsupported;
                    return form;
            }
            form.Offset = transform.TransformVector(center);
            return form;
        }

        /// <summary>Allows for <c>lossyScale</c>, whose last bits change whenever a parent turns.</summary>
        public bool HasShapeOf(in ColliderForm other) =>
            Kind == other.Kind && ReferenceEquals(Mesh, other.Mesh) && IsClose(Radius, other.Radius, Radius) &&
            IsClose(Extent.x, other.Extent.x, Radius) && IsClose(Extent.y, other.Extent.y, Radius) &&
            IsClose(Extent.z, other.Extent.z, Radius);

        static bool IsClose(float a, float b, float radius) => Mathf.Abs(a - b) <= 1e-5f * (Mathf.Abs(a) + radius);

        static float NotZero(float scale) => Mathf.Abs(scale) < LeastScale ? LeastScale : scale;

        // The height includes the caps, and the radius grows with the larger of the other two axes.
        static ColliderForm Capsule(float radius, float height, int axis, Vector3 size)
        {
            var form = new ColliderForm { Kind = Kinds.Capsule };
            form.Radius = Mathf.Abs(radius) * Mathf.Max(size[(axis + 1) % 3], size[(axis + 2) % 3]);
            form.Extent[axis] = Mathf.Max(0, 0.5f * Mathf.Abs(height) * size[axis] - form.Radius);
            return form;
        }
    }
}
