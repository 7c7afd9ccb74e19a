package io.github.tilebits.sight;

/**
 * The broad phase of a raycast: finds the solid cells near the line, and passes them to the {@link Ray} in the order of
 * travel until one stops it. Each kind of terrain has its own way to skip empty space. A scan may give false positives,
 * which the ray rejects, but never false negatives.
 */
abstract class RayScan {
    final Ray ray;
    final RayAxis x;
    final RayAxis y;

    RayScan(Ray ray) {
        this.ray = ray;
        x = ray.x;
        y = ray.y;
    }

    /** Whether anything stops the ray as it is now aimed. */
    final boolean findStop() {
        return x.minCell <= x.maxCell && y.minCell <= y.maxCell && scan();
    }

    /** Searches the axes' ranges, neither of which is empty. */
    abstract boolean scan();
}
