package io.github.tilebits.collide;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A body's place, size and contacts, in the world's coordinates and in {@link Fixed16} units. */
public final strictfp class BodyState extends Contacts {
    public long x;
    public long y;
    public long width;
    public long height;

    /** 1 if y pointed down in its last move, and -1 if up. */
    public int down;

    /** Null for a plain box. */
    public @Nullable Probes probes;

    public boolean dropping;

    /** Whether it has had no move since it was put where it is, so that its contacts are not known. */
    boolean placed;

    /** The platform that last carried it, which keeps that job while others are under its feet too. */
    @Nullable
    PlatformState carrier;

    /** The last move other than (0, 0) that it was asked to make, with y down: the way that it came. */
    long lastMoveX;

    long lastMoveY;

    /** In pixels a frame, if it is a projectile that is between steps; or else 0. */
    public double velocityX;

    public double velocityY;

    /** Null until it first crosses a body. */
    private @Nullable List<BodyState> crossed;

    // The rest is not copied: it says who the body is, or only saves time.

    /** The object by which the game knows it. */
    public final Object handle;

    /** Its set, or null. */
    public @Nullable BodyIndex index;

    /** Rises with each body that is added to the set. */
    public long order;

    BodyIndex.@Nullable Entry entry;

    /** Null unless a call that is under way has changed it. */
    Journal.@Nullable Record record;

    final FlatFloorCache floorCache = new FlatFloorCache();

    public BodyState(Object handle) {
        this.handle = handle;
    }

    public void copyFrom(BodyState saved) {
        if (equals(saved)) {
            return;
        }
        width = saved.width;
        height = saved.height;
        moveTo(saved.x, saved.y);
        down = saved.down;
        probes = saved.probes;
        dropping = saved.dropping;
        placed = saved.placed;
        carrier = saved.carrier;
        lastMoveX = saved.lastMoveX;
        lastMoveY = saved.lastMoveY;
        velocityX = saved.velocityX;
        velocityY = saved.velocityY;
        copyContactsFrom(saved);
        keepCrossed(0);
        for (int i = 0; i < saved.crossedCount(); i++) {
            crossedList().add(saved.crossed(i));
        }
    }

    /** Puts it somewhere with no regard for the level, and forgets what it met. */
    public void place(long newX, long newY) {
        moveTo(newX, newY);
        placed = true;
        carrier = null;
        lastMoveX = 0;
        lastMoveY = 0;
        clearContacts();
        keepCrossed(0);
    }

    void noteMove(long dx, long dy) {
        if (dx != 0 || dy != 0) {
            lastMoveX = dx;
            lastMoveY = dy;
            velocityX = 0;
            velocityY = 0;
        }
    }

    public void requireUnlocked() {
        if (index != null) {
            index.requireUnlocked();
        }
    }

    /** Also tells its set of a new size. */
    void moveTo(long newX, long newY) {
        x = newX;
        y = newY;
        if (index != null && entry != null) {
            index.update(entry, this);
        }
    }

    /** Where a side is along its own axis, with y down. */
    long edge(Face side, int downwards) {
        if (side.isSideways()) {
            return x + (width & side.far);
        }
        return (downwards > 0 ? y : -y - height) + (height & side.far);
    }

    public int crossedCount() {
        return crossed == null ? 0 : crossed.size();
    }

    public BodyState crossed(int i) {
        return crossedList().get(i);
    }

    /** Lists a body as crossed, unless it is already. */
    void cross(BodyState other) {
        // A body is most often met again in the very next step.
        if (crossedList().lastIndexOf(other) < 0) {
            crossedList().add(other);
        }
    }

    void dropRemovedFromCrossed() {
        int kept = 0;
        for (int i = 0; i < crossedCount(); i++) {
            if (crossed(i).index != null) {
                crossedList().set(kept++, crossed(i));
            }
        }
        keepCrossed(kept);
    }

    void keepCrossed(int count) {
        for (int i = crossedCount() - 1; i >= count; i--) {
            crossedList().remove(i);
        }
    }

    private List<BodyState> crossedList() {
        if (crossed == null) {
            crossed = new ArrayList<>();
        }
        return crossed;
    }
}
