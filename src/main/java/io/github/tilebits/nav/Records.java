package io.github.tilebits.nav;

import java.util.Arrays;

/** A growing table of {@code int}s with a fixed number of fields per record. Clearing it keeps its memory. */
final class Records {
    private final int fields;
    private int[] values;
    private int size;

    Records(int fields) {
        this.fields = fields;
        values = new int[16 * fields];
    }

    int size() {
        return size;
    }

    /** The backing array, for inner loops. It is replaced when the table grows. */
    int[] values() {
        return values;
    }

    void clear() {
        size = 0;
    }

    void truncate(int newSize) {
        size = newSize;
    }

    /** Adds a record with this first field and leftovers in the others, and returns its number. */
    int add(int first) {
        if ((size + 1) * fields > values.length) {
            values = Arrays.copyOf(values, (size + size / 2) * fields);
        }
        values[size * fields] = first;
        return size++;
    }

    int add(int first, int second) {
        int record = add(first);
        set(record, 1, second);
        return record;
    }

    /** The first field. */
    int get(int record) {
        return values[record * fields];
    }

    int get(int record, int field) {
        return values[record * fields + field];
    }

    void set(int record, int field, int value) {
        values[record * fields + field] = value;
    }
}
