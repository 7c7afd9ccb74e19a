package io.github.tilebits.maps.internal;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** Parses JSON into a tree of {@link Node}s with Gson's streaming reader. It is the only class that needs Gson. */
public final class JsonTreeParser {
    /** Keys below these are user-defined, so none of them is treated as cells or skipped. */
    private static final Pattern CUSTOM_VALUES = Pattern.compile("properties|tileproperties|members|__value");

    /** Editor data, and copies of what the levels hold. They can make up most of a real file. */
    private static final Pattern SKIPPED =
            Pattern.compile("autoRuleGroups|cachedPixelData|intGrid|realEditorValues|savedSelections|toc|wangsets");

    private static final int NO_NUMBER = Integer.MIN_VALUE;

    private final JsonReader reader;
    private final ReadLimits limits;
    private final List<CellParser> cellParsers = new ArrayList<>();
    private Node current;
    private boolean inCustomValue;

    private JsonTreeParser(InputStream bytes, Node root, ReadLimits limits) {
        reader = new JsonReader(
                new InputStreamReader(bytes, Charset.forName("UTF-8").newDecoder()));
        this.limits = limits;
        current = root;
    }

    public static Node parse(InputStream bytes, Node root, ReadLimits limits) throws IOException {
        JsonTreeParser parser = new JsonTreeParser(bytes, root, limits);
        try {
            parser.readObject(root, 1);
            if (parser.reader.peek() != JsonToken.END_DOCUMENT) {
                throw root.failure("the JSON goes on after its end");
            }
        } catch (LevelFault e) {
            throw e;
        } catch (CharacterCodingException e) {
            throw new IOException("it is not in UTF-8, as JSON must be; save it in that encoding", e);
        } catch (MalformedJsonException | EOFException | IllegalStateException | NumberFormatException e) {
            // Strip Gson's advice on lenient mode and its link, which do not help a level's author.
            String cause = String.valueOf(e.getMessage()).replaceAll("(?s)Use JsonReader.* to accept |\nSee .*", "");
            boolean cutOff = e instanceof EOFException || cause.startsWith("Unterminated string");
            throw parser.current.failure("the JSON is " + (cutOff ? "cut off: " : "broken: ") + cause, e);
        }
        for (CellParser cells : parser.cellParsers) {
            cells.end();
        }
        return root;
    }

    private void readObject(Node node, int depth) throws IOException {
        ReadLimits.requireDepth(node, depth);
        current = node;
        // The keys of a layer's cells are, anywhere else, some tool's or designer's own.
        boolean isLayer =
                node.name.equals("layers") || node.name.equals("chunks") || node.name.equals("layerInstances");
        reader.beginObject();
        while (reader.hasNext()) {
            String key = reader.nextName();
            limits.countText(node, key.length());
            boolean isArray = reader.peek() == JsonToken.BEGIN_ARRAY;
            if (inCustomValue) {
                readMember(node, key, depth);
            } else if (SKIPPED.matcher(key).matches()) {
                skip();
            } else if (isLayer && isArray && (key.equals("data") || key.equals("intGridCsv"))) {
                readCells(node);
            } else if (isLayer && isArray && (key.equals("gridTiles") || key.equals("autoLayerTiles"))) {
                readTiles(node);
            } else if (isLayer && key.equals("data") && reader.peek() == JsonToken.STRING) {
                node.text = nextText(node);
                node.cells = new PagedIntList();
            } else {
                inCustomValue = CUSTOM_VALUES.matcher(key).matches();
                readMember(node, key, depth);
                inCustomValue = false;
            }
        }
        reader.endObject();
        current = node.parent;
    }

    private void readMember(Node node, String key, int depth) throws IOException {
        JsonToken token = reader.peek();
        limits.countValues(node, token == JsonToken.BEGIN_ARRAY ? 0 : 1);
        if (token == JsonToken.BEGIN_ARRAY) {
            readArray(node, key, depth);
        } else if (token == JsonToken.BEGIN_OBJECT) {
            readObject(node.addChild(key), depth + 1);
        } else if (token == JsonToken.NUMBER) {
            // Gson's nextDouble refuses a number as large as 1e999.
            node.put(key, Double.valueOf(reader.nextString()));
        } else if (token == JsonToken.BOOLEAN) {
            node.put(key, reader.nextBoolean());
        } else if (token == JsonToken.NULL) {
            reader.nextNull();
            node.put(key, null);
        } else {
            node.put(key, nextText(node));
        }
    }

    private String nextText(Node node) throws IOException {
        String text = reader.nextString();
        limits.countText(node, text.length());
        return text;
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
            Node item = node.addChild(key);
            item.position = position;
            if (reader.peek() == JsonToken.BEGIN_OBJECT) {
                readObject(item, depth + 1);
            } else {
                readMember(item, "value", depth + 1);
            }
        }
        reader.endArray();
    }

    /** Skips an array item by item, because the whole may exceed the length limit for one value. */
    private void skip() throws IOException {
        if (reader.peek() == JsonToken.BEGIN_ARRAY) {
            reader.beginArray();
            skipRestOfArray();
        } else {
            reader.skipValue();
        }
    }

    private void skipRestOfArray() throws IOException {
        while (reader.hasNext()) {
            reader.skipValue();
            limits.endValue();
        }
        reader.endArray();
    }

    private void readCells(Node layer) throws IOException {
        limits.countValues(layer, 1);
        CellParser cells = new CellParser(layer, limits);
        cellParsers.add(cells);
        reader.beginArray();
        for (JsonToken token = reader.peek(); token != JsonToken.END_ARRAY; token = reader.peek()) {
            if (token == JsonToken.NUMBER) {
                cells.add(reader.nextDouble());
            } else if (token == JsonToken.STRING) {
                // Tiled reads numbers in quotes too.
                cells.add(reader.nextString());
            } else {
                reader.skipValue();
                cells.refuse(token == JsonToken.NULL ? "null" : "no number");
            }
        }
        reader.endArray();
    }

    private void readTiles(Node layer) throws IOException {
        PagedIntList tiles = layer.tiles == null ? new PagedIntList() : layer.tiles;
        layer.tiles = tiles;
        reader.beginArray();
        while (reader.hasNext()) {
            limits.countCells(layer, 3);
            readTile(tiles);
        }
        reader.endArray();
    }

    private void readTile(PagedIntList tiles) throws IOException {
        int x = NO_NUMBER;
        int y = NO_NUMBER;
        int id = NO_NUMBER;
        int flips = 0;
        reader.beginObject();
        while (reader.hasNext()) {
            String key = reader.nextName();
            if (key.equals("t")) {
                id = nextWholeNumber();
            } else if (key.equals("f")) {
                flips = nextWholeNumber() & 3;
            } else if (key.equals("px") && reader.peek() == JsonToken.BEGIN_ARRAY) {
                reader.beginArray();
                x = nextWholeNumber();
                y = nextWholeNumber();
                skipRestOfArray();
            } else {
                reader.skipValue();
            }
        }
        reader.endObject();
        tiles.add(x);
        tiles.add(y);
        tiles.add(id < 0 || id > Integer.MAX_VALUE / 4 ? NO_NUMBER : 4 * id + flips);
    }

    private int nextWholeNumber() throws IOException {
        if (reader.peek() == JsonToken.NUMBER || reader.peek() == JsonToken.STRING) {
            Double number = Node.parseNumber(reader.nextString());
            return number != null && number == number.intValue() ? number.intValue() : NO_NUMBER;
        }
        if (reader.hasNext()) {
            reader.skipValue();
        }
        return NO_NUMBER;
    }
}
