package io.github.tilebits.maps;

import io.github.tilebits.maps.MapObject.Shape;
import io.github.tilebits.maps.internal.Node;
import java.io.IOException;
import java.util.Locale;

/** Parses what one of Tiled's objects states itself. {@link ObjectReader} adds its template and its tile. */
final strictfp class ObjectParser {
    private ObjectParser() {}

    /** Reads a collision shape of a tile. Nothing that its template names is opened. */
    static MapObject readShape(Node node, AffineTransform toPicture, String file, TiledFiles files) throws IOException {
        MapObject template = new MapObject();
        if (node.has("template")) {
            String name = LevelFiles.resolve(file, node.string("template"));
            template = files.shapeTemplates.get(name);
            if (template == null) {
                template = files.readReferred(
                        node,
                        name,
                        "template",
                        root -> override(objectOf(root), new MapObject(), name, files),
                        ObjectParser::unknown);
                files.shapeTemplates.put(name, template);
            }
        }
        MapObject shape = override(node, template, file, files);
        return finish(node, shape, toPicture, file, files);
    }

    /** Stands for a template whose file cannot be opened. */
    static MapObject unknown(String fault) {
        MapObject template = new MapObject();
        template.properties = MapProperties.unknown(fault);
        template.templateFault = fault;
        template.typeFault = fault;
        template.outlineFault = fault;
        return template;
    }

    /** A template with all that a node states itself, except its position and its tile. */
    static MapObject override(Node node, MapObject template, String file, TiledFiles files) throws IOException {
        MapObject object = new MapObject();
        object.properties = files.properties.of(node).over(template.properties);
        object.id = node.looseCount("id", Integer.MAX_VALUE);
        String name = node.string("name", "");
        object.name = name.isEmpty() ? template.name : name;
        object.type = typeOf(node, template.type);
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

    /** Places an object, and adds the defaults of its class. {@code toPicture} includes its layer's offset. */
    static MapObject finish(Node node, MapObject object, AffineTransform toPicture, String file, TiledFiles files)
            throws IOException {
        // An object takes more heap than one element may, so one that states nothing counts twice.
        files.limits.countValues(node, node.attributeCount() == 0 ? 1 : 0);
        object.properties = files.properties.withDefaults(object.properties, object.type);
        try {
            if (Double.isNaN(toPicture.x(0, 0) + toPicture.y(0, 0))) {
                throw node.failure("the offset of its layer is not a number");
            }
            double x = node.number("x", 0);
            double y = node.number("y", 0);
            // Tiled lays shapes on the ground, stands tiles and text upright, and then turns either in the picture.
            boolean upright = object.shape == Shape.TILE || object.shape == Shape.TEXT;
            object.toEditor = (upright ? AffineTransform.IDENTITY : toPicture.linearPart())
                    .rotate(object.rotationDegrees)
                    .translate(toPicture.x(x, y), toPicture.y(x, y));
        } catch (IOException e) {
            object.toEditor = AffineTransform.UNKNOWN;
            object.outlineFault = file + ": " + files.limits.defer(e);
        }
        return object;
    }

    static Node objectOf(Node template) throws IOException {
        Node object = template.child("object");
        if (object == null) {
            throw template.failure("it has no object");
        }
        return object;
    }

    /** Tiled 1.9 wrote {@code class} where earlier and later versions write {@code type}. */
    static String typeOf(Node node, String inherited) {
        String type = node.string("class", "");
        type = type.isEmpty() ? node.string("type", "") : type;
        return type.isEmpty() ? inherited : type;
    }

    private static void readShapeKind(Node node, MapObject object) throws IOException {
        for (Shape shape : Shape.values()) {
            Node outline = node.child(shape.name().toLowerCase(Locale.ROOT));
            if (outline != null && shape != Shape.TILE) {
                object.shape = shape;
                object.line = shape == Shape.POLYGON || shape == Shape.POLYLINE ? readPoints(outline) : new double[0];
            }
        }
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
