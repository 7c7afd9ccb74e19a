package io.github.tilebits.maps.internal;

import io.github.tilebits.maps.FileOpener;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;

/** The files of one level: resolves references between them, and parses them under one set of {@link ReadLimits}. */
public final class LevelFiles {

    private static final int MAX_PATH_LENGTH = 4096;

    final FileOpener opener;
    public final ReadLimits limits = new ReadLimits();

    /** The files that were referred to, and could not be opened. */
    public final Set<String> missing = new LinkedHashSet<>();

    /** Builds a result from a file's root node. The file's name is added to its errors. */
    public interface Reader<T> {
        T read(Node root) throws IOException;
    }

    public LevelFiles(FileOpener opener) {
        this.opener = opener;
    }

    /** The name of a file that another refers to. It has forward slashes, and {@code ..} only at its start. */
    public static String resolve(String referrer, String reference) throws IOException {
        if (reference.length() > MAX_PATH_LENGTH) {
            throw new IOException("the path " + SourceFiles.quote(reference) + " is longer than the limit of "
                    + MAX_PATH_LENGTH + " characters");
        }
        String base = referrer.replace('\\', '/');
        String path = reference.replace('\\', '/');
        if (!path.startsWith("/") && !path.matches("[A-Za-z]:/.*")) {
            path = base.substring(0, base.lastIndexOf('/') + 1) + path;
        }
        String root = path.replaceFirst("(?s)[^/].*", "");
        Deque<String> parts = new ArrayDeque<>();
        for (String part : path.split("/")) {
            if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
                parts.removeLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.addLast(part);
            }
        }
        StringBuilder resolved = new StringBuilder(root);
        for (String part : parts) {
            resolved.append(resolved.length() > root.length() ? "/" : "").append(part);
        }
        return resolved.toString();
    }

    public <T> T readJson(String name, String kind, Reader<T> reader) throws IOException {
        return SourceFiles.read(opener, name, bytes -> reader.read(parseJson(limits.limit(bytes), kind)));
    }

    /** Notes a file that could not be opened, and returns the message for whatever needs it later. */
    public String noteMissing(String name, FileNotFoundException cause) throws IOException {
        return missing.add(name) ? limits.defer(cause) : String.valueOf(cause.getMessage());
    }

    /** Runs a reader, and prefixes any error with the place of {@code referrer}. */
    public static <T> T withErrorContext(Node referrer, Reader<T> reader) throws IOException {
        try {
            return reader.read(referrer);
        } catch (IOException e) {
            throw referrer.failure(String.valueOf(e.getMessage()), e);
        }
    }

    public Node parseJson(InputStream bytes, String kind) throws IOException {
        try {
            return JsonTreeParser.parse(bytes, kind, limits);
        } catch (LinkageError e) {
            throw SourceFiles.missingDependency("JSON", "com.google.code.gson:gson:2.15.0", "com.google.gson", e);
        }
    }

    public Node parseXml(InputStream bytes) throws IOException {
        try {
            return XmlTreeParser.parse(bytes, limits);
        } catch (LinkageError e) {
            throw new IOException(
                    "reading XML needs the module java.xml, which is missing (--add-modules java.xml)", e);
        }
    }
}
