package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Opens walks that each version of the format has saved. Most are on the route (0, 0) (30, 0) (30, 40) (60, 80). */
class SavedWalksTest {
    private static double[] read(int version, String name) throws IOException {
        Properties walks = new Properties();
        try (InputStream in = SavedWalksTest.class.getResourceAsStream("/walkers/version-" + version + ".properties")) {
            walks.load(in);
        }
        return Arrays.stream(walks.getProperty(name).split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    /** Into a walker that is in use, so that whatever is not restored shows. */
    private static Walker open(int version, String name) throws IOException {
        Walker walker = new Walker();
        walker.restore(read(2, "returning"));
        walker.restore(read(version, name));
        return walker;
    }

    private static void assertAt(Walker walker, double x, double y) {
        assertThat(new double[] {walker.x(), walker.y()}).containsExactly(new double[] {x, y}, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({
        "new,               0,  0,    1,   0,   0,    0,  0",
        "noLength,          7,  9,    1,   0,   0,    7,  9",
        "atStart,           0,  0,    1,   0,   120,  25, 0",
        "midRoute,          30, 12.5, 0,   1,   77.5, 30, 37.5",
        "stopped,           30, 12.5, 0,   1,   0,    30, 12.5",
        "finished,          60, 80,   0.6, 0.8, 0,    60, 80",
        "nearest,           33, 44,   0.6, 0.8, 45,   48, 64",
        "startedInside,     10, 0,    1,   0,   110,  30, 5",
        "steeredRoundABend, 30, 4,    0,   1,   86,   30, 29",
        "stalled,           30, 4,    0,   1,   86,   30, 29"
    })
    void eachOpensWholeAndWalksOn(
            String name, double x, double y, double headingX, double headingY, double left, double thenX, double thenY)
            throws IOException {
        for (int version = 1; version <= 2; version++) {
            Walker walker = open(version, name);
            assertAt(walker, x, y);
            assertThat(new double[] {walker.headingX(), walker.headingY()}).containsExactly(headingX, headingY);
            assertThat(walker.remaining()).isEqualTo(left);
            assertThat(walker.hasArrived()).isEqualTo(left == 0);

            // The outcome, the shortfall and the last step have no getters, but are saved again.
            double[] stored = read(version, name);
            double[] again = walker.save();
            assertThat(Arrays.copyOfRange(again, 5, 13)).containsExactly(Arrays.copyOfRange(stored, 5, 13));
            assertThat(Arrays.copyOfRange(again, 18, again.length))
                    .containsExactly(Arrays.copyOfRange(stored, version == 1 ? 13 : 18, stored.length));

            walker.advance(25);
            assertAt(walker, thenX, thenY);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aBodyThatWasHeldUpBeforeABendStillGoesRoundIt(int version) throws IOException {
        Walker walker = open(version, "stalled");
        walker.advanceFrom(27, 0, 2);
        assertAt(walker, 29, 0);
    }

    @Test
    void aBodyThatWasBeingLedBackGoesOnBack() throws IOException {
        Walker walker = open(2, "returning");
        assertThat(walker.save()).containsExactly(read(2, "returning"));
        assertAt(walker, 27, 3);
        walker.advanceFrom(27, 3, 2);
        assertAt(walker, 27, 1);
    }
}
