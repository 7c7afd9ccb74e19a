package io.github.tilebits.sight.internal;

import java.util.Arrays;

/**
 * What an eye sees in one quadrant, in order of angle. Each face spans from one direction to the next. A direction is a
 * vector (u, v) away from the eye, with u along the rows and v across them.
 */
final class Faces {
    /** A wall's face at a constant v. */
    static final int FRONT = 0;

    /** A wall's face at a constant u. */
    static final int SIDE = 1;

    /** No wall within the range. */
    static final int NOTHING = 2;

    /** The most faces of one light, which keeps them and its outline within about 100 MB. */
    private static final int MAX_FACES = 1 << 19;

    private static final int FIELDS = 4;

    /** Per face: the u and v of its first direction, its kind and its constant. Then the last direction. */
    private long[] values = new long[64 * FIELDS];

    private int size;

    /** How many faces the light's earlier quadrants had. */
    private int earlier;

    static void requireRoomFor(int faces) {
        if (faces > MAX_FACES) {
            throw new IllegalArgumentException("a light must see at most " + MAX_FACES
                    + " faces of walls and gaps between them, but this one sees more; give it a shorter range");
        }
    }

    void startLight() {
        earlier = 0;
        size = 0;
    }

    void startAt(long u, long v) {
        earlier += size;
        size = 0;
        values[0] = u;
        values[1] = v;
    }

    /** Adds a face that ends at a direction, or lengthens the last if they are in line. */
    void add(int kind, long distance, long endU, long endV) {
        if (size == 0 || kind(size - 1) != kind || distance(size - 1) != distance) {
            requireRoomFor(earlier + size + 1);
            if ((size + 2) * FIELDS > values.length) {
                values = Arrays.copyOf(values, 2 * values.length);
            }
            values[(size * FIELDS) + 2] = kind;
            values[(size * FIELDS) + 3] = distance;
            size++;
        }
        values[size * FIELDS] = endU;
        values[(size * FIELDS) + 1] = endV;
    }

    int size() {
        return size;
    }

    /** Directions are numbered from 0 to {@link #size}. */
    long u(int direction) {
        return values[direction * FIELDS];
    }

    long v(int direction) {
        return values[(direction * FIELDS) + 1];
    }

    int kind(int face) {
        return (int) values[(face * FIELDS) + 2];
    }

    long distance(int face) {
        return values[(face * FIELDS) + 3];
    }
}
