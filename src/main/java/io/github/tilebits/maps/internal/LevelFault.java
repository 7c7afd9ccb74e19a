package io.github.tilebits.maps.internal;

import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a level's files. It is unchecked, because it is often thrown only when its part of the level is
 * needed. A public method that declares {@code IOException} converts it.
 */
public final class LevelFault extends IllegalStateException {
    private static final long serialVersionUID = 1;

    public LevelFault(@Nullable String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Throws a fault that was put off, if there is one. */
    public static void check(@Nullable LevelFault deferred) {
        if (deferred != null) {
            throw new LevelFault(deferred.getMessage(), deferred);
        }
    }
}
