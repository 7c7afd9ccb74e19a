package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.UnionFind;
import java.util.Arrays;

/**
 * Which rects are connected. Each rect has a label, and labels that a repair has joined form one union-find set, whose
 * root is the component's number.
 *
 * <p>Most repairs link the rects around them just as before, which is seen locally. Where two of those have lost their
 * link, floods run from all such rects at once until only one is left (Even and Shiloach, 1981), so the cost follows
 * the part that was cut off, or the way round, and not the whole mesh.
 */
final class Components {
    private final RectMesh mesh;
    private final IntTable labels = new IntTable(1);
    private final IntTable parents = new IntTable(1);

    /** Per root, a top and a bottom. */
    private final IntTable heights = new IntTable(2);

    /** The rects that the current repair looks at. Their places in this list number them for the tables below. */
    private final IntTable members = new IntTable(1);

    /** Per rect, its place in {@link #members} or {@link RectMesh#NONE}. */
    private final IntTable places = new IntTable(1);

    /** The members, as sets that the removed rects linked, and as sets that are linked now. */
    private final IntTable oldSets = new IntTable(1);

    private final IntTable sets = new IntTable(1);

    /** Per root of a set: its first kept member or, during floods, how many of its members are queued. */
    private final IntTable notes = new IntTable(1);

    private final IntTable suspects = new IntTable(1);

    Components(RectMesh mesh) {
        this.mesh = mesh;
    }

    /** A number above that of every component. */
    int limit() {
        return parents.size();
    }

    /** No rect of a component reaches higher than this, though after a repair none may reach so high. */
    int top(int component) {
        return heights.get(component, 0);
    }

    /** No rect of a component reaches lower than this. */
    int bottom(int component) {
        return heights.get(component, 1);
    }

    int of(int rect) {
        return UnionFind.root(parents.values(), labels.get(rect));
    }

    boolean isLabelled(int rect) {
        return labels.get(rect) != NONE;
    }

    /** Call it on new rects, which may have taken over the numbers of old ones. */
    void unlabel(IntTable made) {
        while (labels.size() < mesh.rectLimit()) {
            labels.add(NONE);
        }
        for (int i = 0; i < made.size(); i++) {
            labels.set(made.get(i), 0, NONE);
        }
    }

    void labelAll() {
        forgetMembers();
        Arrays.fill(labels.values(), NONE);
        parents.clear();
        heights.clear();
        for (int rect = 0; rect < mesh.rectLimit(); rect++) {
            if (mesh.isInUse(rect) && !isLabelled(rect)) {
                labelFrom(rect, addComponent());
            }
        }
        // Enough spare labels that labelling all rects again, when they run out, adds little to each repair.
        parents.reserve(limit() + mesh.rectCount() / 8 + 64);
        heights.reserve(parents.capacity());
    }

    /** Call it while the rects that a repair removes still have their portals. */
    void noteRemoved(IntTable removed) {
        linkToNeighbours(removed, oldSets);
    }

    void labelMade(IntTable made) {
        linkToNeighbours(made, sets);
        findSuspects();
        joinAndLabel(made);
        forgetMembers();
        if (suspects.size() > 0) {
            floodFromSuspects();
            forgetMembers();
        }
        if (limit() + 16 > parents.capacity()) {
            labelAll();
        }
    }

    private void labelFrom(int seed, int component) {
        IntTable stack = suspects;
        stack.clear();
        stack.add(seed);
        label(seed, component);
        while (stack.size() > 0) {
            int rect = stack.removeLast();
            for (int way = UP; way <= DOWN; way++) {
                for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
                    int neighbour = mesh.neighbour(portal, way);
                    if (!isLabelled(neighbour)) {
                        label(neighbour, component);
                        stack.add(neighbour);
                    }
                }
            }
        }
    }

    private void linkToNeighbours(IntTable rects, IntTable links) {
        for (int i = 0; i < rects.size(); i++) {
            int rect = rects.get(i);
            int member = memberOf(rect);
            for (int way = UP; way <= DOWN; way++) {
                for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
                    int neighbour = memberOf(mesh.neighbour(portal, way));
                    UnionFind.union(links.values(), member, neighbour);
                }
            }
        }
    }

    /** Finds the rects that have lost their local link to another. */
    private void findSuspects() {
        suspects.clear();
        clearNotes(NONE);
        for (int member = 0; member < members.size(); member++) {
            int first = noteIfFirstKept(member, oldSets);
            if (first != NONE && rootOf(first) != rootOf(member)) {
                suspects.add(members.get(first));
                suspects.add(members.get(member));
            }
        }
    }

    private void joinAndLabel(IntTable made) {
        clearNotes(NONE);
        for (int member = 0; member < members.size(); member++) {
            int first = noteIfFirstKept(member, sets);
            if (first != NONE) {
                join(members.get(first), members.get(member));
            }
        }
        for (int i = 0; i < made.size(); i++) {
            int member = memberOf(made.get(i));
            int first = notes.get(rootOf(member));
            label(made.get(i), first == NONE ? addComponent() : of(members.get(first)));
            notes.set(rootOf(member), 0, member);
        }
    }

    /** For a rect that the repair has kept, the first such member of its set. Otherwise {@link RectMesh#NONE}. */
    private int noteIfFirstKept(int member, IntTable links) {
        if (!mesh.isInUse(members.get(member)) || !isLabelled(members.get(member))) {
            return NONE;
        }
        int root = UnionFind.root(links.values(), member);
        if (notes.get(root) == NONE) {
            notes.set(root, 0, member);
        }
        return notes.get(root);
    }

    /** The members are the floods' shared queue, and a flood's note is how many of its own wait there. */
    private void floodFromSuspects() {
        for (int i = 0; i < suspects.size(); i++) {
            memberOf(suspects.get(i));
        }
        clearNotes(1);
        for (int member = 0, floods = members.size(); floods > 1; member++) {
            floods -= spreadFrom(member);
        }
        for (int member = 0; member < members.size(); member++) {
            int root = rootOf(member);
            if (notes.get(root) == 0) {
                int component = root == member ? addComponent() : of(members.get(root));
                label(members.get(member), component);
            }
        }
    }

    /** Returns how many floods this ends, by joining others or by leaving none to spread from. */
    private int spreadFrom(int member) {
        int ended = 0;
        int rect = members.get(member);
        for (int way = UP; way <= DOWN; way++) {
            for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
                int known = members.size();
                int other = rootOf(memberOf(mesh.neighbour(portal, way)));
                int own = rootOf(member);
                if (UnionFind.union(sets.values(), own, other)) {
                    notes.set(rootOf(own), 0, notes.get(own) + notes.get(other));
                    ended += other < known ? 1 : 0;
                }
            }
        }
        int root = rootOf(member);
        notes.set(root, 0, notes.get(root) - 1);
        return notes.get(root) == 0 ? ended + 1 : ended;
    }

    private int rootOf(int member) {
        return UnionFind.root(sets.values(), member);
    }

    /** A new member is in sets of its own, with a note of 1. */
    private int memberOf(int rect) {
        while (places.size() <= rect) {
            places.reserve(mesh.rects.capacity());
            places.add(NONE);
        }
        if (places.get(rect) == NONE) {
            int member = members.add(rect);
            places.set(rect, 0, member);
            oldSets.add(member);
            sets.add(member);
            notes.add(1);
        }
        return places.get(rect);
    }

    private void clearNotes(int value) {
        Arrays.fill(notes.values(), 0, notes.size(), value);
    }

    private void forgetMembers() {
        while (members.size() > 0) {
            places.set(members.removeLast(), 0, NONE);
        }
        oldSets.clear();
        sets.clear();
        notes.clear();
    }

    private int addComponent() {
        heights.add(Integer.MAX_VALUE, Integer.MIN_VALUE);
        return parents.add(parents.size());
    }

    private void label(int rect, int component) {
        labels.set(rect, 0, component);
        include(component, mesh.top(rect), mesh.bottom(rect));
    }

    private void join(int rect, int other) {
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
