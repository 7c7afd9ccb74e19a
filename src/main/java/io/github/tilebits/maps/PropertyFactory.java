package io.github.tilebits.maps;

import java.util.Map;

/** Lets the readers create {@link MapProperties}, whose constructors are not public. */
interface PropertyFactory {
    /** The shared instance with no values. */
    MapProperties empty();

    /** Wraps the map without copying it. */
    MapProperties of(Map<String, Object> values);

    /** Properties that could not be read, and throw a {@link DeferredFault} when one is asked for. */
    MapProperties unknown(String fault);

    /** The values of {@code own}, and those of {@code base} that they do not override. */
    MapProperties inherit(MapProperties own, MapProperties base);
}
