package io.github.tilebits.maps;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads JSON into nodes. It is the only class that needs Gson. */
final class JsonTree {
    private final JsonReader reader;
    private final ReadLimits limits;
    private Node current;

    /** Tiled writes a layer's name after its cells, so a bad cell is reported once that name has been read. */
    private @Nullable Node withBadCell;

    private double badCell;

    private JsonTree(JsonReader reader, ReadLimits limits, Node root) {
        this.reader = reader;
        this.limits = limits;
        current = root;
    }

    static Node parse(InputStream bytes, String rootName, ReadLimits limits) throws IOException {
        Node root = new Node(rootName, null, 0);
        JsonTree tree = new JsonTree(new JsonReader(new InputStreamReader(bytes, "UTF-8")), limits, root);
        try {
            tree.readObject(root, 1);
            if (tree.reader.peek() != JsonToken.END_DOCUMENT) {
                throw root.failure("the JSON goes on after its end");
            }
        } catch (MalformedJsonException | EOFException | IllegalStateException | NumberFormatException e) {
            // Gson's advice is for programmers: to read leniently, and a link.
            String cause = String.valueOf(e.getMessage()).replaceAll("(?s)Use JsonReader.* to accept |\nSee .*", "");
            throw new IOException(
                    tree.current.failure("the JSON is broken: " + cause).getMessage(), e);
        }
        return root;
    }

    private void readObject(Node node, int depth) throws IOException {
        ReadLimits.requireDepth(node, depth);
        reader.beginObject();
        while (reader.hasNext()) {
            current = node;
            String key = reader.nextName();
            limits.countText(node, key.length());
            if (isArtOnly(key)) {
                skip();
            } else if (reader.peek() == JsonToken.BEGIN_ARRAY) {
                readArray(node, key, depth);
            } else if (reader.peek() == JsonToken.BEGIN_OBJECT) {
                limits.countValues(node, 1);
                readObject(node.addChild(key, 0), depth + 1);
            } else {
                readAttribute(node, key);
            }
        }
        reader.endObject();
        if (withBadCell != null && !node.name.equals("chunks")) {
            throw ReadLimits.notACell(withBadCell, badCell);
        }
    }

    /** Goes item by item, because the whole may be longer than one value may be. */
    private void skip() throws IOException {
        if (reader.peek() != JsonToken.BEGIN_ARRAY) {
            reader.skipValue();
            return;
        }
        reader.beginArray();
        while (reader.hasNext()) {
            reader.skipValue();
            limits.endValue();
        }
        reader.endArray();
    }

    private void readCell(Node node) throws IOException {
        double id = reader.nextDouble();
        if (ReadLimits.isCell(id)) {
            limits.addCell(node, id);
        } else if (withBadCell == null) {
            withBadCell = node;
            badCell = id;
        }
    }

    private void readArray(Node node, String key, int depth) throws IOException {
        ReadLimits.requireDepth(node, depth);
        reader.beginArray();
        while (reader.hasNext()) {
            if ((key.equals("data") || key.equals("intGridCsv")) && reader.peek() == JsonToken.NUMBER) {
                readCell(node);
                continue;
            }
            limits.countValues(node, 1);
            Node item = node.addChild(key, 0);
            item.inArray = true;
            if (reader.peek() == JsonToken.BEGIN_OBJECT) {
                readObject(item, depth + 1);
            } else if (reader.peek() == JsonToken.BEGIN_ARRAY) {
                readArray(item, "value", depth + 1);
            } else {
                readAttribute(item, "value");
            }
        }
        reader.endArray();
    }

    private void readAttribute(Node node, String key) throws IOException {
        limits.countValues(node, 1);
        JsonToken token = reader.peek();
        if (token == JsonToken.NUMBER) {
            node.put(key, reader.nextDouble());
        } else if (token == JsonToken.BOOLEAN) {
            node.put(key, reader.nextBoolean());
        } else if (token == JsonToken.NULL) {
            reader.nextNull();
        } else {
            String text = reader.nextString();
            limits.countText(node, text.length());
            node.put(key, text);
        }
    }

    /** These make up most of a real file, and say nothing of collision. */
    private static boolean isArtOnly(String key) {
        return key.equals("autoLayerTiles")
                || key.equals("gridTiles")
                || key.equals("autoRuleGroups")
                || key.equals("realEditorValues")
                || key.equals("wangsets");
    }
}
