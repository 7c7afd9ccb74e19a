package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.IntMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One-way steps between any two tiles, as lists by the tile that they leave and by the tile that they enter. */
public final class TileLinks {
    static final class Link {
        int from;
        int to;
        int units;

        @Nullable
        Link nextLeaving;

        @Nullable
        Link nextEntering;
    }

    final List<Link> all = new ArrayList<>();

    private final TileFrame frame;

    /** By tile, where the head of its list is in {@link #all}. */
    private final IntMap firstLeaving = new IntMap();

    private final IntMap firstEntering = new IntMap();

    /** A bit for each tile at either end of a link, so that all other tiles need no look-up. */
    private int[] linked = {};

    TileLinks(TileFrame frame) {
        this.frame = frame;
    }

    /** Call it before any search is made for the graph. Of equally good links, the one that was added last wins. */
    public void add(int fromTileX, int fromTileY, int toTileX, int toTileY, int cost) {
        Link link = new Link();
        link.from = frame.requireTile("a link's fromTile", fromTileX, fromTileY);
        link.to = frame.requireTile("a link's toTile", toTileX, toTileY);
        link.units = cost * Steps.STRAIGHT;
        link.nextLeaving = leaving(link.from);
        link.nextEntering = entering(link.to);
        firstLeaving.put(link.from, all.size());
        firstEntering.put(link.to, all.size());
        all.add(link);
        if (linked.length == 0) {
            linked = new int[frame.arrayLength() / Integer.SIZE + 1];
        }
        linked[link.from >> 5] |= 1 << link.from;
        linked[link.to >> 5] |= 1 << link.to;
    }

    @Nullable
    Link leaving(int tile) {
        return first(firstLeaving, tile);
    }

    @Nullable
    Link entering(int tile) {
        return first(firstEntering, tile);
    }

    private @Nullable Link first(IntMap firsts, int tile) {
        int index = linked.length == 0 || (linked[tile >> 5] >> tile & 1) == 0 ? -1 : firsts.get(tile, -1);
        return index < 0 ? null : all.get(index);
    }
}
