package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.maps.internal.Node;
import java.io.IOException;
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

    /** The members of each custom class, by name. */
    private final Map<String, Map<String, Node>> classes = new HashMap<>();

    private final Map<String, MapProperties> defaults = new HashMap<>();
    private int classDepth;

    /** Takes the custom classes of a Tiled project. */
    PropertyReader defineClasses(Node project) throws IOException {
        if (!project.has("automappingRulesFile")
                && project.child("folders") == null
                && project.child("propertyTypes") == null) {
            throw project.failure("it has neither folders nor propertyTypes, so it is no Tiled project");
        }
        for (Node type : project.children("propertyTypes")) {
            Map<String, Node> members = new LinkedHashMap<>();
            for (Node member : type.children("members")) {
                if (member.has("name")) {
                    members.put(member.string("name"), member);
                }
            }
            if (!members.isEmpty()) {
                classes.put(type.string("name", ""), members);
            }
        }
        return this;
    }

    /** Adds the defaults of a custom class, if the project has one of that name. */
    MapProperties withDefaults(MapProperties own, String className) throws IOException {
        Map<String, Node> members = classes.get(className);
        if (members == null) {
            return own;
        }
        MapProperties known = defaults.get(className);
        if (known == null) {
            if (++classDepth > MAX_CLASS_DEPTH) {
                throw new IOException("the project's class " + Messages.quote(className)
                        + " includes itself, or is nested more than " + MAX_CLASS_DEPTH + " deep");
            }
            Map<String, Object> values = new LinkedHashMap<>();
            for (Node member : members.values()) {
                addProperty(member, values);
            }
            classDepth--;
            known = new MapProperties(values);
            defaults.put(className, known);
        }
        return own.over(known);
    }

    /** The properties of a Tiled node: XML elements, a JSON array, or the plain object of older JSON. */
    MapProperties of(Node owner) throws IOException {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Node holder : owner.children("properties")) {
            if (holder.inArray()) {
                addProperty(holder, values);
            } else if (holder.line == 0) {
                addMembers(holder, "", values);
            }
            for (Node property : holder.children("property")) {
                addProperty(property, values);
            }
        }
        return values.isEmpty() ? MapProperties.NONE : new MapProperties(values);
    }

    /** The members of a JSON object, with their JSON types. */
    private MapProperties members(@Nullable Node object, String className) throws IOException {
        Map<String, Object> values = new LinkedHashMap<>();
        if (object != null) {
            addMembers(object, className, values);
        }
        return withDefaults(new MapProperties(values), className);
    }

    /** An item of a JSON array. */
    Object item(Node item) throws IOException {
        Object plain = item.attributeCount() == 1 && item.children().isEmpty() ? item.get("value") : null;
        return plain != null ? plain : members(item, "");
    }

    private void addProperty(Node property, Map<String, Object> values) throws IOException {
        Object value = valueOf(property);
        if (value != null) {
            values.put(property.string("name", ""), value);
        }
    }

    private void addMembers(Node object, String className, Map<String, Object> values) throws IOException {
        for (int i = 0; i < object.attributeCount(); i++) {
            values.put(object.key(i), object.value(i));
        }
        Map<String, List<Object>> lists = new LinkedHashMap<>();
        for (Node child : object.children()) {
            if (!child.inArray()) {
                // JSON does not name the class of a nested value, so it comes from the outer class.
                Map<String, Node> declared = classes.get(className);
                Node member = declared == null ? null : declared.get(child.name);
                values.put(child.name, members(child, member == null ? "" : classOf(member)));
                continue;
            }
            List<Object> list = lists.get(child.name);
            if (list == null) {
                list = new ArrayList<>();
                lists.put(child.name, list);
                values.put(child.name, Collections.unmodifiableList(list));
            }
            Object item = child.has("type") ? valueOf(child) : item(child);
            if (item != null) {
                list.add(item);
            }
        }
    }

    /** Maps spell it in lower case, and projects do not. */
    private static String classOf(Node property) {
        return property.string("propertytype", property.string("propertyType", ""));
    }

    /** Null if it has no value. One that is not of its type stays text, so that only a getter of it fails. */
    private @Nullable Object valueOf(Node property) throws IOException {
        switch (property.string("type", "string")) {
            case "int":
            case "float":
            case "object":
                return isNull(property) ? null : numberOrText(property.string("value", "0"));
            case "bool":
                return isNull(property) ? null : flagOrText(property);
            case "class":
                return property.line > 0
                        ? withDefaults(of(property), classOf(property))
                        : members(property.child("value"), classOf(property));
            case "list":
                List<Object> items = new ArrayList<>();
                for (Node item : property.children(property.line > 0 ? "item" : "value")) {
                    Object value = valueOf(item);
                    if (value != null) {
                        items.add(value);
                    }
                }
                return Collections.unmodifiableList(items);
            default:
                // A multi-line string is stored as the element's text.
                return property.string("value", property.text.toString());
        }
    }

    /** LDtk's export to Tiled writes an unset field as the word null. */
    private static boolean isNull(Node property) {
        String value = property.string("value", property.line > 0 ? "0" : "null");
        return value.isEmpty() || value.equals("null");
    }

    private static Object numberOrText(String text) {
        Double number = Node.parseNumber(text);
        return number == null ? text : number;
    }

    private static Object flagOrText(Node property) {
        String text = property.string("value", "false");
        return text.matches("true|false|[01](\\.0)?") ? (Object) property.looseFlag("value", false) : text;
    }
}
