package io.github.tilebits.maps;

import io.github.tilebits.maps.MapObject.Shape;
import io.github.tilebits.maps.Tileset.Tile;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.ReadLimits;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads Tiled's objects, with the templates and tilesets that they need. The maps of a world share one. */
final strictfp class ObjectReader {
    private static final int MAX_TEMPLATE_DEPTH = 16;

    private final TiledFiles files;
    private final Set<String> inProgress = new HashSet<>();

    /** By file, so that each is read once. */
    private final Map<String, Tileset> tilesetsByFile = new HashMap<>();

    private final Map<String, ObjectWithTile> templates = new HashMap<>();

    /** An object that is not yet in a map, so that its tile has no gid. */
    private static final class ObjectWithTile {
        final MapObject object;
        final @Nullable Tile tile;

        ObjectWithTile(MapObject object, @Nullable Tile tile) {
            this.object = object;
            this.tile = tile;
        }
    }

    ObjectReader(TiledFiles files) {
        this.files = files;
    }

    /** The tilesets that a map or a template lists. */
    TilesetTable tilesetsOf(Node owner, String file) throws IOException {
        return new TilesetTable(owner, file, files, tilesetsByFile);
    }

    /** Reads an object of the map, and places it by the map's projection and its layer's offset. */
    MapObject read(Node node, String file, MapProjection projection, AffineTransform offset, TilesetTable mapTilesets)
            throws IOException {
        ObjectWithTile unplaced = readUnplaced(node, file, mapTilesets);
        MapObject object = unplaced.object;
        Tile tile = unplaced.tile;
        if (tile != null) {
            object.shape = Shape.TILE;
            object.gid = mapTilesets.gidOf(tile);
            if (object.type.isEmpty() && object.typeFault == null) {
                object.type = tile.type;
                object.typeFault = tile.tileset.missing;
            }
            object.outlineFault = object.outlineFault == null ? tile.geometryFault : object.outlineFault;
            object.properties = object.properties.over(tile.ownProperties);
            object.boxWidth = object.boxWidth == 0 ? tile.width : object.boxWidth;
            object.boxHeight = object.boxHeight == 0 ? tile.height : object.boxHeight;
            object.boxX = -tile.tileset.anchorX(projection) * object.boxWidth;
            object.boxY = -tile.tileset.anchorY * object.boxHeight;
        }
        ObjectParser.finish(node, object, projection.objectsToPicture.then(offset), file, files);
        if (tile != null) {
            files.tileProperties.add(object.properties);
        }
        return object;
    }

    private ObjectWithTile readUnplaced(Node node, String file, TilesetTable tilesets) throws IOException {
        ObjectWithTile template =
                node.has("template") ? template(node, file) : new ObjectWithTile(new MapObject(), null);
        MapObject object = ObjectParser.override(node, template.object, file, files);
        int gid = node.has("gid") ? (int) node.longInteger("gid", 0, 0, ReadLimits.MAX_GID) : 0;
        Tile tile = gid == 0 ? template.tile : tilesets.tile(gid);
        object.flips = gid == 0 ? template.object.flips : gid & ~Tileset.ID_BITS;
        if (gid != 0 && tile == null) {
            throw node.failure("its gid " + (gid & Tileset.ID_BITS) + " is in no tileset");
        }
        return new ObjectWithTile(object, tile);
    }

    private ObjectWithTile template(Node user, String referrer) throws IOException {
        String file = LevelFiles.resolve(referrer, user.string("template"));
        ObjectWithTile template = templates.get(file);
        if (template != null) {
            return template;
        }
        if (!inProgress.add(file) || inProgress.size() > MAX_TEMPLATE_DEPTH) {
            String fault = inProgress.size() > MAX_TEMPLATE_DEPTH
                    ? " is nested more than " + MAX_TEMPLATE_DEPTH + " deep"
                    : " includes itself";
            throw user.failure("the template " + file + fault);
        }
        template = files.readReferred(
                user,
                file,
                "template",
                root -> readUnplaced(ObjectParser.objectOf(root), file, tilesetsOf(root, file)),
                fault -> new ObjectWithTile(ObjectParser.unknown(fault), null));
        inProgress.remove(file);
        templates.put(file, template);
        return template;
    }
}
