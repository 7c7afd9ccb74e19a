package io.github.tilebits.collide.internal;

import io.github.tilebits.internal.util.World;
import java.util.ArrayList;
import java.util.List;

/**
 * A hierarchical spatial hash: a hashed grid for each class of sizes, so that a query costs the same however many
 * things are elsewhere. Any number of threads may query it while none changes it.
 *
 * @param <T> what a query reports
 */
public final class SpatialHash<T> {
    private final List<SpatialHashLevel<T>> levels = new ArrayList<>();
    private int size;

    public int size() {
        return size;
    }

    public void insert(Proxy<T> proxy) {
        proxy.level = levelFor(proxy);
        levels.get(proxy.level).add(proxy);
        size++;
    }

    /** Has no effect on one that is removed already. */
    public void remove(Proxy<T> proxy) {
        if (!proxy.isRemoved()) {
            levels.get(proxy.level).remove(proxy);
            proxy.level = Proxy.NO_LEVEL;
            size--;
        }
    }

    /** Follows a change of place, but not of size. */
    public void moved(Proxy<T> proxy) {
        if (!proxy.isRemoved()) {
            levels.get(proxy.level).update(proxy);
        }
    }

    /** Replaces the list's contents with all whose bounds meet a rectangle, corners included, in no fixed order. */
    public void collect(int x0, int y0, int x1, int y1, List<T> out) {
        out.clear();
        int left = Math.max(x0, -World.LIMIT);
        int top = Math.max(y0, -World.LIMIT);
        int right = Math.min(x1, World.LIMIT);
        int bottom = Math.min(y1, World.LIMIT);
        if (left > right || top > bottom) {
            return;
        }
        for (int i = 0; i < levels.size(); i++) {
            levels.get(i).collect(left, top, right, bottom, out);
        }
    }

    /** Offers a search all that are in its range. */
    public void search(NearestSearch<T> search) {
        for (int i = 0; i < levels.size(); i++) {
            levels.get(i).search(search);
        }
    }

    /** True only if no bounds meet a rectangle, corners included. It is much quicker than a search. */
    public boolean isFarFrom(int x0, int y0, int x1, int y1) {
        for (int i = 0; i < levels.size(); i++) {
            if (!levels.get(i).isFarFrom(x0, y0, x1, y1)) {
                return false;
            }
        }
        return true;
    }

    private int levelFor(Proxy<T> proxy) {
        for (int i = 0; i < levels.size(); i++) {
            if (levels.get(i).suits(proxy)) {
                return i;
            }
        }
        levels.add(new SpatialHashLevel<>(proxy));
        return levels.size() - 1;
    }
}
