package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.BodyResponse;
import io.github.tilebits.collide.BodySet;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.collide.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The platforms and blocking bodies as one character sees them, and which of them its routes reckon with. Those are the
 * ones that stand still or have got in its way, so a crate that slides by costs no planning. Telling which stand still
 * takes a memory, and so each follower has its own, which is rolled back with it.
 */
final strictfp class Surroundings {
    /** How many of its own heights above and below its way a character looks for bodies in the air. */
    private static final int FLYING_ROOM = 8;

    /** The body that holds the goal, if that blocks. */
    @Nullable
    Sighting quarry;

    /** A body that rides on the character's head. It goes wherever that goes, so routes leave it out. */
    @Nullable
    Body rider;

    /** Platforms and then bodies, in the order of adding. Past {@link #size} they are spare. */
    private final List<Sighting> sightings = new ArrayList<>();

    /** The thing in hand, as it was a frame ago. */
    private final Sighting before = new Sighting();

    private int size;
    private boolean hasChanged;

    int size() {
        return size;
    }

    Sighting get(int index) {
        return sightings.get(index);
    }

    @Nullable
    Sighting find(@Nullable Object thing) {
        for (int i = 0; thing != null && i < size; i++) {
            if (thing.equals(get(i).thing)) {
                return get(i);
            }
        }
        return null;
    }

    /** The first index from one on of a thing that counts as another does, or -1. */
    int indexOfLike(Sighting other, int from) {
        for (int i = from; other.counts && i < size; i++) {
            if (get(i).countsLike(other)) {
                return i;
            }
        }
        return -1;
    }

    /**
     * Takes a frame's look, and says whether anything differs for routes. The goal may be NaN.
     *
     * @param trusts whether what it has not seen before is taken to stand still
     */
    boolean look(PointProbeCollider level, Set<Platform> lifts, Body self, double goalX, double goalY, boolean trusts) {
        int framesAtRest = trusts ? Sighting.STILL_FRAMES : -1;
        size = 0;
        hasChanged = false;
        Platforms platforms = level.platforms();
        for (int i = 0; platforms != null && i < platforms.size(); i++) {
            Platform platform = platforms.get(i);
            Sighting seen = next(platform, platform.x(), platform.y(), framesAtRest);
            seen.see(platform);
            count(seen, seen.isStill() && !lifts.contains(platform));
        }
        lookAtBodies(level, self, goalX, goalY, framesAtRest);
        dropRest();
        return hasChanged;
    }

    /**
     * Whether a body on the move may meet a character that takes so many frames to fly to a place: one that is in the
     * air on the way or will be, or that runs just ahead and may be about to take off.
     */
    boolean hasTraffic(Body self, double toX, double toY, int frames) {
        double dx = toX - self.x();
        for (int i = 0; i < size; i++) {
            Sighting seen = get(i);
            boolean isMoving = seen.framesAtRest == 0 && !seen.equals(quarry);
            if (isMoving && seen.thing instanceof Body && seen.response == BodyResponse.BLOCK) {
                boolean flies = !((Body) seen.thing).isOnFloor();
                // One that is in the way is hopped over, unless it is half as quick as the flight.
                boolean runs = !seen.counts || 2 * Math.abs(seen.speedX) * frames > Math.abs(dx);
                boolean leads = runs && seen.speedX * dx > 0 && (seen.left - self.x()) * dx > 0;
                double drift = flies ? seen.speedX * frames : 0;
                // The height of one in the air by then is not known, so that gets room.
                double room = (flies ? FLYING_ROOM : 1) * self.height();
                double left = Math.min(self.x(), toX) - self.width() - Math.max(drift, 0);
                double width = Math.abs(dx) + 3 * self.width() + Math.abs(drift);
                double height = Math.abs(toY - self.y()) + self.height() + 2 * room;
                if ((flies || leads) && seen.meets(left, Math.min(self.y(), toY) - room, width, height)) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean meetsQuarry(Body self) {
        return quarry != null && quarry.meets(self.x(), self.y(), self.width(), self.height());
    }

    void clear() {
        size = 0;
        dropRest();
    }

    void copyFrom(Surroundings saved) {
        if (equals(saved)) {
            return;
        }
        clear();
        for (; size < saved.size; size++) {
            if (size == sightings.size()) {
                sightings.add(new Sighting());
            }
            get(size).copyFrom(saved.get(size));
        }
    }

    private void lookAtBodies(PointProbeCollider level, Body self, double goalX, double goalY, int framesAtRest) {
        quarry = null;
        rider = null;
        BodySet bodies = level.bodies();
        boolean isPastSelf = false;
        for (int i = 0; bodies != null && i < bodies.size(); i++) {
            Body other = bodies.get(i);
            boolean isSelf = other.equals(self);
            isPastSelf |= isSelf;
            boolean isRider = self.equals(other.contactBody(Side.FEET));
            rider = isRider ? other : rider;
            BodyResponse response = isSelf || isRider ? BodyResponse.IGNORE : level.responseBetween(self, other);
            if (response == BodyResponse.IGNORE || response == BodyResponse.CROSS) {
                continue;
            }
            Sighting seen = next(other, other.x(), other.y(), framesAtRest);
            seen.see(other, response == BodyResponse.PUSH ? BodyResponse.BLOCK : response);
            boolean isQuarry = seen.response == BodyResponse.BLOCK && holds(seen, goalX, goalY);
            quarry = isQuarry ? seen : quarry;
            if (!other.isOnFloor() && !seen.isStill()) {
                seen.movesInTheWay = 0;
            } else if (!isQuarry && mustHop(self, other, isPastSelf)) {
                seen.markInTheWay();
            }
            count(seen, seen.movesInTheWay > 0 || (seen.isStill() && !isQuarry));
        }
    }

    /** Of two alike that meet head on, only the later hops, or they would meet again in the air. */
    private static boolean mustHop(Body self, Body other, boolean isOtherLater) {
        boolean givesWay = isOtherLater && other.width() == self.width() && other.height() == self.height();
        return !givesWay && (other.equals(self.contactBody(Side.LEFT)) || other.equals(self.contactBody(Side.RIGHT)));
    }

    private static boolean holds(Sighting seen, double x, double y) {
        return x > seen.left && x < seen.left + seen.width && y > seen.top && y < seen.top + seen.height;
    }

    private void count(Sighting seen, boolean counts) {
        seen.counts = counts;
        hasChanged |= (counts || before.counts) && !seen.countsLike(before);
    }

    /** Makes spares of the things that were not seen again. A lift matters to routes though it never counts. */
    private void dropRest() {
        for (int i = size; i < sightings.size(); i++) {
            hasChanged |= get(i).counts || get(i).thing instanceof Platform;
            get(i).counts = false;
            get(i).thing = null;
        }
    }

    /** Brings a thing's sighting to the end of the list. It is there already unless things have come or gone. */
    private Sighting next(Object thing, double x, double y, int framesAtRest) {
        int at = size;
        while (at < sightings.size() && get(at).thing != null && !thing.equals(get(at).thing)) {
            at++;
        }
        if (at == sightings.size()) {
            sightings.add(new Sighting());
        }
        Sighting seen = sightings.set(at, get(size));
        sightings.set(size++, seen);
        if (seen.thing == null) {
            seen.begin(thing, x, y, framesAtRest);
            hasChanged |= thing instanceof Platform;
        }
        before.copyFrom(seen);
        return seen;
    }
}
