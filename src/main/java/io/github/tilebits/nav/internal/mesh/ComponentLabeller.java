package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RECT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.UnionFind;
import java.util.Arrays;

/**
 * Keeps {@link Components} true through repairs. Most repairs link the rects around them just as before, which is seen
 * locally. Where two of those have lost their link, floods run from all such rects at once until only one is left (Even
 * and Shiloach, 1981), so the cost follows the part that was cut off, or the way round, and not the whole mesh.
 */
final class ComponentLabeller {
    private final RectMesh mesh;
    private final Components components;

    /** The rects in hand. Their places in this list number them for the tables below. */
    private final IntTable members = new IntTable(1);

    /** Per rect, its place in {@link #members} or {@link RectMesh#NONE}. */
    private final IntTable places = new IntTable(1);

    /** The members, as sets that the removed rects linked, and as sets that are linked now. */
    private final IntTable oldSets = new IntTable(1);

    private final IntTable sets = new IntTable(1);

    /** Per root of a set: what the step in hand has to note about it. */
    private final IntTable notes = new IntTable(1);

    private final IntTable suspects = new IntTable(1);

    ComponentLabeller(RectMesh mesh) {
        this.mesh = mesh;
        components = mesh.components;
    }

    void labelAll() {
        forgetMembers();
        components.clear();
        for (int rect = 0; rect < mesh.rectLimit(); rect++) {
            if (mesh.isInUse(rect) && !components.isLabelled(rect)) {
                labelFrom(rect, components.addComponent());
            }
        }
        components.reserve();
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
        if (components.isNearlyFull()) {
            labelAll();
        }
    }

    private void labelFrom(int seed, int component) {
        IntTable stack = suspects;
        stack.clear();
        stack.add(seed);
        components.label(seed, component);
        while (stack.size() > 0) {
            int rect = stack.removeLast();
            for (int way = UP; way <= DOWN; way++) {
                for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
                    int neighbour = mesh.portals.get(portal, RECT + way);
                    if (!components.isLabelled(neighbour)) {
                        components.label(neighbour, component);
                        stack.add(neighbour);
                    }
                }
            }
        }
    }

    private void linkToNeighbours(IntTable rects, IntTable parents) {
        for (int i = 0; i < rects.size(); i++) {
            int rect = rects.get(i);
            int member = memberOf(rect);
            for (int way = UP; way <= DOWN; way++) {
                for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
                    int neighbour = memberOf(mesh.portals.get(portal, RECT + way));
                    UnionFind.union(parents.values(), member, neighbour);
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
                components.join(members.get(first), members.get(member));
            }
        }
        for (int i = 0; i < made.size(); i++) {
            int member = memberOf(made.get(i));
            int first = notes.get(rootOf(member));
            components.label(
                    made.get(i), first == NONE ? components.addComponent() : components.of(members.get(first)));
            notes.set(rootOf(member), 0, member);
        }
    }

    /** For a rect that the repair has kept, the first such member of its set. Otherwise {@link RectMesh#NONE}. */
    private int noteIfFirstKept(int member, IntTable parents) {
        if (!mesh.isInUse(members.get(member)) || !components.isLabelled(members.get(member))) {
            return NONE;
        }
        int root = UnionFind.root(parents.values(), member);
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
                int component = root == member ? components.addComponent() : components.of(members.get(root));
                components.label(members.get(member), component);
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
                int other = rootOf(memberOf(mesh.portals.get(portal, RECT + way)));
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
}
