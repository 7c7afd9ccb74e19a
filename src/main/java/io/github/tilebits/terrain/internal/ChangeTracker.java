package io.github.tilebits.terrain.internal;

import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.terrain.AreaVisitor;
import io.github.tilebits.terrain.Terrain;

/**
 * Follows the edits to a terrain, for something that is derived from it. A union's own log repeats old areas, since it
 * may remember nothing about its readers, so this follows the log of each part.
 */
public final class ChangeTracker implements AreaVisitor {
    /** The fields of an area, in the terrain's cells and within its bounds. Right and bottom are just past it. */
    public static final int LEFT = 0;

    public static final int TOP = 1;
    public static final int RIGHT = 2;
    public static final int BOTTOM = 3;

    /** Past about so many areas, it is quicker to derive anew from the box around them than to repair each. */
    private static final int MAX_AREAS = 1024;

    private final IntTable areas = new IntTable(4);
    private final IntBox all = new IntBox();
    private final Terrain terrain;
    private final Terrain[] parts;
    private final long[] revisions;
    private Terrain visited;

    public ChangeTracker(Terrain terrain) {
        this.terrain = terrain;
        parts = Backing.partsOf(terrain);
        revisions = new long[parts.length];
        visited = parts[0];
        skipChanges();
    }

    /** Takes the terrain as it is now for known. */
    public void skipChanges() {
        for (int i = 0; i < parts.length; i++) {
            revisions[i] = parts[i].revision();
        }
    }

    /** Areas that cover all that has changed since the last call. They may overlap. The next call reuses the table. */
    public IntTable takeChanges() {
        areas.clear();
        all.clear();
        for (int i = 0; i < parts.length; i++) {
            visited = parts[i];
            if (visited.revision() != revisions[i]) {
                visited.forEachChangeSince(revisions[i], this);
            }
        }
        skipChanges();
        if (areas.size() > MAX_AREAS) {
            areas.clear();
            areas.add(all.left, all.top, all.right, all.bottom);
        }
        return areas;
    }

    @Override
    public void visit(int x, int y, int width, int height) {
        int left = Math.max(x, visited.minX());
        int top = Math.max(y, visited.minY());
        int right = Ints.clamp((long) x + width, visited.minX(), visited.minX() + visited.width());
        int bottom = Ints.clamp((long) y + height, visited.minY(), visited.minY() + visited.height());
        if (left < right && top < bottom) {
            int scaleX = visited.cellWidth() / terrain.cellWidth();
            int scaleY = visited.cellHeight() / terrain.cellHeight();
            areas.add(left * scaleX, top * scaleY, right * scaleX, bottom * scaleY);
            all.include(left * scaleX, top * scaleY, right * scaleX, bottom * scaleY);
        }
    }
}
