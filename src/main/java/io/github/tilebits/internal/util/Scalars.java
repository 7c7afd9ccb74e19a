package io.github.tilebits.internal.util;

/** Stand-ins for methods of {@code Math} that are slow, or differ between platforms. */
public final strictfp class Scalars {
    private Scalars() {}

    public static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    public static double clamp(double value, double least, double most) {
        return value < least ? least : value > most ? most : value;
    }
}
