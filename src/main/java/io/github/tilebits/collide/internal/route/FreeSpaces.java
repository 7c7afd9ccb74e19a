package io.github.tilebits.collide.internal.route;

import java.util.ArrayList;
import java.util.List;

/** A {@link FreeSpace} for each size, team and ground that is in use. They only save time, so rollback skips them. */
public final strictfp class FreeSpaces {
    /** Without this, a body that keeps growing would leave one behind for each size that it has had. */
    private static final int UNUSED_STEPS = 1000;

    private final List<FreeSpace> spaces = new ArrayList<>();
    private final SectorCutter cutter = new SectorCutter();
    private long step;

    public final Obstacles obstacles = new Obstacles((left, top, right, bottom) -> {
        for (int i = 0; i < spaces.size(); i++) {
            spaces.get(i).forget(left, top, right, bottom);
        }
    });

    /** Call it before each step's queries. */
    public void followEdits() {
        step++;
        for (int i = spaces.size() - 1; i >= 0; i--) {
            if (step - spaces.get(i).lastUsed > UNUSED_STEPS) {
                spaces.remove(i);
            } else {
                spaces.get(i).followEdits();
            }
        }
    }

    /** Whether a space that it gave out earlier is still kept up to date, and is for this ground and team. */
    public boolean keeps(FreeSpace space, Ground ground, int team) {
        if (step - space.lastUsed > UNUSED_STEPS) {
            return false;
        }
        space.lastUsed = step;
        return space.team == team && space.ground.isSameAs(ground);
    }

    public FreeSpace of(Ground ground, int team, Traveller traveller) {
        int width = wholePixels(traveller.halfWidth());
        int height = wholePixels(traveller.halfHeight());
        for (int i = 0; i < spaces.size(); i++) {
            FreeSpace space = spaces.get(i);
            if (space.width == width && space.height == height && space.team == team && space.ground.isSameAs(ground)) {
                space.lastUsed = step;
                return space;
            }
        }
        spaces.add(new FreeSpace(ground, width, height, team, obstacles, cutter));
        spaces.get(spaces.size() - 1).lastUsed = step;
        return spaces.get(spaces.size() - 1);
    }

    /** Terrain lies on whole pixels, so a body passes the same gaps as one whose size is rounded up. */
    private static int wholePixels(double halfSize) {
        return (int) Math.ceil(2 * halfSize);
    }
}
