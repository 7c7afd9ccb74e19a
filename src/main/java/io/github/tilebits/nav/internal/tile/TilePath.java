package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.IntTable;

/** The tiles of a way, counted from its start. It is written from its end. */
public final class TilePath {
    private static final int DISTANCE = 1;
    private static final int BY_LINK = 2;

    private final IntTable reversed = new IntTable(3);

    public int size() {
        return reversed.size();
    }

    public int tile(int index) {
        return reversed.get(size() - 1 - index);
    }

    /** From the start, in {@link Steps} units. */
    public int distance(int index) {
        return reversed.get(size() - 1 - index, DISTANCE);
    }

    boolean isEnteredByLink(int index) {
        return reversed.get(size() - 1 - index, BY_LINK) != 0;
    }

    void clear() {
        reversed.clear();
    }

    void addBefore(int tile, int distance, boolean isEnteredByLink) {
        reversed.set(reversed.add(tile, distance), BY_LINK, isEnteredByLink ? 1 : 0);
    }

    public void copyFrom(TilePath other) {
        clear();
        for (int i = other.size() - 1; i >= 0; i--) {
            addBefore(other.tile(i), other.distance(i), other.isEnteredByLink(i));
        }
    }
}
