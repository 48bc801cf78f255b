using UnityEngine;

namespace Aimcast.Samples
{
    /// <summary>Put this on the camera. It logs the target that is clicked or tapped, and can lock on to it.</summary>
    [RequireComponent(typeof(AimcastPicker))]
    public sealed class ClickToPick : MonoBehaviour
    {
        [Tooltip("If set, it locks on to what is picked.")]
        public AimcastLockOn lockOn;

        void Update()
        {
            if (!QuickStartInput.TryGetPress(out Vector2 position, out bool isFinger)) return;
            AimcastPicker picker = GetComponent<AimcastPicker>();
            GameObject picked = isFinger ? picker.PickTouch(position) : picker.Pick(position);
            if (picked == null) return;
            Debug.Log($"Picked {picked.name}", picked);
            if (lockOn != null) lockOn.LockTo(picked.GetComponent<AimcastTarget>());
        }
    }
}
