package io.github.tilebits.sight;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RopeTest {
    private final TileGrid crate = TileGrid.parse(10, "....", ".#..", "....");
    private final Rope rope = new Rope(crate);

    @Test
    void staysClearOfWallsAndComesStraightWhenItsEndGoesBack() {
        int bends = 0;
        for (int seed = 0; seed < Seeds.upTo(300); seed++) {
            SightScene scene = SightScene.of(seed);
            RayCaster rays = new RayCaster(scene.terrain());
            Rope line = new Rope(scene.terrain());
            double[] anchor = {scene.x(), scene.y()};
            if (!rays.canSee(anchor[0], anchor[1], anchor[0], anchor[1])) {
                continue;
            }
            double[] end = anchor;
            line.attach(anchor[0], anchor[1], end[0], end[1]);
            Deque<double[]> way = new ArrayDeque<>();
            for (int move = 0; move < 60 && !scene.isPinch(anchor[0], anchor[1]); move++) {
                double[] next = {scene.x(), scene.y()};
                if (rays.canSee(end[0], end[1], next[0], next[1]) && !scene.isPinch(next[0], next[1])) {
                    way.push(end);
                    end = next;
                    line.moveEnd(end[0], end[1]);
                    assertClear(line, rays, seed);
                }
            }
            bends += line.size() - 2;
            for (double[] back : way) {
                line.moveEnd(back[0], back[1]);
                assertClear(line, rays, seed);
            }
            assertThat(line.length()).as("seed %d", seed).isCloseTo(0, within(1e-9));
        }
        assertThat(bends).isGreaterThan(Seeds.upTo(300));
    }

    @Test
    void windsRoundACrateAndIsRestored() {
        Rope saved = new Rope(crate);
        rope.attach(0, 10, 30, 0);
        saved.copyFrom(rope);
        circle();
        circle();
        assertThat(rope.size()).isEqualTo(10);

        rope.copyFrom(saved);
        assertThat(new double[] {rope.size(), rope.x(1), rope.y(1)}).containsExactly(2, 30, 0);
    }

    @Test
    void letsGoOfACornerThatABlastHasRemoved() {
        BitmapMask rock = new BitmapMask(100, 100);
        rock.fillRect(10, 10, 10, 10);
        Rope line = new Rope(rock);
        line.attach(0, 10, 30, 0);
        line.moveEnd(30, 30);
        line.moveEnd(20, 30);

        rock.eraseCircle(15, 15, 12);
        line.moveEnd(0, 40);

        assertThat(line.length()).isEqualTo(30);
    }

    /** A rope that is laid along the same way after the edits is the reference: it has never met a removed corner. */
    @Test
    void afterEditsItLiesAsIfTheWallsHadNeverBeenThereAndRollsBack() {
        int changed = 0;
        // Few seeds change a rope at all, so the quick run tries every one too.
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            TileGrid grid = new TileGrid(-6, -6, 12, 12, 1 + seed % 3, 2);
            for (int i = 0; i < 25; i++) {
                grid.set(random.nextInt(-6, 6), random.nextInt(-6, 6), 1);
            }
            List<double[]> way = clearWay(new SightScene(grid, random));
            Rope line = laidAlong(way, grid);
            Rope saved = new Rope(grid);
            saved.copyFrom(line);
            TileGrid savedGrid = grid.copy();
            double[] end = way.get(way.size() - 1);
            for (int edit = 0; edit < 6; edit++) {
                List<Double> before = bendsOf(line);
                grid.fillRect(random.nextInt(-6, 3), random.nextInt(-6, 3), random.nextInt(1, 5), 3, 0);
                line.moveEnd(end[0], end[1]);

                assertThat(bendsOf(line)).as("seed %d", seed).isEqualTo(bendsOf(laidAlong(way, grid)));
                assertThat(line.isCut()).as("seed %d", seed).isFalse();
                changed += before.equals(bendsOf(line)) ? 0 : 1;
            }
            grid.copyFrom(savedGrid);
            line.copyFrom(saved);
            line.moveEnd(end[0], end[1]);
            assertThat(bendsOf(line)).as("seed %d", seed).isEqualTo(bendsOf(laidAlong(way, grid)));
        }
        assertThat(changed).isGreaterThan(300);
    }

    @Test
    void isRefusedThroughRockAndCutByADoor() {
        rope.attach(0, 5, 40, 5);

        assertRefused(() -> rope.attach(0, 15, 40, 15), "must be clear of walls, but is blocked from (0.0, 15.0)");
        assertRefused(() -> rope.attach(15, 15, 15, 15), "must be clear of walls");
        assertThat(rope.y(0)).isEqualTo(5);
        assertThat(rope.isCut()).isFalse();
        crate.set(2, 0, 1);
        assertThat(rope.isCut()).isTrue();
    }

    @Test
    void theHitOfARayIsAnAnchorThoughRoundingBlocksItsLine() {
        RayHit hit = new RayHit();
        int blocked = 0;
        for (int seed = 0; seed < Seeds.upTo(300); seed++) {
            SightScene scene = SightScene.of(seed);
            RayCaster rays = new RayCaster(scene.terrain());
            Rope line = new Rope(scene.terrain());
            for (int shot = 0; shot < 300; shot++) {
                double x = scene.x();
                double y = scene.y();
                if (rays.cast(x, y, scene.x(), scene.y(), hit) && !hit.startedInside()) {
                    blocked += rays.canSee(hit.x(), hit.y(), x, y) ? 0 : 1;
                    line.attach(hit.x(), hit.y(), x, y);
                    assertClear(line, rays, seed);
                }
            }
        }
        assertThat(blocked).isPositive();
    }

    @Test
    void theHitOfARayThatGrazesCornersOnBothSidesIsAnAnchor() {
        BitmapMask walls = new BitmapMask(400, 400);
        walls.set(40, 83, true);
        walls.set(82, 165, true);
        walls.fillRect(0, 200, 400, 1);
        RayHit hit = new RayHit();
        new RayCaster(walls).cast(0, 0, 123, 249, hit);
        Rope line = new Rope(walls);

        line.attach(hit.x(), hit.y(), 0, 0);

        assertThat(line.isCut()).isFalse();
        assertThat(line.y(0)).isBetween(199.0, 200.0);
    }

    @Test
    void refusesWrongCallsAndAllocatesNothingOnceWarm() {
        assertThatIllegalStateException().isThrownBy(() -> rope.moveEnd(0, 0)).withMessageContaining("attached");
        assertRefused(() -> rope.attach(0, Double.NaN, 0, 0), "anchorY");
        assertRefused(() -> rope.x(0), "i must be");
        assertThat(Garbage.bytesOnceWarm(() -> {
                    rope.attach(0, 10, 30, 0);
                    circle();
                    crate.set(1, 1, 0);
                    rope.moveEnd(30, 0);
                    crate.set(1, 1, 1);
                }))
                .isZero();
    }

    private void circle() {
        rope.moveEnd(30, 30);
        rope.moveEnd(0, 30);
        rope.moveEnd(0, 0);
        rope.moveEnd(30, 0);
    }

    private static List<double[]> clearWay(SightScene scene) {
        RayCaster rays = new RayCaster(scene.terrain());
        List<double[]> way = new ArrayList<>(List.of(new double[] {-30, -30}));
        while (way.size() < 25) {
            double[] last = way.get(way.size() - 1);
            double x = scene.x();
            double y = scene.y();
            if (rays.canSee(last[0], last[1], x, y) && !scene.isPinch(x, y)) {
                way.add(new double[] {x, y});
            }
        }
        return way;
    }

    private static Rope laidAlong(List<double[]> way, TileGrid grid) {
        Rope line = new Rope(grid);
        line.attach(way.get(0)[0], way.get(0)[1], way.get(0)[0], way.get(0)[1]);
        way.forEach(point -> line.moveEnd(point[0], point[1]));
        return line;
    }

    /** Leaves out the corners that a straight stretch only touches. */
    private static List<Double> bendsOf(Rope line) {
        List<Double> bends = new ArrayList<>();
        for (int i = 1; i < line.size() - 1; i++) {
            if ((line.x(i) - line.x(i - 1)) * (line.y(i + 1) - line.y(i))
                    != (line.y(i) - line.y(i - 1)) * (line.x(i + 1) - line.x(i))) {
                bends.addAll(List.of(line.x(i), line.y(i)));
            }
        }
        return bends;
    }

    private static void assertClear(Rope line, RayCaster rays, int seed) {
        for (int i = 1; i < line.size(); i++) {
            assertThat(rays.canSee(line.x(i - 1), line.y(i - 1), line.x(i), line.y(i)))
                    .as("seed %d", seed)
                    .isTrue();
        }
    }
}
