package io.github.tilebits.maps;

import io.github.tilebits.terrain.BitmapMask;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A layer of a Tiled map: a {@link TileLayer}, an {@link ObjectLayer}, or else an image. It is immutable, and has taken
 * in the settings of the groups that hold it.
 */
public strictfp class MapLayer {
    final MapHeader map;

    /** With y down. */
    final double editorOffsetX;

    final double editorOffsetY;

    private final String name;
    private final String type;
    private final List<String> groups;
    private final boolean visible;
    private final double parallaxX;
    private final double parallaxY;
    private final MapProperties properties;

    MapLayer(Node node, @Nullable MapLayer group, MapHeader map) throws IOException {
        this.map = map;
        name = node.string("name", "");
        type = node.string("class", "");
        properties = PropertyReader.of(node);
        editorOffsetX = node.number("offsetx", 0) + (group == null ? 0 : group.editorOffsetX);
        editorOffsetY = node.number("offsety", 0) + (group == null ? 0 : group.editorOffsetY);
        parallaxX = node.number("parallaxx", 1) * (group == null ? 1 : group.parallaxX);
        parallaxY = node.number("parallaxy", 1) * (group == null ? 1 : group.parallaxY);
        visible = node.flag("visible", true) && (group == null || group.visible);
        List<String> path = new ArrayList<>();
        if (group != null) {
            path.addAll(group.groups);
            path.add(group.name);
        }
        groups = Collections.unmodifiableList(path);
    }

    /** Its own name, which other layers may share. */
    public final String name() {
        return name;
    }

    /** Its class, which may be empty. */
    public final String type() {
        return type;
    }

    /** The names of the groups that hold it, the outermost first. */
    public final List<String> groups() {
        return groups;
    }

    /** Whether it and all its groups are shown. */
    public final boolean isVisible() {
        return visible;
    }

    /** Its offset in pixels, with those of its groups added. */
    public final double offsetX() {
        return editorOffsetX;
    }

    /** See {@link #offsetX}. With y up, the sign is turned. */
    public final double offsetY() {
        return map.frame.signed(editorOffsetY);
    }

    /**
     * How fast it scrolls with the camera, multiplied by the factors of its groups. It moves no grid, mask or object.
     */
    public final double parallaxX() {
        return parallaxX;
    }

    /** See {@link #parallaxX}. */
    public final double parallaxY() {
        return parallaxY;
    }

    /** Its own properties. */
    public final MapProperties properties() {
        return properties;
    }

    @Override
    public final String toString() {
        return "layer " + Sources.quote(name);
    }

    /** Its name after those of its groups, with slashes between. */
    final String path() {
        StringBuilder path = new StringBuilder();
        for (String group : groups) {
            path.append(group).append('/');
        }
        return path.append(name).toString();
    }

    /** Draws a mask with y down, turns it for the game, and makes any failure name the file and the layer. */
    final BitmapMask makeMask(Drawing drawing) throws IOException {
        try {
            return map.frame.toGame(drawing.draw());
        } catch (IOException | IllegalArgumentException e) {
            // A mask refuses to pass its limits, and here the file is what asked for that.
            throw new IOException(map.file + ": " + this + ": " + e.getMessage(), e);
        }
    }

    interface Drawing {
        BitmapMask draw() throws IOException;
    }
}
