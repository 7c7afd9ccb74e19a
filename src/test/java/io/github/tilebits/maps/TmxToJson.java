package io.github.tilebits.maps;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** Writes a fixture's XML as the JSON that Tiled would save for it. */
final class TmxToJson {
    private static final Set<String> NAMING_THEIR_TYPE =
            Set.of("map", "template", "group", "objectgroup", "imagelayer");

    private TmxToJson() {}

    static String convert(String xml) throws IOException {
        try {
            return object(DocumentBuilderFactory.newInstance()
                            .newDocumentBuilder()
                            .parse(new InputSource(new StringReader(xml)))
                            .getDocumentElement())
                    .toString();
        } catch (SAXException | ParserConfigurationException e) {
            throw new IOException(e);
        }
    }

    /** The name of a file's JSON twin. */
    static String rename(String name) {
        return name.replaceAll("\\.(tm|ts|t)x$", ".$1j");
    }

    private static JsonObject object(Element element) {
        JsonObject json = new JsonObject();
        String tag = element.getTagName();
        for (int i = 0; i < element.getAttributes().getLength(); i++) {
            String key = element.getAttributes().item(i).getNodeName();
            String value = element.getAttribute(key);
            if (key.equals("visible") || key.equals("infinite")) {
                json.addProperty(key, value.equals("1"));
            } else if (value.matches("-?[0-9.]+")) {
                json.addProperty(key, new BigDecimal(value));
            } else {
                json.addProperty(key, rename(value));
            }
        }
        if (tag.equals("layer") || NAMING_THEIR_TYPE.contains(tag)) {
            json.addProperty("type", tag.equals("layer") ? "tilelayer" : tag);
        }
        for (Element child : children(element)) {
            addChild(json, tag, child);
        }
        return json;
    }

    private static void addChild(JsonObject json, String parent, Element child) {
        String tag = child.getTagName();
        if (tag.equals("properties")) {
            children(child).forEach(property -> array(json, tag).add(property(property)));
        } else if (parent.equals("template")
                || tag.matches("tileoffset|grid|text")
                || (parent + tag).equals("tileobjectgroup")) {
            json.add(tag, object(child));
        } else if (tag.matches("layer|group|objectgroup|imagelayer")) {
            array(json, "layers").add(object(child));
        } else if (tag.matches("ellipse|capsule|point")) {
            json.addProperty(tag, true);
        } else if (tag.matches("polygon|polyline")) {
            for (String pair : child.getAttribute("points").split(" ", -1)) {
                JsonObject point = new JsonObject();
                point.addProperty("x", new BigDecimal(pair.split(",", -1)[0]));
                point.addProperty("y", new BigDecimal(pair.split(",", -1)[1]));
                array(json, tag).add(point);
            }
        } else if (tag.equals("image")) {
            JsonObject image = object(child);
            json.add("image", image.get("source"));
            json.add("imagewidth", image.get("width"));
            json.add("imageheight", image.get("height"));
            if (child.hasAttribute("trans")) {
                json.addProperty("transparentcolor", "#" + child.getAttribute("trans"));
            }
        } else if (tag.equals("animation")) {
            children(child).forEach(frame -> array(json, tag).add(object(frame)));
        } else if (tag.equals("data")) {
            addData(json, child);
        } else {
            array(json, tag + "s").add(object(child));
        }
    }

    private static void addData(JsonObject layer, Element data) {
        boolean base64 = data.getAttribute("encoding").equals("base64");
        if (base64) {
            layer.addProperty("encoding", "base64");
            layer.addProperty("compression", data.getAttribute("compression"));
        }
        if (data.getElementsByTagName("chunk").getLength() == 0) {
            layer.add("data", cells(data, base64));
            return;
        }
        for (Element chunk : children(data)) {
            JsonObject json = object(chunk);
            json.remove("tiles");
            json.add("data", cells(chunk, base64));
            array(layer, "chunks").add(json);
        }
    }

    private static JsonElement cells(Element holder, boolean base64) {
        String text = holder.getTextContent().trim();
        if (base64) {
            return new JsonPrimitive(text);
        }
        JsonArray gids = new JsonArray();
        children(holder).forEach(tile -> gids.add(Long.valueOf("0" + tile.getAttribute("gid"))));
        if (!text.isEmpty()) {
            List.of(text.split(",", -1)).forEach(gid -> gids.add(Long.valueOf(gid.trim())));
        }
        return gids;
    }

    private static JsonObject property(Element property) {
        JsonObject json = object(property);
        json.remove("items");
        json.remove("properties");
        json.addProperty("type", property.hasAttribute("type") ? property.getAttribute("type") : "string");
        json.add("value", value(property));
        return json;
    }

    /** The members of a class lose their types, and the items of a list keep theirs. */
    private static JsonElement value(Element property) {
        String text = property.hasAttribute("value") ? property.getAttribute("value") : property.getTextContent();
        return switch (property.getAttribute("type")) {
            case "int", "float", "object" -> new JsonPrimitive(new BigDecimal(text));
            case "bool" -> new JsonPrimitive(Boolean.valueOf(text));
            case "class" -> {
                JsonObject members = new JsonObject();
                for (Element holder : children(property)) {
                    children(holder).forEach(member -> members.add(member.getAttribute("name"), value(member)));
                }
                yield members;
            }
            case "list" -> {
                JsonArray items = new JsonArray();
                children(property).forEach(item -> items.add(property(item)));
                yield items;
            }
            default -> new JsonPrimitive(text);
        };
    }

    private static JsonArray array(JsonObject json, String key) {
        if (!json.has(key)) {
            json.add(key, new JsonArray());
        }
        return json.getAsJsonArray(key);
    }

    private static List<Element> children(Element parent) {
        List<Element> children = new ArrayList<>();
        for (int i = 0; i < parent.getChildNodes().getLength(); i++) {
            if (parent.getChildNodes().item(i) instanceof Element child) {
                children.add(child);
            }
        }
        return children;
    }
}
