package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.JsonTreeParser;
import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.ReadLimits;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;

/** The files of one level: resolves references between them, and parses them under one set of {@link ReadLimits}. */
class LevelFiles {

    private static final int MAX_PATH_LENGTH = 4096;

    final FileOpener opener;
    final ReadLimits limits = new ReadLimits();

    /** The files that were referred to, and could not be opened. */
    final Set<String> missing = new LinkedHashSet<>();

    /** Builds a result from a file's root node. The file's name is added to its errors. */
    interface TreeReader<T> {
        T read(Node root) throws IOException;
    }

    LevelFiles(FileOpener opener) {
        this.opener = opener;
    }

    /** The name of a file that another refers to. It has forward slashes, and {@code ..} only at its start. */
    static String resolve(String referrer, String reference) throws IOException {
        if (reference.length() > MAX_PATH_LENGTH) {
            throw new IOException("the path " + Messages.quote(reference) + " is longer than the limit of "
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

    <T> T readJson(String name, String kind, TreeReader<T> reader) throws IOException {
        return readBytes(opener, name, bytes -> reader.read(parseJson(limits.limit(bytes), kind)));
    }

    /** Notes a file that could not be opened, and returns the message for whatever needs it later. */
    String noteMissing(String name, FileNotFoundException cause) throws IOException {
        return missing.add(name) ? limits.defer(cause) : String.valueOf(cause.getMessage());
    }

    /** Runs a reader, and prefixes any error with the place of {@code referrer}. */
    static <T> T withErrorContext(Node referrer, TreeReader<T> reader) throws IOException {
        try {
            return reader.read(referrer);
        } catch (IOException e) {
            throw referrer.failure(String.valueOf(e.getMessage()), e);
        }
    }

    Node parseJson(InputStream bytes, String kind) throws IOException {
        try {
            return JsonTreeParser.parse(bytes, kind, limits);
        } catch (LinkageError e) {
            throw Messages.missingDependency("JSON", "com.google.code.gson:gson:2.15.0", "com.google.gson", e);
        }
    }

    /** Builds a result from a file's bytes. The file's name is added to its errors. */
    interface ByteReader<T> {
        T parse(InputStream bytes) throws IOException;
    }

    /** Throws {@link FileNotFoundException} only if this file, and not one that it refers to, cannot be opened. */
    static <T> T readBytes(FileOpener opener, String name, ByteReader<T> parser) throws IOException {
        InputStream opened = open(opener, name);
        try (InputStream bytes = opened) {
            return parser.parse(bytes);
        } catch (IOException e) {
            throw new IOException(describe(name, e), e);
        }
    }

    private static InputStream open(FileOpener opener, String name) throws FileNotFoundException {
        InputStream bytes;
        try {
            bytes = opener.open(name);
        } catch (IOException e) {
            FileNotFoundException failure = new FileNotFoundException(describe(name, e));
            failure.initCause(e);
            throw failure;
        }
        if (bytes == null) {
            throw new FileNotFoundException(name + ": there is no such file");
        }
        return bytes;
    }

    private static String describe(String name, IOException e) {
        return name + ": " + (e.getMessage() == null ? e.toString() : e.getMessage());
    }
}
