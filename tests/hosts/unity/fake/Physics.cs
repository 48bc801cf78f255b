using System;

namespace UnityEngine
{
    public class Collider : Component
    {
        bool isOn = true;

        public bool enabled { get => Live(isOn); set => isOn = value; }
        public bool isTrigger { get; set; }

        /// <summary>The box, in the transform's frame, that the fake's rays meet in place of the true shape.</summary>
        internal virtual (Vector3 Center, Vector3 Size) Stand => default;
    }

    public class BoxCollider : Collider
    {
        public Vector3 center { get; set; }
        public Vector3 size { get; set; } = new Vector3(1, 1, 1);

        internal override (Vector3, Vector3) Stand => (center, size);
    }

    public class SphereCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;

        internal override (Vector3, Vector3) Stand => (center, 2 * radius * new Vector3(1, 1, 1));
    }

    public class CapsuleCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
        public float height { get; set; } = 2;
        public int direction { get; set; } = 1;
    }

    public class CharacterController : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
        public float height { get; set; } = 2;

        internal override (Vector3, Vector3) Stand => (center, new Vector3(2 * radius, height, 2 * radius));
    }

    public class MeshCollider : Collider
    {
        public Mesh sharedMesh { get; set; }
        public bool convex { get; set; }
    }

    public class WheelCollider : Collider { }

    /// <summary>Its arrays are copied out, and only while it is readable.</summary>
    public sealed class Mesh : Object
    {
        Vector3[] corners = Array.Empty<Vector3>();
        int[] indices = Array.Empty<int>();

        public bool isReadable { get; private set; } = true;
        public Vector3[] vertices { get => Copy(corners); set => corners = value; }
        public int[] triangles { get => Copy(indices); set => indices = value; }

        public void UploadMeshData(bool markNoLongerReadable) => isReadable &= !markNoLongerReadable;

        T[] Copy<T>(T[] data) =>
            Live(isReadable) ? (T[])data.Clone() : throw new InvalidOperationException("The mesh is not readable.");
    }

    public struct RaycastHit
    {
        public Collider collider { get; internal set; }
    }

    public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }

    public class Physics
    {
        public const int DefaultRaycastLayers = ~(1 << 2);

        /// <summary>Hits come in no order of distance, and a collider that holds the origin is passed over.</summary>
        public static int RaycastNonAlloc(Vector3 origin, Vector3 direction, RaycastHit[] results, float maxDistance,
            int layerMask,
            QueryTriggerInteraction queryTriggerInteraction)
        {
            int count = 0;
            foreach (Collider collider in Engine.Colliders)
            {
                if (count == results.Length) break;
                if (!collider.enabled || !collider.Owner.activeInHierarchy ||
                    (layerMask & 1 << collider.Owner.layer) == 0) continue;
                if (collider.isTrigger && queryTriggerInteraction == QueryTriggerInteraction.Ignore) continue;
                if (Meets(collider, origin, maxDistance / direction.magnitude * direction))
                    results[count++].collider = collider;
            }
            return count;
        }

        static bool Meets(Collider collider, Vector3 origin, Vector3 way)
        {
            (Vector3 center, Vector3 size) = collider.Stand;
            Transform frame = collider.transform;
            Vector3 from = frame.InverseTransformVector(origin - frame.position) - center,
                along = frame.InverseTransformVector(way);
            float enter = float.NegativeInfinity, leave = 1;
            for (int axis = 0; axis < 3; axis++)
            {
                float a = (-0.5f * size[axis] - from[axis]) / along[axis],
                    b = (0.5f * size[axis] - from[axis]) / along[axis];
                enter = Math.Max(enter, Math.Min(a, b));
                leave = Math.Min(leave, Math.Max(a, b));
            }
            return enter > 0 && enter < leave;
        }
    }
}
