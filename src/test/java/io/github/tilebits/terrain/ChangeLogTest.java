package io.github.tilebits.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.terrain.internal.ChangeTracker;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ChangeLogTest {
    @Property(seed = "1", tries = 40)
    void everyEditIsCoveredHoweverOldAndWhateverTheVisitorEdits(@ForAll long seed) {
        Random random = new Random(seed);
        BitmapMask mask = new BitmapMask(-500, -500, 1000, 1000);
        Runnable edit = () -> mask.fillRect(
                random.nextInt(-500, 500), random.nextInt(-500, 500), 1 + random.nextInt(1 << random.nextInt(6)), 1);
        repeat(random.nextInt(1 << random.nextInt(15)), edit);
        BitmapMask before = mask.copy();
        long revision = mask.revision();
        repeat(random.nextInt(1 << random.nextInt(15)), edit);
        BitmapMask unreported = mask.copy();
        unreported.erase(before, 0, 0);
        int editsPerVisit = random.nextInt(4);

        mask.forEachChangeSince(revision, (x, y, width, height) -> {
            unreported.eraseRect(x, y, width, height);
            repeat(editsPerVisit, edit);
        });

        assertThat(unreported.count()).isZero();
    }

    @Test
    void aVisitorThatEditsIsToldOfEveryPixel() {
        BitmapMask mask = new BitmapMask(1000, 10);
        for (int x = 0; x < 200; x++) {
            mask.set(x, 0, true);
        }
        BitmapMask unreported = mask.copy();
        int[] next = {0};

        mask.forEachChangeSince(0, (x, y, width, height) -> {
            unreported.eraseRect(x, y, width, height);
            repeat(2, () -> mask.set(next[0]++, 9, true));
        });

        assertThat(unreported.count()).isZero();
    }

    @Test
    void aVisitorOfAUnionMayEditALaterPart() {
        BitmapMask first = new BitmapMask(10, 10);
        BitmapMask second = new BitmapMask(10, 10);
        Terrain union = Terrain.union(first, second);
        first.set(0, 0, true);
        second.set(1, 1, true);
        List<Point> reported = new ArrayList<>();

        union.forEachChangeSince(0, (x, y, width, height) -> {
            reported.add(new Point(x, y));
            repeat(5, () -> second.set(9, 9, !second.isSolid(9, 9)));
        });

        assertThat(reported).contains(new Point(0, 0), new Point(1, 1));
    }

    @Test
    void thousandsOfSmallEditsReportLittleMoreThanTheirOwnPlaces() {
        Random random = new Random(1);
        BitmapMask mask = new BitmapMask(4000, 1000);
        repeat(1000, () -> mask.set(random.nextInt(4000), random.nextInt(1000), true));
        assertThat(areaReportedSince(mask, 0)).isLessThan(2000);

        long revision = mask.revision();
        repeat(50_000, () -> mask.set(random.nextInt(200), random.nextInt(200), random.nextBoolean()));
        assertThat(areaReportedSince(mask, revision)).isLessThan(41_000);
    }

    @Test
    void aTrackerGetsOneBoxAroundVeryManyEdits() {
        BitmapMask mask = new BitmapMask(4000, 1000);
        ChangeTracker tracker = new ChangeTracker(mask);
        for (int i = 0; i < 2000; i++) {
            mask.set(100 + i % 50 * 20, 30 + i / 50 * 20, true);
        }

        IntTable areas = tracker.takeChanges();

        assertThat(areas.size()).isOne();
        assertThat(areas.values()).startsWith(100, 30, 1081, 811);
    }

    private static long areaReportedSince(Terrain terrain, long revision) {
        long[] area = {0};
        terrain.forEachChangeSince(revision, (x, y, width, height) -> area[0] += (long) width * height);
        return area[0];
    }

    private static void repeat(int times, Runnable work) {
        for (int i = 0; i < times; i++) {
            work.run();
        }
    }
}
