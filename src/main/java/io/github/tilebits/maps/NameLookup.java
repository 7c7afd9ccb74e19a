package io.github.tilebits.maps;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;

/** Finds layers, levels and objects by name. */
final class NameLookup {
    private NameLookup() {}

    interface Namer<T> {
        String nameOf(T item);
    }

    static void require(String kind, String name, Collection<String> names) {
        find(kind, name, names, other -> other);
    }

    /** The first item with the name. If there is none, the exception lists the names that exist. */
    static <T> T find(String kind, String name, Collection<T> items, Namer<T> namer) {
        Set<String> others = new LinkedHashSet<>();
        for (T item : items) {
            if (namer.nameOf(item).equals(name)) {
                return item;
            }
            others.add("'" + namer.nameOf(item) + "'");
        }
        throw new IllegalArgumentException("there is no " + kind + " named '" + name + "'; there "
                + (others.isEmpty() ? "are none" : "are " + others));
    }
}
