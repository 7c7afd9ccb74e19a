package io.github.tilebits.collide;

import io.github.tilebits.masks.MaskTransforms;
import io.github.tilebits.support.PlainTerrain;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.List;

/** How a scene that is drawn with x right and y down is stored, and which way round it is played. */
record Setting(Storage storage, boolean mirrored, boolean upsideDown) {
    static final Setting AS_DRAWN = new Setting(Storage.MASK, false, false);

    enum Storage {
        MASK,
        TILES,
        CALLERS_OWN
    }

    static List<Setting> all() {
        return List.of(
                AS_DRAWN,
                new Setting(Storage.MASK, true, false),
                new Setting(Storage.MASK, false, true),
                new Setting(Storage.TILES, false, false),
                new Setting(Storage.TILES, true, true),
                new Setting(Storage.CALLERS_OWN, true, true));
    }

    /** For slow tests: all in the long run, and otherwise two that differ in every respect. */
    static List<Setting> some() {
        return Seeds.upTo(all().size()) < all().size()
                ? List.of(AS_DRAWN, new Setting(Storage.TILES, true, true))
                : all();
    }

    int signX() {
        return mirrored ? -1 : 1;
    }

    int signY() {
        return upsideDown ? -1 : 1;
    }

    /** Turns the start of a span from drawn to played, or back. Adding 0 drops the sign of a negative zero. */
    double x(double start, double width) {
        return (mirrored ? -start - width : start) + 0.0;
    }

    double y(double start, double height) {
        return (upsideDown ? -start - height : start) + 0.0;
    }

    Side side(Side drawn) {
        if (!mirrored || drawn == Side.HEAD || drawn == Side.FEET) {
            return drawn;
        }
        return drawn == Side.LEFT ? Side.RIGHT : Side.LEFT;
    }

    BitmapMask reflect(BitmapMask drawn) {
        BitmapMask mask = mirrored ? MaskTransforms.flipX(drawn) : drawn;
        mask = upsideDown ? MaskTransforms.flipY(mask) : mask;
        return MaskTransforms.moveTo(mask, (int) x(drawn.minX(), drawn.width()), (int) y(drawn.minY(), drawn.height()));
    }

    Terrain store(BitmapMask drawn, int tileSize) {
        BitmapMask mask = reflect(drawn);
        return switch (storage) {
            case MASK -> mask;
            case TILES -> tiles(mask, tileSize);
            case CALLERS_OWN -> new PlainTerrain(mask);
        };
    }

    private static TileGrid tiles(BitmapMask mask, int size) {
        TileGrid grid = new TileGrid(
                mask.minX() / size, mask.minY() / size, mask.width() / size, mask.height() / size, size, size);
        for (int y = grid.minY(); y < grid.minY() + grid.height(); y++) {
            for (int x = grid.minX(); x < grid.minX() + grid.width(); x++) {
                if (mask.isSolid(x * size, y * size)) {
                    grid.set(x, y, 1);
                }
            }
        }
        return grid;
    }
}
