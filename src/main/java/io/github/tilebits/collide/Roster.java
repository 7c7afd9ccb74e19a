package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Things in order of adding, which can be saved and restored. A removal leaves a gap, and a Fenwick tree (Fenwick 1994)
 * counts the gaps, so that removing and {@link #get} take logarithmic time. Once gaps outnumber the members they are
 * closed. Reading changes nothing, so many threads may read.
 */
final class Roster<T> {
    /** Null in a gap. */
    private final List<@Nullable T> slots = new ArrayList<>();

    /** The order of each slot, gaps included. Its length is a power of 2. */
    private long[] orders = new long[8];

    /** Node n counts the gaps in the {@code n & -n} slots before slot n. It is as long as {@link #orders}. */
    private int[] gaps = new int[8];

    private int firstGap = Integer.MAX_VALUE;
    private int size;
    private long nextOrder;

    /** Saves and restores single members, each with a state of type S. */
    interface Keeper<T, S> {
        /** Returns a member's state, written over a spare one if that is given. */
        S save(T member, @Nullable S spare);

        /** Makes a spare state let go of the game's objects. */
        void release(S spare);

        /** Takes a member out of all but the roster. If it was added again since the save, it is then restored. */
        void evict(T member);

        /** Puts a member back as it was saved, whether or not it has left since. It must not throw. */
        void restore(T member, S state, long order);
    }

    /** The members of a roster at one time, and their states. */
    static final class Snapshot<T, S> {
        final List<T> members = new ArrayList<>();

        /** One for each member, and then spares. */
        private final List<S> states = new ArrayList<>();

        private long[] orders = new long[0];
        private @Nullable Object source;
    }

    int size() {
        return size;
    }

    /** Returns its order: a number above all before it, by which it is removed. */
    long add(T member) {
        append(member, nextOrder);
        return nextOrder++;
    }

    /** The order must be that of a member. */
    void remove(long order) {
        int slot = Arrays.binarySearch(orders, 0, slots.size(), order);
        slots.set(slot, null);
        size--;
        firstGap = Math.min(firstGap, slot);
        for (int node = slot + 1; node < gaps.length; node += node & -node) {
            gaps[node]++;
        }
        if (slots.size() > 2 * size) {
            closeGaps();
        }
    }

    /** A member by its place in the order of adding, from 0. */
    T get(int index) {
        Require.between("index", index, 0, size - 1L);
        return Objects.requireNonNull(slots.get(index < firstGap ? index : slotOf(index)));
    }

    /** Writes the members to the start of an array that is long enough. */
    void copyTo(T[] out) {
        int count = 0;
        for (int slot = 0; slot < slots.size(); slot++) {
            T member = slots.get(slot);
            if (member != null) {
                out[count++] = member;
            }
        }
    }

    <S> void saveTo(Snapshot<T, S> snapshot, Keeper<T, S> keeper) {
        int sizeBefore = snapshot.members.size();
        snapshot.source = this;
        snapshot.members.clear();
        if (snapshot.orders.length < size) {
            snapshot.orders = new long[Math.max(size, 2 * snapshot.orders.length)];
        }
        for (int slot = 0; slot < slots.size(); slot++) {
            T member = slots.get(slot);
            if (member != null) {
                int i = snapshot.members.size();
                snapshot.members.add(member);
                snapshot.orders[i] = orders[slot];
                if (i < snapshot.states.size()) {
                    keeper.save(member, snapshot.states.get(i));
                } else {
                    snapshot.states.add(keeper.save(member, null));
                }
            }
        }
        for (int i = size; i < sizeBefore; i++) {
            keeper.release(snapshot.states.get(i));
        }
    }

    /** Refuses a snapshot that was not last saved from this roster. */
    void requireOwn(Snapshot<T, ?> snapshot) {
        if (!equals(snapshot.source)) {
            throw Require.failure("snapshot", "one that this was saved to", "empty or of another");
        }
    }

    /** Members get back the orders that they had, and orders are never used twice. */
    <S> void restoreFrom(Snapshot<T, S> snapshot, Keeper<T, S> keeper) {
        requireOwn(snapshot);
        takeMembersOf(snapshot, keeper);
        for (int i = 0; i < size; i++) {
            keeper.restore(snapshot.members.get(i), snapshot.states.get(i), snapshot.orders[i]);
        }
    }

    private void takeMembersOf(Snapshot<T, ?> snapshot, Keeper<T, ?> keeper) {
        int count = snapshot.members.size();
        int saved = 0;
        for (int slot = 0; slot < slots.size(); slot++) {
            while (saved < count && snapshot.orders[saved] < orders[slot]) {
                saved++;
            }
            T member = slots.get(slot);
            if (member != null && (saved == count || snapshot.orders[saved] != orders[slot])) {
                keeper.evict(member);
            }
        }
        forgetGaps();
        slots.clear();
        size = 0;
        for (int i = 0; i < count; i++) {
            append(snapshot.members.get(i), snapshot.orders[i]);
        }
    }

    private void append(T member, long order) {
        if (slots.size() == orders.length) {
            closeGaps();
            orders = Arrays.copyOf(orders, 2 * orders.length);
            gaps = new int[orders.length];
        }
        orders[slots.size()] = order;
        slots.add(member);
        size++;
    }

    /** Goes down the tree, past each run of slots that holds only members before the wanted one. */
    private int slotOf(int index) {
        int slot = 0;
        int toPass = index;
        for (int run = gaps.length / 2; run > 0; run /= 2) {
            int members = run - gaps[slot + run];
            if (members <= toPass) {
                toPass -= members;
                slot += run;
            }
        }
        return slot;
    }

    private void closeGaps() {
        forgetGaps();
        int kept = 0;
        for (int slot = 0; slot < slots.size(); slot++) {
            if (slots.get(slot) != null) {
                orders[kept] = orders[slot];
                slots.set(kept++, slots.get(slot));
            }
        }
        while (slots.size() > kept) {
            slots.remove(slots.size() - 1);
        }
    }

    /** Clears only the nodes that cover a slot in use, since the tree may be far larger than the roster. */
    private void forgetGaps() {
        Arrays.fill(gaps, 0, slots.size(), 0);
        for (int node = Math.max(1, slots.size()); node < gaps.length; node += node & -node) {
            gaps[node] = 0;
        }
        firstGap = Integer.MAX_VALUE;
    }
}
