// A small fake of the engine. What is public has Unity's own name and signature; what is internal is for the tests
// alone.

using System;
using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Tests")]

namespace UnityEngine
{
    public struct Mathf
    {
        internal const float Radians = (float)(Math.PI / 180);

        public const float Deg2Rad = Radians, Rad2Deg = 1 / Radians;

        public static float Tan(float f) => MathF.Tan(f);
        public static float Atan(float f) => MathF.Atan(f);
        public static float Min(float a, float b) => a < b ? a : b;
        public static float Abs(float f) => Math.Abs(f);
        public static float Max(float a, float b) => a > b ? a : b;
        public static float Clamp(float value, float min, float max) => value < min ? min : value > max ? max : value;
        public static float Clamp01(float value) => Clamp(value, 0, 1);
        public static float DeltaAngle(float current, float target) => (float)Math.IEEERemainder(target - current, 360);
        public static float MoveTowardsAngle(float current, float target, float maxDelta) =>
            current + Clamp(DeltaAngle(current, target), -maxDelta, maxDelta);
    }

    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);

        public static Vector2 zero => default;
        public float magnitude => MathF.Sqrt(x * x + y * y);

        public static Vector2 Min(Vector2 lhs, Vector2 rhs) => new Vector2(Math.Min(lhs.x, rhs.x), Math.Min(lhs.y, rhs.y));
        public static Vector2 Max(Vector2 lhs, Vector2 rhs) => new Vector2(Math.Max(lhs.x, rhs.x), Math.Max(lhs.y, rhs.y));
        public static Vector2 ClampMagnitude(Vector2 vector, float maxLength) =>
            vector.magnitude > maxLength ? maxLength / vector.magnitude * vector : vector;
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static Vector2 operator *(float d, Vector2 a) => new Vector2(d * a.x, d * a.y);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);

        public static Vector3 zero => default;
        public static Vector3 up => new Vector3(0, 1, 0);
        public float magnitude => MathF.Sqrt(Dot(this, this));
        public Vector3 normalized => magnitude > 1e-5f ? this / magnitude : default;

        public float this[int index]
        {
            get => index switch { 0 => x, 1 => y, 2 => z, _ => throw new IndexOutOfRangeException() };
            set => (index == 0 ? ref x : ref index == 1 ? ref y : ref z) = value;
        }

        public static float Dot(Vector3 lhs, Vector3 rhs) => lhs.x * rhs.x + lhs.y * rhs.y + lhs.z * rhs.z;
        public static Vector3 Cross(Vector3 lhs, Vector3 rhs) =>
            new Vector3(lhs.y * rhs.z - lhs.z * rhs.y, lhs.z * rhs.x - lhs.x * rhs.z, lhs.x * rhs.y - lhs.y * rhs.x);
        public static Vector3 ClampMagnitude(Vector3 vector, float maxLength) =>
            vector.magnitude > maxLength ? maxLength * vector.normalized : vector;
        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
        public static Vector3 operator /(Vector3 a, float d) => new Vector3(a.x / d, a.y / d, a.z / d);
        public static Vector3 operator -(Vector3 a) => -1 * a;
        public static Vector3 operator *(float d, Vector3 a) => new Vector3(d * a.x, d * a.y, d * a.z);

        // As in Unity, == is approximate and Equals is exact.
        public static bool operator ==(Vector3 lhs, Vector3 rhs) => (lhs - rhs).magnitude < 1e-5f;
        public static bool operator !=(Vector3 lhs, Vector3 rhs) => !(lhs == rhs);
        public bool Equals(Vector3 other) => x == other.x && y == other.y && z == other.z;
        public override bool Equals(object other) => other is Vector3 vector && Equals(vector);
        public override int GetHashCode() => x.GetHashCode();
    }

    public struct Bounds
    {
        public Bounds(Vector3 center, Vector3 size) => (this.center, this.size) = (center, size);

        public Vector3 center { get; }
        public Vector3 size { get; }
    }

    public struct Quaternion
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);

        public static Quaternion identity => new Quaternion(0, 0, 0, 1);

        public static Quaternion Inverse(Quaternion rotation) =>
            new Quaternion(-rotation.x, -rotation.y, -rotation.z, rotation.w);

        // About z, then x, then y.
        public static Quaternion Euler(float x, float y, float z) => About(1, y) * About(0, x) * About(2, z);

        public static Quaternion operator *(Quaternion lhs, Quaternion rhs)
        {
            Vector3 a = new Vector3(lhs.x, lhs.y, lhs.z), b = new Vector3(rhs.x, rhs.y, rhs.z);
            Vector3 v = lhs.w * b + rhs.w * a + Vector3.Cross(a, b);
            return new Quaternion(v.x, v.y, v.z, lhs.w * rhs.w - Vector3.Dot(a, b));
        }

        public static Vector3 operator *(Quaternion rotation, Vector3 point)
        {
            var axis = new Vector3(rotation.x, rotation.y, rotation.z);
            return point + 2 * Vector3.Cross(axis, Vector3.Cross(axis, point) + rotation.w * point);
        }

        public bool Equals(Quaternion other) => x == other.x && y == other.y && z == other.z && w == other.w;

        static Quaternion About(int axis, float degrees)
        {
            Vector3 v = default;
            v[axis] = MathF.Sin(0.5f * degrees * Mathf.Radians);
            return new Quaternion(v.x, v.y, v.z, MathF.Cos(0.5f * degrees * Mathf.Radians));
        }
    }

    public struct Matrix4x4
    {
        public float m00, m10, m20, m30, m01, m11, m21, m31, m02, m12, m22, m32, m03, m13, m23, m33;

        public unsafe float this[int index]
        {
            get { fixed (float* first = &m00) return first[index]; }
            set { fixed (float* first = &m00) first[index] = value; }
        }

        public static Matrix4x4 operator *(Matrix4x4 lhs, Matrix4x4 rhs)
        {
            Matrix4x4 product = default;
            for (int i = 0; i < 16; i++)
                for (int k = 0; k < 4; k++) product[i] += lhs[4 * k + i % 4] * rhs[i / 4 * 4 + k];
            return product;
        }
    }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height) =>
            (this.x, this.y, this.width, this.height) = (x, y, width, height);

        public float x { get; set; }
        public float y { get; set; }
        public float width { get; set; }
        public float height { get; set; }

        public Vector2 min => new Vector2(x, y);
        public Vector2 max => new Vector2(x + width, y + height);

        public bool Contains(Vector2 point) =>
            point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
    }

    public struct Color
    {
        public float r, g, b, a;

        public Color(float r, float g, float b) => (this.r, this.g, this.b, a) = (r, g, b, 1);

        public static Color white => new Color(1, 1, 1);
        public static Color gray => new Color(0.5f, 0.5f, 0.5f);
        public static Color red => new Color(1, 0, 0);
        public static Color green => new Color(0, 1, 0);
        public static Color cyan => new Color(0, 1, 1);
        public static Color yellow => new Color(1, 0.92f, 0.016f);
    }

    public struct LayerMask
    {
        public int value { get; set; }

        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int intVal) => new LayerMask { value = intVal };
    }
}
