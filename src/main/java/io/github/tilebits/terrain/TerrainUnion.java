package io.github.tilebits.terrain;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Several terrains read as one. Its cells are the largest that divide those of every part. */
final strictfp class TerrainUnion implements Terrain {
    private final Terrain[] parts;

    // How many of the union's cells make one of each part's.
    private final int[] scalesX;
    private final int[] scalesY;

    /** Each part's revision when the union was made. */
    private final long[] firstRevisions;

    private final long firstRevision;
    private final int cellWidth;
    private final int cellHeight;
    private final int minX;
    private final int minY;
    private final int width;
    private final int height;

    TerrainUnion(Terrain[] given) {
        Require.atLeast("parts.length", given.length, 1);
        parts = flatten(given);
        int commonWidth = 0;
        int commonHeight = 0;
        for (Terrain part : parts) {
            commonWidth = Ints.greatestCommonDivisor(commonWidth, part.cellWidth());
            commonHeight = Ints.greatestCommonDivisor(commonHeight, part.cellHeight());
        }
        cellWidth = commonWidth;
        cellHeight = commonHeight;
        scalesX = new int[parts.length];
        scalesY = new int[parts.length];
        firstRevisions = new long[parts.length];
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int bottom = Integer.MIN_VALUE;
        for (int i = 0; i < parts.length; i++) {
            scalesX[i] = parts[i].cellWidth() / cellWidth;
            scalesY[i] = parts[i].cellHeight() / cellHeight;
            firstRevisions[i] = parts[i].revision();
            left = Math.min(left, parts[i].minX() * scalesX[i]);
            top = Math.min(top, parts[i].minY() * scalesY[i]);
            right = Math.max(right, (parts[i].minX() + parts[i].width()) * scalesX[i]);
            bottom = Math.max(bottom, (parts[i].minY() + parts[i].height()) * scalesY[i]);
        }
        minX = left;
        minY = top;
        width = right - left;
        height = bottom - top;
        firstRevision = revision();
    }

    static Terrain[] partsOf(Terrain terrain) {
        return terrain instanceof TerrainUnion ? ((TerrainUnion) terrain).parts : new Terrain[] {terrain};
    }

    @Override
    public int minX() {
        return minX;
    }

    @Override
    public int minY() {
        return minY;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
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
        for (int i = 0; i < parts.length; i++) {
            Terrain part = parts[i];
            int x = Ints.floorDiv(cellX, scalesX[i]);
            int y = Ints.floorDiv(cellY, scalesY[i]);
            boolean inColumns = x >= part.minX() && x < part.minX() + part.width();
            if (inColumns && y >= part.minY() && y < part.minY() + part.height() && part.isSolid(x, y)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean anySolidIn(double x, double y, double areaWidth, double areaHeight) {
        for (Terrain part : parts) {
            if (part.anySolidIn(x, y, areaWidth, areaHeight)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public long rowBits(int cellX, int cellY) {
        long bits = 0;
        for (int i = 0; i < parts.length; i++) {
            int scale = scalesX[i];
            int x = scale == 1 ? cellX : Ints.floorDiv(cellX, scale);
            long row = parts[i].rowBits(x, scalesY[i] == 1 ? cellY : Ints.floorDiv(cellY, scalesY[i]));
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
            visitor.visit(minX, minY, width, height);
            return;
        }
        for (int i = 0; i < parts.length; i++) {
            long partNow = parts[i].revision();
            // The sum is read again because the visitor may have edited this part.
            long mostRisen = Math.min(revision() - revision, partNow - firstRevisions[i]);
            if (mostRisen > 0) {
                reportChanges(parts[i], partNow - mostRisen, scalesX[i], scalesY[i], visitor);
            }
        }
    }

    private static void reportChanges(Terrain part, long revision, int across, int down, AreaVisitor visitor) {
        if (across == 1 && down == 1) {
            part.forEachChangeSince(revision, visitor);
        } else if (part instanceof TileGrid) {
            // The log scales its own areas, which spares allocating a visitor that does.
            if (!((TileGrid) part).view.log.replay(revision, across, down, visitor)) {
                visitor.visit(part.minX() * across, part.minY() * down, part.width() * across, part.height() * down);
            }
        } else {
            part.forEachChangeSince(
                    revision, (x, y, w, h) -> visitor.visit(x * across, y * down, w * across, h * down));
        }
    }

    /** The parts, checked, with each union among them replaced by its own. */
    private static Terrain[] flatten(Terrain[] given) {
        List<Terrain> flat = new ArrayList<>();
        for (int i = 0; i < given.length; i++) {
            Terrain part = given[i];
            String name = "parts[" + i + "].";
            Require.cells(name + "width()", part.minX(), part.width(), name + "cellWidth()", part.cellWidth());
            Require.cells(name + "height()", part.minY(), part.height(), name + "cellHeight()", part.cellHeight());
            Collections.addAll(flat, partsOf(part));
        }
        return flat.toArray(new Terrain[0]);
    }
}
