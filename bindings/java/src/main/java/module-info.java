/** Picking, ray casts and lock-on for games. Start with {@link aimcast.World}. */
module aimcast {
    exports aimcast;
    exports aimcast.raw;
}
