package io.github.tilebits.internal.util;

import java.util.Arrays;

/**
 * A hash map to {@code int}s from keys of one {@code int} or two, such as a column and a row. Its entries are also a
 * list, numbered in order of adding until one is removed.
 */
public final class IntMap {
    private static final int NONE = -1;

    // The fields of an entry, after its key.
    private static final int SECOND_KEY = 1;
    private static final int VALUE = 2;
    private static final int NEXT = 3;

    private final IntTable entries = new IntTable(4);
    private int[] buckets = newBuckets(16);

    public int size() {
        return entries.size();
    }

    public int key(int entry) {
        return entries.get(entry);
    }

    public int secondKey(int entry) {
        return entries.get(entry, SECOND_KEY);
    }

    public int value(int entry) {
        return entries.get(entry, VALUE);
    }

    public int get(int key, int ifAbsent) {
        int entry = find(key, 0);
        return entry == NONE ? ifAbsent : value(entry);
    }

    public void put(int key, int value) {
        entries.set(add(key, 0), VALUE, value);
    }

    /** A key's entry, or -1. */
    public int find(int key, int secondKey) {
        int entry = buckets[bucketOf(key, secondKey)];
        while (entry != NONE && (key(entry) != key || secondKey(entry) != secondKey)) {
            entry = entries.get(entry, NEXT);
        }
        return entry;
    }

    /** A key's entry, which for a new key is the size before the call. */
    public int add(int key, int secondKey) {
        int known = find(key, secondKey);
        if (known != NONE) {
            return known;
        }
        if (size() == buckets.length) {
            buckets = newBuckets(2 * size());
            for (int entry = 0; entry < size(); entry++) {
                link(entry);
            }
        }
        link(entries.add(key, secondKey));
        return size() - 1;
    }

    /** False if there was no such key. Only for a map whose keys are single. */
    public boolean remove(int key) {
        int entry = find(key, 0);
        if (entry == NONE) {
            return false;
        }
        unlink(entry);
        int last = size() - 1;
        if (entry != last) {
            unlink(last);
            entries.set(entry, 0, key(last));
            entries.set(entry, VALUE, value(last));
            link(entry);
        }
        entries.truncate(last);
        return true;
    }

    /** Its cost follows the size, not the capacity. */
    public void clear() {
        for (int entry = 0; entry < size(); entry++) {
            buckets[bucketOf(key(entry), secondKey(entry))] = NONE;
        }
        entries.clear();
    }

    private void link(int entry) {
        int bucket = bucketOf(key(entry), secondKey(entry));
        entries.set(entry, NEXT, buckets[bucket]);
        buckets[bucket] = entry;
    }

    private void unlink(int entry) {
        int bucket = bucketOf(key(entry), secondKey(entry));
        int before = buckets[bucket];
        if (before == entry) {
            buckets[bucket] = entries.get(entry, NEXT);
            return;
        }
        while (entries.get(before, NEXT) != entry) {
            before = entries.get(before, NEXT);
        }
        entries.set(before, NEXT, entries.get(entry, NEXT));
    }

    private int bucketOf(int key, int secondKey) {
        // The two odd factors, of the R2 sequence, spread a patch of neighbouring cells with next to no collisions.
        return (key * 0xC13FA9A9 + secondKey * 0x91E10DA5) >>> Integer.numberOfLeadingZeros(buckets.length - 1);
    }

    private static int[] newBuckets(int length) {
        int[] empty = new int[length];
        Arrays.fill(empty, NONE);
        return empty;
    }
}
