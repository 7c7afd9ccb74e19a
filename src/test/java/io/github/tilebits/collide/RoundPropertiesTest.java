package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Round bodies and boxes in rough levels, against plain geometry on every pixel. */
class RoundPropertiesTest {
    private static final int SIZE = 96;
    private static final double EXACT = 1e-9;
    private static final double UNIT = 1.0 / 65536;

    /** A level with bodies that are clear of it and of each other. */
    private static final class Yard {
        final Random random;
        final BitmapMask level = new BitmapMask(SIZE, SIZE);
        final List<Body> bodies = new ArrayList<>();
        final BodySet set;
        final Platforms platforms = new Platforms();
        final PointProbeCollider collider;

        Yard(int seed, int count, BodyRule rule) {
            random = new Random(seed * 7919L + 1);
            for (int i = 0; i < 4; i++) {
                level.fillCircle((int) place(), (int) place(), 2 + random.nextInt(9));
                level.fillRect(random.nextInt(80), random.nextInt(80), 1 + random.nextInt(12), 1 + random.nextInt(12));
                level.fillRect(random.nextInt(SIZE), random.nextInt(SIZE), 1, 1);
            }
            set = new BodySet(rule);
            collider = PointProbeCollider.topDown(level, seed % 2 == 0 ? Down.POSITIVE_Y : Down.NEGATIVE_Y)
                    .stayInBounds(true)
                    .cornerNudge(seed % 3 == 0 ? 4 : 0)
                    .bodies(set)
                    .platforms(platforms)
                    .build();
            while (bodies.size() < count) {
                double size = random.nextBoolean() ? 1 + random.nextInt(16) : 0.3 + 14 * random.nextDouble();
                Body body = bodies.size() % 3 == 2
                        ? Body.centeredAt(place(), place(), size, 2 + random.nextInt(12))
                        : Body.round(place(), place(), size);
                if (gapToAll(body) >= 0) {
                    body.setOwner(bodies.size());
                    bodies.add(body);
                    set.add(body);
                }
            }
        }

        double place() {
            return random.nextInt(SIZE * 256) / 256.0;
        }

        double stride() {
            double most = random.nextInt(8) == 0 ? 90 : 3;
            return random.nextInt(6) == 0 ? 0 : Math.rint((2 * random.nextDouble() - 1) * most * 256) / 256;
        }

        double gapToLevel(Body body) {
            double least = Math.min(
                    Math.min(body.x(), SIZE - body.x() - body.width()),
                    Math.min(body.y(), SIZE - body.y() - body.height()));
            for (int y = (int) body.y() - 2; y < body.y() + body.height() + 2; y++) {
                for (int x = (int) body.x() - 2; x < body.x() + body.width() + 2; x++) {
                    least = level.isSolid(x, y) ? Math.min(least, gap(body, new Body(x, y, 1, 1))) : least;
                }
            }
            return least;
        }

        double gapToAll(Body body) {
            double least = gapToLevel(body);
            for (Body other : bodies) {
                least = other.owner().equals(body.owner()) ? least : Math.min(least, gap(body, other));
            }
            return least;
        }

        void assertAllClear(String when) {
            for (Body body : bodies) {
                assertThat(gapToAll(body)).as("%s: %s", when, body).isGreaterThan(-EXACT);
            }
        }
    }

    /** The signed distance between two bodies. */
    private static double gap(Body a, Body b) {
        double radii = radius(a) + radius(b);
        double x = Math.abs(a.centerX() - b.centerX()) - (a.width() + b.width()) / 2 + radii;
        double y = Math.abs(a.centerY() - b.centerY()) - (a.height() + b.height()) / 2 + radii;
        return (x < 0 && y < 0 ? Math.max(x, y) : Math.hypot(Math.max(0, x), Math.max(0, y))) - radii;
    }

    private static double radius(Body body) {
        return body.isRound() ? body.width() / 2 : 0;
    }

    private static double gap(Body body, double x, double y) {
        double beyondX = Math.abs(body.centerX() - x) - body.width() / 2 + radius(body);
        double beyondY = Math.abs(body.centerY() - y) - body.height() / 2 + radius(body);
        return Math.hypot(Math.max(0, beyondX), Math.max(0, beyondY)) - radius(body);
    }

    private static Body shifted(Body body, double dx, double dy) {
        Body copy = body.copy();
        copy.setPosition(body.x() + dx, body.y() + dy);
        return copy;
    }

    private static BodyResponse byWeight(Body mover, Body other) {
        return (int) other.owner() % 4 == 0 ? BodyResponse.BLOCK : BodyResponse.PUSH;
    }

    @Test
    void movesEndClearAndNoFurtherThanAsked() {
        for (int seed = 0; seed < Seeds.upTo(60); seed++) {
            Yard yard = new Yard(seed, 14, RoundPropertiesTest::byWeight);
            Body previewed = new Body(0, 0, 1, 1);
            for (int turn = 0; turn < 40; turn++) {
                Body body = yard.bodies.get(yard.random.nextInt(14));
                double dx = yard.stride();
                double dy = yard.stride();
                for (int frame = 0; frame < 8; frame++) {
                    String when = "seed " + seed + ", " + body + " by " + dx + ", " + dy;
                    Body before = body.copy();
                    yard.collider.preview(body, dx, dy, previewed);
                    yard.collider.move(body, dx, dy);
                    yard.assertAllClear(when);
                    assertThat(previewed).as(when).hasToString(body.toString());
                    assertThat(body.wasFreed() || body.isCrushed()).as(when).isFalse();
                    if (body.isRound()) {
                        assertThat(Math.hypot(body.x() - before.x(), body.y() - before.y()))
                                .as(when)
                                .isLessThanOrEqualTo(Math.hypot(dx, dy) + UNIT);
                        assertContactsAreInside(yard, body, when);
                    }
                }
            }
        }
    }

    private static void assertContactsAreInside(Yard yard, Body body, String when) {
        assertThat(body.blockedX() == 0 || body.hasContact(Side.alongX(body.blockedX())))
                .as(when)
                .isTrue();
        for (Side side : Side.values()) {
            double x = body.contactX(side);
            double y = body.contactY(side);
            if (body.hasContact(side) && body.contactBody(side) == null) {
                assertThat(yard.level.isSolidAt(x, y) || Math.min(x, y) < 0 || Math.max(x, y) > SIZE)
                        .as(when)
                        .isTrue();
            } else if (body.hasContact(side) && body.contactBody(side).isRound()) {
                Body other = body.contactBody(side);
                // It may since have pushed that body on.
                assertThat(byWeight(body, other) == BodyResponse.PUSH || gap(other, x, y) < 0)
                        .as(when)
                        .isTrue();
            }
        }
    }

    @Test
    void aPlatformersBoxesMeetDiscsAsDiscs() {
        for (int seed = 0; seed < Seeds.upTo(60); seed++) {
            Yard yard = new Yard(seed, 15, (mover, other) -> other.isRound() ? BodyResponse.BLOCK : BodyResponse.PUSH);
            PointProbeCollider side = PointProbeCollider.platformer(yard.level, Down.POSITIVE_Y)
                    .stayInBounds(true)
                    .cornerNudge(seed % 4)
                    .bodies(yard.set)
                    .build();
            for (int turn = 0; turn < 40; turn++) {
                Body box = yard.bodies.get(2 + 3 * yard.random.nextInt(5));
                double dx = yard.stride();
                double dy = yard.stride() + 1;
                for (int frame = 0; frame < 8; frame++) {
                    side.move(box, dx, dy);
                    yard.assertAllClear("seed " + seed + ", " + box + " by " + dx + ", " + dy);
                }
            }
        }
    }

    @Test
    void aSweepStopsAtTheFirstContactOnItsLine() {
        SweepHit hit = new SweepHit();
        for (int seed = 0; seed < Seeds.upTo(60); seed++) {
            Yard yard = new Yard(seed, 9, (mover, other) -> BodyResponse.BLOCK);
            for (int turn = 0; turn < 60; turn++) {
                Body body = yard.bodies.get(yard.random.nextInt(9));
                Body before = body.copy();
                double dx = 4 * yard.stride();
                double dy = 4 * yard.stride();
                String when = "seed " + seed + ", " + body + " by " + dx + ", " + dy;
                boolean struck = yard.collider.sweep(body, dx, dy, hit);
                double share = struck ? hit.fraction() : 1;
                yard.assertAllClear(when);
                assertThat(Math.hypot(before.x() + share * dx - body.x(), before.y() + share * dy - body.y()))
                        .as(when)
                        .isLessThan(0.02);
                for (int i = 0; i < 20; i++) {
                    Body onWay = shifted(before, share * dx * i / 20, share * dy * i / 20);
                    assertThat(yard.gapToAll(onWay)).as(when).isGreaterThan(-0.01);
                }
                if (struck) {
                    assertThat(yard.gapToAll(body)).as(when).isLessThan(2 * UNIT);
                    assertThat(hit.normalX() * dx + hit.normalY() * dy).as(when).isNegative();
                    assertThat(hit.body() == null ? 0 : gap(hit.body(), hit.x(), hit.y()))
                            .as(when)
                            .isLessThanOrEqualTo(0);
                }
            }
        }
    }

    @Test
    void fitsOverlapsAndResizingAgreeWithGeometry() {
        for (int seed = 0; seed < Seeds.upTo(60); seed++) {
            Yard yard = new Yard(seed, 9, (mover, other) -> BodyResponse.BLOCK);
            for (int turn = 0; turn < 200; turn++) {
                Body body = yard.bodies.get(yard.random.nextInt(9));
                Body there = body.copy();
                there.setPosition(yard.random.nextInt(160) / 2.0, yard.place() * 0.75);
                String when = "seed " + seed + ", " + there;
                assertThat(yard.collider.fits(body, there.x(), there.y()))
                        .as(when)
                        .isEqualTo(yard.gapToAll(there) >= 0);
                assertThat(there.overlaps(yard.level)).as(when).isEqualTo(yard.gapToLevel(there) < 0);
                double size = 1 + yard.random.nextInt(16);
                yard.collider.tryResize(body, size, size, turn % 4);
                assertThat(yard.gapToAll(body)).as(when).isGreaterThan(-EXACT);
            }
        }
    }

    @Test
    void aWallBuiltOnADiscFreesIt() {
        for (int seed = 0; seed < Seeds.upTo(400); seed++) {
            Yard yard = new Yard(seed, 1, (mover, other) -> BodyResponse.BLOCK);
            Body body = yard.bodies.get(0);
            yard.collider.move(body, 9 * yard.stride(), 9 * yard.stride());
            yard.level.fillCircle((int) (body.centerX() + yard.stride() % 3), (int) body.centerY(), 6);
            yard.collider.move(body, 0, 0);
            assertThat(body.wasFreed()).as("seed " + seed).isTrue();
            yard.assertAllClear("seed " + seed);
        }
    }

    @Test
    void overlapsBetweenBodiesNeverGrow() {
        for (int seed = 0; seed < Seeds.upTo(200); seed++) {
            Yard yard = new Yard(seed, 3, RoundPropertiesTest::byWeight);
            yard.level.eraseCircle(48, 48, 99);
            Body disc = yard.bodies.get(seed % 2);
            Body other = yard.bodies.get(seed % 4 < 2 ? 2 : 1 - seed % 2);
            yard.set.remove(yard.bodies.get(3 - (int) disc.owner() - (int) other.owner()));
            disc.setCenter(48, 48);
            other.setCenter(48 + (other.width() / 2 + 0.1), 48 + yard.stride() % 3);
            for (int frame = 0; frame < 30; frame++) {
                double before = Math.min(0, gap(disc, other));
                yard.collider.move(frame % 2 == 0 ? disc : other, yard.stride() % 3, yard.stride() % 3);
                assertThat(gap(disc, other)).as("seed " + seed).isGreaterThan(before - EXACT);
            }
        }
    }

    @Test
    void searchesAndCastsSeeDiscs() {
        List<Body> found = new ArrayList<>();
        SweepHit hit = new SweepHit();
        for (int seed = 0; seed < Seeds.upTo(60); seed++) {
            Yard yard = new Yard(seed, 14, (mover, other) -> BodyResponse.BLOCK);
            yard.level.eraseCircle(48, 48, 99);
            for (int turn = 0; turn < 40; turn++) {
                double x = yard.place();
                double y = yard.place();
                Body area = new Body(x, y, 9, 5);
                yard.set.findIn(x, y, 9, 5, found);
                assertThat(found)
                        .isEqualTo(yard.bodies.stream()
                                .filter(b -> gap(b, area) < 0)
                                .toList());
                yard.set.findInCircle(x, y, 7, found);
                assertThat(found)
                        .isEqualTo(yard.bodies.stream()
                                .filter(b -> gap(b, x, y) < 7)
                                .toList());
                yard.set.findAt(x, y, found);
                found.removeIf(b -> !b.isRound());
                assertThat(found)
                        .isEqualTo(yard.bodies.stream()
                                .filter(b -> gap(b, x, y) < 0)
                                .toList());
                double nearest = yard.bodies.stream()
                        .mapToDouble(b -> gap(b, x, y))
                        .min()
                        .orElseThrow();
                assertThat(gap(yard.set.findNearest(x, y, 999, b -> true), x, y))
                        .isEqualTo(nearest);
                assertCast(yard, x, y, yard.place(), yard.place(), hit);
            }
        }
    }

    private static void assertCast(Yard yard, double x, double y, double endX, double endY, SweepHit hit) {
        boolean struck = yard.collider.cast(x, y, endX, endY, null, hit);
        double share = struck ? hit.fraction() : 1;
        for (int i = 0; i < 50 && share > 0; i++) {
            for (Body body : yard.bodies) {
                assertThat(gap(body, x + (endX - x) * share * i / 50, y + (endY - y) * share * i / 50))
                        .isGreaterThan(-EXACT);
            }
        }
        Body body = hit.body();
        if (struck && !hit.startedInside() && body.isRound()) {
            assertThat(body.centerX() + hit.normalX() * radius(body)).isCloseTo(hit.x(), within(EXACT));
            assertThat(body.centerY() + hit.normalY() * radius(body)).isCloseTo(hit.y(), within(EXACT));
            double awayX = hit.x() + 5 * hit.normalX();
            double awayY = hit.y() + 5 * hit.normalY();
            assertThat(yard.collider.castWhere(hit.x(), hit.y(), awayX, awayY, body::equals, hit))
                    .isFalse();
        }
    }

    @Test
    void aPlatformPushesDiscsOrCrushesThem() {
        for (int seed = 0; seed < Seeds.upTo(100); seed++) {
            Yard yard = new Yard(seed, 2, RoundPropertiesTest::byWeight);
            BitmapMask shape = new BitmapMask(12, 30);
            shape.fillRect(0, 0, 12, 30);
            Platform press = yard.platforms.add(shape, -14, yard.random.nextInt(60));
            for (int frame = 0; frame < 60 && yard.bodies.stream().noneMatch(Body::isCrushed); frame++) {
                for (Body body : yard.bodies) {
                    assertThat(gap(body, new Body(press.x(), press.y(), 12, 30)))
                            .as("seed " + seed)
                            .isGreaterThan(-EXACT);
                }
                yard.collider.movePlatform(press, 2, frame % 3 - 1);
                yard.assertAllClear("seed " + seed);
            }
        }
    }

    @Test
    void projectilesBounceWithoutGainingSpeed() {
        for (int seed = 0; seed < Seeds.upTo(60); seed++) {
            Yard yard = new Yard(seed, 6, (mover, other) -> BodyResponse.BLOCK);
            Projectile ball = new Projectile(yard.bodies.get(0), 0, seed % 3 / 2.0, 0);
            ball.setVelocity(3, 4);
            for (int frame = 0; frame < 100; frame++) {
                ball.step(yard.collider);
                yard.assertAllClear("seed " + seed);
                assertThat(Math.hypot(ball.velocityX(), ball.velocityY()))
                        .as("seed " + seed)
                        .isBetween(seed % 3 == 2 ? 4.99 : 0, 5 + EXACT);
            }
        }
    }
}
