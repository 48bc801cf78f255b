// Both input systems, over the same hands.

using System;

namespace UnityEngine
{
    /// <summary>What the player does in the next frame.</summary>
    static class Hands
    {
        public static Vector2 Position, MousePixels, Stick;
        public static bool Clicks, RightClicks, Taps, PressesLock, PressesNext;

        /// <summary>The project uses the Input System alone, where the old class throws.</summary>
        public static bool IsOldInputOff;

        public static void EndFrame()
        {
            Clicks = RightClicks = Taps = PressesLock = PressesNext = false;
            MousePixels = default;
        }
    }

    public enum KeyCode { I, J, K, L, Tab }

    public enum TouchPhase { Began }

    public struct Touch
    {
        public Vector2 position { get; set; }
        public TouchPhase phase { get; set; }
    }

    public class Input
    {
        public static Vector3 mousePosition => Old(new Vector3(Hands.Position.x, Hands.Position.y, 0));
        public static int touchCount => Old(Hands.Taps ? 1 : 0);

        public static Touch GetTouch(int index) =>
            index < touchCount ? new Touch { position = Hands.Position } : throw new ArgumentException();
        public static bool GetMouseButtonDown(int button) =>
            Old(button == 0 ? Hands.Clicks : button == 1 ? Hands.RightClicks : Hands.PressesLock);
        public static bool GetKeyDown(KeyCode key) => Old(key == KeyCode.Tab && Hands.PressesNext);

        public static bool GetKey(KeyCode key) =>
            Old(key switch { KeyCode.I => Hands.Stick.y, KeyCode.J => -Hands.Stick.x, KeyCode.K => -Hands.Stick.y, _ =>
                Hands.Stick.x } > 0);

        public static float GetAxisRaw(string axisName) => Old(axisName switch
        {
            "Mouse X" => 0.1f * Hands.MousePixels.x,
            "Mouse Y" => 0.1f * Hands.MousePixels.y,
            _ => throw new ArgumentException($"There is no axis {axisName}."),
        });

        static T Old<T>(T value) =>
            Hands.IsOldInputOff ? throw new InvalidOperationException("The Input Manager is off.") : value;
    }
}

namespace UnityEngine.InputSystem.Controls
{
    public class ButtonControl
    {
        internal Func<bool> Source;

        public bool wasPressedThisFrame => Source();
    }

    public class KeyControl : ButtonControl { }

    public class Vector2Control : InputControl<Vector2> { }

    public class DeltaControl : Vector2Control { }

    public class StickControl : Vector2Control { }
}

namespace UnityEngine.InputSystem
{
    using Controls;

    public abstract class InputControl<TValue> where TValue : struct
    {
        internal Func<TValue> Source;

        public TValue ReadValue() => Source();
    }

    public class Pointer
    {
        static readonly Touchscreen screen = new Touchscreen();

        public static Pointer current => Hands.Taps ? screen : (Pointer)Mouse.current;

        public Vector2Control position { get; } = new Vector2Control { Source = () => Hands.Position };
        public DeltaControl delta { get; } = new DeltaControl { Source = () => Hands.MousePixels };
        public ButtonControl press { get; } = new ButtonControl { Source = () => Hands.Clicks || Hands.Taps };
    }

    public class Touchscreen : Pointer { }

    public class Mouse : Pointer
    {
        public static new Mouse current { get; } = new Mouse();

        public ButtonControl leftButton { get; } = new ButtonControl { Source = () => Hands.Clicks };
        public ButtonControl rightButton { get; } = new ButtonControl { Source = () => Hands.RightClicks };
        public ButtonControl middleButton { get; } = new ButtonControl { Source = () => Hands.PressesLock };
    }

    public class Keyboard
    {
        public static Keyboard current { get; } = new Keyboard();

        public KeyControl tabKey { get; } = new KeyControl { Source = () => Hands.PressesNext };
    }

    public class Gamepad
    {
        public static Gamepad current { get; } = new Gamepad();

        public StickControl rightStick { get; } = new StickControl { Source = () => Hands.Stick };
        public ButtonControl rightShoulder { get; } = new ButtonControl { Source = () => false };
        public ButtonControl rightStickButton { get; } = new ButtonControl { Source = () => false };
    }
}
