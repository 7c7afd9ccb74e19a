package io.github.tilebits.collide.reference;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.Side;
import io.github.tilebits.terrain.BitmapMask;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What docs/bodies.md promises of one move of a plain box, judged from single pixels. It moves nothing itself. The
 * level's bounds are walls.
 *
 * @param down 1 if the world's y points down, and -1 if up
 */
public record MoveRules(
        BitmapMask solid, @Nullable BitmapMask oneWay, Platforms platforms, int down, Settings settings) {
    private static final double GRAIN = 1.0 / 65536;

    /** Those of the collider's builder. */
    public record Settings(boolean platformer, int stepHeight, int snapDistance, int slopeDegrees, int cornerNudge) {}

    private record Area(double left, double top, double right, double bottom) {
        static Area of(Body body) {
            return new Area(body.x(), body.y(), body.x() + body.width(), body.y() + body.height());
        }

        Area stretched(double dx, double dy) {
            return new Area(
                    left + Math.min(dx, 0), top + Math.min(dy, 0), right + Math.max(dx, 0), bottom + Math.max(dy, 0));
        }

        /** The thinnest strip outside one side. */
        Area beyond(int dx, int dy) {
            Area all = stretched(dx * GRAIN, dy * GRAIN);
            return new Area(
                    dx > 0 ? right : all.left,
                    dy > 0 ? bottom : all.top,
                    dx < 0 ? left : all.right,
                    dy < 0 ? top : all.bottom);
        }

        boolean has(BiPredicate<Integer, Integer> pixel) {
            for (int y = (int) Math.floor(top); y < bottom; y++) {
                for (int x = (int) Math.floor(left); x < right; x++) {
                    if (pixel.test(x, y)) {
                        return true;
                    }
                }
            }
            return false;
        }
    }

    /** The rules that a move broke. The body must have fitted at its start. */
    public List<String> brokenBy(Body start, double dx, double dy, Body end) {
        List<String> broken = new ArrayList<>();
        if (Area.of(end).has(this::isSolid)) {
            broken.add("a box that starts clear ends clear");
        }
        checkWay(start, dx, dy, end, broken);
        checkStops(start, dx, dy, end, broken);
        checkFloor(end, broken);
        checkContact(end, Side.LEFT, -1, 0, end.blockedX() < 0, broken);
        checkContact(end, Side.RIGHT, 1, 0, end.blockedX() > 0, broken);
        checkContact(end, Side.HEAD, 0, -down, end.isOnCeiling() || end.blockedY() == -down, broken);
        checkContact(end, Side.FEET, 0, down, end.isOnFloor() || end.blockedY() == down, broken);
        return broken;
    }

    private void checkWay(Body start, double dx, double dy, Body end, List<String> broken) {
        double madeX = end.x() - start.x();
        double madeY = end.y() - start.y();
        if (!settings.platformer && Math.hypot(madeX, madeY) > Math.hypot(dx, dy) + 1e-3) {
            broken.add("top-down, a body goes no further than it was asked to");
        }
        Area way = Area.of(start).stretched(dx, dy);
        boolean falls = dy * down >= 0;
        double riser = Math.ceil(Math.tan(Math.toRadians(settings.slopeDegrees)));
        boolean maySnap = settings.platformer && falls && settings.snapDistance > 0;
        Area felt = maySnap ? way.stretched(0, down * (Math.max(settings.snapDistance, riser) + 1)) : way;
        // A one-way slope is climbed even by a body that rises, if the slope rises faster.
        boolean ledgesCount = (falls || dx != 0) && !start.isDropping();
        if (!felt.has((x, y) -> isSolid(x, y) || (ledgesCount && isLedge(x, y)))) {
            if (Math.abs(madeX - dx) > GRAIN / 2 || Math.abs(madeY - dy) > GRAIN / 2) {
                broken.add("a move with nothing in its way is made in full");
            }
            if (end.blockedX() != 0 || end.blockedY() != 0) {
                broken.add("a move with nothing in its way is not blocked");
            }
        }
    }

    private void checkStops(Body start, double dx, double dy, Body end, List<String> broken) {
        double madeX = end.x() - start.x();
        double madeY = end.y() - start.y();
        if (end.blockedX() * dx < 0 || end.blockedY() * dy < 0) {
            broken.add("a move is blocked only the way that it goes");
        }
        if (dx == 0 && dy == 0 && (madeX != 0 || madeY != 0)) {
            broken.add("a body that is not moved stays where it is");
        }
        if (dx == 0 && madeX == 0 && dy * down > 0 && !start.isDropping()) {
            Area from = Area.of(start);
            double first = down > 0 ? Math.ceil(from.bottom) : end.y();
            double last = down > 0 ? end.y() + end.height() : Math.floor(from.top);
            if (first < last && new Area(from.left, first, from.right, last).has(this::holdsFeet)) {
                broken.add("feet that come from above pass no ledge and no floor");
            }
        }
    }

    private void checkFloor(Body end, List<String> broken) {
        if (!end.isOnFloor()) {
            return;
        }
        if (!settings.platformer) {
            broken.add("top-down has no floor");
        }
        if (Math.abs(Math.hypot(end.floorNormalX(), end.floorNormalY()) - 1) > 1e-6 || end.floorNormalY() * down >= 0) {
            broken.add("a floor's normal is a unit vector that points up");
        }
    }

    private void checkContact(Body end, Side side, int dx, int dy, boolean expected, List<String> broken) {
        if (end.hasContact(side) != expected || Double.isNaN(end.contactX(side)) == expected) {
            broken.add(side + " has a contact just if the move ended on a floor, at a ceiling or blocked there");
        } else if (expected) {
            int pixelX = (int) Math.floor(end.contactX(side));
            int pixelY = (int) Math.floor(end.contactY(side));
            boolean onLedge = side == Side.FEET && !end.isDropping() && isLedge(pixelX, pixelY);
            if (!isSolid(pixelX, pixelY) && !onLedge) {
                broken.add(side + " touches a pixel that stops it");
            }
            // What blocked a move may have been left behind by the rest of it.
            boolean atEnd = side == Side.FEET ? end.isOnFloor() : side == Side.HEAD && end.isOnCeiling();
            if (atEnd && !Area.of(end).beyond(dx, dy).has((x, y) -> x == pixelX && y == pixelY)) {
                broken.add(side + " is flush against the pixel that it touches");
            }
            Platform platform = end.contactPlatform(side);
            if (platform != null && !has(platform, pixelX, pixelY)) {
                broken.add(side + " names the platform that it touches");
            }
        }
    }

    private boolean holdsFeet(int x, int y) {
        return isSolid(x, y) || isLedge(x, y);
    }

    private boolean isSolid(int x, int y) {
        int column = x - solid.minX();
        int row = y - solid.minY();
        boolean found = column < 0 || row < 0 || column >= solid.width() || row >= solid.height();
        for (int i = 0; i < platforms.size(); i++) {
            found |= !platforms.get(i).isOneWay() && has(platforms.get(i), x, y);
        }
        return found || solid.isSolid(x, y);
    }

    /** Whether it is one-way, with no pixel of the same thing above it. */
    private boolean isLedge(int x, int y) {
        boolean found = oneWay != null && oneWay.isSolid(x, y) && !oneWay.isSolid(x, y - down);
        for (int i = 0; i < platforms.size(); i++) {
            Platform platform = platforms.get(i);
            found |= platform.isOneWay() && has(platform, x, y) && !has(platform, x, y - down);
        }
        return found;
    }

    private static boolean has(Platform platform, int x, int y) {
        return platform.shape().isSolid(x - platform.pixelX(), y - platform.pixelY());
    }
}
