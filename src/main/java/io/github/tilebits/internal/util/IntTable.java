package io.github.tilebits.internal.util;

import java.util.Arrays;

/** A growing table of {@code int}s with a fixed number of fields per record. Clearing it keeps its memory. */
public final class IntTable {
    private final int fields;
    private int[] values;
    private int size;

    public IntTable(int fields) {
        this.fields = fields;
        values = new int[16 * fields];
    }

    public int size() {
        return size;
    }

    /** The backing array, for inner loops. It is replaced when the table grows. */
    public int[] values() {
        return values;
    }

    public void clear() {
        size = 0;
    }

    public void truncate(int newSize) {
        size = newSize;
    }

    /** Adds a record with this first field and leftovers in the others, and returns its number. */
    public int add(int first) {
        if ((size + 1) * fields > values.length) {
            values = Arrays.copyOf(values, (size + size / 2) * fields);
        }
        values[size * fields] = first;
        return size++;
    }

    public int add(int first, int second) {
        int record = add(first);
        set(record, 1, second);
        return record;
    }

    public int add(int first, int second, int third, int fourth) {
        int record = add(first, second);
        set(record, 2, third);
        set(record, 3, fourth);
        return record;
    }

    /** Removes the last record, and returns its first field. */
    public int removeLast() {
        return get(--size);
    }

    /** Makes room for a record, which holds leftovers, by moving this one and all later ones along. */
    public void insert(int record) {
        add(0);
        System.arraycopy(values, record * fields, values, (record + 1) * fields, (size - 1 - record) * fields);
    }

    public void remove(int record) {
        size--;
        System.arraycopy(values, (record + 1) * fields, values, record * fields, (size - record) * fields);
    }

    /** How many records it can hold without growing. */
    public int capacity() {
        return values.length / fields;
    }

    public void reserve(int records) {
        if (records * fields > values.length) {
            values = Arrays.copyOf(values, records * fields);
        }
    }

    /** The first field. */
    public int get(int record) {
        return values[record * fields];
    }

    public int get(int record, int field) {
        return values[record * fields + field];
    }

    public void set(int record, int field, int value) {
        values[record * fields + field] = value;
    }
}
