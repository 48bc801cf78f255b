using System;
using System.Collections.Generic;
using System.Reflection;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    /// <summary>Once destroyed it equals null, and throws when it is used.</summary>
    public class Object
    {
        internal bool IsDestroyed;
        string label = "";

        public string name
        {
            get => Live(this is Component component ? component.Owner.label : label);
            set => label = value;
        }

        /// <summary>Takes effect at the end of the frame.</summary>
        public static void Destroy(Object obj) => Engine.Doomed.Add(obj);

        public static void DestroyImmediate(Object obj) => obj.Die();

        public static bool operator ==(Object x, Object y) =>
            x is null ? y is null || y.IsDestroyed : y is null ? x.IsDestroyed : ReferenceEquals(x, y);
        public static bool operator !=(Object x, Object y) => !(x == y);
        public override bool Equals(object other) => this == other as Object;
        public override int GetHashCode() => base.GetHashCode();

        internal virtual void Die() => IsDestroyed = true;

        internal T Live<T>(T value) =>
            IsDestroyed ? throw new InvalidOperationException($"The {GetType().Name} has been destroyed.") : value;
    }

    public enum PrimitiveType { Cube = 3 }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> Components = new List<Component>();
        internal readonly Transform Place;
        internal Scene RootScene;
        bool isActive = true;
        int ownLayer;

        public GameObject(string name)
        {
            this.name = name;
            Place = AddComponent<Transform>();
        }

        public Transform transform => Live(Place);
        public Scene scene => Live(Place.Parent is null ? RootScene : Place.Parent.Owner.scene);
        public int layer { get => Live(ownLayer); set => ownLayer = value; }
        public bool activeInHierarchy =>
            Live(isActive) && (Place.Parent is null || Place.Parent.Owner.activeInHierarchy);

        public static GameObject CreatePrimitive(PrimitiveType type) =>
            new GameObject(type.ToString()).AddComponent<BoxCollider>().gameObject;

        public void SetActive(bool value)
        {
            isActive = Live(value);
            Engine.SettleScripts();
        }

        public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));

        public Component AddComponent(Type componentType)
        {
            Type required = componentType.GetCustomAttribute<RequireComponent>()?.m_Type0;
            if (required != null && !Components.Exists(required.IsInstanceOfType)) AddComponent(required);
            var component = (Component)Activator.CreateInstance(componentType);
            component.Owner = this;
            Components.Add(component);
            Engine.Add(component);
            return component;
        }

        public T GetComponent<T>()
        {
            foreach (Component component in Live(Components))
                if (component is T match) return match;
            return default;
        }

        internal override void Die()
        {
            if (IsDestroyed) return;
            SetActive(false);
            foreach (Transform child in Place.Children.ToArray()) child.Owner.Die();
            Place.SetParent(null, false);
            foreach (Component component in Components.ToArray()) component.Die();
            base.Die();
        }
    }

    public class Component : Object
    {
        internal GameObject Owner;

        public GameObject gameObject => Live(Owner);
        public Transform transform => Live(Owner.Place);

        public T GetComponent<T>() => gameObject.GetComponent<T>();

        public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) != null;

        public T GetComponentInParent<T>(bool includeInactive)
        {
            for (Transform at = transform; at is object; at = at.Parent)
                if ((includeInactive || at.Owner.activeInHierarchy) && at.TryGetComponent(out T found)) return found;
            return default;
        }

        public void GetComponentsInChildren<T>(bool includeInactive, List<T> result)
        {
            result.Clear();
            Gather(transform, includeInactive, result);
        }

        internal override void Die()
        {
            Owner.Components.Remove(this);
            Engine.Remove(this);
            base.Die();
        }

        static void Gather<T>(Transform at, bool includeInactive, List<T> result)
        {
            if (!includeInactive && !at.Owner.activeInHierarchy) return;
            foreach (Component component in at.Owner.Components)
                if (component is T match) result.Add(match);
            foreach (Transform child in at.Children) Gather(child, includeInactive, result);
        }
    }

    public class Behaviour : Component
    {
        bool isOn = true;

        public bool enabled
        {
            get => Live(isOn);
            set
            {
                isOn = Live(value);
                Engine.SettleScripts();
            }
        }

        public bool isActiveAndEnabled => enabled && Owner.activeInHierarchy;
    }

    public class MonoBehaviour : Behaviour
    {
        readonly Dictionary<string, Action> messages = new Dictionary<string, Action>();

        /// <summary>It has had OnEnable, and no OnDisable since.</summary>
        internal bool IsRunning;

        bool isAwake, hasStarted;

        public bool useGUILayout { get; set; } = true;

        internal int Order => GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0;

        internal void AwakeOnce()
        {
            if (isAwake) return;
            isAwake = true;
            Send("Awake");
        }

        internal void StartOnce()
        {
            if (hasStarted || !IsRunning) return;
            hasStarted = true;
            Send("Start");
        }

        internal void Send(string message)
        {
            if (!messages.TryGetValue(message, out Action action))
            {
                MethodInfo method = GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic);
                messages[message] = action = method == null ? null
                    : (Action)Delegate.CreateDelegate(typeof(Action), this, method);
            }
            action?.Invoke();
        }

        internal override void Die()
        {
            enabled = false;
            if (isAwake) Send("OnDestroy");
            base.Die();
        }
    }

    public class Transform : Component
    {
        internal readonly List<Transform> Children = new List<Transform>();
        internal Transform Parent;

        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get; set; } = Quaternion.identity;
        public Vector3 localScale { get; set; } = new Vector3(1, 1, 1);

        public Vector3 position
        {
            get
            {
                Engine.PositionReads++;
                return Live(Place);
            }
            set => localPosition = Live(Parent is null ? value
                : Parent.InverseTransformVector(value - Parent.position));
        }

        /// <summary>A parent that is mirrored reverses its child's turn about the axes in the mirror.</summary>
        public Quaternion rotation
        {
            get
            {
                Quaternion turn = Live(localRotation);
                for (Transform at = Parent; at is object; at = at.Parent)
                {
                    float x = at.localScale.x < 0 ? -1 : 1, y = at.localScale.y < 0 ? -1 : 1,
                        z = at.localScale.z < 0 ? -1 : 1;
                    turn = at.localRotation * new Quaternion(y * z * turn.x, x * z * turn.y, x * y * turn.z, turn.w);
                }
                return turn;
            }
            set => localRotation = Parent is null ? value : Quaternion.Inverse(Parent.rotation) * value;
        }

        /// <summary>The diagonal of what is left of the matrix once the rotation is undone.</summary>
        public Vector3 lossyScale
        {
            get
            {
                Quaternion undo = Quaternion.Inverse(rotation);
                return new Vector3((undo * TransformVector(new Vector3(1, 0, 0))).x,
                    (undo * TransformVector(new Vector3(0, 1, 0))).y,
                    (undo * TransformVector(new Vector3(0, 0, 1))).z);
            }
        }

        internal Vector3 Place => Parent is null ? localPosition : Parent.Place + Parent.TransformVector(localPosition);

        public Vector3 forward => rotation * new Vector3(0, 0, 1);

        /// <summary>From 0 to 360, and without roll.</summary>
        public Vector3 eulerAngles => new Vector3((360 - MathF.Asin(forward.y) / Mathf.Radians) % 360,
            (360 + MathF.Atan2(forward.x, forward.z) / Mathf.Radians) % 360, 0);

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) =>
            (this.position, this.rotation) = (position, rotation);

        public void SetParent(Transform parent, bool worldPositionStays)
        {
            Vector3 before = position;
            Transform old = Parent;
            old?.Children.Remove(this);
            Parent = parent;
            parent?.Children.Add(this);
            if (worldPositionStays) position = before;
            old?.TellOfChildren();
            parent?.TellOfChildren();
        }

        public bool IsChildOf(Transform parent) =>
            ReferenceEquals(Live(this), parent.Live(parent)) || (Parent is object && Parent.IsChildOf(parent));

        public Vector3 TransformVector(Vector3 vector)
        {
            Vector3 inParent = localRotation * Vector3.Scale(Live(localScale), vector);
            return Parent is null ? inParent : Parent.TransformVector(inParent);
        }

        public Vector3 InverseTransformVector(Vector3 vector)
        {
            Vector3 scaled = Quaternion.Inverse(localRotation) * (Parent is null ? vector
                : Parent.InverseTransformVector(vector));
            return new Vector3(scaled.x / localScale.x, scaled.y / localScale.y, scaled.z / localScale.z);
        }

        void TellOfChildren()
        {
            foreach (Component component in Owner.Components)
                (component as MonoBehaviour)?.Send("OnTransformChildrenChanged");
        }
    }
}
