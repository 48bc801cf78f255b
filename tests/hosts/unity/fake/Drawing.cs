using System;
using System.Collections.Generic;

namespace UnityEngine
{
    /// <summary>
    /// Its matrices follow OpenGL, as Unity's do: the view looks down -z, and depth runs from -1 to 1.
    /// </summary>
    public sealed class Camera : Behaviour
    {
        static Camera tagged;

        public static Camera main { get => tagged != null ? tagged : null; internal set => tagged = value; }

        public Rect pixelRect { get; set; } = new Rect(0, 0, Screen.width, Screen.height);
        public float fieldOfView { get; set; } = 60;
        public float nearClipPlane { get; set; } = 0.3f;
        public float farClipPlane { get; set; } = 1000;
        public bool orthographic { get; set; }
        public float orthographicSize { get; set; } = 5;
        public int cullingMask { get; set; } = ~0;

        public Matrix4x4 cameraToWorldMatrix
        {
            get
            {
                var matrix = new Matrix4x4 { m33 = 1 };
                for (int i = 0; i < 12; i++)
                    matrix[i / 3 * 4 + i % 3] = i < 9 ? Axis(i / 3)[i % 3] : transform.position[i % 3];
                return matrix;
            }
        }

        public Matrix4x4 worldToCameraMatrix
        {
            get
            {
                var matrix = new Matrix4x4 { m33 = 1 };
                for (int i = 0; i < 12; i++)
                    matrix[i / 3 * 4 + i % 3] = i < 9 ? Axis(i % 3)[i / 3]
                        : -Vector3.Dot(Axis(i % 3), transform.position);
                return matrix;
            }
        }

        public Matrix4x4 projectionMatrix
        {
            get
            {
                float near = nearClipPlane, far = farClipPlane, aspect = pixelRect.width / pixelRect.height;
                float zoom = 1 / HalfHeightAt(1), sum = (near + far) / (near - far);
                return orthographic
                    ? new Matrix4x4 { m00 = zoom / aspect, m11 = zoom, m22 = 2 / (near - far), m23 = sum, m33 = 1 }
                    : new Matrix4x4 { m00 = zoom / aspect, m11 = zoom, m22 = sum, m23 = 2 * near * far / (near - far),
                        m32 = -1 };
            }
        }

        /// <summary>By similar triangles, so that it checks the matrices.</summary>
        public Vector3 WorldToScreenPoint(Vector3 position)
        {
            Vector3 seen = Quaternion.Inverse(transform.rotation) * (position - transform.position);
            Rect rect = pixelRect;
            float pixels = 0.5f * rect.height / HalfHeightAt(seen.z);
            return new Vector3(rect.x + 0.5f * rect.width + pixels * seen.x,
                rect.y + 0.5f * rect.height + pixels * seen.y, seen.z);
        }

        float HalfHeightAt(float depth) =>
            orthographic ? orthographicSize : depth * MathF.Tan(0.5f * fieldOfView * Mathf.Radians);

        Vector3 Axis(int index)
        {
            Vector3 local = default;
            local[index] = index == 2 ? -1 : 1;
            return transform.rotation * local;
        }
    }

    public sealed class Screen
    {
        public static int width => 1920;
        public static int height => 1080;
        public static float dpi { get; internal set; }
    }

    public class Texture : Object { }

    public sealed class Texture2D : Texture
    {
        public static Texture2D whiteTexture { get; } = new Texture2D();
    }

    public enum EventType { Repaint = 7, Layout = 8 }

    public sealed class Event
    {
        public static Event current { get; set; } = new Event();

        public EventType type { get; set; }
    }

    public class GUI
    {
        internal static readonly List<(Rect Area, Color Color)> Drawn = new List<(Rect, Color)>();

        public static Color color { get; set; } = Color.white;

        public static void DrawTexture(Rect position, Texture image) => Drawn.Add((position, color));
    }

    public sealed class Gizmos
    {
        internal static readonly List<(Vector3 End, Color Color)> Lines = new List<(Vector3, Color)>();
        internal static readonly List<float> Radii = new List<float>();

        public static Color color { get; set; }

        public static void DrawLine(Vector3 from, Vector3 to) => Lines.Add((to, color));
        public static void DrawWireSphere(Vector3 center, float radius) => Radii.Add(radius);
    }
}
