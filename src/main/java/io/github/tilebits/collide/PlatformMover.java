package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.terrain.BitmapMask;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;

/** Moves a platform a pixel at a time, and with it the bodies that it carries or pushes. */
final class PlatformMover {
    /** A body further than this from the platform's path, in pixels, cannot be touched by it. */
    private static final int MARGIN = 2;

    private final MovingBox box;
    private final MoverConfig config;
    private final Journal journal;
    private final Pusher pusher;
    private final int down;

    /** The same body in a world that holds only the platform. */
    private final MovingBox againstPlatform;

    private final MaskLayer shown = new MaskLayer(new BitmapMask(1, 1));

    private final List<Journal.Record> passengers = new ArrayList<>();
    private final List<Body> found = new ArrayList<>();
    private final Pusher.Carrying carrying = this::carry;

    /** The pixels that the platform's bounds cover, on its whole path or at one place of it. */
    private final IntBox area = new IntBox();

    private int fromX;
    private int fromY;
    private int travelX;
    private int travelY;

    PlatformMover(MovingBox box, MoverConfig config, Journal journal, Pusher pusher) {
        this.box = box;
        this.config = config;
        this.journal = journal;
        this.pusher = pusher;
        down = box.scene.down;
        againstPlatform =
                new MovingBox(new CollisionScene(down, WorldBounds.outOfReach(), shown, null, null), null, false);
    }

    /** If it throws, the platform is where it was. */
    void move(Platform platform, long dx, long dy, Iterable<Body> listed) {
        long exactX = platform.exactX;
        long exactY = platform.exactY;
        fromX = platform.pixelX();
        fromY = platform.pixelY();
        travelX = pixelsToTravel(exactX + dx, fromX);
        travelY = pixelsToTravel(exactY + dy, fromY);
        platform.place(exactX + dx, exactY + dy, fromX + travelX, fromY + travelY);
        if (travelX == 0 && travelY == 0) {
            return;
        }
        boolean done = false;
        try {
            box.scene.refresh(platform);
            boardAll(platform, listed);
            travel(platform);
            done = true;
        } finally {
            found.clear();
            againstPlatform.unload();
            if (!done) {
                platform.place(exactX, exactY, fromX, fromY);
            }
        }
    }

    /** Takes along those of the listed bodies and of the set that are near the platform's path. */
    private void boardAll(Platform platform, Iterable<Body> listed) {
        passengers.clear();
        cover(platform, fromX, fromY, travelX, travelY);
        if (listed instanceof List && listed instanceof RandomAccess) {
            // An iterator would be garbage.
            boardEach(platform, (List<Body>) listed);
        } else {
            for (Body body : listed) {
                found.add(body);
            }
            boardEach(platform, found);
        }
        if (config.bodies != null) {
            config.bodies.index.collect(
                    area.left - MARGIN, area.top - MARGIN, area.right + MARGIN, area.bottom + MARGIN, found);
            boardEach(platform, found);
        }
    }

    private void boardEach(Platform platform, List<Body> bodies) {
        for (int i = 0; i < bodies.size(); i++) {
            board(platform, bodies.get(i));
        }
    }

    private void board(Platform platform, Body body) {
        if (gapToArea(body) >= MARGIN || body.journalSlot >= 0) {
            return;
        }
        Journal.Record passenger = journal.save(body);
        boolean standing = config.platformer && touches(body, Side.FEET, platform, fromX, fromY);
        // Its feet are level only because it has just jumped through from below.
        if (standing && body.contacts.rising && platform.isOneWay()) {
            return;
        }
        passengers.add(passenger);
        if (body.clinging != null && touches(body, body.clinging, platform, fromX, fromY)) {
            passenger.grip = body.clinging;
            passenger.riding = !touchesOtherCarrier(body, passenger.grip, platform);
        } else {
            passenger.riding = standing && !body.contacts.rising && !staysOnOtherSupport(body, platform);
        }
    }

    private void travel(Platform platform) {
        // The lowest go first and take their riders along, which a push of their own then finds in place.
        pusher.sort(passengers, Side.FEET);
        long steps = Math.max(Math.abs(travelX), Math.abs(travelY));
        int x = fromX;
        int y = fromY;
        int boarded = journal.size();
        for (long step = 1; step <= steps; step++) {
            cover(platform, x, y, 0, 0);
            int idle = gapToPassengers() - MARGIN;
            step = Math.min(steps, step + Math.max(0, idle - 1));
            int nextX = fromX + (int) (travelX * step / steps);
            int nextY = fromY + (int) (travelY * step / steps);
            if (idle <= 0 && nextX != x) {
                step(platform, x, y, Side.alongX(travelX));
            }
            if (idle <= 0 && nextY != y) {
                step(platform, nextX, y, Side.alongY((long) travelY * down));
            }
            // Those that others have moved may come into its way.
            for (; boarded < journal.size(); boarded++) {
                passengers.add(journal.record(boarded));
            }
            x = nextX;
            y = nextY;
        }
        box.scene.refresh(null);
        for (int i = 0; i < passengers.size(); i++) {
            finish(platform, passengers.get(i));
        }
    }

    private void finish(Platform platform, Journal.Record passenger) {
        Body body = passenger.body;
        if (passenger.riding) {
            body.carrier = platform;
        }
        if (travelY * down < 0
                && body.contacts.rising
                && touches(body, Side.FEET, platform, platform.pixelX(), platform.pixelY())) {
            body.contacts.rising = false;
        }
        box.load(body);
        body.contacts.crushed = passenger.crushed || (body.contacts.crushed && !box.fits());
        if (body.mayHaveNewContacts()) {
            pusher.refreshContacts(body);
        }
    }

    /** Two things under one body must not both carry it, in whichever order they are moved. */
    private boolean staysOnOtherSupport(Body body, Platform platform) {
        box.load(body);
        if (body.clinging != null && box.isAgainstPixels(body.clinging)) {
            return true;
        }
        if (body.floorBody() != null && box.isAgainstBody(Side.FEET)) {
            return true;
        }
        if (travelY != 0) {
            return travelY * down > 0 && box.isAgainstPixels(Side.FEET);
        }
        return touchesOtherCarrier(body, Side.FEET, platform);
    }

    private boolean touchesOtherCarrier(Body body, Side side, Platform platform) {
        Platform carrier = body.carrier;
        return carrier != null
                && !carrier.equals(platform)
                && !carrier.isRemoved()
                && touches(body, side, carrier, carrier.pixelX(), carrier.pixelY());
    }

    private boolean touches(Body body, Side side, Platform platform, int x, int y) {
        show(platform, x, y);
        againstPlatform.load(body);
        return againstPlatform.isTouching(side);
    }

    private void show(Platform platform, int x, int y) {
        shown.show(platform.shape(), x, y);
        shown.oneWay = platform.isOneWay();
    }

    /** Takes the platform one pixel from (x, y) towards a side. */
    private void step(Platform platform, int x, int y, Side side) {
        show(platform, x, y);
        for (int i = 0; i < passengers.size(); i++) {
            plan(passengers.get(i), side);
        }
        for (int i = 0; i < passengers.size(); i++) {
            Journal.Record passenger = passengers.get(i);
            pusher.shove(
                    passenger.body, side, distanceTo(passenger.pushedTo, passenger, side), Neighbours.Effort.FORCE);
        }
        pusher.carryAll(passengers, side, carrying);
        for (int i = 0; i < passengers.size(); i++) {
            Journal.Record passenger = passengers.get(i);
            if (!platform.isOneWay() && distanceTo(passenger.pushedTo, passenger, side) > 0) {
                passenger.crushed = !nudgeOutOfTheWay(passenger.body, side.opposite());
            }
        }
    }

    /** The platform going one pixel towards a side is, to it, the body going one pixel the other way. */
    private void plan(Journal.Record passenger, Side side) {
        long edge = passenger.body.edge(side, down);
        passenger.pushedTo = edge;
        passenger.carriedTo = edge;
        if (!passenger.crushed) {
            againstPlatform.load(passenger.body);
            passenger.riding = passenger.riding && againstPlatform.isTouching(passenger.grip);
            passenger.grip = passenger.riding ? passenger.grip : Side.FEET;
            long pushed = againstPlatform.advance(side.opposite(), Fixed16.ONE);
            passenger.riding |= config.platformer && side == Side.HEAD && pushed > 0;
            passenger.body.contacts.rising &= pushed == 0 || side.isSideways();
            passenger.pushedTo += side.sign * pushed;
            // What stands on a rising platform is pushed.
            boolean isCarried = passenger.riding && (side != Side.HEAD || passenger.grip != Side.FEET);
            passenger.carriedTo += isCarried ? side.sign * Fixed16.ONE : 0;
            // From now on it rides on the platform, and not also on a body beside that.
            passenger.body.placed &= !passenger.riding;
        }
    }

    private boolean carry(Journal.Record passenger, Side side) {
        long behind = distanceTo(passenger.carriedTo, passenger, side);
        pusher.shove(passenger.body, side, behind, Neighbours.Effort.LIFT);
        return distanceTo(passenger.carriedTo, passenger, side) < behind;
    }

    /** Shifts a body that only the tip of a corner would crush, by the shorter way; on a tie, by neither. */
    private boolean nudgeOutOfTheWay(Body body, Side pressed) {
        long back = nudgeTowards(body, pressed, pressed.across(-1));
        long shift = WallSlide.shorter(back, nudgeTowards(body, pressed, pressed.across(1)));
        pusher.shove(body, pressed.across(shift), Math.abs(shift), Neighbours.Effort.NONE);
        return shift != 0;
    }

    private long nudgeTowards(Body body, Side pressed, Side aside) {
        againstPlatform.load(body);
        long shift = againstPlatform.clearingShift(pressed, aside, config.nudgeFor(pressed));
        box.load(body);
        return shift > 0 && box.travel(aside, shift) == 0 ? shift : -1;
    }

    private long distanceTo(long place, Journal.Record passenger, Side side) {
        return side.sign * (place - passenger.body.edge(side, down));
    }

    private void cover(Platform platform, int x, int y, int dx, int dy) {
        BitmapMask shape = platform.shape();
        int left = shape.minX() + x + Math.min(dx, 0);
        int top = shape.minY() + y + Math.min(dy, 0);
        area.set(left, top, left + shape.width() + Math.abs(dx), top + shape.height() + Math.abs(dy));
    }

    private int gapToPassengers() {
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < passengers.size(); i++) {
            least = passengers.get(i).crushed ? least : Math.min(least, gapToArea(passengers.get(i).body));
        }
        return least;
    }

    /** In whole pixels, along the axis that has more of them. */
    private int gapToArea(Body body) {
        int across = Math.max(area.left - Fixed16.last(body.x + body.width) - 1, Fixed16.first(body.x) - area.right);
        int along = Math.max(area.top - Fixed16.last(body.y + body.height) - 1, Fixed16.first(body.y) - area.bottom);
        return Math.max(across, along);
    }

    /** To the nearest pixel; from exactly half way, not yet. That rule is the same in a mirrored world. */
    private static int pixelsToTravel(long exact, int pixel) {
        long ahead = exact - Fixed16.ofWhole(pixel);
        return Long.signum(ahead) * (int) ((Math.abs(ahead) + Fixed16.ONE / 2 - 1) >> Fixed16.BITS);
    }
}
