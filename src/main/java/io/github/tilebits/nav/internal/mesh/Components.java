package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.UnionFind;
import java.util.Arrays;

/**
 * Which rects are connected. Each rect has a label, and labels that have been joined form one union-find set, whose
 * root is the component's number.
 *
 * <p>A repair may have split or joined components. Floods of new labels then run from all rects around it at once,
 * until only one is left (Even and Shiloach, 1981), so the cost follows the part that is cut off, or the way round, and
 * not the whole mesh.
 */
final class Components {
    private static final int TOP = 0;
    private static final int BOTTOM = 1;
    private static final int WAITING = 2;

    private final RectMesh mesh;
    private final IntTable labels = new IntTable(1);
    private final IntTable parents = new IntTable(1);

    /** Per root: a top, a bottom, and how many of its rects wait in the queue. */
    private final IntTable roots = new IntTable(3);

    /** The rects that the floods have reached, each with the label that it had. */
    private final IntTable queue = new IntTable(2);

    /** The labels from this one on are those of floods. */
    private int firstFlood;

    private int runningFloods;

    Components(RectMesh mesh) {
        this.mesh = mesh;
    }

    /** No rect of a component reaches higher than this, though after a repair none may reach so high. */
    int top(int component) {
        return roots.get(component, TOP);
    }

    int bottom(int component) {
        return roots.get(component, BOTTOM);
    }

    int of(int rect) {
        return UnionFind.root(parents.values(), labels.get(rect));
    }

    private void labelAll() {
        Arrays.fill(labels.values(), NONE);
        parents.clear();
        roots.clear();
        firstFlood = 0;
        for (int rect = 0; rect < mesh.rectLimit(); rect++) {
            if (mesh.isInUse(rect) && labels.get(rect) == NONE) {
                startFlood(rect);
                floodUntil(0);
            }
        }
        // Enough spare labels that labelling all rects again, when they run out, adds little to each repair.
        parents.reserve(parents.size() + mesh.rectCount() + 64);
        roots.reserve(parents.capacity());
    }

    /** @param relinked the old rects whose portals have changed */
    void repair(IntTable made, IntTable relinked) {
        labels.reserve(mesh.rects.capacity());
        if (parents.size() + made.size() + relinked.size() > parents.capacity()) {
            labelAll();
            return;
        }
        firstFlood = parents.size();
        for (int i = 0; i < made.size(); i++) {
            // It may have taken over the number of an old one.
            labels.set(made.get(i), 0, NONE);
            startFlood(made.get(i));
        }
        for (int i = 0; i < relinked.size(); i++) {
            startFlood(relinked.get(i));
        }
        floodUntil(1);
    }

    private void startFlood(int rect) {
        if (labels.get(rect) < firstFlood) {
            roots.set(roots.add(Integer.MAX_VALUE, Integer.MIN_VALUE), WAITING, 0);
            reach(rect, parents.add(parents.size()));
            runningFloods++;
        }
    }

    /** A flood that runs dry has labelled a whole component. One that is left takes over the old labels ahead of it. */
    private void floodUntil(int floodsLeft) {
        for (int next = 0; next < queue.size(); next++) {
            if (runningFloods > floodsLeft) {
                spreadFrom(queue.get(next));
            } else if (queue.get(next, 1) != NONE) {
                join(of(queue.get(next)), UnionFind.root(parents.values(), queue.get(next, 1)));
            }
        }
        queue.clear();
        runningFloods = 0;
    }

    private void spreadFrom(int rect) {
        int flood = of(rect);
        for (int way = UP; way <= DOWN; way++) {
            for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
                int neighbour = mesh.neighbour(portal, way);
                if (labels.get(neighbour) < firstFlood) {
                    reach(neighbour, flood);
                } else if (of(neighbour) != flood) {
                    flood = join(flood, of(neighbour));
                    runningFloods--;
                }
            }
        }
        roots.set(flood, WAITING, roots.get(flood, WAITING) - 1);
        runningFloods -= roots.get(flood, WAITING) == 0 ? 1 : 0;
    }

    private void reach(int rect, int flood) {
        queue.add(rect, labels.get(rect));
        labels.set(rect, 0, flood);
        include(flood, mesh.top(rect), mesh.bottom(rect), 1);
    }

    private int join(int component, int other) {
        int root = Math.min(component, other);
        int joined = Math.max(component, other);
        if (UnionFind.union(parents.values(), root, joined)) {
            include(root, top(joined), bottom(joined), roots.get(joined, WAITING));
        }
        return root;
    }

    private void include(int component, int top, int bottom, int waiting) {
        roots.set(component, TOP, Math.min(top, top(component)));
        roots.set(component, BOTTOM, Math.max(bottom, bottom(component)));
        roots.set(component, WAITING, roots.get(component, WAITING) + waiting);
    }
}
