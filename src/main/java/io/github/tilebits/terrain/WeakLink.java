package io.github.tilebits.terrain;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** The library's only weak reference. GWT has no {@link WeakReference}, and replaces this class with a twin. */
final class WeakLink<T> {
    private final WeakReference<T> reference;

    WeakLink(T target) {
        reference = new WeakReference<>(target);
    }

    /** Null once nothing else holds the target. */
    @Nullable
    T get() {
        return reference.get();
    }
}
