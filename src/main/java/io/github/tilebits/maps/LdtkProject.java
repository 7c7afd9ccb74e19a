package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.maps.internal.LevelFiles;
import io.github.tilebits.maps.internal.PathOpener;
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
    private final List<LdtkLevel> levels = new ArrayList<>();
    private final Set<String> missingFiles;

    private LdtkProject(List<LdtkLevelData> data, Set<String> missingFiles) {
        this.missingFiles = missingFiles;
        Map<String, LdtkLevel> byKey = new HashMap<>();
        for (LdtkLevelData each : data) {
            LdtkLevel level = new LdtkLevel(each, byKey);
            levels.add(level);
            byKey.put(each.key, level);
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
        return new LdtkProject(LdtkReader.read(files, name, down, MapProperties.FACTORY), files.missing);
    }

    /** The files of levels that could not be opened. */
    public Set<String> missingFiles() {
        return Collections.unmodifiableSet(missingFiles);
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
                world.add(level, new WorldJoiner.Room(level.name(), level.worldX(), level.worldY(), level.data.extent));
            }
        }
        return world;
    }
}
