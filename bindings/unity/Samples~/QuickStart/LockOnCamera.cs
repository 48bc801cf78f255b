using UnityEngine;

namespace Aimcast.Samples
{
    /// <summary>
    /// A rigid over-the-shoulder camera, as a model for steering a camera script of your own. Put it on the player in
    /// place of <see cref="LockOnControls"/>. It orbits with the mouse or a stick, locks on with the middle button or a
    /// press of the right stick, and switches targets on a flick.
    /// </summary>
    [RequireComponent(typeof(AimcastLockOn))]
    public sealed class LockOnCamera : MonoBehaviour
    {
        public float pivotHeight = 1.5f;
        public Vector3 cameraOffset = new Vector3(0.6f, 0, -4);
        public float mouseSpeed = 2;

        [Tooltip("In degrees a second.")]
        public float stickSpeed = 150;

        [Tooltip("The layers of the colliders that stop the camera.")]
        public LayerMask collisionLayers = Physics.DefaultRaycastLayers;

        [Min(0)] public float collisionRadius = 0.25f;

        AimcastLockOn lockOn;
        Transform pivot;
        float yaw, pitch = 10;

        void OnEnable()
        {
            lockOn = GetComponent<AimcastLockOn>();
            yaw = transform.eulerAngles.y;
        }

        void Update()
        {
            Vector2 mouse = mouseSpeed * QuickStartInput.MouseTravel, stick = QuickStartInput.Stick;
            if (QuickStartInput.LockPressed) lockOn.Toggle();
            lockOn.AddMouse(mouse);
            lockOn.SetStick(stick);
            if (lockOn.Target != null) return;

            Vector2 turn = mouse + lockOn.Assist(stickSpeed * Time.deltaTime * stick);
            yaw += turn.x;
            pitch = Mathf.Clamp(pitch - turn.y, -80, 80);
        }

        void LateUpdate()
        {
            // Steering measures where the camera sits about its pivot, so follow the player first.
            PlaceCamera();
            lockOn.SteerView(ref yaw, ref pitch);
            PlaceCamera();
        }

        void PlaceCamera()
        {
            Camera view = lockOn.viewCamera != null ? lockOn.viewCamera : Camera.main;
            if (view == null) return;
            if (pivot == null)
            {
                lockOn.pivot = pivot = new GameObject("Camera Pivot").transform;
                pivot.SetParent(transform, false);
            }
            Quaternion rotation = Quaternion.Euler(pitch, yaw, 0);
            pivot.position = transform.position + new Vector3(0, pivotHeight, 0);
            Vector3 arm = rotation * cameraOffset;
            float clear = lockOn.CameraClearance(pivot.position, pivot.position + arm, collisionRadius, collisionLayers);
            view.transform.SetPositionAndRotation(pivot.position + Vector3.ClampMagnitude(arm, clear), rotation);
        }
    }
}
