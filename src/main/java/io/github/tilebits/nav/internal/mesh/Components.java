package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.UnionFind;
import java.util.Arrays;

/**
 * Which rects are connected. Each rect has a label, and labels that a repair has joined form one set, whose root is the
 * component's number. {@link ComponentLabeller} writes it.
 */
public final class Components {
    private final RectMesh mesh;
    private final IntTable labels = new IntTable(1);
    private final IntTable parents = new IntTable(1);

    /** Per root, a top and a bottom. */
    private final IntTable heights = new IntTable(2);

    Components(RectMesh mesh) {
        this.mesh = mesh;
    }

    /** A number above that of every component. */
    public int limit() {
        return parents.size();
    }

    /** No rect of a component reaches higher than this, though after a repair none may reach so high. */
    public int top(int component) {
        return heights.get(component, 0);
    }

    /** No rect of a component reaches lower than this. */
    public int bottom(int component) {
        return heights.get(component, 1);
    }

    int of(int rect) {
        return UnionFind.root(parents.values(), labels.get(rect));
    }

    boolean isLabelled(int rect) {
        return labels.get(rect) != NONE;
    }

    void addUnlabelled(int rect) {
        if (rect == labels.size()) {
            labels.add(NONE);
        }
        labels.set(rect, 0, NONE);
    }

    /** Drops all labels. */
    void clear() {
        Arrays.fill(labels.values(), NONE);
        parents.clear();
        heights.clear();
    }

    /** Makes room for enough new labels that labelling all rects again, when they run out, adds little to each. */
    void reserve() {
        parents.reserve(limit() + mesh.rectCount() / 8 + 64);
        heights.reserve(parents.capacity());
    }

    boolean isNearlyFull() {
        return limit() + 16 > parents.capacity();
    }

    int addComponent() {
        heights.add(Integer.MAX_VALUE, Integer.MIN_VALUE);
        return parents.add(parents.size());
    }

    void label(int rect, int component) {
        labels.set(rect, 0, component);
        include(component, mesh.top(rect), mesh.bottom(rect));
    }

    void join(int rect, int other) {
        int first = of(rect);
        int second = of(other);
        UnionFind.union(parents.values(), first, second);
        include(of(rect), Math.min(top(first), top(second)), Math.max(bottom(first), bottom(second)));
    }

    private void include(int component, int top, int bottom) {
        heights.set(component, 0, Math.min(top, top(component)));
        heights.set(component, 1, Math.max(bottom, bottom(component)));
    }
}
