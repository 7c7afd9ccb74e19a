package io.github.tilebits.internal.util;

import java.util.Arrays;

/**
 * A hash map from {@code int}s of at least 0 to {@code int}s. Its entries are also a list, in order of adding until one
 * is removed.
 */
public final class IntMap {
    private static final int NONE = -1;

    /** The fields of an entry, after its key. */
    private static final int VALUE = 1;

    private static final int NEXT = 2;

    private final IntTable entries = new IntTable(3);
    private int[] buckets = newBuckets(16);

    public int size() {
        return entries.size();
    }

    public int key(int entry) {
        return entries.get(entry);
    }

    public int value(int entry) {
        return entries.get(entry, VALUE);
    }

    public int get(int key, int ifAbsent) {
        int entry = find(key);
        return entry == NONE ? ifAbsent : value(entry);
    }

    public void put(int key, int value) {
        int known = find(key);
        if (known != NONE) {
            entries.set(known, VALUE, value);
            return;
        }
        if (size() == buckets.length) {
            buckets = newBuckets(2 * size());
            for (int entry = 0; entry < size(); entry++) {
                link(entry);
            }
        }
        link(entries.add(key, value));
    }

    /** False if there was no such key. */
    public boolean remove(int key) {
        int entry = find(key);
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
        while (size() > 0) {
            buckets[bucketOf(entries.removeLast())] = NONE;
        }
    }

    private int find(int key) {
        int entry = buckets[bucketOf(key)];
        while (entry != NONE && key(entry) != key) {
            entry = entries.get(entry, NEXT);
        }
        return entry;
    }

    private void link(int entry) {
        int bucket = bucketOf(key(entry));
        entries.set(entry, NEXT, buckets[bucket]);
        buckets[bucket] = entry;
    }

    private void unlink(int entry) {
        int bucket = bucketOf(key(entry));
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

    private int bucketOf(int key) {
        return (int) ((key * 0x9E3779B97F4A7C15L) >>> 34) & (buckets.length - 1);
    }

    private static int[] newBuckets(int length) {
        int[] empty = new int[length];
        Arrays.fill(empty, NONE);
        return empty;
    }
}
