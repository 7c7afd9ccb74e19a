package io.github.tilebits.terrain;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Several terrains read as one. Its cells are the largest that divide those of every part. */
final strictfp class TerrainUnion implements Terrain {
    private final Terrain[] parts;

    /** Each part's revision when the union was made. */
    private final long[] firstRevisions;

    private final long firstRevision;
    private final IntBox bounds = new IntBox();
    private int cellWidth;
    private int cellHeight;

    TerrainUnion(Terrain[] given) {
        Require.atLeast("parts.length", given.length, 1);
        List<Terrain> flat = new ArrayList<>();
        for (int i = 0; i < given.length; i++) {
            Terrain part = given[i];
            String name = "parts[" + i + "].";
            Require.cells(name + "width()", part.minX(), part.width(), name + "cellWidth()", part.cellWidth());
            Require.cells(name + "height()", part.minY(), part.height(), name + "cellHeight()", part.cellHeight());
            cellWidth = Ints.greatestCommonDivisor(cellWidth, part.cellWidth());
            cellHeight = Ints.greatestCommonDivisor(cellHeight, part.cellHeight());
            Collections.addAll(flat, partsOf(part));
        }
        parts = flat.toArray(new Terrain[0]);
        firstRevisions = new long[parts.length];
        for (int i = 0; i < parts.length; i++) {
            firstRevisions[i] = parts[i].revision();
            int across = parts[i].cellWidth() / cellWidth;
            int down = parts[i].cellHeight() / cellHeight;
            int left = parts[i].minX() * across;
            int top = parts[i].minY() * down;
            bounds.include(left, top, left + parts[i].width() * across, top + parts[i].height() * down);
        }
        firstRevision = revision();
    }

    static Terrain[] partsOf(Terrain terrain) {
        return terrain instanceof TerrainUnion ? ((TerrainUnion) terrain).parts : new Terrain[] {terrain};
    }

    @Override
    public int minX() {
        return bounds.left;
    }

    @Override
    public int minY() {
        return bounds.top;
    }

    @Override
    public int width() {
        return bounds.width();
    }

    @Override
    public int height() {
        return bounds.height();
    }

    @Override
    public int cellWidth() {
        return cellWidth;
    }

    @Override
    public int cellHeight() {
        return cellHeight;
    }

    @Override
    public boolean isSolid(int cellX, int cellY) {
        for (Terrain part : parts) {
            if (part.isSolidAt((double) cellX * cellWidth, (double) cellY * cellHeight)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean anySolidIn(double x, double y, double width, double height) {
        for (Terrain part : parts) {
            if (part.anySolidIn(x, y, width, height)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public long rowBits(int cellX, int cellY) {
        long bits = 0;
        for (Terrain part : parts) {
            int scale = part.cellWidth() == cellWidth ? 1 : part.cellWidth() / cellWidth;
            int x = scale == 1 ? cellX : Ints.floorDiv(cellX, scale);
            int y = part.cellHeight() == cellHeight ? cellY : Ints.floorDiv(cellY, part.cellHeight() / cellHeight);
            long row = part.rowBits(x, y);
            bits |= scale == 1 ? row : Bits.stretch(row, scale, cellX - x * scale);
        }
        return bits;
    }

    @Override
    public long revision() {
        long sum = 0;
        for (Terrain part : parts) {
            sum += part.revision();
        }
        return sum;
    }

    /**
     * A read may cache nothing, so the parts' old revisions are lost. But none has risen by more than their sum has,
     * nor was it below its first.
     */
    @Override
    public void forEachChangeSince(long revision, AreaVisitor visitor) {
        long now = revision();
        long risen = now - revision;
        if (risen < 0 || risen > now - firstRevision) {
            visitor.visit(minX(), minY(), width(), height());
            return;
        }
        for (int i = 0; i < parts.length; i++) {
            long partNow = parts[i].revision();
            // The sum is read again because the visitor may have edited this part.
            long mostRisen = Math.min(revision() - revision, partNow - firstRevisions[i]);
            if (mostRisen > 0) {
                reportChanges(parts[i], partNow - mostRisen, visitor);
            }
        }
    }

    private void reportChanges(Terrain part, long revision, AreaVisitor visitor) {
        int across = part.cellWidth() / cellWidth;
        int down = part.cellHeight() / cellHeight;
        if (across == 1 && down == 1) {
            part.forEachChangeSince(revision, visitor);
        } else if (part instanceof TileGrid) {
            // The log scales its own areas, which spares allocating a visitor that does.
            ((TileGrid) part).view.log.replay(part, revision, across, down, visitor);
        } else {
            part.forEachChangeSince(
                    revision, (x, y, w, h) -> visitor.visit(x * across, y * down, w * across, h * down));
        }
    }
}
