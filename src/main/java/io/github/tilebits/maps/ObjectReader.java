package io.github.tilebits.maps;

import io.github.tilebits.maps.MapObject.Shape;
import io.github.tilebits.maps.internal.LevelFault;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.ReadLimits;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** Reads Tiled's objects, with their templates. It leaves their tiles alone, so that no tileset can include itself. */
final strictfp class ObjectReader {
    private static final int MAX_TEMPLATE_DEPTH = 16;

    final LevelFiles files;
    final PropertyReader properties;

    /** By file. One that is still being read is null. */
    private final Map<String, @Nullable MapObject> templates = new HashMap<>();

    private int templateDepth;

    ObjectReader(LevelFiles files, PropertyReader properties) {
        this.files = files;
        this.properties = properties;
    }

    /** Reads all but an object's position. */
    MapObject read(Node node) {
        MapObject template = node.has("template") ? template(node) : new MapObject();
        MapObject object = new MapObject();
        object.properties = properties.of(node).over(template.properties);
        object.id = node.looseCount("id", Integer.MAX_VALUE);
        object.name = node.string("name", "").isEmpty() ? template.name : node.string("name");
        object.type = typeOf(node).isEmpty() ? template.type : typeOf(node);
        object.visible = node.looseFlag("visible", template.visible);
        object.gidSource = node.integer("gid", 0, 0, ReadLimits.MAX_GID) == 0 ? template.gidSource : node;
        object.templateFault = template.templateFault;
        object.typeFault = template.templateFault;
        object.outlineFault = files.limits.defer(() -> readOutline(node, object, template));
        return object;
    }

    /** Places an object, and adds the defaults of its class. {@code toPicture} includes its layer's offset. */
    MapObject place(Node node, MapObject object, AffineTransform toPicture, MapFrame frame) {
        // An object takes more heap than one element may, so one that states nothing counts twice.
        files.limits.countValues(node, node.attributeCount() == 0 ? 1 : 0);
        object.properties = properties.withDefaults(object.properties, object.type);
        object.frame = frame;
        object.outlineFault = files.limits.defer(() -> {
            if (Double.isNaN(toPicture.x(0, 0) + toPicture.y(0, 0))) {
                throw node.failure("the offset of its layer is not a number");
            }
            double x = node.number("x", 0);
            double y = node.number("y", 0);
            // Tiled lays shapes on the ground, stands tiles and text upright, and then turns either in the picture.
            boolean upright = object.shape == Shape.TILE || object.shape == Shape.TEXT;
            object.placement = (upright ? AffineTransform.IDENTITY : toPicture.linearPart())
                    .rotate(object.rotationDegrees)
                    .translate(toPicture.x(x, y), toPicture.y(x, y));
            LevelFault.check(object.outlineFault);
        });
        return object;
    }

    /** Tiled 1.9 wrote {@code class} where earlier and later versions write {@code type}. */
    static String typeOf(Node node) {
        return node.string("class", "").isEmpty() ? node.string("type", "") : node.string("class");
    }

    private MapObject template(Node user) {
        String file = LevelFiles.resolve(user, user.string("template"));
        if (!templates.containsKey(file)) {
            if (++templateDepth > MAX_TEMPLATE_DEPTH) {
                throw user.failure("the template " + file + " is nested more than " + MAX_TEMPLATE_DEPTH + " deep");
            }
            templates.put(file, null);
            templates.put(file, readTemplate(files.readReferred(user, file, "template")));
            templateDepth--;
        }
        MapObject template = templates.get(file);
        if (template == null) {
            throw user.failure("the template " + file + " includes itself");
        }
        return template;
    }

    private MapObject readTemplate(Node root) {
        if (root.missing == null) {
            return read(root.requireChild("object"));
        }
        MapObject unknown = new MapObject();
        unknown.properties = properties.of(root);
        unknown.templateFault = root.missing;
        unknown.outlineFault = root.missing;
        return unknown;
    }

    private static void readOutline(Node node, MapObject object, MapObject template) {
        object.shape = template.shape;
        object.line = template.line;
        for (Shape shape : Shape.values()) {
            String element = shape.name().toLowerCase(Locale.ROOT);
            if (shape != Shape.TILE && node.hasChild(element)) {
                object.shape = shape;
                object.line = element.startsWith("poly") ? readPoints(node.children(element)) : null;
            }
        }
        double width = node.number("width", 0);
        double height = node.number("height", 0);
        // As in Tiled, only a whole size replaces that of a template.
        boolean ownSize = !node.has("template") || (width > 0 && height > 0);
        object.boxWidth = ownSize ? width : template.boxWidth;
        object.boxHeight = ownSize ? height : template.boxHeight;
        object.rotationDegrees = node.number("rotation", template.rotationDegrees);
        LevelFault.check(template.outlineFault);
    }

    /** XML has one element with all the numbers, and JSON an item for each point. */
    private static double[] readPoints(List<Node> items) {
        Node first = items.get(0);
        StringTokenizer numbers = new StringTokenizer(first.string("points", ""), ", \t\n\r");
        int count = numbers.countTokens();
        if (count % 2 != 0) {
            throw first.failure("its points must be pairs, but there are " + count + " numbers");
        }
        double[] points = new double[count == 0 ? 2 * items.size() : count];
        for (int i = 0; i < points.length; i++) {
            points[i] = count == 0
                    ? items.get(i / 2).number(i % 2 == 0 ? "x" : "y", 0)
                    : first.toNumber("a point", numbers.nextToken());
        }
        return points;
    }
}
