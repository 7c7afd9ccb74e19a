package io.github.tilebits.internal.util;

/** Argument checks, whose messages name the argument, its value and what is allowed. */
public final strictfp class Require {
    private Require() {}

    public static void atLeast(String name, long value, long least) {
        if (value < least) {
            throw failure(name, "at least " + least, value);
        }
    }

    public static void between(String name, long value, long least, long most) {
        if (value < least || value > most) {
            throw failure(name, "from " + least + " to " + most, value);
        }
    }

    public static void within(String name, double value, long least, long most) {
        if (!(value >= least && value <= most)) {
            throw failure(name, "from " + least + " to " + most, value);
        }
    }

    public static void number(String name, double value) {
        if (Double.isNaN(value)) {
            throw failure(name, "a number", value);
        }
    }

    public static void finite(String name, double value) {
        if (!(Math.abs(value) <= Double.MAX_VALUE)) {
            throw failure(name, "a finite number", value);
        }
    }

    public static void notNegative(String name, double value) {
        if (!(value >= 0)) {
            throw failure(name, "at least 0", value);
        }
    }

    public static void inWorld(String name, double pixels) {
        if (!World.contains(pixels)) {
            throw outsideWorld(name, pixels);
        }
    }

    public static void pointInWorld(double x, double y) {
        inWorld("x", x);
        inWorld("y", y);
    }

    public static void rectInWorld(double x, double y, double width, double height) {
        pointInWorld(x, y);
        notNegative("width", width);
        notNegative("height", height);
        inWorld("x + width", x + width);
        inWorld("y + height", y + height);
    }

    public static void endsInWorld(double fromX, double fromY, double toX, double toY) {
        inWorld("fromX", fromX);
        inWorld("fromY", fromY);
        inWorld("toX", toX);
        inWorld("toY", toY);
    }

    public static void lineInWorld(double x0, double y0, double x1, double y1) {
        inWorld("x0", x0);
        inWorld("y0", y0);
        inWorld("x1", x1);
        inWorld("y1", y1);
    }

    /** Checks one entry of the arrays {@code xs} and {@code ys}. */
    public static void targetInWorld(double[] xs, double[] ys, int i) {
        if (!World.contains(xs[i])) {
            throw outsideWorld("xs[" + i + "]", xs[i]);
        }
        if (!World.contains(ys[i])) {
            throw outsideWorld("ys[" + i + "]", ys[i]);
        }
    }

    /** Checks a vector that may have any length, but must point somewhere. */
    public static void direction(String nameX, double x, String nameY, double y) {
        finite(nameX, x);
        finite(nameY, y);
        if (x == 0 && y == 0) {
            throw failure("(" + nameX + ", " + nameY + ")", "a direction", "(0, 0)");
        }
    }

    /** Refuses a number that is none of those of {@code count} things, such as "islands". */
    public static void index(int index, int count, String things) {
        if (index < 0 || index >= count) {
            throw failure("index", "at least 0 and below the number of " + things + ", " + count, index);
        }
    }

    public static void size(int width, int height) {
        atLeast("width", width, 0);
        atLeast("height", height, 0);
    }

    /** As {@link World#requireSpan}, and refuses a cell of less than a pixel or more than the world's limit. */
    public static void cells(String sizeName, int firstCell, int cells, String cellName, int cellSize) {
        between(cellName, cellSize, 1, World.LIMIT);
        World.requireSpan(sizeName, firstCell, cells, cellSize);
    }

    private static IllegalArgumentException outsideWorld(String name, double pixels) {
        return failure(name, "within the world, from " + -World.LIMIT + " to " + World.LIMIT + " pixels", pixels);
    }

    public static IllegalArgumentException failure(String name, String allowed, Object value) {
        return new IllegalArgumentException(name + " must be " + allowed + ", but is " + value);
    }
}
