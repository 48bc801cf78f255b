package aimcast;

/** An engine's axes, units and angles, for a {@link WorldDesc} or a {@link Camera}. */
public enum Host {
    /** Right-handed, +y up, in metres. Yaw 0 faces +z, and positive pitch looks down. */
    MINECRAFT,
    /** Left-handed, +y up, in metres. Yaw 0 faces +z, and positive pitch looks down. */
    UNITY,
    /** Left-handed, +z up, in centimetres. Yaw 0 faces +x, and positive pitch looks up. */
    UNREAL,
    /** Right-handed, +y up, in metres. Yaw 0 faces -z, positive yaw turns left, and positive pitch looks up. */
    GLTF
}
