using UnityEngine;
#if ENABLE_INPUT_SYSTEM
using UnityEngine.InputSystem;
#endif

namespace Aimcast.Samples
{
    /// <summary>The sample's controls, from whichever input system the project uses.</summary>
    static class QuickStartInput
    {
#if ENABLE_INPUT_SYSTEM
        public static bool LockPressed =>
            (Mouse.current != null && Mouse.current.middleButton.wasPressedThisFrame) ||
            (Gamepad.current != null && Gamepad.current.rightStickButton.wasPressedThisFrame);

        // A tenth of the pixels, as the Input Manager's default mouse axes give.
        public static Vector2 MouseTravel =>
            Mouse.current != null ? 0.1f * Mouse.current.delta.ReadValue() : Vector2.zero;

        public static Vector2 Stick => Gamepad.current != null ? Gamepad.current.rightStick.ReadValue() : Vector2.zero;

        public static bool TryGetPress(out Vector2 position, out bool isFinger)
        {
            Pointer pointer = Pointer.current;
            position = pointer != null ? pointer.position.ReadValue() : Vector2.zero;
            isFinger = pointer is Touchscreen;
            return pointer != null && pointer.press.wasPressedThisFrame;
        }
#else
        public static bool LockPressed => Input.GetMouseButtonDown(2);

        public static Vector2 MouseTravel => new Vector2(Input.GetAxisRaw("Mouse X"), Input.GetAxisRaw("Mouse Y"));

        // The Input Manager's default axes have no right stick, so I, J, K and L stand in.
        public static Vector2 Stick => new Vector2(Axis(KeyCode.J, KeyCode.L), Axis(KeyCode.K, KeyCode.I));

        public static bool TryGetPress(out Vector2 position, out bool isFinger)
        {
            isFinger = Input.touchCount > 0;
            position = isFinger ? Input.GetTouch(0).position : (Vector2)Input.mousePosition;
            return isFinger ? Input.GetTouch(0).phase == TouchPhase.Began : Input.GetMouseButtonDown(0);
        }

        static float Axis(KeyCode less, KeyCode more) => (Input.GetKey(more) ? 1 : 0) - (Input.GetKey(less) ? 1 : 0);
#endif
    }
}
