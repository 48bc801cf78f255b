package aimcast;

import java.nio.charset.StandardCharsets;

/** A call was refused, and changed nothing. The message names the argument and the cause. */
public final class AimcastException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Why a call was refused. */
    public enum Status {
        /** The native library cannot be loaded on this machine. */
        UNAVAILABLE,
        /** An argument is not finite, out of range, too short or at odds with another. */
        INVALID_ARGUMENT,
        /** The world has been closed. */
        INVALID_WORLD,
        /** No entity, shape or block in this world has that id. */
        UNKNOWN_ID,
        /** A size, count or coordinate is past a stated limit. */
        OVER_LIMIT,
        /** Native memory ran out. */
        OUT_OF_MEMORY,
        /** The call met a bug in the library. If it was changing a world, that world is now poisoned. */
        PANIC,
        /** An earlier {@link #PANIC} left this world half changed. It can only be closed. */
        POISONED
    }

    /** Why the call was refused. */
    private final Status status;

    AimcastException(Status status, String message, Throwable cause) {
        super(message, cause);
        this.status = status;
    }

    /** Called by the native library. */
    private AimcastException(int status, byte[] message) {
        this(Status.values()[status], new String(message, StandardCharsets.UTF_8), null);
    }

    static AimcastException invalid(String message) {
        return new AimcastException(Status.INVALID_ARGUMENT, message, null);
    }

    /** For a call that answers for an entity that has gone. Asking first would race with its removal. */
    void rethrowUnlessUnknownId() {
        if (status != Status.UNKNOWN_ID) {
            throw this;
        }
    }

    /** Why the call was refused. */
    public Status status() {
        return status;
    }
}
