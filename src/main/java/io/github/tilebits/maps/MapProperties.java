package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.maps.internal.LevelFault;
import io.github.tilebits.maps.internal.Messages;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The values that a designer has put on a map, layer, tile or object: Tiled's custom properties, or LDtk's fields.
 * Colours, files and enums are strings, as the editor wrote them. It is immutable.
 *
 * <p>A getter returns its fallback if there is no such name, and throws {@link IllegalArgumentException} if the value
 * is of another type. If the value would come from a file that is missing, it throws {@link IllegalStateException}.
 */
public final class MapProperties {
    static final MapProperties NONE = new MapProperties(Collections.emptyMap(), null, null);

    private final Map<String, ?> values;

    /** Linked and not copied, since thousands of objects can share one template. */
    private final @Nullable MapProperties inherited;

    /** Why these values are not known. */
    private final @Nullable LevelFault fault;

    private MapProperties(Map<String, ?> values, @Nullable MapProperties inherited, @Nullable LevelFault fault) {
        this.values = values;
        this.inherited = inherited;
        this.fault = fault;
    }

    /** Wraps a map without copying it, and removes its nulls. */
    static MapProperties of(Map<String, ?> values) {
        values.values().removeAll(Collections.singleton(null));
        return values.isEmpty() ? NONE : new MapProperties(values, null, null);
    }

    /** Properties that could not be read, and throw when one is asked for. */
    static MapProperties unknown(LevelFault fault) {
        return new MapProperties(NONE.values, null, fault);
    }

    /** All the names. */
    public Set<String> names() {
        for (MapProperties link = this; link != null; link = link.inherited) {
            LevelFault.check(link.fault);
        }
        return Collections.unmodifiableSet(all().keySet());
    }

    /** A value as a String, Double, Boolean, MapProperties or List of those; null if there is none. */
    public @Nullable Object get(String name) {
        LevelFault.check(fault);
        Object value = values.get(name);
        return value == null && inherited != null ? inherited.get(name) : value;
    }

    /** A string. */
    public String getString(String name, String fallback) {
        return typed(name, String.class, "a string", fallback);
    }

    /** A boolean. Old maps have no types, so the string {@code true} or {@code false} is accepted too. */
    public boolean getBoolean(String name, boolean fallback) {
        Object value = get(name);
        if (value instanceof String && ((String) value).matches("(?i)true|false")) {
            return Boolean.parseBoolean((String) value);
        }
        return typed(name, Boolean.class, "a boolean", fallback);
    }

    /** A number. Old maps have no types, so a numeric string is accepted too. */
    public double getDouble(String name, double fallback) {
        Object value = get(name);
        if (value instanceof String && ((String) value).matches("-?[0-9]+(\\.[0-9]+)?")) {
            return Double.parseDouble((String) value);
        }
        return typed(name, Double.class, "a number", fallback);
    }

    /** A whole number, or the id of the object that a property refers to. */
    public int getInt(String name, int fallback) {
        double value = getDouble(name, fallback);
        if (value != (int) value) {
            throw Require.failure("the property " + Messages.quote(name), "a whole number", value);
        }
        return (int) value;
    }

    /**
     * The members of a value of a custom class, or of an LDtk point or reference. With no such name, there are none. A
     * point has its cell as {@code cx} and {@code cy}, and that cell's centre in pixels as {@code x} and {@code y}.
     */
    public MapProperties getMembers(String name) {
        return typed(name, MapProperties.class, "a class", NONE);
    }

    /** The items of a list, each as {@link #get} would give it. With no such name, there are none. */
    public List<?> getList(String name) {
        return typed(name, List.class, "a list", Collections.emptyList());
    }

    @Override
    public String toString() {
        return all().toString();
    }

    /** These values, and the inherited ones that they do not replace. */
    MapProperties over(MapProperties base) {
        if (base == NONE || this == NONE) {
            return this == NONE ? base : this;
        }
        return new MapProperties(values, inherited == null ? base : inherited.over(base), fault);
    }

    private Map<String, Object> all() {
        Map<String, Object> all = inherited == null ? new LinkedHashMap<String, Object>() : inherited.all();
        all.putAll(values);
        return all;
    }

    private <T> T typed(String name, Class<T> type, String description, T fallback) {
        Object value = get(name);
        if (value != null && !type.isInstance(value)) {
            throw Require.failure(
                    "the property " + Messages.quote(name), description, Messages.quote(value.toString()));
        }
        return value == null ? fallback : type.cast(value);
    }
}
