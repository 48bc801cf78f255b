using System;
using static Aimcast.AimcastNative;

namespace Aimcast
{
    // Read-only spans are pinned through MemoryMarshal.GetReference. Some builds of Mono, Debian's among them, declare
    // ReadOnlySpan's indexer and GetPinnableReference otherwise than .NET Standard does, and fail to find them.

    /// <summary>
    /// Blocks and entities to query, with no tie to the engine. Any thread may use it. A refused call throws
    /// <see cref="AimcastException"/>, and no other call allocates managed memory unless it takes a string or
    /// <see cref="AimcastBlockBoxes"/>.
    /// </summary>
    public sealed unsafe partial class AimcastWorld : IDisposable
    {
        /// <summary>Makes an empty world with Unity's axes and units.</summary>
        public AimcastWorld() : this(UnityConventions()) { }

        public AimcastWorld(AimcastWorldDesc desc)
        {
            RequireVersion();
            ulong handle;
            AimcastException.Check(aimcast_world_create(&desc, &handle));
            Handle = handle;
        }

        // The editor never unloads the library, so without this a world that was not disposed would outlive its domain.
        ~AimcastWorld() => Destroy();

        /// <summary>
        /// For <see cref="AimcastNative"/>, as in a Burst job; keep this object alive meanwhile. It is 0 once the world
        /// is disposed, and a copy taken earlier then gets <c>AIMCAST_INVALID_WORLD</c>.
        /// </summary>
        public ulong Handle { get; private set; }

        /// <summary>Frees the world, once the calls that are using it have ended.</summary>
        public void Dispose()
        {
            Destroy();
            GC.SuppressFinalize(this);
        }

        /// <summary>Empties the parts of the world that <c>AIMCAST_CLEAR_*</c> bits name.</summary>
        public void Clear(uint what) => Check(aimcast_world_clear(Handle, what));

        /// <summary>Counts what the world holds. This is for tools, not for every frame.</summary>
        public AimcastWorldStats GetStats()
        {
            AimcastWorldStats stats;
            Check(aimcast_world_stats(Handle, &stats, (nuint)sizeof(AimcastWorldStats)));
            return stats;
        }

        /// <summary>
        /// Turns a camera to a yaw and a pitch as this world counts them. A positive roll tips it to the right.
        /// </summary>
        public void SetAngles(ref AimcastCamera camera, double yaw, double pitch, double roll = 0)
        {
            fixed (AimcastCamera* view = &camera) Check(aimcast_camera_set_angles(Handle, view, yaw, pitch, roll));
        }

        /// <summary>Ends every call, which keeps the finalizer from running during it.</summary>
        internal void Check(int status)
        {
            GC.KeepAlive(this);
            if (status == AIMCAST_INVALID_WORLD && Handle == 0) throw new ObjectDisposedException(nameof(AimcastWorld));
            AimcastException.Check(status);
        }

        void Destroy()
        {
            ulong handle = Handle;
            Handle = 0;
            // A constructor that found no library leaves 0. Of two threads that get here, the second is refused.
            if (handle != 0) aimcast_world_destroy(handle);
        }

        static AimcastWorldDesc UnityConventions()
        {
            // An older library would refuse a longer struct, with a less helpful message.
            RequireVersion();
            return AimcastWorldDesc.For(AIMCAST_HOST_UNITY);
        }

        static void RequireVersion()
        {
            uint loaded = aimcast_version();
            if (loaded >= AIMCAST_VERSION) return;
            throw new DllNotFoundException(
                $"This package needs version {AIMCAST_VERSION} of the aimcast library, but version {loaded} is loaded. " +
                "Restart the editor after an upgrade.");
        }
    }
}
