package io.github.tilebits.nav;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A navigator that has followed edits to its terrain or its spine answers exactly as a new one. */
class SpineRepairTest {
    @Test
    void afterEditsAndMovedNodes() {
        for (int seed = 0; seed < Seeds.upTo(120); seed++) {
            Random random = new Random(seed);
            SpineScene scene = SpineScene.random(random);
            Spine spine = scene.randomSpine(random);
            SpineNavigator kept = scene.navigator(spine);
            for (int step = 0; step < 60; step++) {
                for (int edits = random.nextInt(3); edits > 0; edits--) {
                    scene.level().edit().run();
                }
                if (random.nextInt(4) == 0) {
                    Point to = scene.point(random);
                    spine = random.nextInt(8) == 0
                            ? scene.randomSpine(random)
                            : spine.withNodeAt(random.nextInt(spine.size()), to.x(), to.y());
                    kept.setSpine(spine);
                }
                assertAnswersAsNew(kept, scene, spine, random, seed);
            }
        }
    }

    @Test
    void afterEditsAndRollbacksOnLargerLevels() {
        for (int seed = 0; seed < Seeds.upTo(9); seed++) {
            Random random = new Random(seed);
            TileGrid grid = RouteLevel.scatter(new TileGrid(-9, -5, 40, 70, 3, 2), 0.08, random);
            BitmapMask mask = new BitmapMask(-27, -10, 120, 140);
            for (int rock = 0; rock < 20; rock++) {
                mask.fillCircle(random.nextInt(-27, 93), random.nextInt(-10, 130), random.nextInt(9));
            }
            Terrain terrain = new Terrain[] {grid, mask, Terrain.union(grid, mask)}[seed % 3];
            Shape shape = new Shape[] {Shape.box(0, 0), Shape.box(3, 2), Shape.circle(1.25)}[seed / 3];
            Deque<Runnable> undo = new ArrayDeque<>();
            SpineScene scene = new SpineScene(new RouteLevel(terrain, () -> edit(grid, mask, undo, random)), shape);
            Spine spine = shape.generateSpine(terrain);
            Navigator kept = scene.navigator(spine);
            for (int step = 0; step < 80; step++) {
                scene.level().edit().run();
                while (!undo.isEmpty() && random.nextInt(3) == 0) {
                    undo.pop().run();
                }
                assertAnswersAsNew(kept, scene, spine, random, seed);
            }
        }
    }

    private static void edit(TileGrid grid, BitmapMask mask, Deque<Runnable> undo, Random random) {
        int tileX = random.nextInt(-9, 31);
        int tileY = random.nextInt(-5, 65);
        int id = grid.get(tileX, tileY);
        BitmapMask saved = mask.copy();
        undo.push(() -> {
            grid.set(tileX, tileY, id);
            mask.copyFrom(saved);
        });
        grid.set(tileX, tileY, 1 - id);
        if (random.nextBoolean()) {
            mask.fillCircle(3 * tileX, 2 * tileY, random.nextInt(7));
        } else {
            mask.eraseCircle(3 * tileX, 2 * tileY, random.nextInt(9));
        }
    }

    private static void assertAnswersAsNew(Navigator kept, SpineScene scene, Spine spine, Random random, int seed) {
        Navigator fresh = scene.navigator(spine);
        for (int query = 0; query < 4; query++) {
            Point from = scene.point(random);
            Point to = scene.point(random);
            assertThat(RouteLevel.route(kept, from, to).toString())
                    .as("seed %d", seed)
                    .isEqualTo(RouteLevel.route(fresh, from, to).toString());
        }
    }

    @Test
    void repairsMakeNoGarbage() {
        Random random = new Random(1);
        TileGrid grid = RouteLevel.scatter(new TileGrid(30, 30, 8), 0.15, random);
        Navigator navigator = SpineNavigator.forBox(grid, Spine.generateForBox(grid, 6, 6), 6, 6);
        Route route = new Route();
        Runnable frames = () -> {
            for (int i = 0; i < 20; i++) {
                int tile = 5 + i / 2;
                grid.set(tile, tile, 1 - grid.get(tile, tile));
                navigator.findRoute(4, 4, 230, 230, route);
            }
        };
        assertThat(Garbage.bytesOnceWarm(frames)).isZero();
    }

    @Test
    void aSpineNeverChanges() {
        Spine spine = Spine.of(1, 2, 3, 4, 5, 6);
        Spine moved = spine.withNodeAt(1, 7, 8);
        spine.nodes()[0] = 9;
        spine.links()[0] = 2;
        assertThat(spine.nodes()).containsExactly(1, 2, 3, 4, 5, 6);
        assertThat(moved.nodes()).containsExactly(1, 2, 7, 8, 5, 6);
        assertThat(moved.links()).containsExactly(0, 1, 1, 2).isEqualTo(spine.links());
        assertRefused(() -> spine.withNodeAt(3, 0, 0), "node must be from 0 to 2");
        assertRefused(() -> spine.withNodeAt(0, 0, Double.NaN), "y must be within the world");
    }

    @Test
    void classicAndShortcutNavigatorsTakeANewSpineAndTheirSourceKeepsItsOwn() {
        TileGrid hairpin = TileGrid.parse(10, ".....", "###..", ".....");
        Spine spine = Spine.of(45, 5, 45, 25);
        SpineNavigator source = new SpineNavigator(hairpin, spine);
        Route route = new Route();
        for (SpineNavigator navigator :
                new SpineNavigator[] {source.withShortcuts(9), SpineNavigator.classic(new RayCaster(hairpin), spine)}) {
            navigator.setSpine(spine.withNodeAt(0, 35, 5));
            navigator.findRoute(5, 5, 5, 25, route);
            assertThat(route.toString()).contains("(35.0, 5.0)");
        }
        source.findRoute(5, 5, 5, 25, route);
        assertThat(route.toString()).doesNotContain("(35.0, 5.0)");
    }
}
