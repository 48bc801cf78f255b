using System.Collections.Generic;
using UnityEngine;
using static Aimcast.AimcastNative;

namespace Aimcast
{
    /// <summary>Keeps one enabled target's entity the same as its object, and sends only what has changed.</summary>
    sealed class TargetMirror
    {
        static readonly List<Collider> found = new List<Collider>();
        static readonly Buffer<AimcastPart> parts = new Buffer<AimcastPart>();

        /// <summary>Its place in the scene's list, or -1 while the target is disabled.</summary>
        public int Index = -1;

        /// <summary>The phase of the frame in which it was last read.</summary>
        public long ReadPhase = AimcastScene.Never;

        readonly AimcastTarget target;
        readonly Transform root;
        readonly GameObject gameObject;
        readonly List<ColliderMirror> colliders = new List<ColliderMirror>();
        readonly List<ColliderMirror> body = new List<ColliderMirror>();
        readonly Buffer<AimcastLockPoint> points = new Buffer<AimcastLockPoint>();
        SceneStore store;
        AimcastEntityDesc desc;
        TargetFrame frame;
        BodyBounds bounds;
        Rigidbody rigidbody;
        VelocityMeter earlyMeter, lateMeter;
        Vector3 velocity;
        bool mustCollect = true, mustRereadMeshes, isRefused, hasWarned;

        public TargetMirror(AimcastTarget target)
        {
            this.target = target;
            root = target.transform;
            gameObject = target.gameObject;
        }

        public ulong Entity { get; private set; }

        public int ColliderCount => colliders.Count;

        /// <summary>The collider behind a hit's part.</summary>
        public Collider ColliderOf(uint part) => body[(int)part].Collider;

        public void Invalidate(bool rereadMeshes)
        {
            AimcastScene.Hurry(this);
            mustCollect = true;
            mustRereadMeshes |= rereadMeshes;
            if (!rereadMeshes) return;
            // At once, so that targets which are refreshed together share the new shape.
            foreach (ColliderMirror collider in colliders) collider.ForgetMesh(store);
        }

        public bool MayTouch(in Region region, long phase) => mustCollect || isRefused || bounds.MayTouch(region, phase);

        public void Read(SceneStore current, long phase)
        {
            if (store != current)
            {
                // A pooled target may have slept through the end of its world.
                Release();
                (store, desc) = (current, AimcastEntityDesc.Default);
            }
            ReadPhase = phase;
            (TargetFrame lastFrame, Vector3 lastVelocity) = (frame, velocity);
            frame = new TargetFrame(root);

            bool isReshaped = mustCollect || isRefused;
            if (mustCollect) Collect();
            velocity = ReadVelocity(phase);
            int earlierMoves = store.PartMoves.Count;
            isReshaped |= ReadColliders(out bool hasBody);
            uint fields = ReadFields(hasBody) | ReadPoints();
            // A part that shared the entity's layer must not follow it to another.
            isReshaped |= target.useColliderLayers && (fields & AIMCAST_UPDATE_LAYERS) != 0;

            if (isReshaped)
            {
                // The parts are numbered afresh, and their poses go with them.
                store.PartMoves.Truncate(earlierMoves);
                Rebuild();
                return;
            }
            if (Entity != 0 && fields != 0) Send(fields);
            bool isStill = frame.Position.Equals(lastFrame.Position) && frame.Rotation.Equals(lastFrame.Rotation) &&
                velocity.Equals(lastVelocity);
            if (Entity != 0 && !isStill)
                store.Moves.Add(new AimcastEntityMove { entity = Entity, position = desc.position,
                    rotation = desc.rotation, velocity = desc.velocity });
        }

        /// <summary>Sends the whole entity, as it was last read.</summary>
        public void Rebuild()
        {
            body.Clear();
            parts.Clear();
            foreach (ColliderMirror collider in colliders)
            {
                if (collider.Shape == 0) continue;
                body.Add(collider);
                AimcastPart part = collider.Part;
                if (collider.Layers != desc.layers) part.layers = collider.Layers;
                parts.Add(part);
            }
            // An entity cannot be without parts. It keeps its last ones, and is disabled.
            if (body.Count > 0) Send(AIMCAST_UPDATE_ALL);
            else if (Entity != 0) Send(AIMCAST_UPDATE_FLAGS);
        }

        /// <summary>Takes the entity out of the world, and keeps its shapes for when the target is enabled again.</summary>
        public void Leave()
        {
            RemoveEntity();
            earlyMeter = lateMeter = default;
        }

        /// <summary>Gives up all that it has in the world, which may have been disposed.</summary>
        public void Release()
        {
            Leave();
            foreach (ColliderMirror collider in colliders) collider.Release(store);
            colliders.Clear();
            body.Clear();
            store = null;
            mustCollect = true;
            ReadPhase = AimcastScene.Never;
        }

        void Collect()
        {
            root.TryGetComponent(out rigidbody);
            root.GetComponentsInChildren(true, found);
            for (int i = found.Count - 1; i >= 0; i--)
                if (!ReferenceEquals(found[i].GetComponentInParent<AimcastTarget>(true), target)) found.RemoveAt(i);
            if (Entity == 0 && !hasWarned) WarnIfBodiless();

            for (int i = colliders.Count - 1; i >= 0; i--)
            {
                if (colliders[i].HasOutdatedMesh) colliders[i].ForgetMesh(store);
                else if (!mustRereadMeshes && found.Remove(colliders[i].Collider)) continue;
                colliders[i].Release(store);
                colliders.RemoveAt(i);
            }
            foreach (Collider collider in found) colliders.Add(new ColliderMirror(collider, root));
            found.Clear();
            mustCollect = mustRereadMeshes = false;
        }

        void WarnIfBodiless()
        {
            foreach (Collider collider in found)
                if (target.includeTriggers || !collider.isTrigger) return;
            string cause =
                found.Count > 0 ? "its colliders are all triggers. Turn on Include Triggers" : "it has no 3D collider";
            Debug.LogWarning($"Aimcast cannot pick or lock on to '{target.name}': {cause}.", target);
            hasWarned = true;
        }

        Vector3 ReadVelocity(long phase)
        {
            // Each phase has its own meter. The other one may know better, if this phase reads the target only rarely.
            bool isLate = AimcastScene.IsLate(phase);
            ref VelocityMeter meter = ref isLate ? ref lateMeter : ref earlyMeter;
            ref VelocityMeter other = ref isLate ? ref earlyMeter : ref lateMeter;
            Vector3 measured = meter.Sample(frame.Position);
            if (other.Age < meter.Age) measured = other.Velocity;
            // Physics moves a body in steps of its own, which frames would measure unevenly.
            bool isSimulated = rigidbody != null && !rigidbody.isKinematic;
            return target.VelocityOverride ??
                (isSimulated ? rigidbody.GetPointVelocity(rigidbody.worldCenterOfMass) : measured);
        }

        /// <summary>Queues the parts that have moved, and returns whether any has changed in another way.</summary>
        bool ReadColliders(out bool hasBody)
        {
            // Weapons and movement capsules tend to come first or last, so the middle collider is the likeliest bone.
            bounds = new BodyBounds(frame, colliders.Count > 0 ? colliders[colliders.Count / 2].Bone : null);
            bool isReshaped = false;
            uint part = 0;
            foreach (ColliderMirror collider in colliders)
            {
                ColliderMirror.Change change = collider.Read(store, frame, target);
                isReshaped |= change == ColliderMirror.Change.Shape;
                if (collider.Shape == 0) continue;
                if (change == ColliderMirror.Change.Pose) QueuePartMove(part, collider.Part);
                bounds.Include(collider.Center, collider.Radius);
                part++;
            }
            hasBody = part > 0;
            return isReshaped;
        }

        uint ReadFields(bool hasBody)
        {
            uint layers = 1u << gameObject.layer;
            uint flags = AIMCAST_ENTITY_PICKABLE | (target.targetable ? AIMCAST_ENTITY_TARGETABLE : 0) |
                (hasBody ? 0 : AIMCAST_ENTITY_DISABLED);
            uint changed = (layers != desc.layers ? AIMCAST_UPDATE_LAYERS : 0) |
                (flags != desc.flags ? AIMCAST_UPDATE_FLAGS : 0) |
                (target.priority != desc.priority ? AIMCAST_UPDATE_PRIORITY : 0) |
                ((uint)target.team != desc.group ? AIMCAST_UPDATE_GROUP : 0) |
                (target.cameraDistance != desc.camera_distance ? AIMCAST_UPDATE_CAMERA_DISTANCE : 0);
            desc.layers = layers;
            desc.flags = flags;
            desc.priority = target.priority;
            desc.group = (uint)target.team;
            desc.camera_distance = target.cameraDistance;
            desc.velocity = velocity.ToAimcast();
            desc.position = frame.Position.ToAimcast();
            desc.rotation = frame.Rotation.ToAimcast();
            return changed;
        }

        uint ReadPoints()
        {
            int count = target.lockPoints?.Count ?? 0;
            bool hasChanged = count != points.Count;
            if (hasChanged) points.Clear();
            for (int i = 0; i < count; i++)
            {
                AimcastTarget.LockPoint source = target.lockPoints[i];
                var point = new AimcastLockPoint { flags = AIMCAST_POINT_DISABLED };
                if (source != null && source.transform != null && source.transform.gameObject.activeInHierarchy)
                {
                    Vector3 position = source.transform.position, offset = frame.Inverse * (position - frame.Position);
                    bounds.Include(position, 0);
                    point = new AimcastLockPoint { offset = offset.ToAimcast(), priority = source.priority };
                }
                if (i == points.Count) points.Add(point);
                ref AimcastLockPoint sent = ref points.Span[i];
                if (sent.flags == point.flags && sent.priority == point.priority &&
                    sent.offset.ToUnity() == point.offset.ToUnity()) continue;
                sent = point;
                hasChanged = true;
            }
            return hasChanged ? AIMCAST_UPDATE_POINTS : 0;
        }

        void QueuePartMove(uint index, in AimcastPart part)
        {
            if (Entity != 0)
                store.PartMoves.Add(new AimcastPartMove { entity = Entity, part = index, position = part.position,
                    rotation = part.rotation });
        }

        void Send(uint fields)
        {
            try
            {
                if (Entity != 0)
                {
                    store.World.Update(Entity, fields, desc, parts.Span, points.Span);
                }
                else
                {
                    Entity = store.World.Add(desc, parts.Span, points.Span);
                    store.Targets.Add(Entity, target);
                }
                isRefused = false;
            }
            catch (AimcastException error)
            {
                // Each reading tries again, so the target comes back once it is put right.
                if (!isRefused) Debug.LogWarning($"Aimcast leaves out '{target.name}': {error.Message}.", target);
                isRefused = true;
                RemoveEntity();
            }
        }

        void RemoveEntity()
        {
            if (Entity == 0) return;
            store.Targets.Remove(Entity);
            if (store.World.Handle != 0) store.World.Remove(Entity);
            Entity = 0;
        }
    }
}
