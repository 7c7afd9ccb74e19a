package io.github.tilebits.nav.internal.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MeshRepairTest {
    @ParameterizedTest
    @ValueSource(strings = {"point", "line", "box", "tile-sized box", "staircase", "polygon", "tile-sized polygon"})
    void aRepairedMeshHasTheShapesOfANewOne(String kind) {
        for (int seed = 0; seed < Seeds.upTo(40); seed++) {
            Random random = new Random(seed);
            int tile = 4 << random.nextInt(3);
            TileGrid grid = new TileGrid(1 + random.nextInt(20), 1 + random.nextInt(20), tile);
            BodyShape body = shape(kind, grid, random);
            NavMesh repaired = new NavMesh(grid, body);
            double density = 0.05 + 0.35 * random.nextDouble();
            for (int round = 0; round < 60; round++) {
                for (int edits = round % 20 == 19 ? 300 : 1 + random.nextInt(3); edits > 0; edits--) {
                    int id = random.nextDouble() < density ? 1 : 0;
                    grid.set(random.nextInt(grid.width()), random.nextInt(grid.height()), id);
                }
                repaired.refresh();
                assertEquals(
                        describe(new NavMesh(grid, body)), describe(repaired), "seed " + seed + ", round " + round);
            }
        }
    }

    @Test
    void aTileThatIsSetAndPutBackChangesNothing() {
        TileGrid grid = new TileGrid(8, 8, 16);
        NavMesh mesh = new NavMesh(grid, BodyShape.point());
        grid.set(3, 3, 1);
        grid.set(3, 3, 0);
        long edition = mesh.edition();
        mesh.refresh();
        assertEquals(edition, mesh.edition());
    }

    @Test
    void anEditToOnePartOfAUnionChangesOnlyItsOwnPlace() {
        TileGrid grid = new TileGrid(20, 20, 16);
        BitmapMask mask = new BitmapMask(320, 320);
        NavMesh mesh = new NavMesh(Terrain.union(grid, mask), BodyShape.point());
        grid.set(15, 15, 1);
        mesh.refresh();
        long edition = mesh.edition();
        mask.fillRect(10, 10, 5, 5);
        mesh.refresh();
        assertTrue(mesh.hasChangedSince(edition, 0, 0, Fixed8.of(10), Fixed8.of(10)));
        assertFalse(mesh.hasChangedSince(edition, Fixed8.of(20), 0, Fixed8.of(320), Fixed8.of(320)));
    }

    private static BodyShape shape(String kind, TileGrid grid, Random random) {
        int tile = grid.cellWidth();
        switch (kind) {
            case "point":
                return BodyShape.point();
            case "line":
                return random.nextBoolean() ? BodyShape.box(0, tile) : BodyShape.box(tile, 0);
            case "box":
                return BodyShape.box(2 * tile * random.nextDouble(), 2 * tile * random.nextDouble());
            case "tile-sized box":
                return BodyShape.box(tile * (1 + random.nextInt(2)), tile * (1 + random.nextInt(2)));
            case "staircase":
                return BodyShape.circleOn(new BitmapMask(1, 1), 6 * random.nextDouble());
            case "tile-sized polygon":
                return BodyShape.circleOn(grid, tile / (1.0 + random.nextInt(2)));
            default:
                return BodyShape.circleOn(
                        grid, 2 + (random.nextBoolean() ? random.nextInt(tile) : 1.5 * tile * random.nextDouble()));
        }
    }

    /** All that a mesh holds, with positions in place of numbers. */
    private static String describe(NavMesh mesh) {
        StringBuilder text = new StringBuilder();
        Map<Integer, Integer> componentOrder = new HashMap<>();
        TreeSet<Integer> rects = new TreeSet<>();
        for (int band = 0; band < mesh.bands.count(); band++) {
            text.append("\nband ").append(mesh.bands.top(band));
            for (int entry = 0; entry < mesh.bands.size(band); entry++) {
                int rect = mesh.bands.rect(band, entry);
                text.append("\n  ");
                describeRect(mesh, rect, text);
                if (rects.add(rect)) {
                    int component = mesh.componentOf(rect);
                    assertTrue(mesh.components.top(component) <= mesh.top(rect));
                    assertTrue(mesh.components.bottom(component) >= mesh.bottom(rect));
                    componentOrder.putIfAbsent(component, componentOrder.size());
                    text.append(" in ").append(componentOrder.get(component));
                    describePortals(mesh, rect, RectMesh.UP, text);
                    describePortals(mesh, rect, RectMesh.DOWN, text);
                }
            }
        }
        assertEquals(rects.size(), mesh.rectCount());
        return text.append("\ncorners ").append(mesh.corners.count()).toString();
    }

    private static void describePortals(NavMesh mesh, int rect, int way, StringBuilder text) {
        for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
            text.append(" to ");
            describeRect(mesh, mesh.portals.get(portal, RectMesh.RECT + way), text);
            for (int side = RectMesh.LEFT; side <= RectMesh.RIGHT; side++) {
                int corner = mesh.portals.get(portal, RectMesh.CORNER + side);
                text.append(' ').append(mesh.portals.get(portal, side));
                if (corner != RectMesh.NONE) {
                    assertEquals(mesh.portals.get(portal, side), mesh.corners.x(corner));
                    assertEquals(rect, mesh.corners.rect(corner, 1 - way));
                    text.append('/').append(mesh.corners.wallX(corner)).append(mesh.corners.wallY(corner));
                }
            }
        }
    }

    private static void describeRect(NavMesh mesh, int rect, StringBuilder text) {
        text.append('[').append(mesh.top(rect)).append(' ').append(mesh.bottom(rect));
        for (int vertex = 0; vertex < 4; vertex++) {
            text.append(' ').append(mesh.vertexX(rect, vertex / 2, vertex % 2));
        }
        text.append(']');
    }
}
