package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.TileBits;

/**
 * A DDA (digital differential analyser) line in 16.16 fixed point, as Flash-era games drew it, with the same truncation
 * errors. Unlike theirs, the accumulator is a {@code long} and cannot overflow.
 */
final class ClassicLine implements TileLine {
    private static final int FRACTION_BITS = 16;
    private static final LineVisitor KEEP_GOING = (x, y) -> true;

    private final TileBits tiles;

    ClassicLine(TileBits tiles) {
        this.tiles = tiles;
    }

    @Override
    public boolean isClear(int x0, int y0, int x1, int y1) {
        return walk(x0, y0, x1, y1, true, KEEP_GOING);
    }

    @Override
    public boolean walk(int x0, int y0, int x1, int y1, boolean stopAtWalls, LineVisitor visitor) {
        boolean xMajor = Math.abs(x1 - x0) > Math.abs(y1 - y0);
        int major = xMajor ? x0 : y0;
        int steps = Math.abs(xMajor ? x1 - x0 : y1 - y0);
        int direction = Integer.signum(xMajor ? x1 - x0 : y1 - y0);
        long minor0 = (long) (xMajor ? y0 : x0) << FRACTION_BITS;
        long minor1 = (long) (xMajor ? y1 : x1) << FRACTION_BITS;
        long slope = steps == 0 ? 0 : (minor1 - minor0) / steps;
        // The line is defined from its lower major end, so from the other end the walk starts where that one stops.
        long accumulator = direction >= 0 ? minor0 : minor1 - slope * steps;
        for (int left = steps; ; left--) {
            int minor = (int) (accumulator >> FRACTION_BITS);
            int x = xMajor ? major : minor;
            int y = xMajor ? minor : major;
            boolean goOn = visitor.visit(x, y);
            boolean blocked = stopAtWalls && tiles.isSolid(x, y);
            if (blocked || left == 0 || !goOn) {
                return !blocked && left == 0;
            }
            major += direction;
            accumulator += slope;
        }
    }
}
