package io.github.tilebits.masks;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Pixels;
import io.github.tilebits.terrain.BitmapMask;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class OutlinePropertiesTest {
    @Property(seed = "1", tries = 150)
    void islandsMatchAFloodFill(@ForAll long seed, @ForAll boolean diagonalsJoin) {
        BitmapMask mask = Sketches.noisy(new Random(seed), 200);
        Pixels pixels = Pixels.of(mask);
        Islands islands = diagonalsJoin ? Islands.joiningDiagonals(mask) : Islands.of(mask);
        int[][] expected = new int[pixels.height()][pixels.width()];
        int[][] actual = new int[pixels.height()][pixels.width()];
        int count = 0;
        for (int y = 0; y < pixels.height(); y++) {
            for (int x = 0; x < pixels.width(); x++) {
                actual[y][x] = islands.indexAt(pixels.minX() + x, pixels.minY() + y) + 1;
                if (pixels.rows()[y][x] && expected[y][x] == 0) {
                    long area = flood(pixels, expected, x, y, ++count, diagonalsJoin);
                    assertThat(islands.area(count - 1)).isEqualTo(area);
                }
            }
        }

        assertThat(islands.size()).isEqualTo(count);
        assertThat(Arrays.deepEquals(actual, expected)).isTrue();
        for (int i = 0; i < count; i++) {
            int index = i;
            BitmapMask island = islands.toMask(i);
            assertThat(island.count()).isEqualTo(islands.area(i));
            Sketches.assertPixels(
                    island, Pixels.of(MaskParts.trim(island)).with((x, y) -> islands.indexAt(x, y) == index));
        }
    }

    @Property(seed = "1", tries = 200)
    void anExactOutlineEnclosesItsIsland(@ForAll long seed) {
        BitmapMask mask = Sketches.noisy(new Random(seed), 200);
        Islands islands = Islands.of(mask);
        List<Outline> outlines = Outline.trace(mask);

        assertThat(outlines).hasSize(islands.size());
        for (int i = 0; i < islands.size(); i++) {
            BitmapMask drawn = BitmapMask.unbounded();
            Outline outline = outlines.get(i);
            MaskDrawing.fillPolygon(drawn, outline.outer().toArray());
            outline.holes().forEach(hole -> MaskDrawing.erasePolygon(drawn, hole.toArray()));
            Sketches.assertPixels(MaskParts.trim(drawn), Pixels.of(islands.toMask(i)));
            assertThat(outline.outer().area()
                            - outline.holes().stream().mapToDouble(Ring::area).sum())
                    .isEqualTo((double) islands.area(i));
        }
    }

    @Property(seed = "1", tries = 600)
    void simplifiedRingsStayCloseAndKeepApart(@ForAll long seed) {
        Random random = new Random(seed);
        BitmapMask mask = Sketches.noisy(random, 90);
        double tolerance = new double[] {0, 0.5, 1, 2.5, 10, Double.POSITIVE_INFINITY}[random.nextInt(6)];
        List<Outline> outlines = Outline.trace(mask, tolerance);
        List<Ring> exact = rings(Outline.trace(mask));
        List<Ring> simple = rings(outlines);

        assertThat(simple).hasSameSizeAs(exact);
        List<Line2D> allEdges = new ArrayList<>();
        for (int i = 0; i < exact.size(); i++) {
            List<Line2D> edges = edges(simple.get(i));
            assertThat(edges.stream().map(Line2D::getP1))
                    .doesNotHaveDuplicates()
                    .hasSizeGreaterThan(3);
            assertThat(edges(exact.get(i)))
                    .allMatch(corner ->
                            edges.stream().anyMatch(edge -> edge.ptSegDist(corner.getP1()) <= tolerance + 1e-6));
            allEdges.addAll(edges);
        }
        for (int i = 0; i < allEdges.size(); i++) {
            Line2D edge = allEdges.get(i);
            assertThat(allEdges.subList(0, i)).noneMatch(other -> clash(edge, other));
        }
        for (Outline outline : outlines) {
            assertThat(turning(outline.outer())).isPositive();
            assertThat(outline.holes()).allMatch(hole -> turning(hole) < 0);
        }
    }

    /** Whether two edges have more in common than one end. */
    private static boolean clash(Line2D a, Line2D b) {
        if (!a.intersectsLine(b)) {
            return false;
        }
        Set<Point2D> ends = new HashSet<>(List.of(a.getP1(), a.getP2(), b.getP1(), b.getP2()));
        return ends.size() != 3
                || ends.stream()
                                .filter(end -> a.ptSegDist(end) < 1e-6 && b.ptSegDist(end) < 1e-6)
                                .count()
                        > 1;
    }

    private static double turning(Ring ring) {
        return edges(ring).stream()
                .mapToDouble(edge -> edge.getX1() * edge.getY2() - edge.getX2() * edge.getY1())
                .sum();
    }

    private static List<Ring> rings(List<Outline> outlines) {
        List<Ring> rings = new ArrayList<>();
        for (Outline outline : outlines) {
            rings.add(outline.outer());
            rings.addAll(outline.holes());
        }
        return rings;
    }

    private static List<Line2D> edges(Ring ring) {
        List<Line2D> edges = new ArrayList<>();
        for (int i = 0; i < ring.size(); i++) {
            int next = (i + 1) % ring.size();
            edges.add(new Line2D.Double(ring.x(i), ring.y(i), ring.x(next), ring.y(next)));
        }
        return edges;
    }

    private static long flood(Pixels pixels, int[][] labels, int startX, int startY, int label, boolean diagonals) {
        ArrayDeque<int[]> open = new ArrayDeque<>(List.of(new int[] {startX, startY}));
        labels[startY][startX] = label;
        long area = 0;
        for (; !open.isEmpty(); area++) {
            int[] at = open.remove();
            for (int y = at[1] - 1; y <= at[1] + 1; y++) {
                for (int x = at[0] - 1; x <= at[0] + 1; x++) {
                    boolean joins = diagonals || x == at[0] || y == at[1];
                    if (joins && pixels.isSolid(pixels.minX() + x, pixels.minY() + y) && labels[y][x] == 0) {
                        labels[y][x] = label;
                        open.add(new int[] {x, y});
                    }
                }
            }
        }
        return area;
    }
}
