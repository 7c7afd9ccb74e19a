package io.github.tilebits.collide;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The searches of a set and of a crowd, against Java 2D's geometry. */
class BodyFinderTest {
    private final BodySet set = new BodySet((mover, other) -> BodyResponse.IGNORE);
    private final Crowd crowd = newCrowd();
    private final List<Body> bodies = new ArrayList<>();
    private final List<Body> found = new ArrayList<>();

    @Test
    void searchesAgreeWithGeometryWhileBodiesComeGoAndMove() {
        for (int seed = 0; seed < Seeds.upTo(400); seed++) {
            Random random = new Random(seed);
            meddle(random);
            double x = random.nextDouble(-200, 200);
            double y = random.nextDouble(-200, 200);
            double range = random.nextDouble(150);
            List<Body> under =
                    bodies.stream().filter(body -> box(body).contains(x, y)).toList();
            assertThat(result(set.findAt(x, y, found))).isEqualTo(under);
            assertThat(result(crowd.findAt(x, y, found))).isEqualTo(under);

            Ellipse2D circle = new Ellipse2D.Double(x - range, y - range, 2 * range, 2 * range);
            List<Body> within =
                    bodies.stream().filter(body -> circle.intersects(box(body))).toList();
            assertThat(result(set.findInCircle(x, y, range, found))).isEqualTo(within);
            assertThat(result(crowd.findInCircle(x, y, range, found))).isEqualTo(within);

            double angle = random.nextDouble(7);
            double degrees = random.nextDouble(360);
            Area cone = cone(x, y, range, angle, Math.toRadians(degrees));
            List<Body> hit =
                    bodies.stream().filter(body -> cone.intersects(box(body))).toList();
            double dx = 3 * Math.cos(angle);
            double dy = 3 * Math.sin(angle);
            assertThat(result(set.findInCone(x, y, range, dx, dy, degrees, found)))
                    .isEqualTo(hit);
            assertThat(result(crowd.findInCone(x, y, range, dx, dy, degrees, found)))
                    .isEqualTo(hit);

            BodyFilter isWide = body -> body.width() > 30;
            Body nearest = within.stream()
                    .filter(isWide::accepts)
                    .min(Comparator.comparingDouble(body -> gap(box(body), x, y)))
                    .orElse(null);
            assertThat(set.findNearest(x, y, range, isWide)).isSameAs(nearest);
            assertThat(crowd.findNearest(x, y, range, isWide)).isSameAs(nearest);
        }
    }

    @Test
    void theNearestIsFoundAtAnyRangeAndNoBodyIsAskedAboutTwice() {
        for (int seed = 0; seed < Seeds.upTo(200); seed++) {
            Random random = new Random(seed);
            BodySet army = new BodySet((mover, other) -> BodyResponse.IGNORE);
            List<Body> enemies = new ArrayList<>();
            int spread = 50 << random.nextInt(6);
            int rarity = 1 << random.nextInt(9);
            for (int i = 0; i < 400; i++) {
                double width = random.nextInt(1, i % 10 == 0 ? 1200 : 80) / 4.0;
                army.add(new Body(random.nextInt(-spread, spread) / 2.0, random.nextInt(-spread, spread), width, 10));
                if (random.nextInt(rarity) == 0) {
                    enemies.add(army.get(i));
                }
            }
            double x = random.nextInt(-4 * spread, 4 * spread) / 4.0;
            double y = random.nextInt(-4 * spread, 4 * spread) / 4.0;
            double range = random.nextBoolean() ? Double.POSITIVE_INFINITY : random.nextDouble(300);
            Body nearest = enemies.stream()
                    .filter(body -> gap(box(body), x, y) <= range)
                    .min(Comparator.comparingDouble(body -> gap(box(body), x, y)))
                    .orElse(null);
            List<Body> asked = new ArrayList<>();
            assertThat(army.findNearest(x, y, range, body -> asked.add(body) && enemies.contains(body)))
                    .isSameAs(nearest);
            assertThat(asked).doesNotHaveDuplicates();
        }
    }

    @Test
    void touchingIsNotOverlappingButIsWithinRange() {
        Body body = add(new Body(10, 0, 10, 10));
        assertThat(crowd.findInCircle(0, 5, 10, found)).isZero();
        assertThat(crowd.findInCone(10, 5, 50, -1, 0, 90, found)).isZero();
        assertThat(crowd.findInCone(0, 0, 50, 0, -1, 180, found)).isZero();
        assertThat(crowd.findInCone(0, 5, 50, 1e-320, 0, 0, found)).isOne();
        assertThat(crowd.findAt(20, 5, found)).isZero();
        assertThat(crowd.findAt(10, 0, found)).isOne();
        assertThat(crowd.findNearest(0, 5, 10, any -> true)).isSameAs(body);
        assertThat(crowd.findNearest(15, 5, 0, any -> true)).isSameAs(body);
        assertThat(crowd.findNearest(-4e6, 4e6, Double.POSITIVE_INFINITY, any -> true))
                .isSameAs(body);
        assertThat(crowd.memberOf(body)).isSameAs(crowd.get(0));
    }

    @Test
    void aBodyOfTwoCrowdsIsFoundInBoth() {
        Body body = add(new Body(0, 0, 10, 10));
        Crowd next = newCrowd();
        next.add(body, 1);
        for (int x = 100; x < 500; x += 100) {
            body.setCenter(x, 0);
            assertThat(crowd.findAt(x, 0, found) + next.findAt(x, 0, found)).isEqualTo(2);
        }
    }

    @Test
    void aRollbackShowsInTheNextSearch() {
        Body first = add(new Body(0, 0, 10, 10));
        CrowdSnapshot saved = new CrowdSnapshot();
        crowd.saveTo(saved);
        crowd.findAt(0, 0, found);
        crowd.get(0).remove();
        first.setPosition(900, 0);
        add(new Body(0, 0, 10, 10));
        crowd.restoreFrom(saved);
        assertThat(result(crowd.findIn(-1000, -1000, 2000, 2000, found))).containsExactly(first);
        assertThat(crowd.findAt(5, 5, found)).isOne();
    }

    @Test
    void wrongArgumentsAndMeddlingFiltersAreRefused() {
        add(new Body(0, 0, 10, 10));
        assertRefused(() -> set.findAt(Double.NaN, 0, found), "x must");
        assertRefused(() -> crowd.findInCircle(0, 0, -1, found), "radius");
        assertRefused(() -> crowd.findInCone(0, 0, 9, 0, 0, 90, found), "a direction");
        assertRefused(() -> crowd.findInCone(0, 0, 9, 1, 0, 361, found), "coneDegrees");
        assertThatIllegalStateException()
                .isThrownBy(() -> set.findNearest(0, 0, 9, b -> set.findIn(0, 0, 1, 1, found) > 0));
        assertThatIllegalStateException()
                .isThrownBy(() -> crowd.findNearest(0, 0, 9, b -> crowd.findAt(0, 0, found) > 0));
        assertThat(crowd.findAt(5, 5, found)).isOne();
    }

    @Test
    void searchesAllocateNothingOnceWarm() {
        meddle(new Random(1));
        BodyFilter isWide = body -> body.width() > 30;
        assertThat(Garbage.bytesOnceWarm(() -> {
                    crowd.findAt(0, 0, found);
                    crowd.findInCircle(0, 0, 200, found);
                    set.findInCone(0, 0, 200, 1, 1, 70, found);
                    crowd.findNearest(0, 0, 200, isWide);
                }))
                .isZero();
    }

    private void meddle(Random random) {
        while (bodies.size() < 60) {
            add(new Body(random.nextInt(-200, 200), random.nextInt(-200, 200), random.nextInt(1, 70), 9));
        }
        Body gone = bodies.remove(random.nextInt(bodies.size()));
        set.remove(gone);
        crowd.memberOf(gone).remove();
        bodies.get(random.nextInt(bodies.size())).setPosition(random.nextInt(-200, 200), random.nextInt(-200, 200));
        crowd.get(random.nextInt(crowd.size())).want(random.nextDouble(-1, 1), random.nextDouble(-1, 1));
        crowd.step();
    }

    private Body add(Body body) {
        bodies.add(body);
        set.add(body);
        crowd.add(body, 2);
        return body;
    }

    private List<Body> result(int count) {
        assertThat(found).hasSize(count);
        return found;
    }

    private static Crowd newCrowd() {
        return new Crowd(PointProbeCollider.topDown(new TileGrid(1, 1, 16)).build());
    }

    private static Rectangle2D box(Body body) {
        return new Rectangle2D.Double(body.x(), body.y(), body.width(), body.height());
    }

    private static double gap(Rectangle2D box, double x, double y) {
        return Math.hypot(
                Math.max(0, Math.abs(x - box.getCenterX()) - box.getWidth() / 2),
                Math.max(0, Math.abs(y - box.getCenterY()) - box.getHeight() / 2));
    }

    private static Area cone(double x, double y, double range, double middle, double width) {
        Path2D outline = new Path2D.Double();
        outline.moveTo(x, y);
        for (int i = 0; i <= 1000; i++) {
            double angle = middle + width * (i / 1000.0 - 0.5);
            outline.lineTo(x + range * Math.cos(angle), y + range * Math.sin(angle));
        }
        return new Area(outline);
    }
}
