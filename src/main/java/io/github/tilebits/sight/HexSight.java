package io.github.tilebits.sight;

import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.sight.internal.HexLattice;
import io.github.tilebits.terrain.GridLayout;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.internal.Backing;
import org.jspecify.annotations.Nullable;

/**
 * Exact sight from the centre of one hexagon to the centre of another. The hexagons count as regular, however they are
 * drawn. {@link FieldOfView} finds all that one tile sees.
 *
 * <p>A line is blocked when it enters a solid tile, or runs along the edge between two. Grazing one is free. The two
 * end tiles count as open, so a wall can be seen and a doorway can be looked out of. Outside the bounds everything is
 * open. Swapping the ends, or mirroring or turning the map, never changes an answer.
 *
 * <p>Every query sees the grid as it is at that moment, and allocates nothing. A tile beyond the world's ±4,194,304
 * pixels throws {@link IllegalArgumentException}.
 */
public final class HexSight {
    private final HexLattice lattice;

    /**
     * Sight over a grid, or over a view of one.
     *
     * @throws IllegalArgumentException if the layout is not hexagonal
     */
    public HexSight(TileGrid grid, GridLayout hexagonal) {
        lattice = new HexLattice(Backing.of(grid), hexagonal);
    }

    /** Whether the line between the centres of two tiles is clear. */
    public boolean canSeeTile(int tileX0, int tileY0, int tileX1, int tileY1) {
        return walk(tileX0, tileY0, tileX1, tileY1, true, null);
    }

    /**
     * Visits the tiles that a line enters, in order and with both ends, whatever walls it meets. Along an edge the line
     * enters neither of the tiles beside it, so the next tile is then two steps away.
     *
     * @return whether the last tile was visited, which only the visitor can prevent
     */
    public boolean forEachTileOnLine(int tileX0, int tileY0, int tileX1, int tileY1, LineVisitor visitor) {
        return walk(tileX0, tileY0, tileX1, tileY1, false, visitor);
    }

    /**
     * As {@link #forEachTileOnLine}, but only as far as sight goes: up to and including the first wall, or up to the
     * edge between two walls. Use it for the path of a projectile.
     *
     * @return what {@link #canSeeTile} would, or false if the visitor stopped short of the last tile
     */
    public boolean forEachTileUntilBlocked(int tileX0, int tileY0, int tileX1, int tileY1, LineVisitor visitor) {
        return walk(tileX0, tileY0, tileX1, tileY1, true, visitor);
    }

    /**
     * A line is a sum of steps in two neighbouring directions: many major ones and no more minor ones. It leaves a tile
     * by the major side, unless it passes beyond one of that side's corners. Those lie at (major + minor) / 3 and (2
     * major - minor) / 3 from the centre, so three times their cross product with the line is an integer.
     */
    private boolean walk(int x0, int y0, int x1, int y1, boolean stopAtWalls, @Nullable LineVisitor visitor) {
        lattice.tiles.requireInWorld(x0, y0, x1, y1);
        int place = lattice.place(x0, y0);
        int row = lattice.row(x0, y0);
        int endPlace = lattice.place(x1, y1);
        int endRow = lattice.row(x1, y1);
        int places = Math.abs(endPlace - place);
        int rows = Math.abs(endRow - row);
        int placeSign = endPlace < place ? -1 : 1;
        int rowSign = endRow < row ? -1 : 1;

        // One direction slants towards the end. The other slants back if the line is steep, or else follows the row.
        int slanting = Math.min(rows, (places + rows) / 2);
        int others = Math.abs(places - rows) / 2;
        int otherPlace = places < rows ? -placeSign : 2 * placeSign;
        int otherRow = places < rows ? rowSign : 0;
        int majors = Math.max(slanting, others);
        int minors = Math.min(slanting, others);
        int mostlySlanting = Ints.isLess(others, slanting);
        int majorPlace = Ints.select(mostlySlanting, placeSign, otherPlace);
        int majorRow = Ints.select(mostlySlanting, rowSign, otherRow);
        int minorPlace = Ints.select(mostlySlanting, otherPlace, placeSign);
        int minorRow = Ints.select(mostlySlanting, otherRow, rowSign);

        // Three times the cross product for the current tile's centre: positive on the minor side of the line.
        int error = 0;
        boolean goOn = visitor == null || visitor.visit(x0, y0);
        boolean inWall = false;
        while (place != endPlace || row != endRow) {
            if (!goOn || inWall) {
                return false;
            }
            if (majors == minors) {
                // Only such a line follows edges. It goes from centre to centre, with an edge between each two.
                if (stopAtWalls
                        && lattice.isSolid(place + majorPlace, row + majorRow)
                        && lattice.isSolid(place + minorPlace, row + minorRow)) {
                    return false;
                }
                place += majorPlace + minorPlace;
                row += majorRow + minorRow;
            } else if (error < minors - majors) {
                place += minorPlace;
                row += minorRow;
                error += 3 * majors;
            } else if (error > majors + 2 * minors) {
                place += majorPlace - minorPlace;
                row += majorRow - minorRow;
                error -= 3 * (majors + minors);
            } else {
                place += majorPlace;
                row += majorRow;
                error -= 3 * minors;
            }
            goOn = visitor == null || visitor.visit(lattice.tileX(place, row), lattice.tileY(place, row));
            inWall = stopAtWalls && lattice.isSolid(place, row);
        }
        return true;
    }
}
