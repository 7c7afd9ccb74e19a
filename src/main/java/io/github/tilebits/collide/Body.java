package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Something that a {@link PointProbeCollider} moves: its place, its size and what its last move touched. The game keeps
 * its velocity.
 *
 * <p>Lengths are pixels, rounded to 1/65536. The box is half-open: a body that touches a wall does not overlap it. A
 * NaN, a size of 0 or a position outside the world throws {@link IllegalArgumentException} and changes nothing.
 */
public final strictfp class Body {
    final BodyState state = new BodyState(this);

    private @Nullable ProbeLayout layout;
    private @Nullable Object owner;

    /** A plain box, which has a probe on every pixel of its outline. (x, y) is its smallest corner. */
    public Body(double x, double y, double width, double height) {
        state.width = Fixed16.size("width", width);
        state.height = Fixed16.size("height", height);
        setPosition(x, y);
    }

    /** A body with hand-placed probes. (x, y) is the smallest corner of the layout's box. */
    public Body(double x, double y, ProbeLayout probes) {
        this(x, y, probes.width(), probes.height());
        setProbes(probes);
    }

    /** A plain box with its centre at a point. */
    public static Body centeredAt(double centerX, double centerY, double width, double height) {
        Body body = new Body(0, 0, width, height);
        body.setCenter(centerX, centerY);
        return body;
    }

    static Body of(BodyState state) {
        return (Body) state.handle;
    }

    /** The smallest x of the box. */
    public double x() {
        return Fixed16.toPixels(state.x);
    }

    /** The smallest y of the box: the head's with y down, and the feet's with y up. */
    public double y() {
        return Fixed16.toPixels(state.y);
    }

    /** The x of the middle of the box. */
    public double centerX() {
        return Fixed16.toPixels(2 * state.x + state.width) / 2;
    }

    /** The y of the middle of the box. */
    public double centerY() {
        return Fixed16.toPixels(2 * state.y + state.height) / 2;
    }

    /** The width of the box. */
    public double width() {
        return Fixed16.toPixels(state.width);
    }

    /** The height of the box. */
    public double height() {
        return Fixed16.toPixels(state.height);
    }

    /** The hand-placed probes that it has now, as for drawing them; null for a plain box. */
    public @Nullable ProbeLayout probes() {
        return layout;
    }

    /** Puts the smallest corner somewhere with no regard for the level, as for a respawn, and forgets all contacts. */
    public void setPosition(double newX, double newY) {
        state.requireUnlocked();
        state.place(Fixed16.position("x", newX), Fixed16.position("y", newY));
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
        state.dropping = dropping;
    }

    /** See {@link #setDropping}. */
    public boolean isDropping() {
        return state.dropping;
    }

    /** The direction along x in which something stopped the last move: -1, 1, or 0 if nothing did. */
    public int blockedX() {
        return state.blockedX;
    }

    /** The direction along the world's y in which something stopped the last move: -1, 1, or 0 if nothing did. */
    public int blockedY() {
        return state.blockedY;
    }

    /** Whether the last move left the feet on ground that can be stood on. Never so while rising, nor top-down. */
    public boolean isOnFloor() {
        return state.onFloor;
    }

    /** Whether the last move left the head touching something solid. Never so top-down. */
    public boolean isOnCeiling() {
        return state.onCeiling;
    }

    /** Whether terrain has buried the body beyond escape, or a platform has pressed it against something. */
    public boolean isCrushed() {
        return state.crushed;
    }

    /** Whether the last move began by taking the body out of something solid. */
    public boolean wasFreed() {
        return state.freed;
    }

    /**
     * With {@link #floorNormalY}, the unit vector out of the floor, smoothed over its pixels. 0 when not on the floor.
     */
    public double floorNormalX() {
        return state.onFloor ? state.floorSlope / Math.sqrt(1 + state.floorSlope * state.floorSlope) : 0;
    }

    /** See {@link #floorNormalX}. */
    public double floorNormalY() {
        return state.onFloor ? -state.down / Math.sqrt(1 + state.floorSlope * state.floorSlope) : 0;
    }

    /**
     * Whether the last move recorded a contact on a side: the floor for the feet, the ceiling for the head, and
     * otherwise, and on all sides top-down, what blocked the move.
     */
    public boolean hasContact(Side side) {
        return state.hasContact(side.face);
    }

    /**
     * With {@link #contactY}, a world point inside the solid pixel that a side touched, as near the middle of that side
     * as there is one. Look it up in the level to tell ice from spikes. NaN without {@link #hasContact}.
     */
    public double contactX(Side side) {
        return hasContact(side) ? Fixed16.toPixels(state.contactX(side.face)) : Double.NaN;
    }

    /** See {@link #contactX}. */
    public double contactY(Side side) {
        return hasContact(side) ? Fixed16.toPixels(state.contactY(side.face)) : Double.NaN;
    }

    /** The platform at a side's contact point; null if that is terrain or a body, or there is no contact. */
    public @Nullable Platform contactPlatform(Side side) {
        Object touched = state.touched(side.face);
        return touched instanceof PlatformState ? Platform.of((PlatformState) touched) : null;
    }

    /**
     * The body at a side's contact point; null if there is none, or it has left the set. The one under the feet is the
     * one that carries this body.
     */
    public @Nullable Body contactBody(Side side) {
        Object touched = state.touched(side.face);
        return touched instanceof BodyState ? of((BodyState) touched) : null;
    }

    /**
     * How many bodies its last move overlapped, from start to end, for which the rule says {@link BodyResponse#CROSS}.
     * Being pushed or carried since then adds to them, and drops those that have left the set.
     */
    public int crossedCount() {
        return state.crossedCount();
    }

    /** One of those of {@link #crossedCount}, in the order met. */
    public Body crossed(int index) {
        Require.between("index", index, 0, crossedCount() - 1L);
        return of(state.crossed(index));
    }

    /** Whether the box overlaps a solid cell of any terrain, such as a layer of ladders. */
    public boolean overlaps(Terrain terrain) {
        return terrain.anySolidIn(x(), y(), width(), height());
    }

    /** An independent body in the same state, and in no {@link BodySet}. */
    public Body copy() {
        Body copy = new Body(0, 0, 1, 1);
        copy.copyFrom(this);
        return copy;
    }

    /** Takes the whole state of another body, contacts and owner included, for rollback. It stays in its own set. */
    public void copyFrom(Body saved) {
        state.requireUnlocked();
        state.copyFrom(saved.state);
        copyLabelsFrom(saved);
    }

    @Override
    public String toString() {
        return "body of " + width() + "x" + height() + " at (" + x() + ", " + y() + ")";
    }

    /** Takes what a move never changes. */
    void copyLabelsFrom(Body other) {
        layout = other.layout;
        owner = other.owner;
    }

    void setProbes(@Nullable ProbeLayout probes) {
        layout = probes;
        state.probes = probes == null ? null : probes.probes;
    }
}
