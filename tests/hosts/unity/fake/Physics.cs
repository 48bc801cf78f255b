using System;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    public class Collider : Component
    {
        internal bool IsOn = true;

        public bool enabled
        {
            get
            {
                Engine.ColliderReads++;
                return Live(IsOn);
            }
            set => IsOn = value;
        }

        public bool isTrigger { get; set; }
        public Rigidbody attachedRigidbody => GetComponentInParent<Rigidbody>(false);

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

        internal override (Vector3, Vector3) Stand
        {
            get
            {
                // The radius grows by the larger of the other two scales.
                Vector3 scale = transform.localScale, size = default;
                int a = (direction + 1) % 3, b = (direction + 2) % 3;
                float width = 2 * radius * Math.Max(Math.Abs(scale[a]), Math.Abs(scale[b]));
                (size[a], size[b]) = (width / Math.Abs(scale[a]), width / Math.Abs(scale[b]));
                size[direction] = Math.Max(height, 2 * radius);
                return (center, size);
            }
        }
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

        internal override (Vector3, Vector3) Stand =>
            sharedMesh != null ? (sharedMesh.bounds.center, sharedMesh.bounds.size) : default;
    }

    public class Rigidbody : Component
    {
        internal Vector3 Velocity;

        public bool isKinematic { get; set; }
        public Vector3 worldCenterOfMass => transform.position;

        public Vector3 GetPointVelocity(Vector3 worldPoint) => Live(Velocity);
    }

    public class WheelCollider : Collider { }

    /// <summary>Its arrays are copied out, and only while it is readable.</summary>
    public sealed class Mesh : Object
    {
        Vector3[] corners = Array.Empty<Vector3>();
        int[] indices = Array.Empty<int>();

        public bool isReadable { get; private set; } = true;
        public int vertexCount => Live(corners.Length);
        public Vector3[] vertices { get => Copy(corners); set => corners = value; }
        public int[] triangles { get => Copy(indices); set => indices = value; }

        public Bounds bounds
        {
            get
            {
                Vector3 min = Live(corners.Length > 0 ? corners[0] : default), max = min;
                foreach (Vector3 corner in corners)
                    for (int axis = 0; axis < 3; axis++)
                        (min[axis], max[axis]) = (Math.Min(min[axis], corner[axis]), Math.Max(max[axis], corner[axis]));
                return new Bounds(0.5f * (min + max), max - min);
            }
        }

        public void UploadMeshData(bool markNoLongerReadable) => isReadable &= !markNoLongerReadable;

        T[] Copy<T>(T[] data) =>
            Live(isReadable) ? (T[])data.Clone() : throw new InvalidOperationException("The mesh is not readable.");
    }

    public struct RaycastHit
    {
        public Collider collider { get; internal set; }
        public float distance { get; internal set; }
    }

    public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }

    public class Physics
    {
        public const int DefaultRaycastLayers = ~(1 << 2);

        public static Vector3 gravity => new Vector3(0, -9.81f, 0);
    }

    public static class PhysicsSceneExtensions
    {
        public static PhysicsScene GetPhysicsScene(this Scene scene) => new PhysicsScene { Id = scene.PhysicsId };
    }

    /// <summary>A query meets only the colliders of its own physics scene. Hits come in no order of distance.</summary>
    public struct PhysicsScene
    {
        internal int Id;

        public static bool operator ==(PhysicsScene lhs, PhysicsScene rhs) => lhs.Id == rhs.Id;
        public static bool operator !=(PhysicsScene lhs, PhysicsScene rhs) => lhs.Id != rhs.Id;
        public override bool Equals(object other) => other is PhysicsScene scene && scene == this;
        public override int GetHashCode() => Id;

        /// <summary>A collider that holds the origin is passed over.</summary>
        public int Raycast(Vector3 origin, Vector3 direction, RaycastHit[] raycastHits, float maxDistance, int layerMask,
            QueryTriggerInteraction queryTriggerInteraction) =>
            SphereCast(origin, 0, direction, raycastHits, maxDistance, layerMask, queryTriggerInteraction);

        /// <summary>A collider that the sphere starts in is a hit at distance 0.</summary>
        public int SphereCast(Vector3 origin, float radius, Vector3 direction, RaycastHit[] results, float maxDistance,
            int layerMask, QueryTriggerInteraction queryTriggerInteraction)
        {
            int count = 0;
            foreach (Collider collider in Engine.Colliders)
            {
                if (count == results.Length) break;
                GameObject owner = collider.Owner;
                if ((layerMask & 1 << owner.layer) == 0 || !collider.IsOn || !owner.activeInHierarchy) continue;
                if (owner.scene.PhysicsId != Id) continue;
                if (collider.isTrigger && queryTriggerInteraction == QueryTriggerInteraction.Ignore) continue;
                (float enter, float leave) = Crossing(collider, origin, direction / direction.magnitude, radius);
                if (enter < leave && enter < maxDistance && (radius > 0 ? leave : enter) > 0)
                    results[count++] = new RaycastHit { collider = collider, distance = Math.Max(enter, 0) };
            }
            return count;
        }

        /// <summary>The distances at which a line enters and leaves the collider's box, grown on every side.</summary>
        static (float, float) Crossing(Collider collider, Vector3 origin, Vector3 direction, float growth)
        {
            (Vector3 center, Vector3 size) = collider.Stand;
            Transform frame = collider.transform;
            Vector3 from = frame.InverseTransformVector(origin - frame.Place) - center,
                along = frame.InverseTransformVector(direction);
            float enter = float.NegativeInfinity, leave = float.PositiveInfinity;
            for (int axis = 0; axis < 3; axis++)
            {
                float half = 0.5f * size[axis] + growth / Math.Abs(frame.localScale[axis]);
                float a = (-half - from[axis]) / along[axis], b = (half - from[axis]) / along[axis];
                enter = Math.Max(enter, Math.Min(a, b));
                leave = Math.Min(leave, Math.Max(a, b));
            }
            return (enter, leave);
        }
    }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene
    {
        /// <summary>0 for a scene that shares the default physics scene.</summary>
        internal int PhysicsId;
    }

    public class SceneManager
    {
        static int physicsScenes;

        public static void MoveGameObjectToScene(GameObject go, Scene scene) => go.RootScene = scene;

        internal static Scene CreateWithLocalPhysics() => new Scene { PhysicsId = ++physicsScenes };
    }
}
