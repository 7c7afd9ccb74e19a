package io.github.tilebits.nav;

import static io.github.tilebits.nav.JumpRoute.Leg.DROP;
import static io.github.tilebits.nav.JumpRoute.Leg.JUMP;
import static io.github.tilebits.nav.JumpRoute.Leg.LINK;
import static io.github.tilebits.nav.JumpRoute.Leg.WALK;
import static io.github.tilebits.nav.Route.Outcome.NEAREST;
import static io.github.tilebits.nav.Route.Outcome.NONE;
import static io.github.tilebits.nav.Route.Outcome.REACHED;
import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.collide.ProbeLayout;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JumpNavigatorTest {
    private final JumpRoute route = new JumpRoute();

    @ParameterizedTest
    @CsvSource({
        "a walk, S....G/######, WALK",
        "off an edge, S...../##..../.....G/######, DROP",
        "over a gap, S......G/##....##, JUMP",
        "up through a ledge, .G./.-./.S./###, JUMP",
        "down through a ledge, #S#/#-#/#G#/###, DROP",
        "round an overhang, G.../###./..../S.../####, JUMP",
        "up a shaft as wide as the body, G../#.#/#.#/S../###, JUMP",
        "down a hole as wide as the body, S...../###.##/###G##/######, DROP",
        "through a window, #####/..#../...../...../..#../S.#.G/#####, JUMP",
        "into a tunnel in a cliff, S../#../#../G../#../#../#../###, DROP"
    })
    void aTileSizedBodyGetsFromTileCentreToTileCentre(String what, String drawing, JumpRoute.Leg needed) {
        String[] rows = drawing.split("/");
        JumpLevel level = JumpLevel.drawn(16, 16, rows);
        int goal = drawing.indexOf('G');
        double x = 16 * (goal % (rows[0].length() + 1)) + 8;
        double y = 16 * (goal / (rows[0].length() + 1)) + 8;

        assertThat(find(level, x, y)).isEqualTo(REACHED);
        level.athlete().play(route);

        assertThat(level.athlete().distanceTo(x, y)).isZero();
        assertThat(legs()).contains(needed);
    }

    @Test
    void levelGroundIsRunAtFullSpeedWithoutAJump() {
        find(JumpLevel.drawn("S...........", "############"), 168, 8);

        assertThat(legs()).containsExactly(WALK);
        assertThat(route.frames()).isBetween(80, 81);
    }

    @Test
    void aGoalOutOfReachGivesTheNearestPlace() {
        assertThat(find(JumpLevel.drawn("....G", "...##", ".....", ".....", ".....", "S....", "#####"), 72, 8))
                .isEqualTo(NEAREST);

        assertThat(route.x(route.frames())).isEqualTo(72);
        assertThat(route.shortfall()).isEqualTo(80);
    }

    @Test
    void aBodyInTheAirIsPlannedForFromWhereItLands() {
        JumpLevel level = JumpLevel.drawn("....", "....", "S...", "##.#");
        level.athlete().body.setCenter(20, 0);
        assertThat(find(level, 56, 0)).isEqualTo(REACHED);
        assertThat(List.of(route.x(0), route.y(0))).containsExactly(20.0, 40.0);

        level.athlete().body.setCenter(40, 0);
        assertThat(find(level, 56, 0)).isEqualTo(NONE);
        assertThat(route.frames()).isZero();
    }

    @Test
    void aBodyThatWasJustPutOnAnEdgeCanPlayItsRoute() {
        JumpLevel level = JumpLevel.drawn("......", "#....#");
        level.athlete().body.setPosition(10, 0);
        find(level, 88, 8);
        level.athlete().play(route);

        assertThat(level.athlete().distanceTo(88, 8)).isZero();
    }

    @Test
    void aCharacterThatCannotJumpStillDrops() {
        JumpLevel level = JumpLevel.drawn("S....", "##..#", "#####");
        JumpNavigator navigator = new JumpNavigator(level.athlete().collider, 10, 16, Gait.of(1, 0, 0.25, 8));

        assertThat(navigator.findRoute(level.athlete().body, 72, 8, route)).isEqualTo(NEAREST);
        assertThat(navigator.findRoute(level.athlete().body, 56, 24, route)).isEqualTo(REACHED);
        assertThat(legs()).contains(DROP).doesNotContain(JUMP);
    }

    @Test
    void aLinkIsTakenOnlyForwardsWhileOpenAndIfQuicker() {
        JumpLevel level = JumpLevel.drawn("S...................", "####################");
        Body body = level.athlete().body;
        JumpNavigator navigator = level.athlete().newNavigator();
        navigator.addLink(24, 8, 296, 8, 500);
        navigator.addLink(296, 8, 24, 8, 0);
        int quick = navigator.addLink(40, 8, 280, 8, 10);

        navigator.findRoute(body, 312, 8, route);
        assertThat(legs()).containsExactly(WALK, LINK, WALK);
        assertThat(route.legLink(1)).isEqualTo(quick);
        assertThat(List.of(route.x(route.legStart(1)), route.x(route.legStart(2))))
                .containsExactly(40.0, 280.0);

        navigator.setLinkOpen(quick, false);
        navigator.findRoute(body, 312, 8, route);
        assertThat(legs()).containsExactly(WALK);
    }

    @Test
    void spikesAreJumpedOnceTheyAppear() {
        JumpLevel level = JumpLevel.drawn("S.......", "########");
        TileGrid spikes = new TileGrid(8, 2, 16);
        JumpNavigator navigator = level.athlete().newNavigator();
        navigator.avoid(spikes);
        navigator.findRoute(level.athlete().body, 120, 8, route);
        assertThat(legs()).containsExactly(WALK);

        spikes.fillRect(3, 0, 2, 1, 1);
        assertThat(navigator.findRoute(level.athlete().body, 120, 8, route)).isEqualTo(REACHED);
        assertThat(legs()).contains(JUMP);
    }

    @Test
    void nonsenseIsRefusedByName() {
        JumpLevel level = JumpLevel.drawn("S.", "##");
        JumpNavigator navigator = level.athlete().newNavigator();
        Gait gait = Athlete.Speeds.USUAL.gait();
        PointProbeCollider topDown = PointProbeCollider.topDown(level.solid()).build();

        assertRefused(() -> Gait.of(2, 5, 0, 8), "gravity");
        assertRefused(() -> Gait.of(Double.NaN, 5, 1, 8), "runSpeed");
        assertRefused(() -> Gait.of(2, -5, 1, 8), "jumpSpeed");
        assertRefused(() -> Gait.of(2, 5, 1, Double.NaN), "fastestFall");
        assertRefused(() -> Gait.of(2, 5, 0.001, 8), "600 frames");
        assertRefused(() -> new JumpNavigator(topDown, 10, 16, gait), "top-down");
        assertRefused(() -> navigator.findRoute(new Body(0, 0, 10, 17), 0, 0, route), "10.0x16.0");
        assertRefused(() -> navigator.findRoute(level.athlete().body, Double.NaN, 0, route), "toX");
        assertRefused(() -> navigator.addLink(0, 0, 0, 0, -1), "frames");
        assertRefused(() -> navigator.setLinkOpen(0, true), "link");
        assertRefused(() -> route.steering(0), "frame");
    }

    @Test
    void tooMuchFloorIsRefusedAndTheNavigatorGoesOn() {
        TileGrid floor = new TileGrid(2000, 2, 256);
        floor.fillRect(0, 1, 2000, 1, 1);
        Athlete athlete = JumpLevel.of(floor, new BitmapMask(1, 1), 8, 8).athlete();
        JumpNavigator navigator = new JumpNavigator(athlete.collider, 8, 8, Gait.of(8, 0, 1, 8));
        athlete.dropAt(100, 100);

        assertRefused(() -> navigator.prepare(athlete.body), "the floor that a body can get to");
        assertThat(navigator.findRoute(athlete.body, 500, 100, route)).isEqualTo(REACHED);
    }

    @Test
    void aVisitorThatUsesTheNavigatorIsRefused() {
        JumpLevel level = JumpLevel.drawn("S...", "####");
        Body body = level.athlete().body;
        JumpNavigator navigator = level.athlete().newNavigator();
        JumpFollower follower = new JumpFollower(navigator, body);
        List<PlaceVisitor> visitors = List.of(
                (x, y) -> navigator.findRoute(body, x, y, route),
                (x, y) -> navigator.prepare(body),
                (x, y) -> navigator.forEachReachable(body, (otherX, otherY) -> {}),
                (x, y) -> navigator.avoid(new TileGrid(1, 1, 16)),
                follower::follow);

        for (PlaceVisitor visitor : visitors) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> navigator.forEachReachable(body, visitor))
                    .withMessageContaining("forEachReachable");
            assertThat(navigator.findRoute(body, 56, 8, route)).isEqualTo(REACHED);
        }
    }

    @Test
    void avoidingNullDoesNoHarm() {
        JumpLevel level = JumpLevel.drawn("S...", "####");
        JumpNavigator navigator = level.athlete().newNavigator();

        assertThatNullPointerException().isThrownBy(() -> navigator.avoid(null));
        assertThat(navigator.findRoute(level.athlete().body, 56, 8, route)).isEqualTo(REACHED);
    }

    @Test
    void aSecondLayoutOfProbesIsRefusedButAnEqualOneIsNot() {
        JumpNavigator navigator = JumpLevel.drawn("S...", "####").athlete().newNavigator();
        navigator.prepare(new Body(0, 0, ProbeLayout.box(10, 16, 3)));

        assertRefused(() -> navigator.prepare(new Body(0, 0, ProbeLayout.box(10, 16, 4))), "layout of probes");
        assertRefused(() -> new JumpFollower(navigator, new Body(0, 0, 10, 16)), "layout of probes");
        assertThat(navigator.findRoute(new Body(0, 0, ProbeLayout.box(10, 16, 3)), 56, 8, route))
                .isEqualTo(REACHED);
    }

    @Test
    void editsAndRoutesAllocateNothingOnceWarm() {
        JumpLevel level = JumpLevel.drawn("..........", "S.........", "###..#####");
        TileGrid grid = (TileGrid) level.solid();
        JumpNavigator navigator = level.athlete().newNavigator();

        assertThat(Garbage.bytesOnceWarm(() -> {
                    grid.set(6, 1, 1 - grid.get(6, 1));
                    navigator.findRoute(level.athlete().body, 150, 8, route);
                }))
                .isZero();
    }

    private Route.Outcome find(JumpLevel level, double x, double y) {
        return level.athlete().newNavigator().findRoute(level.athlete().body, x, y, route);
    }

    private List<JumpRoute.Leg> legs() {
        return IntStream.range(0, route.legCount()).mapToObj(route::leg).toList();
    }
}
