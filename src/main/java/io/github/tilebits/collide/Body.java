package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.Proxy;
import io.github.tilebits.collide.internal.RoundedBoxes;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something that a {@link PointProbeCollider} moves: its place, its size and what its last move touched. The game keeps
 * its velocity.
 *
 * <p>Lengths are pixels, rounded to 1/65536. The box is half-open: a body that touches a wall does not overlap it. A
 * NaN, a size of 0 or a position outside the world throws {@link IllegalArgumentException} and changes nothing.
 */
public final strictfp class Body {
    // In the world's coordinates, and in Fixed16 units.
    long x;
    long y;
    long width;
    long height;

    /** Its width if it is round, and 0 for a box. */
    long diameter;

    /** 1 if y pointed down in its last move, and -1 if up. */
    int down;

    /** Null for a plain box. */
    @Nullable
    ProbeLayout probes;

    boolean dropping;

    @Nullable
    Side clinging;

    /** Whether it has had no move since it was put where it is, so that its contacts are not known. */
    boolean placed;

    /** The platform that last carried it, which keeps that job while others are under its feet too. */
    @Nullable
    Platform carrier;

    /** The last move other than (0, 0) that it was asked to make, with y down: the way that it came. */
    long lastMoveX;

    long lastMoveY;

    /** In pixels a frame, if it is a projectile that is between steps; or else 0. */
    double velocityX;

    double velocityY;

    final Contacts contacts = new Contacts();

    private @Nullable Object owner;

    final List<Body> crossed = new ArrayList<>();

    // The rest is not copied: it says who the body is, or only saves time.

    // Its set, and the last crowd that was searched for it.
    @Nullable
    BoxIndex<Body> index;

    @Nullable
    BoxIndex<Body> crowdIndex;

    // These rise with each body that is added.
    long order;
    long crowdOrder;

    /** Contacts name a body by this, so that they keep none alive that has been removed. */
    final Proxy<Body> entry = new Proxy<>();

    private final Proxy<Body> crowdEntry = new Proxy<>();

    /** Whether its crowd is taking a step among a set's bodies. */
    boolean isStepping;

    /** While a call of a collider has changed it: its place in that call's journal, and a copy of it from before. */
    int journalSlot = -1;

    Body beforeCall = this;

    final FlatFloorCache floorCache = new FlatFloorCache();

    /** A plain box, which has a probe on every pixel of its outline. (x, y) is its smallest corner. */
    public Body(double x, double y, double width, double height) {
        this.width = Fixed16.size("width", width);
        this.height = Fixed16.size("height", height);
        setPosition(x, y);
    }

    /** A body with hand-placed probes. (x, y) is the smallest corner of the layout's box. */
    public Body(double x, double y, ProbeLayout probes) {
        this(x, y, probes.width(), probes.height());
        this.probes = probes;
    }

    /** A plain box with its centre at a point. */
    public static Body centeredAt(double centerX, double centerY, double width, double height) {
        Body body = new Body(0, 0, width, height);
        body.setCenter(centerX, centerY);
        return body;
    }

    /**
     * An exact disc of at most 4096 pixels, which slides round corners and other discs. Only a top-down collider takes
     * it. Its box is the square around it.
     */
    public static Body round(double centerX, double centerY, double diameter) {
        long units = RoundedBoxes.diameter(diameter);
        Body body = centeredAt(centerX, centerY, diameter, diameter);
        body.diameter = units;
        return body;
    }

    /** Whether it is a disc; see {@link #round}. */
    public boolean isRound() {
        return diameter != 0;
    }

    /** The smallest x of the box. */
    public double x() {
        return Fixed16.toPixels(x);
    }

    /** The smallest y of the box: the head's with y down, and the feet's with y up. */
    public double y() {
        return Fixed16.toPixels(y);
    }

    /** The x of the middle of the box. */
    public double centerX() {
        return Fixed16.toPixels(2 * x + width) / 2;
    }

    /** The y of the middle of the box. */
    public double centerY() {
        return Fixed16.toPixels(2 * y + height) / 2;
    }

    /** The width of the box. */
    public double width() {
        return Fixed16.toPixels(width);
    }

    /** The height of the box. */
    public double height() {
        return Fixed16.toPixels(height);
    }

    /** The hand-placed probes that it has now, as for drawing them; null for a plain box. */
    public @Nullable ProbeLayout probes() {
        return probes;
    }

    /** Puts the smallest corner somewhere with no regard for the level, as for a respawn, and forgets all contacts. */
    public void setPosition(double newX, double newY) {
        requireUnlocked();
        moveTo(Fixed16.position("x", newX), Fixed16.position("y", newY));
        placed = true;
        carrier = null;
        lastMoveX = 0;
        lastMoveY = 0;
        contacts.clear();
        keepCrossed(0);
    }

    /** As {@link #setPosition}, for the centre. */
    public void setCenter(double centerX, double centerY) {
        Require.inWorld("centerX", centerX);
        Require.inWorld("centerY", centerY);
        setPosition(centerX - width() / 2, centerY - height() / 2);
    }

    /** The game's own object, by which a {@link BodyRule} or a hit knows what the body is; null at first. */
    public @Nullable Object owner() {
        return owner;
    }

    /** See {@link #owner}. */
    public void setOwner(@Nullable Object newOwner) {
        owner = newOwner;
    }

    /** Whether the body falls through one-way ledges and platforms. It stays so until set back. */
    public void setDropping(boolean dropping) {
        this.dropping = dropping;
    }

    /** See {@link #setDropping}. */
    public boolean isDropping() {
        return dropping;
    }

    /**
     * The side with which the body holds on, or null to let go. While that side touches a platform, that one carries
     * it, and while it touches terrain, none does. It stays so until set back. The game still stops its fall.
     */
    public void setClinging(@Nullable Side side) {
        clinging = side;
    }

    /** See {@link #setClinging}; null at first. */
    public @Nullable Side clinging() {
        return clinging;
    }

    /** The direction along x in which something stopped the last move: -1, 1, or 0 if nothing did. */
    public int blockedX() {
        return contacts.blockedX;
    }

    /** The direction along the world's y in which something stopped the last move: -1, 1, or 0 if nothing did. */
    public int blockedY() {
        return contacts.blockedY;
    }

    /** Whether the last move left the feet on ground that can be stood on. Never so while rising, nor top-down. */
    public boolean isOnFloor() {
        return contacts.onFloor;
    }

    /** Whether the last move left the head touching something solid. Never so top-down. */
    public boolean isOnCeiling() {
        return contacts.onCeiling;
    }

    /** Whether terrain has buried the body beyond escape, or a platform has pressed it against something. */
    public boolean isCrushed() {
        return contacts.crushed;
    }

    /** Whether the last move began by taking the body out of something solid. */
    public boolean wasFreed() {
        return contacts.freed;
    }

    /**
     * With {@link #floorNormalY}, the unit vector out of the floor, smoothed over its pixels. 0 when not on the floor.
     */
    public double floorNormalX() {
        return contacts.onFloor ? contacts.floorSlope / Math.sqrt(1 + contacts.floorSlope * contacts.floorSlope) : 0;
    }

    /** See {@link #floorNormalX}. */
    public double floorNormalY() {
        return contacts.onFloor ? -down / Math.sqrt(1 + contacts.floorSlope * contacts.floorSlope) : 0;
    }

    /**
     * Whether the last move recorded a contact on a side: the floor for the feet, the ceiling for the head, and
     * otherwise, and on all sides top-down, what blocked the move or else a body that it is pushing.
     */
    public boolean hasContact(Side side) {
        return contacts.hasContact(side);
    }

    /**
     * With {@link #contactY}, a world point inside the solid pixel that a side touched, as near the middle of that side
     * as there is one. Look it up in the level to tell ice from spikes. NaN without {@link #hasContact}.
     */
    public double contactX(Side side) {
        return hasContact(side) ? Fixed16.toPixels(contacts.contactX(side)) : Double.NaN;
    }

    /** See {@link #contactX}. */
    public double contactY(Side side) {
        return hasContact(side) ? Fixed16.toPixels(contacts.contactY(side)) : Double.NaN;
    }

    /** The platform at a side's contact point; null if that is terrain or a body, or there is no contact. */
    public @Nullable Platform contactPlatform(Side side) {
        Object touched = contacts.touched(side);
        return touched instanceof Platform ? (Platform) touched : null;
    }

    /**
     * The body at a side's contact point; null if there is none, or it has left the set. The one under the feet is the
     * one that carries this body.
     */
    public @Nullable Body contactBody(Side side) {
        return of(contacts.touched(side));
    }

    /**
     * How many bodies its last move overlapped, from start to end, for which the rule says {@link BodyResponse#CROSS}.
     * Being pushed or carried since then adds to them, and drops those that have left the set.
     */
    public int crossedCount() {
        return crossed.size();
    }

    /** One of those of {@link #crossedCount}, in the order met. */
    public Body crossed(int index) {
        Require.between("index", index, 0, crossedCount() - 1L);
        return crossed.get(index);
    }

    /** Whether the box or disc overlaps a solid cell of any terrain, such as a layer of ladders. */
    public boolean overlaps(Terrain terrain) {
        return RoundedBoxes.overlaps(terrain, x, y, width, height, diameter);
    }

    /** An independent body in the same state, and in no {@link BodySet}. */
    public Body copy() {
        Body copy = new Body(0, 0, 1, 1);
        copy.copyFrom(this);
        return copy;
    }

    /** Takes the whole state of another body, contacts and owner included, for rollback. It stays in its own set. */
    public void copyFrom(Body saved) {
        requireUnlocked();
        if (equals(saved)) {
            return;
        }
        width = saved.width;
        height = saved.height;
        diameter = saved.diameter;
        moveTo(saved.x, saved.y);
        down = saved.down;
        probes = saved.probes;
        dropping = saved.dropping;
        clinging = saved.clinging;
        placed = saved.placed;
        carrier = saved.carrier;
        lastMoveX = saved.lastMoveX;
        lastMoveY = saved.lastMoveY;
        velocityX = saved.velocityX;
        velocityY = saved.velocityY;
        owner = saved.owner;
        contacts.copyFrom(saved.contacts);
        keepCrossed(0);
        for (int i = 0; i < saved.crossedCount(); i++) {
            crossed.add(saved.crossed.get(i));
        }
    }

    @Override
    public String toString() {
        return (isRound() ? "round body of " : "body of ") + width() + "x" + height() + " at (" + x() + ", " + y()
                + ")";
    }

    /** The body that a contact names; null for terrain, a platform or a body that has left its set. */
    static @Nullable Body of(@Nullable Object touched) {
        return touched instanceof Proxy ? (Body) ((Proxy<?>) touched).listed : null;
    }

    /** The body that it stands on, as far as is known. */
    @Nullable
    Body floorBody() {
        return contacts.onFloor && !placed ? contactBody(Side.FEET) : null;
    }

    /** For a spare copy, so that it keeps nothing of the game's alive. */
    void dropReferences() {
        owner = null;
        carrier = null;
        crossed.clear();
    }

    /** Whether it has moved in this call, or has had a floor that may have. */
    boolean mayHaveNewContacts() {
        return beforeCall.x != x || beforeCall.y != y || beforeCall.contacts.onFloor || contacts.onFloor;
    }

    void noteMove(long dx, long dy) {
        if (dx != 0 || dy != 0) {
            lastMoveX = dx;
            lastMoveY = dy;
            velocityX = 0;
            velocityY = 0;
        }
    }

    void requireUnlocked() {
        if (index != null) {
            index.requireUnlocked();
        }
        if (crowdIndex != null) {
            crowdIndex.requireUnlocked();
        }
    }

    /** Also tells its set of a new size. */
    void moveTo(long newX, long newY) {
        x = newX;
        y = newY;
        if (index != null) {
            index.putBox(entry, this, x, y, width, height);
        }
        if (crowdIndex != null) {
            crowdIndex.putBox(crowdEntry, this, x, y, width, height);
        }
    }

    void enterSet(BoxIndex<Body> newIndex, long newOrder) {
        index = newIndex;
        order = newOrder;
        moveTo(x, y);
    }

    void leaveSet() {
        Objects.requireNonNull(index).remove(entry);
        index = null;
        // The game may still read this body's list, but it must not lead on through all that were removed before.
        for (int i = 0; i < crossed.size(); i++) {
            if (crossed.get(i).index == null) {
                crossed.get(i).crossed.clear();
            }
        }
    }

    /** Another crowd that listed it, such as that of the last level, takes it back at its own next search. */
    void enterCrowdIndex(BoxIndex<Body> newIndex, long newOrder) {
        leaveCrowdIndex();
        crowdIndex = newIndex;
        crowdOrder = newOrder;
        moveTo(x, y);
    }

    void leaveCrowdIndex() {
        if (crowdIndex != null) {
            crowdIndex.remove(crowdEntry);
        }
        crowdIndex = null;
    }

    /** Where a side is along its own axis, with y down. */
    long edge(Side side, int downwards) {
        if (side.isSideways()) {
            return x + (width & side.far);
        }
        return (downwards > 0 ? y : -y - height) + (height & side.far);
    }

    /** Lists a body as crossed, unless it is already. */
    void cross(Body other) {
        // A body is most often met again in the very next step.
        if (crossed.lastIndexOf(other) < 0) {
            crossed.add(other);
        }
    }

    void keepCrossed(int count) {
        for (int i = crossedCount() - 1; i >= count; i--) {
            crossed.remove(i);
        }
    }
}
