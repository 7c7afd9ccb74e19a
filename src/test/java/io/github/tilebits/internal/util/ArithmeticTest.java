package io.github.tilebits.internal.util;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.internal.bits.Bits;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

class ArithmeticTest {
    @Property(seed = "1")
    void divisionRoundsDown(@ForAll int dividend, @ForAll @IntRange(min = 1) int divisor) {
        assertThat(Ints.floorDiv(dividend, divisor)).isEqualTo(Math.floorDiv(dividend, divisor));
        assertThat(Ints.floorDiv(dividend * 77L, divisor)).isEqualTo(Math.floorDiv(dividend * 77L, divisor));
    }

    @Property(seed = "1")
    void cellsAreExactOnBothSidesOfEveryBorder(
            @ForAll @IntRange(min = 1, max = World.LIMIT) int size,
            @ForAll @IntRange(min = -World.LIMIT, max = World.LIMIT) int pixel) {
        CellAxis axis = new CellAxis(size);
        int cell = pixel / size;
        double border = (double) cell * size;

        assertThat(axis.cellAt(pixel)).isEqualTo(Math.floorDiv(pixel, size));
        assertThat(axis.cellAt(border)).isEqualTo(cell);
        if (border > -World.LIMIT) {
            assertThat(axis.cellAt(Math.nextDown(border))).isEqualTo(cell - 1);
        }
    }

    @Property(seed = "1")
    void anglesAgreeWithTheClassLibrary(@ForAll @DoubleRange(min = -1000, max = 1000) double degrees) {
        assertThat(Angles.sin(degrees)).isCloseTo(Math.sin(Math.toRadians(degrees)), within(1e-14));
        assertThat(Angles.cos(degrees)).isCloseTo(Math.cos(Math.toRadians(degrees)), within(1e-14));
    }

    @Property(seed = "1", tries = 10)
    void transposingExchangesRowsAndColumns(@ForAll long seed) {
        long[] before = new Random(seed).longs(64).toArray();
        long[] after = Bits.transposed(before);

        for (int row = 0; row < 64; row++) {
            for (int column = 0; column < 64; column++) {
                assertThat(after[row] >>> column & 1).isEqualTo(before[column] >>> row & 1);
            }
        }
    }
}
