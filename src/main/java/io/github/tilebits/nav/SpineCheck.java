package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.nav.internal.mesh.BodyShape;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.nav.internal.mesh.RectMesh;
import io.github.tilebits.nav.internal.spine.SampleGrid;
import io.github.tilebits.nav.internal.spine.SampleVisibility;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import java.util.Arrays;

/**
 * Tells a level designer what is wrong with a spine: the links that cannot be walked, and the floor that no node sees.
 *
 * <p>It judges as a navigator for the same body does, so outside the bounds is solid. Nodes may be anywhere, and are
 * rounded to 1/256 pixel. Edits to the terrain show at once. Keep one check while nodes are dragged, since it reads the
 * terrain again only after an edit. Each thread needs its own.
 */
public final strictfp class SpineCheck {
    private final Terrain terrain;
    private final NavMesh mesh;

    /**
     * Checks spines for a walker that is a point.
     *
     * @throws IllegalArgumentException if the terrain is too large for a navigator
     */
    public SpineCheck(Terrain terrain) {
        this(terrain, BodyShape.point());
    }

    private SpineCheck(Terrain terrain, BodyShape body) {
        this.terrain = terrain;
        mesh = new NavMesh(terrain, body);
    }

    /** Checks spines for a round body, whose radius is in pixels. */
    public static SpineCheck forCircle(Terrain terrain, double radius) {
        return new SpineCheck(terrain, BodyShape.circleOn(terrain, radius));
    }

    /** Checks spines for a box, whose size is in pixels. */
    public static SpineCheck forBox(Terrain terrain, double width, double height) {
        return new SpineCheck(terrain, BodyShape.box(width, height));
    }

    /** The numbers of the links that cannot be walked, in rising order. */
    public int[] blockedLinks(Spine spine) {
        mesh.refresh();
        int[] blocked = new int[spine.linkCount()];
        int count = 0;
        for (int link = 0; link < spine.linkCount(); link++) {
            if (!canWalk(spine, spine.linkFrom(link), spine.linkTo(link))) {
                blocked[count++] = link;
            }
        }
        return Arrays.copyOf(blocked, count);
    }

    /**
     * A new mask with a pixel for each cell of the terrain, which is set where the walker can stand on the cell's
     * centre but cannot walk straight from there to any node. Its {@code count()} is 0 if the spine covers everything.
     */
    public BitmapMask unseenCells(Spine spine) {
        mesh.refresh();
        int minX = terrain.minX();
        int minY = terrain.minY();
        BitmapMask unseen = new BitmapMask(minX, minY, terrain.width(), terrain.height());
        SampleGrid centres = new SampleGrid(terrain, 1);
        centres.forEachOpenSpan(
                mesh, (row, first, last) -> unseen.fillRect(minX + first, minY + row, last - first + 1, 1));
        SampleGrid.SpanVisitor erase =
                (row, first, last) -> unseen.eraseRect(minX + first, minY + row, last - first + 1, 1);
        SampleVisibility sight = new SampleVisibility(mesh, centres);
        for (int node = 0; node < spine.size(); node++) {
            sight.sweep(
                    Fixed8.of(spine.x(node)),
                    Fixed8.of(spine.y(node)),
                    SampleVisibility.UNLIMITED,
                    SampleVisibility.UNLIMITED,
                    erase);
        }

        return unseen;
    }

    private boolean canWalk(Spine spine, int from, int to) {
        int toX = Fixed8.of(spine.x(to));
        int toY = Fixed8.of(spine.y(to));
        return mesh.rectAt(toX, toY) != RectMesh.NONE
                && mesh.canWalk(Fixed8.of(spine.x(from)), Fixed8.of(spine.y(from)), toX, toY);
    }
}
