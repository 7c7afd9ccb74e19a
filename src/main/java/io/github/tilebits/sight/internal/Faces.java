package io.github.tilebits.sight.internal;

import java.util.Arrays;

/**
 * What an eye sees in one quadrant, in order of angle. Each face spans from one direction to the next. A direction is a
 * vector (u, v) away from the eye, with u along the rows and v across them. A wall's front lies at a constant v, and
 * its side at a constant u.
 */
final strictfp class Faces {
    /** The distance of a face that stands for no wall within the range. */
    static final long NO_WALL = Long.MAX_VALUE;

    /** The most faces of one light, which keeps them and its outline within about 100 MB. */
    private static final int MAX_FACES = 1 << 19;

    private static final int FIELDS = 4;

    /** Per face: the u and v of its first direction, 1 if it is a front, and its distance. Then the last direction. */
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
    void add(boolean isFront, long distance, long endU, long endV) {
        if (size == 0 || isFront(size - 1) != isFront || distance(size - 1) != distance) {
            requireRoomFor(earlier + size + 1);
            if ((size + 2) * FIELDS > values.length) {
                values = Arrays.copyOf(values, 2 * values.length);
            }
            values[(size * FIELDS) + 2] = isFront ? 1 : 0;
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

    /** Where a direction meets a face's line. Multiplying first makes that exact at a corner. */
    double along(int face, int direction) {
        double distance = (double) distance(face);
        return isFront(face) ? distance * u(direction) / v(direction) : distance * v(direction) / u(direction);
    }

    boolean isFront(int face) {
        return values[(face * FIELDS) + 2] != 0;
    }

    long distance(int face) {
        return values[(face * FIELDS) + 3];
    }
}
