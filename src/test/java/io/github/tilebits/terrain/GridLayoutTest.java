package io.github.tilebits.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.DrawnLayout.Spot;
import io.github.tilebits.terrain.GridLayout.StaggerAxis;
import io.github.tilebits.terrain.GridLayout.StaggerIndex;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class GridLayoutTest {
    private static final GridLayout ISOMETRIC = GridLayout.isometric(64, 32, 25);
    private static final GridLayout STAGGERED = GridLayout.staggered(64, 32, StaggerAxis.Y, StaggerIndex.ODD);
    private static final GridLayout HEXAGONAL = GridLayout.hexagonal(14, 12, 6, StaggerAxis.X, StaggerIndex.EVEN);

    private record Tile(int x, int y) {
        static Tile any(Random random) {
            int reach = random.nextBoolean() ? 3 : 50_000;
            return new Tile(random.nextInt(-reach, reach), random.nextInt(-reach, reach));
        }

        static Tile at(GridLayout layout, double x, double y) {
            return new Tile(layout.tileXAt(x, y), layout.tileYAt(x, y));
        }

        Spot center(GridLayout layout) {
            return new Spot(layout.centerX(x, y), layout.centerY(x, y));
        }

        Spot corner(GridLayout layout, int index) {
            int corner = index % layout.cornerCount();
            return new Spot(layout.cornerX(x, y, corner), layout.cornerY(x, y, corner));
        }

        Tile neighbour(GridLayout layout, int index) {
            return new Tile(layout.neighbourX(x, y, index), layout.neighbourY(x, y, index));
        }
    }

    @Test
    void tilesLieWhereTiledDrawsThem() {
        forLayouts(DrawnLayout::anyKind, (drawn, random) -> {
            Tile tile = Tile.any(random);
            List<Spot> outline = drawn.outline(tile.x, tile.y);
            List<Spot> corners = new ArrayList<>();
            for (int i = 0; i < drawn.layout().cornerCount(); i++) {
                corners.add(tile.corner(drawn.layout(), i));
            }
            Spot middle = new Spot(
                    outline.stream().mapToDouble(Spot::x).average().orElseThrow(),
                    outline.stream().mapToDouble(Spot::y).average().orElseThrow());

            assertThat(corners).hasSameElementsAs(outline);
            assertThat(tile.center(drawn.layout())).isEqualTo(middle);
            assertThat(Tile.at(drawn.layout(), middle.x(), middle.y())).isEqualTo(tile);
        });
    }

    @Test
    void thePickedTileHoldsThePointEvenOnAndBesideAnEdge() {
        forLayouts(DrawnLayout::anyKind, (drawn, random) -> {
            Spot near = Tile.any(random).center(drawn.layout());
            for (int i = 0; i < 300; i++) {
                double x = near.x() + random.nextInt(-24, 24) / 2.0 + random.nextInt(-1, 2) / 65536.0;
                double y = near.y() + random.nextInt(-24, 24) / 2.0 + random.nextInt(-1, 2) / 65536.0;
                Tile tile = Tile.at(drawn.layout(), x, y);
                assertThat(drawn.holds(tile.x, tile.y, x, y)).isTrue();
            }
        });
    }

    @Test
    void eachNeighbourIsTheTileMirroredInTheMiddleOfItsSide() {
        forLayouts(DrawnLayout::anyKind, (drawn, random) -> {
            GridLayout layout = drawn.layout();
            Tile tile = Tile.any(random);
            for (int i = 0; i < layout.neighbourCount(); i++) {
                Spot from = tile.corner(layout, i);
                Spot to = tile.corner(layout, i + 1);
                Spot center = tile.center(layout);
                assertThat(tile.neighbour(layout, i).center(layout))
                        .isEqualTo(new Spot(from.x() + to.x() - center.x(), from.y() + to.y() - center.y()));
            }
        });
    }

    @Test
    void distanceIsThatOfABreadthFirstSearch() {
        forLayouts(DrawnLayout::anyKind, (drawn, random) -> {
            GridLayout layout = drawn.layout();
            Tile start = Tile.any(random);
            Map<Tile, Integer> steps = new HashMap<>(Map.of(start, 0));
            Queue<Tile> open = new ArrayDeque<>(List.of(start));
            for (Tile tile = open.remove(); steps.get(tile) < 6; tile = open.remove()) {
                assertThat(layout.distance(start.x, start.y, tile.x, tile.y)).isEqualTo(steps.get(tile));
                for (int i = 0; i < layout.neighbourCount(); i++) {
                    if (steps.putIfAbsent(tile.neighbour(layout, i), steps.get(tile) + 1) == null) {
                        open.add(tile.neighbour(layout, i));
                    }
                }
            }
        });
        assertThat(HEXAGONAL.distance(Integer.MIN_VALUE, 0, Integer.MAX_VALUE, 0))
                .isEqualTo(Integer.MAX_VALUE);
    }

    @Test
    void pointsConvertInTiledsUnits() {
        assertThat(List.of(ISOMETRIC.pictureX(32, 0), ISOMETRIC.pictureY(32, 0)))
                .containsExactly(832.0, 16.0);
        GridLayout oblique = GridLayout.oblique(32, 20, 16, 8).yUp(100);
        assertThat(List.of(oblique.pictureX(64, 20), oblique.pictureY(64, 20))).containsExactly(80.0, 64.0);
    }

    @Test
    void pointsConvertBackAndMovesKeepTheirDirectionAndLength() {
        forLayouts(GridLayoutTest::askew, (drawn, random) -> {
            GridLayout layout = drawn.layout();
            double x = random.nextDouble(-500, 500);
            double y = random.nextDouble(-500, 500);
            double gridX = layout.gridX(x, y);
            double gridY = layout.gridY(x, y);
            assertThat(layout.pictureX(gridX, gridY)).isCloseTo(x, within(1e-7));
            assertThat(layout.pictureY(gridX, gridY)).isCloseTo(y, within(1e-7));

            double angle = random.nextDouble(-3, 3);
            double moveX = layout.gridMoveX(2 * Math.cos(angle), 2 * Math.sin(angle));
            double moveY = layout.gridMoveY(2 * Math.cos(angle), 2 * Math.sin(angle));
            double drawnX = layout.pictureX(moveX, moveY) - layout.pictureX(0, 0);
            double drawnY = layout.pictureY(moveX, moveY) - layout.pictureY(0, 0);
            assertThat(Math.hypot(moveX, moveY)).isCloseTo(2, within(1e-9));
            assertThat(Math.atan2(drawnY, drawnX)).isCloseTo(angle, within(1e-7));
            assertThat(List.of(layout.gridMoveX(0, 0), layout.gridMoveY(0, 0))).containsOnly(0.0);
        });
    }

    @Test
    void aStaggeredMapShowsTheSameIdAtEveryPointOnceIsometric() {
        forLayouts(random -> DrawnLayout.staggered(random, false).yUp(90), (drawn, random) -> {
            int width = random.nextInt(6);
            int height = random.nextInt(6);
            TileGrid ids = new TileGrid(random.nextInt(-4, 3), random.nextInt(-4, 3), width, height, 8, 4);
            for (int i = 0; i < width * height; i++) {
                ids.set(ids.minX() + i % width, ids.minY() + i / width, i + 1);
            }
            GridLayout isometric = drawn.layout().toIsometric();
            TileGrid level = drawn.layout().toIsometric(ids.solidWhere(id -> id < 0), -1);

            int[] open = {0};
            level.forEachTileIn(-999, -999, 2000, 2000, (x, y) -> open[0] += level.isSolid(x, y) ? 0 : 1);
            assertThat(open[0]).isEqualTo(width * height);
            for (int i = 0; i < 300; i++) {
                double x = random.nextInt(-40, 40);
                double y = random.nextInt(50, 130);
                Tile old = Tile.at(drawn.layout(), x, y);
                Tile tile = new Tile(level.tileXAt(isometric.gridX(x, y)), level.tileYAt(isometric.gridY(x, y)));
                assertThat(tile).isEqualTo(Tile.at(isometric, x, y));
                assertThat(tile.center(isometric)).isEqualTo(old.center(drawn.layout()));
                assertThat(Math.max(0, level.get(tile.x, tile.y))).isEqualTo(ids.get(old.x, old.y));
            }
        });
    }

    @Test
    void anIsometricMapConvertsToItself() {
        TileGrid level = TileGrid.parse(32, "1.2", ".3.");
        assertThat(ISOMETRIC.toIsometric(level, 9)).hasToString(level.toString());
        assertThat(ISOMETRIC.toIsometric().centerX(2, 1)).isEqualTo(ISOMETRIC.centerX(2, 1));
    }

    @Test
    void aCallWithoutMeaningSaysWhatToDo() {
        assertUnsupported(() -> STAGGERED.gridX(0, 0), "toIsometric");
        assertUnsupported(() -> HEXAGONAL.pictureY(0, 0), "centerX");
        assertUnsupported(() -> HEXAGONAL.gridMoveX(0, 0), "HEXAGONAL");
        assertUnsupported(HEXAGONAL::toIsometric, "only a staggered");
        assertUnsupported(ISOMETRIC::staggerAxis, "ISOMETRIC");
        assertThat(List.of(HEXAGONAL.staggerAxis(), HEXAGONAL.staggerIndex(), STAGGERED.staggerAxis()))
                .isEqualTo(List.of(StaggerAxis.X, StaggerIndex.EVEN, StaggerAxis.Y));
    }

    @Test
    void wrongArgumentsAreNamed() {
        assertRefused(() -> GridLayout.orthogonal(0, 8), "tileWidth");
        assertRefused(() -> GridLayout.isometric(8, 8, -1), "heightInTiles");
        assertRefused(() -> GridLayout.oblique(8, 8, 16, 4), "(skewX, skewY)");
        assertRefused(() -> GridLayout.staggered(8, 1, StaggerAxis.X, StaggerIndex.ODD), "tileHeight");
        assertRefused(() -> GridLayout.hexagonal(20, 8, 9, StaggerAxis.Y, StaggerIndex.ODD), "sideLength");
        assertRefused(() -> HEXAGONAL.tileXAt(0, Double.NaN), "y");
        assertRefused(() -> STAGGERED.neighbourX(0, 0, 4), "index");
        assertRefused(() -> ISOMETRIC.gridMoveY(Double.POSITIVE_INFINITY, 0), "dx");
        assertThatNullPointerException().isThrownBy(() -> GridLayout.staggered(8, 8, null, StaggerIndex.ODD));
    }

    @Test
    void answersAllocateNothing() {
        double[] sum = {0};
        Runnable frame = () -> {
            sum[0] += HEXAGONAL.tileXAt(40, 50) + HEXAGONAL.cornerY(1, 2, 3) + HEXAGONAL.neighbourY(1, 2, 3);
            sum[0] += STAGGERED.distance(0, 0, 5, 6) + ISOMETRIC.tileYAt(40, 50) + ISOMETRIC.centerX(1, 2);
            sum[0] += ISOMETRIC.gridX(1, 2) + ISOMETRIC.gridMoveY(1, 2) + ISOMETRIC.pictureY(1, 2);
        };
        assertThat(Garbage.bytesOnceWarm(frame)).isZero();
    }

    private static DrawnLayout askew(Random random) {
        DrawnLayout drawn = random.nextBoolean() ? DrawnLayout.isometric(random) : DrawnLayout.oblique(random);
        return random.nextBoolean() ? drawn : drawn.yUp(300);
    }

    private static void forLayouts(Function<Random, DrawnLayout> layouts, BiConsumer<DrawnLayout, Random> check) {
        for (int seed = 0; seed < Seeds.upTo(2000); seed++) {
            Random random = new Random(seed * 7919L);
            DrawnLayout drawn = layouts.apply(random);
            try {
                check.accept(drawn, random);
            } catch (AssertionError failure) {
                throw new AssertionError("seed " + seed + ": " + drawn, failure);
            }
        }
    }

    private static void assertUnsupported(ThrowingCallable call, String hint) {
        assertThatThrownBy(call)
                .isInstanceOf(UnsupportedOperationException.class)
                .hasMessageContaining(hint);
    }

    private static void assertRefused(ThrowingCallable call, String argument) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageStartingWith(argument + " must be");
    }
}
