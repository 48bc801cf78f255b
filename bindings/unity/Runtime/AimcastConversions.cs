using System;
using UnityEngine;

namespace Aimcast
{
    /// <summary>Between Unity's types and the library's. The axes and units are the same.</summary>
    public static class AimcastConversions
    {
        public static AimcastVec2 ToAimcast(this Vector2 v) => new AimcastVec2(v.x, v.y);

        public static AimcastVec3 ToAimcast(this Vector3 v) => new AimcastVec3(v.x, v.y, v.z);

        public static AimcastQuat ToAimcast(this Quaternion q) => new AimcastQuat(q.x, q.y, q.z, q.w);

        public static Vector2 ToUnity(this AimcastVec2 v) => new Vector2((float)v.x, (float)v.y);

        public static Vector3 ToUnity(this AimcastVec3 v) => new Vector3((float)v.x, (float)v.y, (float)v.z);

        /// <summary>
        /// Goes by the camera's matrices, so orthographic, physical and custom lenses all carry over.
        /// </summary>
        public static AimcastCamera ToAimcast(this Camera camera)
        {
            Matrix4x4 turn = camera.worldToCameraMatrix;
            turn.m03 = turn.m13 = turn.m23 = 0;
            Matrix4x4 toClip = camera.projectionMatrix * turn, toWorld = camera.cameraToWorldMatrix;
            Span<double> columns = stackalloc double[16];
            for (int i = 0; i < 16; i++) columns[i] = toClip[i];

            Rect viewport = camera.pixelRect;
            AimcastCamera view = AimcastCamera.For(AimcastNative.AIMCAST_HOST_UNITY);
            view.SetMatrix(columns);
            view.position = new AimcastVec3(toWorld.m03, toWorld.m13, toWorld.m23);
            view.viewport_origin = new AimcastVec2(viewport.x, viewport.y);
            view.viewport_size = new AimcastVec2(viewport.width, viewport.height);
            view.far_distance = camera.farClipPlane;
            return view;
        }
    }
}
