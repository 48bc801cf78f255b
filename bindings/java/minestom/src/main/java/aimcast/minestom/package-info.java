/** aimcast for a Minestom server. Start with {@link aimcast.minestom.InstanceMirror#attach}. */
package aimcast.minestom;
