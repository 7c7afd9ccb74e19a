package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.terrain.Down;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A project from the LDtk editor, with all its levels, those in separate files too. It is immutable. A file that cannot
 * be read gives an {@link IOException} that names the file, the place and the cause. A level whose own file is missing
 * fails only when its content is asked for.
 */
public final class LdtkProject {
    /** Far beyond the world, which matters only once levels are joined, yet safe to add a size to. */
    private static final int MAX_POSITION = 1 << 30;

    private final List<LdtkLevel> levels = new ArrayList<>();
    private final Map<String, LdtkLevel> levelsByKey = new HashMap<>();
    private final LevelFiles files;

    private LdtkProject(Node root, Down down, LevelFiles files) {
        this.files = files;
        String version = root.string("jsonVersion", "");
        // LDtk 0.8 brought today's form of IntGrid cells, and the sizes of entities.
        if (version.matches("0\\.[0-7](\\..*)?")) {
            root.document.text = " (from LDtk " + Messages.quote(version) + ", so save it again with 0.8 or later)";
        }
        if (!root.hasChild("defs")) {
            throw root.failure("defs is missing, so it is no LDtk project");
        }
        Node definitions = root.child("defs");
        for (Node world : root.hasChild("worlds") ? root.children("worlds") : Collections.singletonList(root)) {
            readLevels(world, definitions, down);
        }
    }

    /** Reads a project, with y down. */
    public static LdtkProject read(Path path) throws IOException {
        return read(path, Down.POSITIVE_Y);
    }

    /** Reads a project, with y as {@code down} says. */
    public static LdtkProject read(Path path, Down down) throws IOException {
        return read(PathOpener.forFileSystemOf(path), path.toString(), down);
    }

    /**
     * Reads a project through the caller's opener, with y down. Its levels' files are opened relative to {@code name}.
     */
    public static LdtkProject read(FileOpener opener, String name) throws IOException {
        return read(opener, name, Down.POSITIVE_Y);
    }

    /** Reads a project through the caller's opener, with y as {@code down} says. */
    public static LdtkProject read(FileOpener opener, String name, Down down) throws IOException {
        LevelFiles files = new LevelFiles(opener);
        return files.read(name, "project", root -> new LdtkProject(root, down, files));
    }

    /** The files of levels that could not be opened. */
    public Set<String> missingFiles() {
        return Collections.unmodifiableSet(files.missing.keySet());
    }

    /** The levels of all worlds, in the file's order. */
    public List<LdtkLevel> levels() {
        return Collections.unmodifiableList(levels);
    }

    /**
     * The first level with a name, in any world.
     *
     * @throws IllegalArgumentException if there is none; the message lists those that there are
     */
    public LdtkLevel level(String name) {
        return NameLookup.find("level", name, levels, LdtkLevel::name);
    }

    /** As {@link #level(String)}, in one world. */
    public LdtkLevel level(String world, String name) {
        return NameLookup.find("level", world + "/" + name, levels, level -> level.world() + "/" + level.name());
    }

    /**
     * The level that a reference names as its {@code levelIid}.
     *
     * @throws IllegalArgumentException if there is none
     */
    public LdtkLevel levelWithIid(String iid) {
        return NameLookup.find("level iid", iid, levels, LdtkLevel::iid);
    }

    /**
     * All levels in the same world and at the same depth as one of them.
     *
     * @throws IllegalArgumentException if that one is of another project
     */
    public LevelWorld<LdtkLevel> worldOf(LdtkLevel member) {
        if (!levels.contains(member)) {
            throw Require.failure("member", "a level of this project", member.name());
        }
        LevelWorld<LdtkLevel> world = new LevelWorld<>();
        for (LdtkLevel level : levels) {
            if (level.world().equals(member.world()) && level.depth() == member.depth()) {
                world.add(level, level.name(), level.worldX(), level.worldY(), level.extent, null);
            }
        }
        return world;
    }

    private void readLevels(Node world, Node definitions, Down down) {
        // A linear layout stores no positions. Its levels follow each other.
        String layout = world.string("worldLayout", "");
        int alongX = 0;
        int alongY = 0;
        for (Node header : world.children("levels")) {
            if (Math.max(alongX, alongY) > MAX_POSITION) {
                throw header.failure("it starts " + Messages.OUTSIDE_THE_WORLD);
            }
            int x = layout.startsWith("Linear") ? alongX : header.integer("worldX", 0, -MAX_POSITION, MAX_POSITION);
            int y = layout.startsWith("Linear") ? alongY : header.integer("worldY", 0, -MAX_POSITION, MAX_POSITION);
            LdtkLevel level = new LdtkLevel(header, x, y, definitions, down, files, levelsByKey);
            levels.add(level);
            levelsByKey.put(level.iid().isEmpty() ? header.string("uid", "") : level.iid(), level);
            alongX += layout.equals("LinearHorizontal") ? level.widthPixels() : 0;
            alongY += layout.equals("LinearVertical") ? header.integer("pxHei", 0, World.LIMIT) : 0;
        }
    }
}
