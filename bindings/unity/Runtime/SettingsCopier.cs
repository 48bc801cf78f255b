namespace Aimcast
{
    /// <summary>Copies settings between the inspector and the library, so that one list of fields serves both ways.</summary>
    readonly struct SettingsCopier
    {
        readonly bool isToLibrary;

        SettingsCopier(bool isToLibrary) => this.isToLibrary = isToLibrary;

        public static SettingsCopier ToLibrary => new SettingsCopier(true);

        public static SettingsCopier FromLibrary => new SettingsCopier(false);

        /// <summary>A preset's settings. It leaves the scene's world alone, so it is safe in edit mode.</summary>
        public static AimcastAim Load(AimcastPreset preset)
        {
            using var world = new AimcastWorld();
            var aim = new AimcastAim(world);
            aim.ApplyPreset((uint)preset);
            return aim;
        }

        public void Number(ref float shown, ref double raw)
        {
            if (isToLibrary) raw = shown;
            else shown = (float)raw;
        }

        public void Flag(ref bool shown, ref uint raw, uint bit)
        {
            if (isToLibrary) raw = shown ? raw | bit : raw & ~bit;
            else shown = (raw & bit) != 0;
        }

        /// <summary>Returns the value that both sides now have.</summary>
        public uint Choice(uint shown, ref uint raw) => isToLibrary ? raw = shown : raw;
    }
}
