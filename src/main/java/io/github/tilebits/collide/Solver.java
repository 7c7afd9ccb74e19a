package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.RoundedBoxes;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * The machinery of one collider. Each call loads a body into a {@link MovingBox}, runs a mover on it and stores the
 * result. If the game's own code throws on the way, every body and platform is left as it was. Moves have y down.
 */
final strictfp class Solver {
    final int down;
    final MovingBox box;

    private final MoverConfig config;
    private final @Nullable BodySet bodies;
    private final Contacts found = new Contacts();
    private final Journal journal = new Journal();
    private final Pusher pusher;
    private final Mover mover;
    private final LineSweep lineSweep;
    private final PlatformMover platformMover;
    private final Depenetration depenetration;
    private final ContactFinder finder;
    private final Body previewed = new Body(0, 0, 1, 1);

    Solver(MoverConfig config) {
        this.config = config;
        bodies = config.bodies;
        down = config.down == Down.POSITIVE_Y ? 1 : -1;
        WorldBounds terrainBounds = WorldBounds.around(config.terrain, down);
        WorldBounds bounds = config.stayInBounds ? terrainBounds : WorldBounds.aroundWorld();
        SceneLayer solid = NearbyLayers.layerOf(config.terrain);
        CollisionScene scene = new CollisionScene(down, bounds, solid, config.oneWay, config.platforms);
        box = new MovingBox(scene, bodies, config.platformer);
        pusher = new Pusher(journal, new MovingBox(scene, bodies, config.platformer), config);
        mover = new Mover(box, config, found, pusher);
        lineSweep = new LineSweep(box, config, pusher);
        platformMover = new PlatformMover(box, config, journal, pusher);
        depenetration = new Depenetration(box, config, terrainBounds);
        finder = new ContactFinder(box, config);
    }

    void move(Body body, long dx, long dy) {
        load(body);
        boolean done = false;
        try {
            makeMove(dx, dy);
            done = true;
        } finally {
            end(done);
        }
    }

    /** Makes {@code result} what the body would be after a move, and leaves all others alone. */
    void preview(Body body, long dx, long dy, Body result) {
        body.requireUnlocked();
        result.requireUnlocked();
        if (bodies == null) {
            previewed.copyFrom(body);
            move(previewed, dx, dy);
        } else {
            // The rule must be asked about the body itself.
            begin(body);
            try {
                makeMove(dx, dy);
                previewed.copyFrom(body);
            } finally {
                end(false);
            }
        }
        result.copyFrom(previewed);
        previewed.dropReferences();
    }

    boolean wouldCross(Body body, long dx, long dy, Terrain area) {
        begin(body);
        try {
            return box.anySolidIn(area, box.x, box.y, 0, 0)
                    || moveInSteps(dx, dy, area)
                    || box.anySolidIn(area, box.x, box.y, 0, 0);
        } finally {
            end(false);
        }
    }

    boolean sweep(Body body, long dx, long dy, SweepHit hit) {
        begin(body);
        boolean done = false;
        try {
            boolean stopped = makeSweep(dx, dy, hit);
            body.noteMove(dx, dy);
            done = true;
            return stopped;
        } finally {
            end(done);
        }
    }

    /**
     * Gives a body another size around the middle of its feet or its centre, or at most {@code maxShift} from there.
     */
    boolean resize(Body body, long width, long height, @Nullable ProbeLayout probes, int maxShift) {
        if (body.isRound() && (probes != null || width != height)) {
            throw Require.failure("the new shape", "as wide as it is high, with no probes", "another, for a " + body);
        }
        if (body.isRound()) {
            RoundedBoxes.diameter(Fixed16.toPixels(width));
        }
        load(body);
        box.reshape(width, height, probes, config.platformer);
        boolean fits = box.fits() && !box.near.anyOverlappedAt(box.x, box.y, true);
        if (!fits && !depenetration.fitNear(maxShift)) {
            return answer(false);
        }
        found.copyFrom(body.contacts);
        // A body in the air does not land by a change of size.
        found.rising = !body.contacts.onFloor;
        box.near.forget();
        finder.refresh(found);
        found.rising = body.contacts.rising;
        body.contacts.copyFrom(found);
        body.width = box.width;
        body.height = box.height;
        body.diameter = box.diameter;
        body.probes = probes;
        box.store();
        return answer(true);
    }

    /** Moves a platform, with the listed bodies and those of the set. */
    void movePlatform(Platform platform, long dx, long dy, Iterable<Body> listed) {
        requireUnlocked();
        boolean done = false;
        try {
            platformMover.move(platform, dx, dy, listed);
            done = true;
        } finally {
            end(done);
        }
    }

    void requireUnlocked() {
        if (bodies != null) {
            bodies.index.requireUnlocked();
        }
    }

    /** Starts a call. {@link #answer} or {@link #end} must follow. */
    MovingBox load(Body body) {
        requireUnlocked();
        body.requireUnlocked();
        box.scene.refresh(null);
        box.load(body);
        return box;
    }

    /** Starts a call that may change several bodies. {@link #end} must follow. */
    private void begin(Body body) {
        load(body);
        save(body);
    }

    private void save(Body body) {
        journal.save(body);
        body.keepCrossed(0);
    }

    private void end(boolean keepChanges) {
        box.unload();
        if (journal.size() > 0) {
            journal.close(keepChanges);
            pusher.box.unload();
        }
    }

    /** Ends a call that needed no journal. */
    boolean answer(boolean result) {
        box.unload();
        return result;
    }

    /** Most moves meet nothing, and so need no journal. */
    private void makeMove(long dx, long dy) {
        if (!moveFreely(dx, dy)) {
            if (bodies != null) {
                save(box.body);
            }
            moveInSteps(dx, dy, null);
            box.body.noteMove(dx, dy);
        }
    }

    /** Makes a short move if it meets nothing but a flat floor, and says whether it did. */
    boolean moveFreely(long dx, long dy) {
        boolean isFree = mover.moveFreely(dx, dy, box.body.contacts);
        if (isFree) {
            box.body.keepCrossed(0);
            box.body.noteMove(dx, dy);
            endMove();
        }
        return isFree;
    }

    private boolean moveInSteps(long dx, long dy, @Nullable Terrain sensor) {
        mover.focusOn(dx, dy);
        boolean sensed = startClear(dx, dy) && mover.move(dx, dy, sensor);
        endSteps();
        return sensed;
    }

    private boolean makeSweep(long dx, long dy, SweepHit hit) {
        if (!startClear(dx, dy) || found.freed) {
            if (found.freed) {
                finder.noteFloorAndCeiling(found, null);
            }
            endSteps();
            hit.set(box.body.centerX(), box.body.centerY(), 0, null, true);
            hit.setNormal((double) -dx, (double) -dy * down);
            return true;
        }
        long startX = box.x;
        long startY = box.y;
        Side stopped = lineSweep.sweep(dx, dy);
        if (stopped != null) {
            found.blockedX = stopped.dx;
            found.blockedY = stopped.dy * down;
            finder.note(stopped, found);
            lineSweep.describe(stopped, dx, dy, found, hit);
            boolean mostlySideways = Math.abs(dx) >= Math.abs(dy);
            hit.fraction = Math.abs(mostlySideways ? (double) (box.x - startX) / dx : (double) (box.y - startY) / dy);
        }
        found.rising = dy < 0;
        finder.noteFloorAndCeiling(found, null);
        found.rising &= found.blockedY == 0;
        endSteps();
        return stopped != null;
    }

    /** Frees the box if it is buried, and returns false if it is crushed instead. */
    private boolean startClear(long dx, long dy) {
        found.clear();
        if (box.amongBodies) {
            box.near.beginStep(Neighbours.Effort.LIFT, Side.HEAD);
            box.near.cover(0, 0);
            box.near.listCrossed();
        }
        if (box.isBuried()) {
            long buriedX = box.x;
            long buriedY = box.y;
            found.freed = depenetration.free(dx, dy) && (!box.amongBodies || pusher.liftRiders(box));
            found.crushed = !found.freed;
            if (found.crushed) {
                box.moveTo(buriedX, buriedY);
            }
        }
        return !found.crushed;
    }

    private void endSteps() {
        box.body.contacts.copyFrom(found);
        if (!box.amongBodies) {
            box.body.keepCrossed(0);
        }
        endMove();
        for (int i = 1; i < journal.size(); i++) {
            if (journal.body(i).mayHaveNewContacts()) {
                pusher.refreshContacts(journal.body(i));
            }
        }
    }

    private void endMove() {
        box.body.placed = false;
        box.store();
    }
}
