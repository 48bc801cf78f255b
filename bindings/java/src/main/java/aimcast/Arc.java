package aimcast;

/** Which of the two shots that meet a target a {@link LeadDesc} asks for. Where there is only one, both give it. */
public enum Arc {
    /** The flat shot: the earliest meeting. */
    LOW,
    /** The lob: the latest meeting. */
    HIGH
}
