using Unity.Cinemachine;
using UnityEngine;

namespace Aimcast.Samples
{
    /// <summary>
    /// Put this on a Cinemachine Camera that has Third Person Follow and no rotation control. The rig decides the angles,
    /// the distance and the shoulder offset. Cinemachine keeps its damping, obstacles, noise and blends.
    /// </summary>
    [RequireComponent(typeof(CinemachineThirdPersonFollow))]
    public sealed class LockOnCinemachine : CinemachineExtension
    {
        [Tooltip("The rig on the player.")]
        public AimcastCameraRig rig;

        CinemachineThirdPersonFollow arm;
        Transform pivot;

        void Start() => arm = GetComponent<CinemachineThirdPersonFollow>();

        // This runs after the rig, and before the Cinemachine Brain.
        void LateUpdate()
        {
            if (rig == null) return;
            // The rig may be set only when the player spawns, and a change of scene may have destroyed the pivot.
            rig.placeCamera = false;
            if (pivot == null) ComponentOwner.Follow = pivot = new GameObject("Lock-On Pivot").transform;
            pivot.SetPositionAndRotation(rig.WantedPivot, Quaternion.Euler(rig.Pitch, rig.Yaw, 0));
            arm.CameraDistance = rig.WantedBoom;
            arm.CameraSide = 1;
            arm.ShoulderOffset = new Vector3(rig.framing.shoulder.x, 0, 0);
            arm.VerticalArmLength = rig.framing.shoulder.y;
        }

        protected override void PostPipelineStageCallback(CinemachineVirtualCameraBase vcam, CinemachineCore.Stage stage,
            ref CameraState state, float deltaTime)
        {
            if (stage == CinemachineCore.Stage.Aim && rig != null) state.RawOrientation *= Quaternion.Euler(rig.Tilt, 0, 0);
        }

        protected override void OnDestroy()
        {
            if (pivot != null) Destroy(pivot.gameObject);
            base.OnDestroy();
        }
    }
}
