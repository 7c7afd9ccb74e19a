package io.github.tilebits.maps;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.maps.internal.LevelFault;
import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A layer of a Tiled map: a {@link TileLayer}, an {@link ObjectLayer}, an {@link ImageLayer}, or else a group. It is
 * immutable, and its settings include those of the groups that hold it.
 */
public strictfp class MapLayer {
    final Node node;
    final MapHeader map;

    /** The group that holds it. */
    private final @Nullable MapLayer group;

    /** With y down; NaN if the file has no number there. */
    final double editorOffsetX;

    final double editorOffsetY;

    private final boolean visible;
    private final double parallaxX;
    private final double parallaxY;
    private final MapProperties properties;

    MapLayer(Node node, @Nullable MapLayer group, MapHeader map) {
        this.node = node;
        this.map = map;
        this.group = group;
        properties = map.files.properties.withClassOf(node);
        editorOffsetX = ownOffset(node, "x") + (group == null ? 0 : group.editorOffsetX);
        editorOffsetY = ownOffset(node, "y") + (group == null ? 0 : group.editorOffsetY);
        parallaxX = node.looseNumber("parallaxx", 1) * (group == null ? 1 : group.parallaxX);
        parallaxY = node.looseNumber("parallaxy", 1) * (group == null ? 1 : group.parallaxY);
        visible = node.looseFlag("visible", true) && (group == null || group.visible);
    }

    /** Its own name, which other layers may share. */
    public final String name() {
        return node.string("name", "");
    }

    /** Its class, which may be empty. */
    public final String type() {
        return node.string("class", "");
    }

    /** The names of the groups that hold it, the outermost first. */
    public final List<String> groups() {
        List<String> names = new ArrayList<>();
        for (MapLayer outer : groupLayers()) {
            names.add(outer.name());
        }
        return Collections.unmodifiableList(names);
    }

    /** The same groups as layers, which have their classes and properties. */
    public final List<MapLayer> groupLayers() {
        List<MapLayer> groups = new ArrayList<>();
        for (MapLayer outer = group; outer != null; outer = outer.group) {
            groups.add(0, outer);
        }
        return Collections.unmodifiableList(groups);
    }

    /** Whether it and all its groups are shown. */
    public final boolean isVisible() {
        return visible;
    }

    /** Its offset in pixels, with those of its groups added. */
    public final double offsetX() {
        return editorOffsetX;
    }

    /** See {@link #offsetX}. With y up, it is negated. */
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

    /** Its own properties, without those of its groups. */
    public final MapProperties properties() {
        return properties;
    }

    @Override
    public final String toString() {
        return "layer " + Messages.quote(name());
    }

    /** Its name after those of its groups, with slashes between. */
    final String path() {
        return (group == null ? "" : group.path() + "/") + name();
    }

    /** Before Tiled 0.15, x and y held an image layer's offset. */
    private static double ownOffset(Node node, String axis) {
        boolean old = node.name.equals("imagelayer") && !node.has("offsetx") && !node.has("offsety");
        return node.numberOrNaN("offset" + axis) + (old ? node.numberOrNaN(axis) : 0);
    }

    /** Draws with y down. */
    interface MaskDrawer {
        BitmapMask draw() throws IOException;
    }

    /** Converts a drawing to the game's coordinates, and adds the names of the file and the layer to any error. */
    final BitmapMask inGameFrame(MaskDrawer drawing) throws IOException {
        try {
            return map.frame.toGame(drawing.draw());
        } catch (IOException | IllegalArgumentException | LevelFault e) {
            // A mask throws IllegalArgumentException past its limits, but here the file is at fault, not the caller.
            throw new IOException(node.document.name + ": " + this + ": " + e.getMessage(), e);
        }
    }

    /** One of its offsets, rounded. */
    static int inPixels(double offset) {
        Require.inWorld("its offset", offset);
        return (int) Doubles.round(offset);
    }

    /** Refuses bounds that a mask could not fill. */
    static BitmapMask newMask(LevelRect bounds) throws IOException {
        BitmapMask mask = bounds.toMask();
        if (Backing.of(mask).canOverflow()) {
            throw new IOException("a " + mask + " is more than the limit of " + Chunks.MAX_CHUNKS + " chunks of 64x64");
        }
        return mask;
    }
}
