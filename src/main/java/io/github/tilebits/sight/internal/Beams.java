package io.github.tilebits.sight.internal;

import java.util.Arrays;

/** A stack of beams of light. Each is a range of slopes with both ends, since a grazing ray passes. */
final strictfp class Beams {
    private static final int FIELDS = 3;

    /** The beam that was last popped, and the row or ring that it comes to next, counted from the eye. */
    double low;

    double high;
    int depth;

    private double[] stack = new double[128 * FIELDS];
    private int top;

    /** Leaves out a beam that is empty. */
    void push(double newLow, double newHigh, int newDepth) {
        if (top == stack.length) {
            stack = Arrays.copyOf(stack, 2 * top);
        }
        stack[top] = newLow;
        stack[top + 1] = newHigh;
        stack[top + 2] = newDepth;
        top += newLow <= newHigh ? FIELDS : 0;
    }

    /** False if there is none. */
    boolean pop() {
        if (top == 0) {
            return false;
        }
        top -= FIELDS;
        low = stack[top];
        high = stack[top + 1];
        depth = (int) stack[top + 2];
        return true;
    }
}
