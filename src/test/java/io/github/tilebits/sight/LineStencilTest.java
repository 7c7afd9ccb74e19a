package io.github.tilebits.sight;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class LineStencilTest {
    private static final int LIMIT = 1 << 22;

    @Test
    void namesEveryCellThatTheLineTouchesAndFewOthers() {
        Random random = new Random(8);
        RayAxis x = new RayAxis(1);
        RayAxis y = new RayAxis(1);
        LineStencil stencil = new LineStencil();
        long touchedCells = 0;
        long namedCells = 0;
        for (int round = 0; round < 100_000; round++) {
            int reach = LIMIT >> random.nextInt(22);
            int parts = random.nextBoolean() ? 1 : 256;
            x.aim(randomEnd(random, reach, parts), randomEnd(random, reach, parts), -LIMIT, 2 * LIMIT);
            y.aim(randomEnd(random, reach, parts), randomEnd(random, reach, parts), -LIMIT, 2 * LIMIT);
            if (x.length + y.length == 0) {
                continue;
            }
            int cellBits = 3 * random.nextInt(2);
            int left = (x.end >> 8) - random.nextInt(9 << cellBits);
            int top = (y.end >> 8) - random.nextInt(9 << cellBits);
            stencil.setLine(x, y);

            long named = stencil.cellsOf(left, top, cellBits);

            long touched = touched(x, y, left, top, 1 << cellBits);
            assertThat(touched & ~named).isZero();
            touchedCells += Long.bitCount(touched);
            namedCells += Long.bitCount(named);
        }
        assertThat(namedCells).isLessThan(touchedCells * 3 / 2);
    }

    private static double randomEnd(Random random, int reach, int parts) {
        return random.nextLong((long) -reach * parts, (long) reach * parts + 1) / (double) parts;
    }

    /** A line touches a cell unless all four corners lie strictly on one side of it. */
    private static long touched(RayAxis x, RayAxis y, int left, int top, int size) {
        long cells = 0;
        for (int cell = 0; cell < 64; cell++) {
            int sides = 0;
            for (int corner = 0; corner < 4; corner++) {
                long fromEndX = 256L * (left + size * (cell % 8 + corner % 2)) - x.end;
                long fromEndY = 256L * (top + size * (cell / 8 + corner / 2)) - y.end;
                sides += Long.signum(fromEndX * y.step() * y.length - fromEndY * x.step() * x.length);
            }
            cells |= Math.abs(sides) < 4 ? 1L << cell : 0;
        }
        return cells;
    }
}
