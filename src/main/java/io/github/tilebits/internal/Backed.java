package io.github.tilebits.internal;

/**
 * A public type whose packed storage the library's other packages reach through {@link Backing}. Inheriting it adds no
 * member that a user can call.
 *
 * @param <T> the storage
 */
public abstract class Backed<T> {
    final T storage;

    protected Backed(T storage) {
        this.storage = storage;
    }
}
