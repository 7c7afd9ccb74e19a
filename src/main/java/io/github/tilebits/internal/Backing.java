package io.github.tilebits.internal;

/** Opens a {@link Backed} type. It is a class apart because a static method there would be inherited into the API. */
public final class Backing {
    private Backing() {}

    public static <T> T of(Backed<T> owner) {
        return owner.storage;
    }
}
