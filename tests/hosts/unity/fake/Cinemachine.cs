// As much of Cinemachine 3 as the sample uses. Like the real Brain, this one places the camera after ordinary scripts'
// LateUpdate, so they see the camera of the frame before.

using System;
using UnityEngine;

namespace Unity.Cinemachine
{
    public static class CinemachineCore
    {
        public enum Stage { Body, Aim, Noise, Finalize }
    }

    public struct CameraState
    {
        public Vector3 RawPosition;
        public Quaternion RawOrientation;
    }

    public abstract class CinemachineVirtualCameraBase : MonoBehaviour
    {
        public Transform Follow { get; set; }
    }

    public sealed class CinemachineCamera : CinemachineVirtualCameraBase { }

    public abstract class CinemachineExtension : MonoBehaviour
    {
        internal bool IsConnected;

        public CinemachineVirtualCameraBase ComponentOwner => GetComponent<CinemachineVirtualCameraBase>();

        protected virtual void Awake() => IsConnected = true;

        protected virtual void OnDestroy() => IsConnected = false;

        protected virtual void PostPipelineStageCallback(CinemachineVirtualCameraBase vcam, CinemachineCore.Stage stage,
            ref CameraState state, float deltaTime) { }

        internal void AfterStage(CinemachineCore.Stage stage, ref CameraState state)
        {
            if (IsConnected && enabled) PostPipelineStageCallback(ComponentOwner, stage, ref state, Time.deltaTime);
        }
    }

    /// <summary>An arm that turns with its target at once, trails its position, and stops at obstacles.</summary>
    public class CinemachineThirdPersonFollow : MonoBehaviour
    {
        /// <summary>Along each axis of the heading, the seconds in which the lag falls to a hundredth.</summary>
        public Vector3 Damping = new Vector3(0.1f, 0.5f, 0.3f);

        public Vector3 ShoulderOffset = new Vector3(0.5f, -0.4f, 0);
        public float VerticalArmLength = 0.4f, CameraSide = 1, CameraDistance = 2;

        internal int ObstacleLayers;

        readonly RaycastHit[] hits = new RaycastHit[8];
        Vector3? lastTarget;
        Vector3 lag;

        internal CameraState Place(Transform target)
        {
            Quaternion heading = Quaternion.Euler(0, target.eulerAngles.y, 0);
            lag += Quaternion.Inverse(heading) * ((lastTarget ?? target.position) - target.position);
            lastTarget = target.position;
            for (int axis = 0; axis < 3; axis++) lag[axis] *= MathF.Pow(0.01f, Time.deltaTime / Damping[axis]);

            var shoulder = new Vector3((2 * CameraSide - 1) * ShoulderOffset.x + lag.x, ShoulderOffset.y + lag.y,
                ShoulderOffset.z);
            Vector3 hand = target.position + heading * shoulder + target.rotation * new Vector3(0, VerticalArmLength, 0);
            float length = CameraDistance - lag.z;
            int count = gameObject.scene.GetPhysicsScene().SphereCast(hand, 0.25f, -target.forward, hits, length,
                ObstacleLayers, QueryTriggerInteraction.Ignore);
            for (int i = 0; i < count; i++) length = Math.Min(length, hits[i].distance);
            return new CameraState { RawPosition = hand - length * target.forward, RawOrientation = target.rotation };
        }
    }

    [DefaultExecutionOrder(100)]
    public class CinemachineBrain : MonoBehaviour
    {
        internal CinemachineCamera LiveCamera;

        void LateUpdate()
        {
            if (LiveCamera.Follow == null) return;
            CameraState state = LiveCamera.GetComponent<CinemachineThirdPersonFollow>().Place(LiveCamera.Follow);
            for (var stage = CinemachineCore.Stage.Body; stage <= CinemachineCore.Stage.Finalize; stage++)
                LiveCamera.GetComponent<CinemachineExtension>()?.AfterStage(stage, ref state);
            transform.SetPositionAndRotation(state.RawPosition, state.RawOrientation);
        }
    }
}
