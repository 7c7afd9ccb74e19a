package io.github.tilebits.maps.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An XML element or a JSON object. Its attributes are strings, or from JSON also numbers and booleans. Each item of a
 * JSON array is a child with the array's name, and an item that is no object has the one attribute {@code value}.
 */
public final class Node {
    public static final int NO_NUMBER = Integer.MIN_VALUE;

    /** The low bits of an id in {@link #tiles}: 1 if the tile is flipped along x, and 2 along y. */
    public static final int FLIP_BITS = 2;

    public String name;
    final @Nullable Node parent;

    /** Where it starts in an XML file, else 0. */
    public final int line;

    /** XML's character data. */
    public CharSequence text = "";

    /** A list of tile ids, which would be far too large as children. */
    @Nullable
    public PagedIntList cells;

    /**
     * The tiles of an LDtk layer, for the same reason: the x, y and id with flip bits of each, with {@link #NO_NUMBER}
     * for odd ones.
     */
    @Nullable
    public PagedIntList tiles;

    /** Alternating keys and values. A map would take several times the memory. */
    private List<Object> attributes = Collections.emptyList();

    private List<Node> children = Collections.emptyList();

    /** The keys whose JSON value is null. They are no attributes, since LDtk writes null for whatever is absent. */
    private List<String> nullKeys = Collections.emptyList();

    /** Its place in a JSON array, from 1; 0 if it was in none. */
    int position;

    Node(String name, @Nullable Node parent, int line) {
        this.name = name;
        this.parent = parent;
        this.line = line;
    }

    public boolean inArray() {
        return position > 0;
    }

    public Node addChild(String childName, int childLine) {
        return adopt(new Node(childName, this, childLine));
    }

    /** Adds a child without changing its {@link #parent}, so that errors still give its place in the file. */
    public Node adopt(Node child) {
        if (children.isEmpty()) {
            children = new ArrayList<>(2);
        }
        children.add(child);
        return child;
    }

    /** Sets an attribute that it does not have yet. */
    public Node put(String key, @Nullable Object value) {
        if (value != null) {
            if (attributes.isEmpty()) {
                attributes = new ArrayList<>(2);
            }
            attributes.add(key);
            attributes.add(value);
        }
        return this;
    }

    void putNull(String key) {
        if (nullKeys.isEmpty()) {
            nullKeys = new ArrayList<>(1);
        }
        nullKeys.add(key);
    }

    public boolean isNull(String key) {
        return nullKeys.contains(key);
    }

    public int attributeCount() {
        return attributes.size() / 2;
    }

    public String key(int index) {
        return (String) attributes.get(2 * index);
    }

    public Object value(int index) {
        return attributes.get(2 * index + 1);
    }

    @Nullable
    public Object get(String key) {
        for (int i = 0; i < attributeCount(); i++) {
            if (key(i).equals(key)) {
                return value(i);
            }
        }
        return null;
    }

    public boolean has(String key) {
        return get(key) != null;
    }

    public boolean hasText() {
        return !text.toString().trim().isEmpty();
    }

    public List<Node> children() {
        return children;
    }

    public List<Node> children(String childName) {
        List<Node> named = new ArrayList<>();
        for (Node child : children) {
            if (child.name.equals(childName)) {
                named.add(child);
            }
        }
        return named;
    }

    @Nullable
    public Node child(String childName) {
        for (Node child : children) {
            if (child.name.equals(childName)) {
                return child;
            }
        }
        return null;
    }

    public String string(String key, String fallback) {
        Object value = get(key);
        return value == null ? fallback : value.toString();
    }

    public String string(String key) throws IOException {
        require(key);
        return string(key, "");
    }

    /** An attribute of a Tiled {@code data} element, or empty. A {@code chunk} inherits it from its parent. */
    public String dataAttribute(String key) {
        return (name.equals("chunk") && parent != null ? parent : this).string(key, "");
    }

    /** True, false or a number. An odd value gives the fallback, as in Tiled. */
    public boolean looseFlag(String key, boolean fallback) {
        String value = string(key, "");
        double number = looseNumber(key, Double.NaN);
        return value.equals("true") || (!value.equals("false") && (Double.isNaN(number) ? fallback : number != 0));
    }

    /** As {@link #number}, but an odd value gives the fallback. */
    public double looseNumber(String key, double fallback) {
        Object value = get(key);
        Double number = value == null ? null : parseNumber(value);
        return number != null && Math.abs(number) <= Double.MAX_VALUE ? number : fallback;
    }

    /** 0 if it is absent, and NaN if it is odd. */
    public double numberOrNaN(String key) {
        return has(key) || isNull(key) ? looseNumber(key, Double.NaN) : 0;
    }

    /** A whole number from 0 to {@code max}; 0 for any other value. */
    public int looseCount(String key, int max) {
        double number = looseNumber(key, 0);
        return number == Math.floor(number) && number >= 0 && number <= max ? (int) number : 0;
    }

    /** Null if the value is no number. It may be infinite or NaN, in Java's spelling or in Qt's. */
    public static @Nullable Double parseNumber(Object value) {
        if (value instanceof Double) {
            return (Double) value;
        }
        switch (value.toString()) {
            case "inf":
            case "+inf":
                return Double.POSITIVE_INFINITY;
            case "-inf":
                return Double.NEGATIVE_INFINITY;
            case "nan":
                return Double.NaN;
            default:
                try {
                    return Double.valueOf(value.toString());
                } catch (NumberFormatException e) {
                    return null;
                }
        }
    }

    public double number(String key, double fallback) throws IOException {
        Object value = get(key);
        if (value == null && (isNull(key) || child(key) != null)) {
            throw failure(key + " must be a number, but is " + (isNull(key) ? "null" : "a list or an object"));
        }
        return value == null ? fallback : toNumber(key, value);
    }

    public double toNumber(String key, Object value) throws IOException {
        Double number = parseNumber(value);
        if (number == null) {
            throw failure(key + " must be a number, but is " + Messages.quote(value.toString()));
        }
        if (Math.abs(number) <= Double.MAX_VALUE) {
            return number;
        }
        throw failure(key + " must be a finite number, but is " + value);
    }

    public long longInteger(String key, long fallback, long min, long max) throws IOException {
        double number = number(key, (double) fallback);
        if (number != Math.floor(number) || number < min || number > max) {
            throw failure(key + " must be a whole number from " + min + " to " + max + ", but is "
                    + Messages.quote(string(key, "missing").replaceAll("\\.0$", "")));
        }
        return (long) number;
    }

    public int integer(String key, int fallback, int min, int max) throws IOException {
        return (int) longInteger(key, fallback, min, max);
    }

    public int integer(String key, int min, int max) throws IOException {
        require(key);
        return integer(key, 0, min, max);
    }

    /** An exception whose message gives the line and the names of the enclosing nodes. */
    public IOException failure(String cause) {
        return failure(cause, null);
    }

    public IOException failure(String cause, @Nullable Throwable origin) {
        String place = describe();
        for (Node ancestor = parent; ancestor != null; ancestor = ancestor.parent) {
            if (!ancestor.label().isEmpty() || ancestor.name.equals("layers")) {
                place = ancestor.describe() + ", " + place;
            }
        }
        return new IOException((line > 0 ? "line " + line + ", " : "") + place + ": " + cause, origin);
    }

    private String label() {
        return string("name", string("__identifier", string("identifier", "")));
    }

    /**
     * Names this node for an error. Tiled's JSON has a layer's name after its cells, so in a truncated file this falls
     * back on the previous item's name.
     */
    private String describe() {
        String kind = inArray() ? name.replaceAll("ies$", "y").replaceAll("(Instance)?s$", "") : name;
        if (!label().isEmpty()) {
            return kind + " " + Messages.quote(label());
        }
        if (!inArray() || parent == null) {
            return kind;
        }
        if (position == 1) {
            return "the first " + kind;
        }
        String previous = parent.children.get(parent.children.indexOf(this) - 1).label();
        return previous.isEmpty() ? kind + " no. " + position : "the " + kind + " after " + Messages.quote(previous);
    }

    private void require(String key) throws IOException {
        if (!has(key)) {
            throw failure(key + (isNull(key) ? " is null" : " is missing"));
        }
    }
}
