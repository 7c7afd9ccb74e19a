package io.github.tilebits.maps;

import org.jspecify.annotations.Nullable;

/** A part of a level is needed, and its file was missing or one of its values was bad. */
final class DeferredFault extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private DeferredFault(String message) {
        super(message);
    }

    /** Throws if there is a fault. */
    static void check(@Nullable String fault) {
        if (fault != null) {
            throw new DeferredFault(fault);
        }
    }
}
