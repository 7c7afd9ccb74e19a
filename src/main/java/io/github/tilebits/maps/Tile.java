package io.github.tilebits.maps;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One tile of a tileset. */
final class Tile {
    final Tileset tileset;
    final int id;
    String type = "";

    /** With the defaults of its class. */
    MapProperties properties;

    MapProperties ownProperties;

    /** Those of the group that holds its shapes. */
    MapProperties shapeProperties;

    /** Its collision shapes, in the pixels of its picture. */
    List<LevelObject> shapes = Collections.emptyList();

    /** In an image collection, its own image. The rectangle below is the part that it shows; a size of 0 means all. */
    @Nullable
    TileImage image;

    /** Why it cannot be placed. */
    @Nullable
    String geometryFault;

    /** The tile whose art it shows: itself, unless it is animated. */
    int firstFrameId;

    boolean showsWholeImage;
    int x;
    int y;
    int width;
    int height;

    Tile(Tileset tileset, int id) {
        this.tileset = tileset;
        this.id = id;
        firstFrameId = id;
        properties = tileset.noProperties;
        ownProperties = properties;
        shapeProperties = properties;
        geometryFault = tileset.geometryFault;
        width = tileset.tileWidth;
        height = tileset.tileHeight;
    }

    Tile firstFrame() {
        return tileset.tile(firstFrameId);
    }

    /** Fails if its tileset is missing. */
    Tile known() {
        DeferredFault.check(tileset.missing);
        return this;
    }

    String type() {
        return known().type;
    }

    String tilesetName() {
        return known().tileset.name;
    }
}
