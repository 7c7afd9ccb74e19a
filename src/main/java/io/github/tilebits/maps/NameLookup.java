package io.github.tilebits.maps;

import io.github.tilebits.terrain.TileRule;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds layers, levels and objects by name. */
final class NameLookup {
    private NameLookup() {}

    interface Namer<T> {
        String nameOf(T item);
    }

    /** Picks the ids in the set with a name. If there is none, the exception lists the names that exist. */
    static TileRule idsNamed(String kind, String name, Map<String, Set<Integer>> sets) {
        Set<Integer> ids = NameLookup.<Map.Entry<String, Set<Integer>>>find(
                        kind, name, new ArrayList<>(sets.entrySet()), Map.Entry::getKey)
                .getValue();
        return ids::contains;
    }

    /** The first item with the name. If there is none, the exception lists the names that exist. */
    static <T> T find(String kind, String name, List<? extends T> items, Namer<T> namer) {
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
