// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Layout;

/** What an eye is in. It is the C interface's <code>AimcastEyeInfo</code>. */
public final class EyeInfo {
    final Struct struct = new Struct(Layout.EyeInfo.SIZEOF);

    EyeInfo() {}

    /** 1 in the collision shape of a block with <code>BlockDesc.Flag.SUFFOCATES</code>, else 0. */
    public boolean isSuffocating() {
        return struct.getInt(Layout.EyeInfo.IS_SUFFOCATING) != 0;
    }

    /** The <code>BlockDesc.fluid</code> whose surface the eye is at or under. */
    public int fluid() {
        return struct.getInt(Layout.EyeInfo.FLUID);
    }
}
