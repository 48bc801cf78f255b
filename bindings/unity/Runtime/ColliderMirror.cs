using UnityEngine;
using Kinds = Aimcast.ColliderForm.Kinds;

namespace Aimcast
{
    /// <summary>Keeps one collider's shape in the world, and its pose within its target.</summary>
    sealed class ColliderMirror
    {
        public enum Change { None, Pose, Shape }

        readonly Transform transform;
        readonly GameObject gameObject;
        readonly bool isOnRoot;
        ColliderForm form;
        MeshShapes.Entry mesh;
        Vector3 position;
        Quaternion rotation;
        bool hasWarned;

        public ColliderMirror(Collider collider, Transform root)
        {
            Collider = collider;
            transform = collider.transform;
            gameObject = collider.gameObject;
            isOnRoot = ReferenceEquals(transform, root);
        }

        public Collider Collider { get; }

        /// <summary>Its transform, or null if that is the target's own.</summary>
        public Transform Bone => isOnRoot ? null : transform;

        /// <summary>The bit of its object's layer, or 0 if it is on its target's.</summary>
        public uint Layers { get; private set; }

        /// <summary>Where its part is in the world.</summary>
        public Vector3 Center { get; private set; }

        /// <summary>No point of its shape is farther than this from <see cref="Center"/>.</summary>
        public float Radius =>
            mesh == null ? form.Extent.magnitude + form.Radius
            : Vector3.Scale(mesh.Bounds.center, form.Extent).magnitude +
                0.5f * Vector3.Scale(mesh.Bounds.size, form.Extent).magnitude;

        public bool HasOutdatedMesh => mesh != null && mesh.IsOutdated;

        /// <summary>0 while the collider is off, or cannot be mirrored.</summary>
        public ulong Shape { get; private set; }

        public AimcastPart Part
        {
            get
            {
                AimcastPart part = AimcastPart.Of(Shape);
                part.position = position.ToAimcast();
                part.rotation = rotation.ToAimcast();
                if (form.IsMesh) part.scale = form.Extent.ToAimcast();
                return part;
            }
        }

        public Change Read(SceneStore store, in TargetFrame frame, AimcastTarget target)
        {
            bool isOn = Collider != null && Collider.enabled && (target.includeTriggers || !Collider.isTrigger) &&
                (isOnRoot || (gameObject.activeInHierarchy && transform.IsChildOf(frame.Root)));
            ColliderForm next = isOn ? ColliderForm.Read(Collider, transform) : default;
            bool hasMoved = isOn && Place(next, frame);
            uint lastLayers = Layers;
            Layers = isOn && target.useColliderLayers ? 1u << gameObject.layer : 0;
            if (next.HasShapeOf(form))
                return Shape == 0 ? Change.None : Layers != lastLayers ? Change.Shape : hasMoved ? Change.Pose : Change.None;

            // A mesh's scale belongs to its part, so its shape stays.
            bool keepsShape = next.IsMesh && next.Kind == form.Kind && ReferenceEquals(next.Mesh, form.Mesh);
            if (!keepsShape) Release(store);
            form = next;
            if (!keepsShape) Create(store);
            return Change.Shape;
        }

        public void ForgetMesh(SceneStore store)
        {
            if (mesh != null) store.Meshes.Forget(mesh);
        }

        public void Release(SceneStore store)
        {
            if (mesh != null) store.Meshes.Release(mesh);
            else if (Shape != 0 && store.World.Handle != 0) store.World.ReleaseShape(Shape);
            mesh = null;
            Shape = 0;
            form = default;
        }

        bool Place(in ColliderForm next, in TargetFrame frame)
        {
            Vector3 origin = isOnRoot ? default : transform.position - frame.Position;
            Vector3 offset = frame.Inverse * (origin + next.Offset);
            Center = frame.Position + origin + next.Offset;
            Quaternion turn =
                next.IsUpright ? frame.Inverse : isOnRoot ? Quaternion.identity : frame.Inverse * transform.rotation;
            // Quaternion's == would pass over a sixth of a degree.
            if (offset == position && turn.Equals(rotation)) return false;
            position = offset;
            rotation = turn;
            return true;
        }

        void Create(SceneStore store)
        {
            try
            {
                switch (form.Kind)
                {
                    case Kinds.Box:
                        Shape = store.World.CreateBox(default, form.Extent.ToAimcast());
                        break;
                    case Kinds.Sphere:
                        Shape = store.World.CreateSphere(default, form.Radius);
                        break;
                    case Kinds.Capsule:
                        Vector3 end = form.Extent;
                        Shape = store.World.CreateCapsule((-end).ToAimcast(), end.ToAimcast(), form.Radius);
                        break;
                    case Kinds.Surface:
                    case Kinds.Hull:
                        mesh = store.Meshes.Acquire(form.Mesh, form.Kind == Kinds.Hull);
                        Shape = mesh.Shape;
                        break;
                    case Kinds.MeshBounds:
                        Shape = store.World.CreateBox(default, form.Extent.ToAimcast());
                        Warn("uses the bounds of", "its mesh is not readable. Turn on Read/Write for its exact shape");
                        break;
                    case Kinds.Unsupported:
                        Warn("leaves out",
                            "only box, sphere, capsule and mesh colliders and character controllers can be mirrored");
                        break;
                }
            }
            catch (AimcastException error)
            {
                Warn("leaves out", error.Message);
            }
        }

        void Warn(string action, string cause)
        {
            if (!hasWarned)
                Debug.LogWarning($"Aimcast {action} the {Collider.GetType().Name} on '{Collider.name}': {cause}.",
                    Collider);
            hasWarned = true;
        }
    }

    /// <summary>A target's pose, read once for all its colliders and lock points.</summary>
    readonly struct TargetFrame
    {
        public readonly Transform Root;
        public readonly Vector3 Position;
        public readonly Quaternion Rotation, Inverse;

        public TargetFrame(Transform root)
        {
            Root = root;
            Position = root.position;
            Rotation = root.rotation;
            Inverse = Quaternion.Inverse(Rotation);
        }
    }
}
