package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.UnionFind;
import java.util.Arrays;

/**
 * Which rects are connected. Each rect has a label, and labels that have been joined form one union-find set, whose
 * root is the component's number.
 *
 * <p>A repair may have split a component. Floods then run from all its rects around the repair at once, until only one
 * is left (Even and Shiloach, 1981), so the cost follows the part that was cut off, or the way round, and not the whole
 * mesh.
 */
final class Components {
    private static final int TOP = 0;
    private static final int BOTTOM = 1;
    private static final int FLOODS = 2;

    private final RectMesh mesh;
    private final IntTable labels = new IntTable(1);
    private final IntTable parents = new IntTable(1);

    /** Per root: a top, a bottom, and how many floods are running in it. */
    private final IntTable roots = new IntTable(3);

    /** Its keys are the floods' shared queue, and each value is that key's place in it. */
    private final IntMap queue = new IntMap();

    /** Per place in the queue: its parent in the sets that are the floods and, for a root, how many of those wait. */
    private final IntTable floods = new IntTable(1);

    private final IntTable waiting = new IntTable(1);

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

    boolean isLabelled(int rect) {
        return labels.get(rect) != NONE;
    }

    /** Call it on new rects, which may have taken over the numbers of old ones. */
    void unlabel(IntTable made) {
        labels.reserve(mesh.rects.capacity());
        for (int i = 0; i < made.size(); i++) {
            labels.set(made.get(i), 0, NONE);
        }
    }

    void labelAll() {
        Arrays.fill(labels.values(), NONE);
        parents.clear();
        roots.clear();
        for (int rect = 0; rect < mesh.rectLimit(); rect++) {
            if (mesh.isInUse(rect)) {
                joinNeighbours(rect);
            }
        }
        // Enough spare labels that labelling all rects again, when they run out, adds little to each repair.
        parents.reserve(parents.size() + mesh.rectCount() / 8 + 64);
        roots.reserve(parents.capacity());
    }

    /** @param bordering the rects that had a portal to one that was removed, and may have been removed themselves */
    void repair(IntTable made, IntTable bordering) {
        for (int i = 0; i < made.size(); i++) {
            joinNeighbours(made.get(i));
            startFlood(made.get(i));
        }
        for (int i = 0; i < bordering.size(); i++) {
            startFlood(bordering.get(i));
        }
        split();
        if (parents.size() + 16 > parents.capacity()) {
            labelAll();
        }
    }

    private void joinNeighbours(int rect) {
        int own = NONE;
        for (int way = UP; way <= DOWN; way++) {
            for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
                if (isLabelled(mesh.neighbour(portal, way))) {
                    int other = of(mesh.neighbour(portal, way));
                    own = own == NONE ? other : join(own, other);
                }
            }
        }
        label(rect, own == NONE ? addComponent() : own);
    }

    private int join(int component, int other) {
        UnionFind.union(parents.values(), component, other);
        int joined = Math.max(component, other);
        include(Math.min(component, other), top(joined), bottom(joined));
        return Math.min(component, other);
    }

    /** Returns the rect's place in the queue. */
    private int startFlood(int rect) {
        int place = queue.get(rect, queue.size());
        if (place == queue.size() && mesh.isInUse(rect)) {
            queue.put(rect, place);
            floods.add(place);
            waiting.add(1);
        }
        return place;
    }

    /** A flood that runs dry while another is left in its component has been cut off. */
    private void split() {
        for (int place = 0; place < queue.size(); place++) {
            roots.set(of(queue.key(place)), FLOODS, 0);
        }
        for (int place = 0; place < queue.size(); place++) {
            countFloods(place, 1);
        }
        for (int place = 0; place < queue.size(); place++) {
            if (roots.get(of(queue.key(place)), FLOODS) > 1) {
                spreadFrom(place);
            }
        }
        for (int place = 0; place < queue.size(); place++) {
            if (waiting.get(floodAt(place)) == 0) {
                label(queue.key(place), floodAt(place) == place ? addComponent() : of(queue.key(floodAt(place))));
            }
        }
        queue.clear();
        floods.clear();
        waiting.clear();
    }

    private void spreadFrom(int place) {
        int rect = queue.key(place);
        for (int way = UP; way <= DOWN; way++) {
            for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
                int known = queue.size();
                int other = floodAt(startFlood(mesh.neighbour(portal, way)));
                int own = floodAt(place);
                if (UnionFind.union(floods.values(), own, other)) {
                    waiting.set(floodAt(own), 0, waiting.get(own) + waiting.get(other));
                    countFloods(place, other < known ? -1 : 0);
                }
            }
        }
        waiting.set(floodAt(place), 0, waiting.get(floodAt(place)) - 1);
        countFloods(place, waiting.get(floodAt(place)) == 0 ? -1 : 0);
    }

    private int floodAt(int place) {
        return UnionFind.root(floods.values(), place);
    }

    private void countFloods(int place, int change) {
        int component = of(queue.key(place));
        roots.set(component, FLOODS, roots.get(component, FLOODS) + change);
    }

    private int addComponent() {
        roots.add(Integer.MAX_VALUE, Integer.MIN_VALUE);
        return parents.add(parents.size());
    }

    private void label(int rect, int component) {
        labels.set(rect, 0, component);
        include(component, mesh.top(rect), mesh.bottom(rect));
    }

    private void include(int component, int top, int bottom) {
        roots.set(component, TOP, Math.min(top, top(component)));
        roots.set(component, BOTTOM, Math.max(bottom, bottom(component)));
    }
}
