package io.github.tilebits.bench.rays;

import io.github.tilebits.bench.grids.QueryCursor;
import io.github.tilebits.bench.pixels.PixelLevel;
import io.github.tilebits.sight.LineOfSight;
import java.util.Random;

/** Rays from an open pixel, in any direction and of any length up to 400 pixels, that end inside the picture. */
final class Shots {
    private static final int LONGEST = 400;

    private final double[] ends = new double[4 * QueryCursor.QUERIES];
    private final QueryCursor cursor = new QueryCursor(QueryCursor.QUERIES);

    Shots(PixelLevel level, Random random) {
        if (level.mask().count() == (long) level.width() * level.height()) {
            throw new IllegalArgumentException("the picture has no open pixel to shoot from");
        }
        for (int filled = 0; filled < ends.length; ) {
            double x0 = random.nextDouble(level.width());
            double y0 = random.nextDouble(level.height());
            double angle = random.nextDouble(2 * Math.PI);
            double length = random.nextDouble(LONGEST);
            double x1 = x0 + length * Math.cos(angle);
            double y1 = y0 + length * Math.sin(angle);
            if (!level.mask().isSolidAt(x0, y0) && x1 >= 0 && y1 >= 0 && x1 < level.width() && y1 < level.height()) {
                System.arraycopy(new double[] {x0, y0, x1, y1}, 0, ends, filled, 4);
                filled += 4;
            }
        }
    }

    boolean next(LineOfSight sight) {
        int at = 4 * cursor.next();
        return sight.canSee(ends[at], ends[at + 1], ends[at + 2], ends[at + 3]);
    }

    /** Keeps a contender from being timed while it does the wrong job. */
    void requireAgreement(LineOfSight first, LineOfSight second, double share) {
        int agreed = 0;
        for (int at = 0; at < ends.length; at += 4) {
            boolean clear = first.canSee(ends[at], ends[at + 1], ends[at + 2], ends[at + 3]);
            agreed += clear == second.canSee(ends[at], ends[at + 1], ends[at + 2], ends[at + 3]) ? 1 : 0;
        }
        if (agreed < share * QueryCursor.QUERIES) {
            throw new IllegalStateException("only " + agreed + " of " + QueryCursor.QUERIES + " answers agree");
        }
    }
}
