package io.github.tilebits.maps.internal;

import io.github.tilebits.internal.util.World;
import java.io.IOException;
import java.util.regex.Pattern;

/** Parts of error messages. */
public final class Messages {
    public static final String OUTSIDE_THE_WORLD =
            "outside the world, which ends " + World.LIMIT + " pixels from the origin";

    private static final int MAX_QUOTE_LENGTH = 60;
    private static final Pattern CONTROL = Pattern.compile("\\p{Cntrl}");

    private Messages() {}

    /** Quotes text for an error message, truncated and with control characters replaced. */
    public static String quote(String text) {
        String start = text.length() > MAX_QUOTE_LENGTH ? text.substring(0, MAX_QUOTE_LENGTH) + "..." : text;
        return "'" + CONTROL.matcher(start).replaceAll("?") + "'";
    }

    public static IOException missingDependency(String format, String coordinates, String module, LinkageError cause) {
        return new IOException(
                "reading " + format + " needs the optional dependency " + coordinates
                        + ", which is missing; on the module path, also require " + module,
                cause);
    }
}
