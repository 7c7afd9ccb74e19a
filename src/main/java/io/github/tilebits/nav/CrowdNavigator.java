package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.Goal;
import io.github.tilebits.collide.internal.route.Destination;
import io.github.tilebits.collide.internal.route.Ground;
import io.github.tilebits.collide.internal.route.Place;
import io.github.tilebits.internal.util.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Makes the goals of a {@link Crowd}'s members. The crowd finds the ways in its steps, on its collider's terrain and
 * for each member's own size, so making a goal costs nothing. Members with equal goals share one search.
 *
 * <p>A goal in a wall, off the map or cut off leads as near as a member can get. A coordinate that is NaN or beyond
 * ±4,194,304 throws {@link IllegalArgumentException}.
 */
public final strictfp class CrowdNavigator {
    private final Crowd crowd;
    private final Ground ground;

    /**
     * A navigator for the shortest ways, on tiles or pixels.
     *
     * @throws IllegalArgumentException if the terrain is larger than 8,192×8,192 tiles or 32,768×32,768 pixels
     */
    public CrowdNavigator(Crowd crowd) {
        this.crowd = crowd;
        ground = new Ground(crowd.collider().terrain(), null);
    }

    /**
     * A navigator for the cheapest ways, by the costs and links of some rules. Members still walk at any angle and have
     * their own sizes. One pays the highest cost under its body, and the crowd takes it through links.
     *
     * @throws IllegalArgumentException if the collider's terrain is no {@code TileGrid}, a link is off it, or the rules
     *     are for hexagons
     */
    public CrowdNavigator(Crowd crowd, StepRules rules) {
        this.crowd = crowd;
        ground = new TileGround(crowd.collider().terrain(), rules);
    }

    /** A point for a member's centre. If that is too close to a wall, it is enough for the body to cover it. */
    public Goal to(double x, double y) {
        Require.pointInWorld(x, y);
        return new Order(crowd, ground, point(x, y));
    }

    /**
     * A body, which members keep following as it moves. It need not be a member.
     *
     * @param range the gap in pixels between the two bodies' boxes at which a member has arrived, even through a wall
     */
    public Goal to(Body body, double range) {
        Objects.requireNonNull(body, "body");
        Require.finite("range", range);
        Require.notNegative("range", range);
        return new Order(crowd, ground, new BodyPlace(body, range));
    }

    /** A rectangle in pixels, such as a building or a camp. A member has arrived once its body touches it. */
    public Goal toRect(double x, double y, double width, double height) {
        Require.rectInWorld(x, y, width, height);
        Place middle = point(x + width / 2, y + height / 2);
        return new Order(crowd, ground, new Place(middle.x(), middle.y(), width / 2, height / 2, 0, null, middle));
    }

    /**
     * Whichever of some goals has the shortest or cheapest way, for each member.
     *
     * @throws IllegalArgumentException if there are none, or one is from a navigator of another crowd
     */
    public Goal toNearest(Goal... goals) {
        Require.atLeast("goals.length", goals.length, 1);
        List<Place> places = new ArrayList<>();
        for (int i = 0; i < goals.length; i++) {
            if (!(goals[i] instanceof Order) || ((Order) goals[i]).crowd != crowd) {
                throw Require.failure("goals[" + i + "]", "from a CrowdNavigator of this crowd", goals[i] + "");
            }
            places.addAll(Arrays.asList(((Order) goals[i]).places));
        }
        return new Order(crowd, ground, places.toArray(new Place[0]));
    }

    private static Place point(double x, double y) {
        return new Place(x, y, 0, 0, 0, null, null);
    }

    private static final class Order extends Destination implements Goal {
        Order(Crowd crowd, Ground ground, Place... places) {
            super(crowd, ground, places);
        }
    }

    private static final strictfp class BodyPlace extends Place {
        private final Body body;

        BodyPlace(Body body, double range) {
            super(0, 0, 0, 0, range, body, null);
            this.body = body;
        }

        @Override
        public double x() {
            return body.centerX();
        }

        @Override
        public double y() {
            return body.centerY();
        }

        @Override
        protected double halfWidth() {
            return body.width() / 2;
        }

        @Override
        protected double halfHeight() {
            return body.height() / 2;
        }
    }
}
