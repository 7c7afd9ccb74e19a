package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.maps.internal.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads custom properties from nodes, with the defaults of the custom classes in a Tiled project. */
final class PropertyReader {
    private static final int MAX_CLASS_DEPTH = 16;

    /** Those of all tiles, their groups of shapes and tile objects, by which a misspelt name is told. */
    final List<MapProperties> ofTiles = new ArrayList<>();

    private final Map<String, Node> classes = new HashMap<>();
    private final Map<String, MapProperties> defaults = new HashMap<>();
    private int classDepth;

    /** Takes the custom classes of a Tiled project. */
    PropertyReader defineClasses(Node project) {
        if (!project.has("automappingRulesFile")
                && !project.hasChild("folders")
                && !project.hasChild("propertyTypes")) {
            throw project.failure("it has neither folders nor propertyTypes, so it is no Tiled project");
        }
        for (Node type : project.children("propertyTypes")) {
            if (type.hasChild("members")) {
                classes.put(type.string("name", ""), type);
            }
        }
        return this;
    }

    /** The properties of a Tiled node: XML elements, a JSON array, or the plain object of older JSON. */
    MapProperties of(Node owner) {
        if (owner.missing != null) {
            return MapProperties.unknown(owner.missing);
        }
        Node holder = owner.child("properties");
        if (holder.line == 0 && holder.position == 0) {
            return members(holder, "");
        }
        return named(holder.line > 0 ? holder.children("property") : owner.children("properties"));
    }

    /** The same, over the defaults of the node's class. */
    MapProperties withClassOf(Node owner) {
        return withDefaults(of(owner), owner.string("class", ""));
    }

    /** Adds the defaults of a custom class, if the project has one of that name. */
    MapProperties withDefaults(MapProperties own, String className) {
        Node type = classes.get(className);
        if (type != null && !defaults.containsKey(className)) {
            if (++classDepth > MAX_CLASS_DEPTH) {
                throw type.failure("the class " + Messages.quote(className)
                        + " includes itself, or is nested more than " + MAX_CLASS_DEPTH + " deep");
            }
            defaults.put(className, named(type.children("members")));
            classDepth--;
        }
        MapProperties known = defaults.get(className);
        return known == null ? own : own.over(known);
    }

    /** An item of a JSON array; null if that is. */
    @Nullable
    Object item(Node item) {
        boolean plain = item.attributeCount() == 1
                && item.children().isEmpty()
                && item.key(0).equals("value");
        return plain ? item.get("value") : members(item, "");
    }

    private MapProperties named(List<Node> properties) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (Node property : properties) {
            values.put(property.string("name", ""), valueOf(property));
        }
        return MapProperties.of(values);
    }

    /** The members of a JSON object, with their JSON types. */
    private MapProperties members(Node object, String className) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (int i = 0; i < object.attributeCount(); i++) {
            values.put(object.key(i), object.value(i));
        }
        Node type = classes.get(className);
        List<Object> items = new ArrayList<>();
        for (Node child : object.children()) {
            if (child.position == 0) {
                // JSON does not name the class of a nested value, so it comes from the outer class.
                String nested = type == null ? "" : classOf(type.childWith("members", "name", child.name));
                values.put(child.name, members(child, nested));
                continue;
            }
            if (child.position == 1) {
                items = new ArrayList<>();
                values.put(child.name, Collections.unmodifiableList(items));
            }
            addItem(items, child.has("type") ? valueOf(child) : item(child));
        }
        return withDefaults(MapProperties.of(values), className);
    }

    /** Maps spell it in lower case, and projects do not. */
    private static String classOf(Node property) {
        return property.string("propertytype", property.string("propertyType", ""));
    }

    /** Null if it has no value. One that is not of its type stays text, so that only a getter of it fails. */
    private @Nullable Object valueOf(Node property) {
        String type = property.string("type", "string");
        boolean isXml = property.line > 0;
        if (type.equals("class")) {
            String className = classOf(property);
            return isXml ? withDefaults(of(property), className) : members(property.child("value"), className);
        }
        if (type.equals("list")) {
            List<Object> items = new ArrayList<>();
            for (Node item : property.children(isXml ? "item" : "value")) {
                addItem(items, valueOf(item));
            }
            return Collections.unmodifiableList(items);
        }
        if (!type.matches("int|float|object|bool")) {
            // A multi-line string is stored as the element's text.
            return property.string("value", property.text.toString());
        }
        String text = property.string("value", isXml ? "0" : "");
        // LDtk's export to Tiled writes an unset field as the word null.
        if (text.isEmpty() || text.equals("null")) {
            return null;
        }
        if (type.equals("bool")) {
            return text.matches("true|false|[01](\\.0)?") ? (Object) property.looseFlag("value", false) : text;
        }
        Double number = Node.parseNumber(text);
        return number == null ? text : number;
    }

    private static void addItem(List<Object> items, @Nullable Object item) {
        if (item != null) {
            items.add(item);
        }
    }
}
