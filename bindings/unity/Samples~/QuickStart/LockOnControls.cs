using UnityEngine;

namespace Aimcast.Samples
{
    /// <summary>
    /// Put this on the player. It adds lock-on and the framing camera from the melee preset, and gives them the mouse,
    /// the keyboard and a gamepad.
    /// </summary>
    [RequireComponent(typeof(AimcastCameraRig))]
    public sealed class LockOnControls : MonoBehaviour
    {
        public float mouseSpeed = 2;

        [Tooltip("How quickly the player turns to face a target, in degrees a second. 0 leaves that to your own script.")]
        [Min(0)] public float faceSpeed = 720;

        AimcastLockOn lockOn;
        AimcastCameraRig rig;

        // The editor calls this when the script is added. A lock-on that already has a genre's preset keeps it.
        void Reset()
        {
            lockOn = GetComponent<AimcastLockOn>();
            if (lockOn.Preset != AimcastPreset.Default) return;
#if UNITY_EDITOR
            UnityEditor.Undo.RecordObject(lockOn, "Apply Preset");
#endif
            lockOn.ApplyPreset(AimcastPreset.Melee);
#if UNITY_EDITOR
            UnityEditor.PrefabUtility.RecordPrefabInstancePropertyModifications(lockOn);
#endif
        }

        void OnEnable() => (lockOn, rig) = (GetComponent<AimcastLockOn>(), GetComponent<AimcastCameraRig>());

        void Update()
        {
            if (QuickStartInput.LockPressed) lockOn.Toggle();
            if (QuickStartInput.NextPressed) lockOn.Switch(LockSwitch.Next);

            Vector2 stick = QuickStartInput.Stick;
            // From above, the stick aims along the ground and the camera keeps its angles.
            if (lockOn.rules.planar)
                lockOn.SetAimDirection(Quaternion.Euler(0, rig.Yaw, 0) * new Vector3(stick.x, 0, stick.y));
            else
                rig.Look(mouseSpeed * QuickStartInput.MouseTravel, stick);

            if (lockOn.Target == null || faceSpeed == 0) return;
            float yaw = Mathf.MoveTowardsAngle(transform.eulerAngles.y, lockOn.Bearing, faceSpeed * Time.deltaTime);
            transform.rotation = Quaternion.Euler(0, yaw, 0);
        }
    }
}
