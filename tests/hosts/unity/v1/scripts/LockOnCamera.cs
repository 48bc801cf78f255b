using UnityEngine;

namespace Aimcast.Samples
{
    /// <summary>
    /// Put this on the player. It orbits the camera about them with the mouse or a stick, locks on with the middle
    /// button or a press of the right stick, and switches targets on a flick.
    /// </summary>
    [RequireComponent(typeof(AimcastLockOn))]
    public sealed class LockOnCamera : MonoBehaviour
    {
        public float pivotHeight = 1.5f;
        public Vector3 cameraOffset = new Vector3(0.6f, 0, -4);
        public float mouseSpeed = 2;

        [Tooltip("In degrees a second.")]
        public float stickSpeed = 150;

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
            lockOn.Steer(ref yaw, ref pitch);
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
            view.transform.SetPositionAndRotation(pivot.position + rotation * cameraOffset, rotation);
        }
    }
}
