package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;
import org.jspecify.annotations.Nullable;

/** The links of some rules, as lists by the tile that they leave and by the tile that they enter. */
public final class TileLinks {
    public static final int NONE = -1;

    /** The two ends of a link. */
    public static final int FROM = 0;

    public static final int TO = 1;

    private static final int NEXT = 2;
    private static final int UNITS = 4;

    private final IntTable links = new IntTable(5);
    private final IntMap[] firsts = {new IntMap(), new IntMap()};

    /** A bit for each tile at either end of a link, so that all other tiles need no look-up. */
    private final int[] linked;

    TileLinks(TileFrame frame, StepSettings.@Nullable Link last) {
        linked = new int[last == null ? 0 : frame.arrayLength() / Integer.SIZE + 1];
        for (StepSettings.Link given = last; given != null; given = given.previous) {
            int link = links.add(
                    frame.requireTile("a link's fromTile", given.fromX, given.fromY),
                    frame.requireTile("a link's toTile", given.toX, given.toY));
            links.set(link, UNITS, given.cost * StepUnits.STRAIGHT);
            for (int end = FROM; end <= TO; end++) {
                int tile = tile(link, end);
                links.set(link, NEXT + end, firsts[end].get(tile, NONE));
                firsts[end].put(tile, link);
                linked[tile >> 5] |= 1 << tile;
            }
        }
    }

    public int count() {
        return links.size();
    }

    /** The first link, in order of adding, that has a tile at one end, or {@link #NONE}. */
    public int first(int tile, int end) {
        return linked.length == 0 || (linked[tile >> 5] >> tile & 1) == 0 ? NONE : firsts[end].get(tile, NONE);
    }

    public int next(int link, int end) {
        return links.get(link, NEXT + end);
    }

    public int tile(int link, int end) {
        return links.get(link, end);
    }

    /** What it costs, in {@link StepUnits}. */
    public int units(int link) {
        return links.get(link, UNITS);
    }
}
