package io.github.tilebits.collide;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A level drawn with x right and y down, and played in any {@link Setting}. Draw it before its first body. */
final class Scene {
    static final int GROUND = 100;

    final Setting setting;
    final BitmapMask solid;
    final BitmapMask ledges;
    final Platforms platforms = new Platforms();
    private @Nullable BodySet bodies;
    private UnaryOperator<PointProbeCollider.Builder> options = UnaryOperator.identity();
    private int tileSize = 1;
    private boolean topDown;
    private @Nullable PointProbeCollider collider;

    Scene(Setting setting) {
        this(setting, new BitmapMask(-64, -64, 320, 256));
    }

    Scene(Setting setting, BitmapMask solid) {
        this(setting, solid, new BitmapMask(solid.minX(), solid.minY(), solid.width(), solid.height()));
    }

    Scene(Setting setting, BitmapMask solid, BitmapMask ledges) {
        this.setting = setting;
        this.solid = solid;
        this.ledges = ledges;
    }

    Scene block(int x, int y, int width, int height) {
        solid.fillRect(x, y, width, height);
        return this;
    }

    Scene ledge(int x, int y, int width, int height) {
        ledges.fillRect(x, y, width, height);
        return this;
    }

    Scene ground() {
        return block(-64, GROUND, 320, 20);
    }

    /** Ground with a ramp that rises to the right from x = 40 to a plateau of the given height. */
    Scene ramp(double degrees, int height) {
        drawRamp(solid, degrees, height);
        return ground();
    }

    Scene oneWayRamp(double degrees, int height) {
        drawRamp(ledges, degrees, height);
        return ground();
    }

    Scene tileSize(int size) {
        tileSize = size;
        return this;
    }

    Scene topDown() {
        topDown = true;
        return this;
    }

    Scene with(UnaryOperator<PointProbeCollider.Builder> chosen) {
        options = chosen;
        return this;
    }

    /** Gives the scene a set of bodies, whose rule is the response that the other body has for an owner. */
    Scene withBodies() {
        return withBodies(
                (mover, other) -> other.owner() instanceof BodyResponse response ? response : BodyResponse.IGNORE);
    }

    Scene withBodies(BodyRule rule) {
        bodies = new BodySet(rule);
        return this;
    }

    BodySet bodies() {
        return Objects.requireNonNull(bodies, "call withBodies first");
    }

    Actor member(BodyResponse owner, double x, double y, double width, double height) {
        Actor actor = body(x, y, width, height);
        actor.body.setOwner(owner);
        bodies().add(actor.body);
        return actor;
    }

    /** Moves a platform among the members of the set. */
    void moveAmongMembers(Platform platform, double dx, double dy) {
        collider().movePlatform(platform, dx * setting.signX(), dy * setting.signY());
    }

    Platform platform(int x, int y, int width, int height) {
        return platforms.add(full(width, height), setting.x(x, width), setting.y(y, height));
    }

    Platform oneWayPlatform(int x, int y, int width, int height) {
        return platforms.addOneWay(full(width, height), setting.x(x, width), setting.y(y, height));
    }

    void move(Platform platform, double dx, double dy, Actor... actors) {
        List<Body> bodies = new ArrayList<>();
        for (Actor actor : actors) {
            bodies.add(actor.body);
        }
        collider().movePlatform(platform, dx * setting.signX(), dy * setting.signY(), bodies);
    }

    Actor body(double x, double y, double width, double height) {
        return new Actor(this, new Body(setting.x(x, width), setting.y(y, height), width, height));
    }

    /** The layout is not mirrored with the scene, so it should be symmetric. */
    Actor body(double x, double y, ProbeLayout probes) {
        return new Actor(this, new Body(setting.x(x, probes.width()), setting.y(y, probes.height()), probes));
    }

    boolean fits(double x, double y, double width, double height) {
        return collider().fits(setting.x(x, width), setting.y(y, height), width, height);
    }

    PointProbeCollider collider() {
        if (collider == null) {
            Terrain terrain = setting.store(solid, tileSize);
            Down down = setting.upsideDown() ? Down.NEGATIVE_Y : Down.POSITIVE_Y;
            PointProbeCollider.Builder builder =
                    topDown ? PointProbeCollider.topDown(terrain, down) : PointProbeCollider.platformer(terrain, down);
            if (ledges.count() > 0) {
                builder.oneWay(setting.store(ledges, tileSize));
            }
            if (bodies != null) {
                builder.bodies(bodies);
            }
            collider = options.apply(builder.platforms(platforms)).build();
        }
        return collider;
    }

    static BitmapMask full(int width, int height) {
        BitmapMask mask = new BitmapMask(width, height);
        mask.fillRect(0, 0, width, height);
        return mask;
    }

    private static void drawRamp(BitmapMask mask, double degrees, int height) {
        double slope = StrictMath.tan(Math.toRadians(degrees));
        for (int x = 40; x < 256; x++) {
            int rise = Math.min(height, (int) ((x - 39) * slope + 1e-6));
            mask.fillRect(x, GROUND - rise, 1, rise);
        }
    }
}
