package io.github.tilebits.maps.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An XML element or a JSON object. Its attributes are strings, or from JSON also numbers, booleans and null. Each item
 * of a JSON array is a child with the array's name, and an item that is no object has the one attribute {@code value}.
 */
public final class Node {
    public String name;

    /** Where it starts in an XML file, else 0. */
    public final int line;

    /** Its place in a JSON array, from 1; 0 if it was in none. */
    public int position;

    /** The node above its file's root. Its name is the file's, and its text a remark on the file for all errors. */
    public final Node document;

    /** That of a document is the node that refers to the file, or else itself. */
    public final Node parent;

    /** XML's character data, or the base64 of a layer in JSON. */
    public CharSequence text = "";

    /** A layer's values, which would be far too large as children. */
    public @Nullable PagedIntList cells;

    /** Likewise an LDtk layer's tiles: x, y, and four times the id plus the flips. An odd number is the least int. */
    public @Nullable PagedIntList tiles;

    /** Set if it stands for a file that could not be opened. Asking for any attribute or child throws this. */
    public @Nullable LevelFault missing;

    /** Alternating keys and values. A map would take several times the memory. */
    private List<@Nullable Object> attributes = Collections.emptyList();

    private List<Node> children = Collections.emptyList();

    /** A document. */
    public Node(String file, @Nullable Node referrer) {
        name = file;
        line = 0;
        document = this;
        parent = referrer == null ? this : referrer;
    }

    /** A node that is not yet among its parent's children. */
    public Node(String name, Node parent, int line) {
        this.name = name;
        this.line = line;
        this.parent = parent;
        document = parent.document;
    }

    public Node addChild(String childName) {
        return adopt(new Node(childName, this, 0));
    }

    /** Adds a child without changing its {@link #parent}, so that errors still give its place in the file. */
    Node adopt(Node child) {
        if (children.isEmpty()) {
            children = new ArrayList<>(2);
        }
        children.add(child);
        return child;
    }

    /** Frees children that have been read, since a level keeps its tree. */
    public void dropChildren() {
        children = Collections.emptyList();
    }

    /** Sets an attribute that it does not have yet. */
    public Node put(String key, @Nullable Object value) {
        if (attributes.isEmpty()) {
            attributes = new ArrayList<>(2);
        }
        attributes.add(key);
        attributes.add(value);
        return this;
    }

    public int attributeCount() {
        return attributes.size() / 2;
    }

    public String key(int index) {
        return String.valueOf(attributes.get(2 * index));
    }

    public @Nullable Object value(int index) {
        return attributes.get(2 * index + 1);
    }

    public @Nullable Object get(String key) {
        int index = indexOf(key);
        return index < 0 ? null : value(index);
    }

    /** Null does not count, since LDtk writes it for whatever is absent. */
    public boolean has(String key) {
        return get(key) != null;
    }

    public boolean hasText() {
        return !text.toString().trim().isEmpty();
    }

    public List<Node> children() {
        LevelFault.check(missing);
        return children;
    }

    public List<Node> children(String childName) {
        List<Node> named = new ArrayList<>();
        for (Node child : children()) {
            if (child.name.equals(childName)) {
                named.add(child);
            }
        }
        return named;
    }

    public boolean hasChild(String childName) {
        return !children(childName).isEmpty();
    }

    /** The first child with a name, or else an empty node. */
    public Node child(String childName) {
        return hasChild(childName) ? children(childName).get(0) : new Node(childName, this, 0);
    }

    public Node requireChild(String childName) {
        if (!hasChild(childName)) {
            throw failure("its " + childName + " is missing");
        }
        return child(childName);
    }

    /** As {@link #child}, among those with a certain value. */
    public Node childWith(String childName, String key, String value) {
        int index = strings(childName, key).indexOf(value);
        return index < 0 ? new Node(childName, this, 0) : children(childName).get(index);
    }

    /** One attribute of each child with a name; empty where it is absent. */
    public List<String> strings(String childName, String key) {
        List<String> values = new ArrayList<>();
        for (Node child : children(childName)) {
            values.add(child.string(key, ""));
        }
        return values;
    }

    public String string(String key, String fallback) {
        Object value = get(key);
        return value == null ? fallback : value.toString();
    }

    public String string(String key) {
        return require(key).string(key, "");
    }

    /** The fallback or one of some choices, which are written as an error lists them: "a, b or c". */
    public String choice(String key, String fallback, String choices) {
        String value = string(key, fallback);
        if (!value.equals(fallback) && !Arrays.asList(choices.split(", | or ")).contains(value)) {
            throw failure(key + " must be " + choices + ", but is " + Messages.quote(value));
        }
        return value;
    }

    /** True, false or a number. An odd value gives the fallback, as in Tiled. */
    public boolean looseFlag(String key, boolean fallback) {
        String value = string(key, "");
        return value.equals("true") || (!value.equals("false") && looseNumber(key, fallback ? 1 : 0) != 0);
    }

    /** As {@link #number}, but an odd value gives the fallback. */
    public double looseNumber(String key, double fallback) {
        Double number = parseNumber(get(key));
        return number != null && Math.abs(number) <= Double.MAX_VALUE ? number : fallback;
    }

    /** 0 if it is absent, and NaN if it is odd. */
    public double numberOrNaN(String key) {
        return indexOf(key) < 0 ? 0 : looseNumber(key, Double.NaN);
    }

    /** A whole number from 0 to {@code max}; 0 for any other value. */
    public int looseCount(String key, int max) {
        double number = looseNumber(key, 0);
        return number == Math.floor(number) && number >= 0 && number <= max ? (int) number : 0;
    }

    /** Null if the value is no number. It may be infinite or NaN, in Java's spelling or in Qt's. */
    public static @Nullable Double parseNumber(@Nullable Object value) {
        if (value == null || value instanceof Double) {
            return (Double) value;
        }
        try {
            return Double.valueOf(value.toString().replace("inf", "Infinity").replace("nan", "NaN"));
        } catch (NumberFormatException e) {
            return null;
        }
    }

    public double number(String key, double fallback) {
        int index = indexOf(key);
        if (index < 0 ? hasChild(key) : value(index) == null) {
            throw failure(key + " must be a number, but is " + (index < 0 ? "a list or an object" : "null"));
        }
        return index < 0 ? fallback : toNumber(key, value(index));
    }

    public double toNumber(String key, @Nullable Object value) {
        Double number = parseNumber(value);
        if (number == null || !(Math.abs(number) <= Double.MAX_VALUE)) {
            throw failure(key + " must be a " + (number == null ? "" : "finite ") + "number, but is "
                    + Messages.quote(String.valueOf(value)));
        }
        return number;
    }

    /** A number past the largest int, as a gid may be, is returned unsigned. */
    public int integer(String key, int fallback, int min, long max) {
        double number = number(key, fallback);
        if (number != Math.floor(number) || number < min || number > max) {
            throw failure(key + " must be a whole number from " + min + " to " + max + ", but is "
                    + Messages.quote(string(key, "missing").replaceAll("\\.0$", "")));
        }
        return (int) (long) number;
    }

    public int integer(String key, int min, int max) {
        return require(key).integer(key, 0, min, max);
    }

    public Node require(String key) {
        if (!has(key)) {
            throw failure(key + (indexOf(key) < 0 ? " is missing" : " is null"));
        }
        return this;
    }

    /** An exception whose message gives the files that lead here, the line and the names of the enclosing nodes. */
    public LevelFault failure(@Nullable String cause) {
        return failure(cause, null);
    }

    public LevelFault failure(@Nullable String cause, @Nullable Throwable origin) {
        return new LevelFault(place() + ": " + cause, origin);
    }

    private int indexOf(String key) {
        LevelFault.check(missing);
        for (int i = 0; i < attributeCount(); i++) {
            if (key.equals(attributes.get(2 * i))) {
                return i;
            }
        }
        return -1;
    }

    private String place() {
        if (this == document) {
            return (parent == this ? "" : parent.place() + ": ") + name + text;
        }
        String place = describe();
        for (Node ancestor = parent; ancestor != document; ancestor = ancestor.parent) {
            if (!ancestor.label().isEmpty() || ancestor.name.equals("layers")) {
                place = ancestor.describe() + ", " + place;
            }
        }
        return document.place() + ": " + (line > 0 ? "line " + line + ", " : "") + place;
    }

    private String label() {
        return string("name", string("__identifier", string("identifier", "")));
    }

    /** Tiled's JSON has a layer's name after its cells, so in a truncated file this goes by the previous item's. */
    private String describe() {
        String kind = position > 0 ? name.replaceAll("ies$", "y").replaceAll("(Instance)?s$", "") : name;
        if (!label().isEmpty()) {
            return kind + " " + Messages.quote(label());
        }
        if (position <= 1) {
            return position == 0 ? kind : "the first " + kind;
        }
        String previous = parent.children.get(parent.children.indexOf(this) - 1).label();
        return previous.isEmpty() ? kind + " no. " + position : "the " + kind + " after " + Messages.quote(previous);
    }
}
