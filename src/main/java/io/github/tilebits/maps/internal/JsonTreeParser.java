package io.github.tilebits.maps.internal;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Collections;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses JSON into a tree of {@link Node}s with Gson's streaming reader. It is the only class that needs Gson. */
public final class JsonTreeParser {
    private static final Pattern DIGITS = Pattern.compile("[0-9]{1,10}");

    /** Keys below these are user-defined, so none of them is treated as cells or skipped. */
    private static final String[] CUSTOM_VALUE_KEYS = {"properties", "tileproperties", "members", "__value"};

    private static final String[] CELL_KEYS = {"data", "intGridCsv"};

    private static final String[] TILE_KEYS = {"gridTiles", "autoLayerTiles"};

    /** Editor data, and copies of what the levels hold. They can make up most of a real file. */
    private static final String[] SKIPPED_KEYS = {
        "autoRuleGroups", "cachedPixelData", "intGrid", "realEditorValues", "savedSelections", "toc", "wangsets"
    };

    private final JsonReader reader;
    private final ReadLimits limits;
    private Node current;
    private boolean inCustomValue;

    /** Tiled writes a layer's name after its cells, so a bad cell is reported once that name has been read. */
    private @Nullable Node withBadCell;

    private String badCell = "";

    private JsonTreeParser(JsonReader reader, ReadLimits limits, Node root) {
        this.reader = reader;
        this.limits = limits;
        current = root;
    }

    public static Node parse(InputStream bytes, String rootName, ReadLimits limits) throws IOException {
        Node root = new Node(rootName, null, 0);
        Reader text = new InputStreamReader(bytes, Charset.forName("UTF-8").newDecoder());
        JsonTreeParser parser = new JsonTreeParser(new JsonReader(text), limits, root);
        try {
            parser.readObject(root, 1);
            if (parser.reader.peek() != JsonToken.END_DOCUMENT) {
                throw root.failure("the JSON goes on after its end");
            }
        } catch (CharacterCodingException e) {
            throw new IOException("it is not in UTF-8, as JSON must be; save it in that encoding", e);
        } catch (MalformedJsonException | EOFException | IllegalStateException | NumberFormatException e) {
            // Strip Gson's advice on lenient mode and its link, which do not help a level's author.
            String cause = String.valueOf(e.getMessage()).replaceAll("(?s)Use JsonReader.* to accept |\nSee .*", "");
            boolean cutOff = e instanceof EOFException || cause.startsWith("Unterminated string");
            throw parser.current.failure("the JSON is " + (cutOff ? "cut off: " : "broken: ") + cause, e);
        }
        return root;
    }

    private void readObject(Node node, int depth) throws IOException {
        ReadLimits.requireDepth(node, depth);
        Node parent = current;
        current = node;
        reader.beginObject();
        while (reader.hasNext()) {
            String key = reader.nextName();
            limits.countText(node, key.length());
            if (inCustomValue) {
                readMember(node, key, depth);
            } else if (Arrays.asList(SKIPPED_KEYS).contains(key)) {
                skip();
            } else if (isArrayOfLayer(node, key, CELL_KEYS)) {
                readCells(node, key);
            } else if (isArrayOfLayer(node, key, TILE_KEYS)) {
                readTiles(node);
            } else {
                inCustomValue = Arrays.asList(CUSTOM_VALUE_KEYS).contains(key);
                readMember(node, key, depth);
                inCustomValue = false;
            }
        }
        reader.endObject();
        current = parent;
        if (withBadCell != null && !node.name.equals("chunks")) {
            throw withBadCell.failure(badCell);
        }
    }

    /** The same key anywhere else is some tool's or designer's own. */
    private boolean isArrayOfLayer(Node node, String key, String[] keys) throws IOException {
        return Arrays.asList(keys).contains(key)
                && (node.name.equals("layers") || node.name.equals("chunks") || node.name.equals("layerInstances"))
                && reader.peek() == JsonToken.BEGIN_ARRAY;
    }

    private void readMember(Node node, String key, int depth) throws IOException {
        if (reader.peek() == JsonToken.BEGIN_ARRAY) {
            readArray(node, key, depth);
        } else if (reader.peek() == JsonToken.BEGIN_OBJECT) {
            limits.countValues(node, 1);
            readObject(node.addChild(key, 0), depth + 1);
        } else {
            readAttribute(node, key);
        }
    }

    /** Skips an array item by item, because the whole may exceed the length limit for one value. */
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

    private void readTiles(Node layer) throws IOException {
        PagedIntList tiles = layer.tiles == null ? new PagedIntList(0) : layer.tiles;
        layer.tiles = tiles;
        reader.beginArray();
        while (reader.hasNext()) {
            limits.countCells(layer, 3);
            readTile(tiles);
        }
        reader.endArray();
    }

    private void readTile(PagedIntList tiles) throws IOException {
        int x = Node.NO_NUMBER;
        int y = Node.NO_NUMBER;
        int id = Node.NO_NUMBER;
        int flips = 0;
        reader.beginObject();
        while (reader.hasNext()) {
            String key = reader.nextName();
            if (key.equals("t")) {
                id = nextWholeNumber();
            } else if (key.equals("f")) {
                flips = nextWholeNumber() & ((1 << Node.FLIP_BITS) - 1);
            } else if (key.equals("px") && reader.peek() == JsonToken.BEGIN_ARRAY) {
                reader.beginArray();
                x = nextWholeNumber();
                y = nextWholeNumber();
                while (reader.hasNext()) {
                    reader.skipValue();
                }
                reader.endArray();
            } else {
                reader.skipValue();
            }
        }
        reader.endObject();
        tiles.add(x);
        tiles.add(y);
        tiles.add(id < 0 || id > Integer.MAX_VALUE >> Node.FLIP_BITS ? Node.NO_NUMBER : (id << Node.FLIP_BITS) | flips);
    }

    private int nextWholeNumber() throws IOException {
        if (reader.peek() == JsonToken.NUMBER || reader.peek() == JsonToken.STRING) {
            Double number = Node.parseNumber(reader.nextString());
            return number != null && number == number.intValue() ? number.intValue() : Node.NO_NUMBER;
        }
        if (reader.hasNext()) {
            reader.skipValue();
        }
        return Node.NO_NUMBER;
    }

    private void readCells(Node node, String key) throws IOException {
        reader.beginArray();
        if (!reader.hasNext()) {
            // Tells an empty array from a missing one.
            limits.countValues(node, 1);
            node.put(key, "");
        }
        for (JsonToken token = reader.peek(); token != JsonToken.END_ARRAY; token = reader.peek()) {
            if (token == JsonToken.NUMBER) {
                addCell(node, reader.nextDouble());
            } else if (token == JsonToken.STRING) {
                // Tiled reads numbers in quotes too.
                String text = reader.nextString();
                if (DIGITS.matcher(text).matches()) {
                    addCell(node, (double) Long.parseLong(text));
                } else {
                    noteBadCell(node, Messages.quote(text));
                }
            } else {
                reader.skipValue();
                noteBadCell(node, token == JsonToken.NULL ? "null" : "no number");
            }
        }
        reader.endArray();
    }

    private void addCell(Node node, double id) throws IOException {
        if (ReadLimits.isCell(id)) {
            limits.addCell(node, id);
        } else {
            noteBadCell(node, id);
        }
    }

    private void noteBadCell(Node node, Object found) {
        if (withBadCell == null) {
            withBadCell = node;
            badCell = ReadLimits.badCellMessage(node, found);
        }
    }

    private void readArray(Node node, String key, int depth) throws IOException {
        ReadLimits.requireDepth(node, depth);
        reader.beginArray();
        if (inCustomValue && !reader.hasNext()) {
            // Arrays are stored as their items, so an empty one needs an attribute.
            limits.countValues(node, 1);
            node.put(key, Collections.emptyList());
        }
        for (int position = 1; reader.hasNext(); position++) {
            limits.countValues(node, 1);
            Node item = node.addChild(key, 0);
            item.position = position;
            if (reader.peek() == JsonToken.BEGIN_OBJECT) {
                readObject(item, depth + 1);
            } else {
                readMember(item, "value", depth + 1);
            }
        }
        reader.endArray();
    }

    private void readAttribute(Node node, String key) throws IOException {
        limits.countValues(node, 1);
        JsonToken token = reader.peek();
        if (token == JsonToken.NUMBER) {
            // Gson's nextDouble refuses a number as large as 1e999.
            node.put(key, Double.valueOf(reader.nextString()));
        } else if (token == JsonToken.BOOLEAN) {
            node.put(key, reader.nextBoolean());
        } else if (token == JsonToken.NULL) {
            reader.nextNull();
            node.putNull(key);
        } else {
            String text = reader.nextString();
            limits.countText(node, text.length());
            node.put(key, text);
        }
    }
}
