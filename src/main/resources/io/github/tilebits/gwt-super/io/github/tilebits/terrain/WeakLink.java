package io.github.tilebits.terrain;

import com.google.gwt.core.client.JavaScriptObject;

/** Replaces the class of this name under GWT, with JavaScript's WeakRef. A browser without one holds the target. */
final class WeakLink<T> {
    private final JavaScriptObject reference;

    WeakLink(T target) {
        reference = referTo(target);
    }

    T get() {
        return dereference(reference);
    }

    private static native JavaScriptObject referTo(Object target) /*-{
        return typeof WeakRef === "function" ? new WeakRef(target) : {deref: function() { return target; }};
    }-*/;

    private static native <T> T dereference(JavaScriptObject reference) /*-{
        return reference.deref() || null;
    }-*/;
}
