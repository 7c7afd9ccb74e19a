package io.github.tilebits.collide.internal;

import io.github.tilebits.internal.util.World;
import java.util.ArrayList;
import java.util.List;

/**
 * A hierarchical spatial hash: a hashed grid for each class of sizes, so that a query costs the same however many
 * things are elsewhere. Any number of threads may query it while none changes it. Rectangles include both corners.
 *
 * @param <T> what a query reports
 */
public class SpatialHash<T> {
    private final List<SpatialHashLevel<T>> levels = new ArrayList<>();
    private int size;

    public final int size() {
        return size;
    }

    /** Lists a thing, or follows a change of its bounds. */
    public final void put(Proxy<T> proxy, T thing, int x, int y, int width, int height) {
        boolean stays = !proxy.isRemoved()
                && proxy.maxX - proxy.minX + 1 == width
                && proxy.maxY - proxy.minY + 1 == height
                && levels.get(proxy.level).isInCellOf(proxy, x, y);
        if (!stays) {
            remove(proxy);
        }
        proxy.minX = x;
        proxy.minY = y;
        proxy.maxX = x + width - 1;
        proxy.maxY = y + height - 1;
        if (!stays) {
            proxy.listed = thing;
            insert(proxy);
        }
    }

    /** Lists one that is not listed, by the bounds that it has. */
    public final void insert(Proxy<T> proxy) {
        proxy.listed = proxy.value();
        proxy.level = levelFor(proxy.maxX - proxy.minX + 1, proxy.maxY - proxy.minY + 1);
        levels.get(proxy.level).add(proxy);
        size++;
    }

    /** Has no effect on one that is removed already. */
    public final void remove(Proxy<T> proxy) {
        if (!proxy.isRemoved()) {
            levels.get(proxy.level).remove(proxy);
            proxy.listed = null;
            size--;
        }
    }

    /** Replaces the list's contents with all whose bounds meet a rectangle, in no fixed order. */
    public final void collect(int x0, int y0, int x1, int y1, List<T> out) {
        out.clear();
        int left = Math.max(x0, -World.LIMIT);
        int top = Math.max(y0, -World.LIMIT);
        int right = Math.min(x1, World.LIMIT);
        int bottom = Math.min(y1, World.LIMIT);
        for (int i = 0; i < levels.size() && left <= right && top <= bottom; i++) {
            levels.get(i).collect(left, top, right, bottom, out);
        }
    }

    /** Offers a search all that are in its range. */
    public final void search(NearestSearch<T> search) {
        for (int i = 0; i < levels.size(); i++) {
            levels.get(i).search(search);
        }
    }

    /** True only if no bounds meet a rectangle. It is much quicker than {@link #collect}. */
    public final boolean isFarFrom(int x0, int y0, int x1, int y1) {
        for (int i = 0; i < levels.size(); i++) {
            if (!levels.get(i).isFarFrom(x0, y0, x1, y1)) {
                return false;
            }
        }
        return true;
    }

    private int levelFor(int width, int height) {
        for (int i = 0; i < levels.size(); i++) {
            if (levels.get(i).suits(width, height)) {
                return i;
            }
        }
        levels.add(new SpatialHashLevel<>(width, height));
        return levels.size() - 1;
    }
}
