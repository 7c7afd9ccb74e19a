package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.reference.MoveRules;
import io.github.tilebits.support.PlainTerrain;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random moves keep the manual's rules, and do not depend on what the manual says makes no difference. */
class MoveRulesTest {
    private static final int LEVELS = Seeds.upTo(400);

    /** Moves without shortcuts are slow. */
    private static final int FEW_LEVELS = Seeds.upTo(LEVELS);

    private static final int MOVES = 150;

    /** A move that was made from a place where the body fitted. */
    private record Move(int seed, Level level, Body start, double dx, double dy, Body end) {
        void expect(List<?> actual, List<?> expected) {
            if (!actual.equals(expected)) {
                assertThat(actual)
                        .as("seed %d: %s by %s, %s to %s", seed, start, dx, dy, end)
                        .isEqualTo(expected);
            }
        }

        Body withoutShortcuts() {
            Body body = start.copy();
            level.withoutShortcuts.move(body, dx, dy);
            return body;
        }
    }

    @Test
    void aBoxKeepsTheRules() {
        onRandomMoves(
                LEVELS,
                false,
                move -> move.expect(move.level.rules.brokenBy(move.start, move.dx, move.dy, move.end), List.of()));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void shortcutsChangeNothing(boolean sparse) {
        onRandomMoves(FEW_LEVELS, sparse, move -> {
            Body stepped = move.withoutShortcuts();
            move.expect(outcome(stepped), outcome(move.end));
            move.expect(wallContacts(stepped), wallContacts(move.end));
        });
    }

    @Test
    void aBoxOfProbesMovesAsAPlainBoxDoes() {
        onRandomMoves(LEVELS, false, move -> {
            int width = (int) move.start.width();
            int height = (int) move.start.height();
            if (width == move.start.width() && height == move.start.height() && Math.min(width, height) > 2) {
                Body probed = new Body(move.start.x(), move.start.y(), ProbeLayout.box(width, height, 3));
                Body plain = new Body(move.start.x(), move.start.y(), width, height);
                move.level.collider.move(probed, move.dx, move.dy);
                move.level.collider.move(plain, move.dx, move.dy);
                move.expect(outcome(probed), outcome(plain));
                move.expect(wallContacts(probed), wallContacts(plain));
            }
        });
    }

    @Test
    void aWalkerClimbsAndFollowsJustTheRisersThatItsSettingsAllow() {
        for (int seed = 0; seed < Seeds.upTo(2000); seed++) {
            Random random = new Random(seed);
            int step = random.nextInt(2, 9);
            int snap = random.nextInt(2, 9);
            int rise = random.nextInt(-10, 11);
            Scene scene = new Scene(Setting.AS_DRAWN, terrace(rise))
                    .with(builder -> builder.stepHeight(step).snapDistance(snap));
            double width = random.nextInt(4, 80) / 4.0;
            double x = 100 - width - random.nextInt(40) / 4.0;
            double dx = 100 - x + random.nextInt(8, 160) / 4.0;
            Actor walker = scene.body(x, 40, width, 20).move(0, 1).move(dx, 0);
            boolean follows = rise >= 0 ? rise <= step : -rise <= snap;
            assertThat(List.of(walker.x(), walker.feet(), walker.body.isOnFloor()))
                    .as("seed %d", seed)
                    .containsExactly(rise > step ? 100 - width : x + dx, follows ? 60.0 - rise : 60.0, rise >= -snap);
        }
    }

    @Test
    void aRememberedFloorGivesWayToEditsAndToOtherLevels() {
        BitmapMask level = new BitmapMask(200, 100);
        level.fillRect(0, 50, 200, 1);
        BitmapMask walled = level.copy();
        walled.fillRect(30, 0, 1, 50);
        PointProbeCollider collider =
                PointProbeCollider.platformer(level, Down.POSITIVE_Y).build();
        Body body = new Body(10, 40, 10, 10);
        collider.move(body, 2, 1);
        PointProbeCollider.platformer(walled, Down.POSITIVE_Y).build().move(body, 20, 1);
        assertThat(body.x()).isEqualTo(20);

        collider.move(body, 2, 1);
        level.eraseRect(0, 50, 200, 1);
        collider.move(body, 2, 1);
        assertThat(body.y()).isEqualTo(41);
    }

    @Test
    void aLowBodyWalksUnderALedgeWithOrWithoutShortcuts() {
        for (double distance : new double[] {20, 100}) {
            Scene scene = new Scene(Setting.AS_DRAWN).ground().ledge(10, 96, 200, 1);
            scene.with(builder -> builder.maxSlopeDegrees(80));
            scene.body(0, 99, 8, 1).move(distance, 1).isAt(distance, 99);
        }
    }

    private static BitmapMask hills(Random random) {
        BitmapMask mask = new BitmapMask(random.nextInt(-100, 0), random.nextInt(-100, 0), 160, 160);
        double surface = 110;
        double slope = 0;
        for (int x = 0; x < mask.width(); x++) {
            if (random.nextInt(10) == 0) {
                slope = random.nextInt(-6, 7) / (random.nextInt(5) == 0 ? 2.0 : 6.0);
            }
            surface = Math.max(60, Math.min(155, surface + slope));
            mask.fillRect(mask.minX() + x, mask.minY() + (int) surface, 1, 100);
        }
        return mask;
    }

    private static BitmapMask terrace(int rise) {
        BitmapMask mask = new BitmapMask(200, 100);
        mask.fillRect(0, 60, 100, 40);
        mask.fillRect(100, 60 - rise, 100, 40);
        return mask;
    }

    private static void onRandomMoves(int levels, boolean sparse, Consumer<Move> check) {
        int checked = 0;
        for (int seed = 0; seed < levels; seed++) {
            Random random = new Random(seed);
            BitmapMask solid = seed % 3 == 0 ? RandomLevels.rough(random) : hills(random);
            Level level = new Level(solid, random);
            Body body = body(sparse, random);
            for (int i = 0; i < MOVES; i++) {
                if (i % 30 == 0) {
                    body.setPosition(solid.minX() + random.nextInt(100), solid.minY() + random.nextInt(100));
                }
                if (random.nextInt(20) == 0) {
                    solid.fillRect((int) body.x() + random.nextInt(-9, 40), (int) body.y() + random.nextInt(30), 2, 2);
                }
                double dx = distance(random);
                double dy = random.nextInt(4) == 0 ? distance(random) : level.down * Math.abs(distance(random));
                body.setDropping(random.nextInt(20) == 0);
                Body start = body.copy();
                level.collider.move(body, dx, dy);
                if (!body.wasFreed() && !body.isCrushed()) {
                    check.accept(new Move(seed, level, start, dx, dy, body));
                    checked++;
                }
            }
        }
        assertThat(checked).isGreaterThan(levels * MOVES / 2);
    }

    /** With {@link #wallContacts}, all that a game can read of a move. */
    private static List<Object> outcome(Body body) {
        List<Object> all = new ArrayList<>(List.of(body.x(), body.y(), body.blockedX(), body.blockedY()));
        all.addAll(List.of(body.isOnFloor(), body.isOnCeiling(), body.floorNormalX() + 0.0));
        for (Side side : List.of(Side.HEAD, Side.FEET)) {
            all.addAll(List.of(body.contactX(side), body.contactY(side)));
        }
        return all;
    }

    private static List<Double> wallContacts(Body body) {
        return List.of(
                body.contactX(Side.LEFT),
                body.contactY(Side.LEFT),
                body.contactX(Side.RIGHT),
                body.contactY(Side.RIGHT));
    }

    /** Terrain with random ledges, platforms and settings. */
    private static final class Level {
        final BitmapMask solid;
        final int down;
        final MoveRules rules;
        final PointProbeCollider collider;

        /** A caller's own terrain is never cached, and with a body near no move is made in one go. */
        final PointProbeCollider withoutShortcuts;

        private final BitmapMask ledges;
        private final Platforms platforms = new Platforms();
        private final MoveRules.Settings settings;

        Level(BitmapMask solid, Random random) {
            this.solid = solid;
            ledges = random.nextInt(3) == 0 ? RandomLevels.ledgesFor(solid, random) : null;
            for (int i = random.nextInt(-2, 3); i > 0; i--) {
                int x = solid.minX() + random.nextInt(128);
                int y = solid.minY() + random.nextInt(128);
                if (ledges != null && random.nextBoolean()) {
                    platforms.addOneWay(Scene.full(20, 3), x, y);
                } else {
                    platforms.add(Scene.full(20, 3), x, y);
                }
            }
            down = random.nextInt(5) == 0 ? -1 : 1;
            boolean platformer = random.nextInt(8) > 0;
            settings = random.nextBoolean()
                    ? new MoveRules.Settings(platformer, 4, 4, 50, 0)
                    : new MoveRules.Settings(
                            platformer, random.nextInt(9), random.nextInt(9), random.nextInt(81), random.nextInt(5));
            rules = new MoveRules(solid, ledges, platforms, down, settings);
            collider = builder(solid).build();
            BodySet everywhere = new BodySet((mover, other) -> BodyResponse.CROSS);
            everywhere.add(new Body(-500, -500, 1000, 1000));
            withoutShortcuts =
                    builder(new PlainTerrain(solid)).bodies(everywhere).build();
        }

        PointProbeCollider.Builder builder(Terrain terrain) {
            Down feet = down > 0 ? Down.POSITIVE_Y : Down.NEGATIVE_Y;
            PointProbeCollider.Builder builder = settings.platformer()
                    ? PointProbeCollider.platformer(terrain, feet)
                    : PointProbeCollider.topDown(terrain, feet);
            if (ledges != null) {
                builder.oneWay(ledges);
            }
            return builder.platforms(platforms)
                    .stayInBounds(true)
                    .stepHeight(settings.stepHeight())
                    .snapDistance(settings.snapDistance())
                    .maxSlopeDegrees(settings.slopeDegrees())
                    .cornerNudge(settings.cornerNudge());
        }
    }

    private static Body body(boolean sparse, Random random) {
        int scale = random.nextInt(10) == 0 ? 3 : 1;
        if (!sparse) {
            return new Body(0, 0, random.nextInt(1, 80 * scale) / 2.0, random.nextInt(1, 70 * scale) / 2.0);
        }
        ProbeLayout probes =
                ProbeLayout.box(random.nextInt(2, 30 * scale), random.nextInt(2, 34), random.nextInt(1, 6));
        return new Body(0, 0, random.nextInt(4) == 0 ? scattered(probes.width(), probes.height(), random) : probes);
    }

    private static ProbeLayout scattered(int width, int height, Random random) {
        ProbeLayout probes = ProbeLayout.of(width, height);
        for (int i = 0; i < 2; i++) {
            probes = probes.with(Side.FEET, (i * width + random.nextInt(width)) / 2, height - 1 - random.nextInt(2))
                    .with(Side.HEAD, (i * width + random.nextInt(width)) / 2, 0)
                    .with(Side.LEFT, 0, (i * height + random.nextInt(height)) / 2)
                    .with(Side.RIGHT, width - 1, (i * height + random.nextInt(height)) / 2);
        }
        return probes;
    }

    private static double distance(Random random) {
        return random.nextBoolean() ? RandomLevels.distance(random) : random.nextDouble(-9, 9);
    }
}
