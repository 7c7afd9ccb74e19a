package io.github.tilebits.bench.jumps;

import io.github.tilebits.bench.pixels.PixelLevel;
import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.maps.LdtkLevel;
import io.github.tilebits.maps.LdtkProject;
import io.github.tilebits.maps.TiledFile;
import io.github.tilebits.nav.Gait;
import io.github.tilebits.nav.JumpNavigator;
import io.github.tilebits.nav.JumpRoute;
import io.github.tilebits.nav.Route;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A platformer's level, and trips between random places of its largest connected part. */
final class Stage {
    static final double RUN_SPEED = 2;
    static final double JUMP_SPEED = 5;
    static final double GRAVITY = 0.25;
    static final double FASTEST_FALL = 8;

    static final Gait PLAIN = Gait.of(RUN_SPEED, JUMP_SPEED, GRAVITY, FASTEST_FALL);

    private static final int WIDTH = 12;
    private static final int HEIGHT = 20;
    private static final int TRIPS = 256;
    private static final int STARTS_TRIED = 20;

    /** A body that stands at the start, and a goal that it can reach. */
    record Trip(Body body, double toX, double toY) {}

    final Terrain solid;
    final PointProbeCollider collider;
    final List<Trip> trips = new ArrayList<>();

    private final Gait gait;
    private int turn;

    private Stage(Terrain solid, Terrain ledges, Gait gait) {
        this.gait = gait;
        this.solid = solid;
        PointProbeCollider.Builder builder = PointProbeCollider.platformer(solid, Down.POSITIVE_Y);
        collider = (ledges == null ? builder : builder.oneWay(ledges)).build();
        Random random = new Random(75);
        JumpNavigator navigator = newNavigator();
        List<Body> places = largestPart(navigator, random);
        JumpRoute route = new JumpRoute();
        while (trips.size() < TRIPS) {
            Body from = places.get(random.nextInt(places.size()));
            Body to = places.get(random.nextInt(places.size()));
            if (navigator.findRoute(from, to.centerX(), to.centerY(), route) == Route.Outcome.REACHED) {
                trips.add(new Trip(from, to.centerX(), to.centerY()));
            }
        }
    }

    /** Reads LDtk's platformer sample, whose ladders become ledges, a Hawkthorne map, or pixel terrain. */
    static Stage load(String name, Gait gait) throws IOException {
        if (name.endsWith(".ldtk")) {
            LdtkLevel level = LdtkProject.read(Path.of(name)).levels().get(0);
            TileGrid tiles = level.intGrid("Collisions");
            int ladder = level.intGridLayer("Collisions").value("ladder");
            return new Stage(
                    tiles.solidWhere(id -> id != 0 && id != ladder), tiles.solidWhere(id -> id == ladder), gait);
        }
        BitmapMask mask = name.endsWith(".tmx")
                ? TiledFile.read(Path.of(name)).tileLayer("collision").toMask()
                : PixelLevel.load(name).mask();
        return new Stage(mask, null, gait);
    }

    JumpNavigator newNavigator() {
        return new JumpNavigator(collider, WIDTH, HEIGHT, gait);
    }

    Trip nextTrip() {
        turn = (turn + 1) % TRIPS;
        return trips.get(turn);
    }

    private List<Body> largestPart(JumpNavigator navigator, Random random) {
        List<Body> largest = List.of();
        for (int tries = 0; tries < STARTS_TRIED || largest.isEmpty(); tries++) {
            int x = random.nextInt(solid.width() * solid.cellWidth());
            int y = random.nextInt(solid.height() * solid.cellHeight());
            List<Body> places = new ArrayList<>();
            navigator.forEachReachable(new Body(x, y, WIDTH, HEIGHT), (placeX, placeY) -> {
                Body body = Body.centeredAt(placeX, placeY, WIDTH, HEIGHT);
                collider.move(body, 0, GRAVITY);
                places.add(body);
            });
            largest = places.size() > largest.size() ? places : largest;
        }
        return largest;
    }
}
