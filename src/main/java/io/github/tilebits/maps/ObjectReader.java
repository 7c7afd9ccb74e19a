package io.github.tilebits.maps;

import io.github.tilebits.maps.MapObject.Shape;
import io.github.tilebits.maps.internal.LevelFiles;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.ReadLimits;
import java.io.IOException;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Reads Tiled's objects, and the templates that they are made from. */
final strictfp class ObjectReader {
    private static final int MAX_TEMPLATE_DEPTH = 16;

    private final TiledFiles files;
    private final TilesetTable mapTilesets;
    private final Set<String> inProgress = new HashSet<>();

    ObjectReader(TiledFiles files, TilesetTable mapTilesets) {
        this.files = files;
        this.mapTilesets = mapTilesets;
    }

    /** Reads an object of the map, and adds its layer's offset. */
    TiledObject read(Node node, String file, AffineTransform offset) throws IOException {
        TiledObject object = readUnplaced(node, file, mapTilesets);
        Tile tile = object.tile;
        if (tile != null) {
            object.shape = Shape.TILE;
            object.gid = mapTilesets.gidOf(tile);
            if (object.type.isEmpty() && object.typeFault == null) {
                object.type = tile.type;
                object.typeFault = tile.tileset.missing;
            }
            object.outlineFault = object.outlineFault == null ? tile.geometryFault : object.outlineFault;
            object.properties = files.propertyFactory.inherit(object.properties, tile.ownProperties);
            object.boxWidth = object.boxWidth == 0 ? tile.width : object.boxWidth;
            object.boxHeight = object.boxHeight == 0 ? tile.height : object.boxHeight;
            object.boxX = -tile.tileset.anchorX * object.boxWidth;
            object.boxY = -tile.tileset.anchorY * object.boxHeight;
        }
        finish(node, object, offset, file, files);
        if (tile != null) {
            files.tileProperties.add(object.properties);
        }
        return object;
    }

    /** Reads a collision shape of a tile. Nothing that its template names is opened. */
    static TiledObject readShape(Node node, AffineTransform offset, String file, TiledFiles files) throws IOException {
        TiledObject template = blank(files);
        if (node.has("template")) {
            String name = LevelFiles.resolve(file, node.string("template"));
            template = files.shapeTemplates.get(name);
            if (template == null) {
                template = files.readReferred(
                        node,
                        name,
                        "template",
                        root -> override(objectOf(root), blank(files), name, files),
                        fault -> unknown(fault, files));
                files.shapeTemplates.put(name, template);
            }
        }
        TiledObject shape = override(node, template, file, files);
        return finish(node, shape, offset, file, files);
    }

    private static TiledObject blank(TiledFiles files) {
        return new TiledObject(files.propertyFactory.empty());
    }

    /** Stands for a template whose file cannot be opened. */
    private static TiledObject unknown(String fault, TiledFiles files) {
        TiledObject template = new TiledObject(files.propertyFactory.unknown(fault));
        template.templateFault = fault;
        template.typeFault = fault;
        template.outlineFault = fault;
        return template;
    }

    /** A template with all that a node states itself, except its position and its tile. */
    private static TiledObject override(Node node, TiledObject template, String file, TiledFiles files)
            throws IOException {
        TiledObject object =
                new TiledObject(files.propertyFactory.inherit(files.properties.of(node), template.properties));
        object.id = node.looseCount("id", Integer.MAX_VALUE);
        String name = node.string("name", "");
        object.name = name.isEmpty() ? template.name : name;
        object.type = Tileset.typeOf(node, template.type);
        object.visible = node.looseFlag("visible", template.visible);
        object.templateFault = template.templateFault;
        object.typeFault = object.type.isEmpty() ? template.typeFault : null;
        object.outlineFault = template.outlineFault;
        object.shape = template.shape;
        object.line = template.line;
        try {
            readShapeKind(node, object);
            double width = node.number("width", 0);
            double height = node.number("height", 0);
            // As in Tiled, only a whole size replaces that of a template.
            boolean ownSize = !node.has("template") || (width > 0 && height > 0);
            object.boxWidth = ownSize ? width : template.boxWidth;
            object.boxHeight = ownSize ? height : template.boxHeight;
            object.rotationDegrees = node.number("rotation", template.rotationDegrees);
        } catch (IOException e) {
            object.outlineFault = file + ": " + files.limits.defer(e);
        }
        return object;
    }

    private static void readShapeKind(Node node, LevelObject object) throws IOException {
        for (Shape shape : Shape.values()) {
            Node outline = node.child(shape.name().toLowerCase(Locale.ROOT));
            if (outline != null && shape != Shape.TILE) {
                object.shape = shape;
                object.line = shape == Shape.POLYGON || shape == Shape.POLYLINE ? readPoints(outline) : new double[0];
            }
        }
    }

    /** Places an object, and adds the defaults of its class. */
    private static TiledObject finish(
            Node node, TiledObject object, AffineTransform offset, String file, TiledFiles files) throws IOException {
        // An object takes more heap than one element may, so one that states nothing counts twice.
        files.limits.countValues(node, node.attributeCount() == 0 ? 1 : 0);
        object.properties = files.properties.withDefaults(object.properties, object.type);
        try {
            if (Double.isNaN(offset.x(0, 0) + offset.y(0, 0))) {
                throw node.failure("the offset of its layer is not a number");
            }
            object.toEditor = AffineTransform.IDENTITY
                    .rotate(object.rotationDegrees)
                    .translate(node.number("x", 0), node.number("y", 0))
                    .then(offset);
        } catch (IOException e) {
            object.toEditor = AffineTransform.UNKNOWN;
            object.outlineFault = file + ": " + files.limits.defer(e);
        }
        return object;
    }

    private TiledObject readUnplaced(Node node, String file, TilesetTable tilesets) throws IOException {
        TiledObject template = node.has("template") ? template(node, file) : blank(files);
        TiledObject object = override(node, template, file, files);
        int gid = node.has("gid") ? (int) node.longInteger("gid", 0, 0, ReadLimits.MAX_GID) : 0;
        object.tile = gid == 0 ? template.tile : tilesets.tile(gid);
        object.flips = gid == 0 ? template.flips : gid & ~Tileset.ID_BITS;
        if (gid != 0 && object.tile == null) {
            throw node.failure("its gid " + (gid & Tileset.ID_BITS) + " is in no tileset");
        }
        return object;
    }

    private TiledObject template(Node user, String referrer) throws IOException {
        String file = LevelFiles.resolve(referrer, user.string("template"));
        TiledObject template = files.templates.get(file);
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
                user, file, "template", root -> readTemplate(root, file), fault -> unknown(fault, files));
        inProgress.remove(file);
        files.templates.put(file, template);
        return template;
    }

    private static Node objectOf(Node template) throws IOException {
        Node object = template.child("object");
        if (object == null) {
            throw template.failure("it has no object");
        }
        return object;
    }

    private TiledObject readTemplate(Node root, String file) throws IOException {
        return readUnplaced(objectOf(root), file, new TilesetTable(root, file, files));
    }

    private static double[] readPoints(Node outline) throws IOException {
        String text = outline.string("points", "").trim();
        String[] numbers = (text.isEmpty() ? "0,0" : text).split("[,\\s]+");
        if (numbers.length % 2 != 0 || numbers.length == 0) {
            throw outline.failure("its points must be pairs, but there are " + numbers.length + " numbers");
        }
        double[] points = new double[numbers.length];
        for (int i = 0; i < points.length; i++) {
            points[i] = outline.toNumber("a point", numbers[i]);
        }
        return points;
    }
}
