/**
 * What the player is pointing at, and what to lock on to. Start with {@link aimcast.World}.
 *
 * <p>Axes and units are Minecraft's, unless a {@link aimcast.WorldDesc} says otherwise: right-handed, with +y up, in
 * blocks. Angles are in degrees and times in seconds.
 *
 * <p>Any number of threads may use a {@code World} at once. The other mutable classes are not synchronised: threads
 * may share a {@code Filter} or a {@code Camera} that none of them changes, but each needs its own results.
 *
 * <p>Setters only store their values; the call that uses them checks them. A call that is refused throws an
 * {@link aimcast.AimcastException} and changes nothing. A null {@code Filter} gives the defaults, and any other null
 * is a {@code NullPointerException}. Later versions may add constants to the enums, so give a switch a default.
 */
package aimcast;
